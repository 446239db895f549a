"""The path, as data. Stars are filed under a chapter's id and a stage's number, so both stay as they are."""

from dataclasses import replace

from laststone.engine.core.messages import Message, phrase
from laststone.engine.formats.game_code import read_code
from laststone.engine.lessons.lesson_file import stage_from
from laststone.engine.lessons.stage import Idea, Lesson, Stage, Task
from laststone.engine.play.match import Aid

BEAT, CHOOSE, FIND, MARK, RULE = Task.BEAT, Task.CHOOSE, Task.FIND, Task.MARK, Task.RULE
_MARKED = phrase("Each diamond marks a trap. Leave one for the other player!")


def _stage(task: Task, game: str, instruction: str = "", title: str = "") -> Stage:
    return stage_from(task, f"LS2:{game}", title and Message(title), instruction and Message(instruction))


def _chapter(
    name: str,
    title: str,
    question: str,
    *stages: Stage,
    idea: str,
    shown_by: str,
    cover: str,
    caption: str = _MARKED,
) -> Lesson:
    closing = Idea(Message(idea), read_code(f"LS2:{shown_by}"), Message(caption))
    covering = read_code(f"LS2:{cover}:two").setup
    pictured = replace(covering.variant, sample=covering.settings)
    hidden = frozenset({Aid.MARKS, Aid.ANSWERS})
    return Lesson(Message(title), Message(question), stages, hidden, name, closing, pictured)


CHAPTERS = (
    _chapter(
        "first-stones",
        phrase("First stones"),
        phrase("Take 1 or 2 stones. Whoever takes the last one wins. Is it all luck?"),
        _stage(BEAT, "bash:5:2:easy", phrase("Click a stone to take it. Can you get the golden one?")),
        _stage(FIND, "bash:7:2:easy", phrase("One move wins, and the other loses. Which one?")),
        _stage(BEAT, "bash:8:2:medium", phrase("I am cleverer than Chick. How many will you leave me?")),
        _stage(
            BEAT,
            "bash:10:2:perfect",
            phrase("I never make a mistake. But there is a way to beat me!"),
        ),
        idea=phrase(
            "Leave 3 stones, and you cannot lose: whatever the other player takes, you take the rest. "
            "To get there, leave 6, and before that 9."
        ),
        shown_by="bash:9:2:two",
        cover="bash:5:2",
    ),
    _chapter(
        "traps",
        phrase("Traps"),
        phrase("A trap is a losing position: whoever must move there loses. Can you find the traps?"),
        _stage(
            BEAT,
            "bash:7:3:medium",
            phrase("Now you may take 1, 2 or 3. What will you leave me?"),
        ),
        _stage(FIND, "bash:10:3:easy", phrase("A trap is a losing position. Leave me in one!")),
        _stage(
            MARK,
            "bash:19:3:easy",
            phrase("Each number is a pile, and it is your turn. Which are traps?"),
        ),
        _stage(
            CHOOSE,
            "bash:12:3:perfect",
            phrase("Going first is not always best. Who should start?"),
        ),
        _stage(RULE, "bash:20:3:easy"),
        idea=phrase(
            "When you may take 1, 2 or 3, the traps are the multiples of 4. "
            "Whatever the other player takes, you take the rest of that group of 4."
        ),
        shown_by="bash:12:3:two",
        cover="bash:10:3",
    ),
    _chapter(
        "race",
        phrase("Race to 100"),
        phrase("Count up in turns. Which numbers make you sure to say the last one?"),
        _stage(
            BEAT,
            "count-to-100:20:2:medium",
            phrase("A short race first. Which number makes you sure of 20?"),
            phrase("Race to 20"),
        ),
        _stage(
            FIND,
            "count-to-100:80..100:10:easy",
            phrase("The race is nearly over. Which number makes you sure of 100?"),
        ),
        _stage(
            MARK,
            "count-to-100:100:10:easy",
            phrase("Which numbers trap me when you say them? Go back from the end."),
        ),
        _stage(
            BEAT, "count-to-100:100:10:perfect", phrase("The whole race. Your very first number matters!")
        ),
        _stage(
            RULE,
            "count-to-100:100:10:easy",
            phrase("Which numbers should you say, to trap me?"),
        ),
        idea=phrase(
            "Work backwards: 89 makes you sure of 100, and 78 makes you sure of 89. "
            "So say 1 first, and then make each round add up to 11."
        ),
        shown_by="count-to-100:100:10:two",
        cover="count-to-100:10:3",
    ),
    _chapter(
        "poison",
        phrase("The poison stone"),
        phrase("Now whoever takes the last stone loses. Where have the traps gone?"),
        _stage(BEAT, "bash-misere:6:2:easy", phrase("Make me take the poison stone.")),
        _stage(FIND, "bash-misere:9:2:easy"),
        _stage(MARK, "bash-misere:19:2:easy"),
        _stage(CHOOSE, "bash-misere:12:2:perfect"),
        _stage(RULE, "bash-misere:20:2:easy"),
        idea=phrase(
            "Put the poison stone aside, and play to take the last of the others. "
            "Every trap moves up by one: 1, 4, 7, 10."
        ),
        shown_by="bash-misere:10:2:two",
        cover="bash-misere:6:2",
    ),
    _chapter(
        "long-jump",
        phrase("The long jump"),
        phrase("Move 1 or 2, or make a long jump. Does your old rule still work?"),
        _stage(
            BEAT, "1-2-k:11:4:medium", phrase("You may also jump 4. Do the traps at 3, 6 and 9 still work?")
        ),
        _stage(
            CHOOSE,
            "1-2-k:6:6:perfect",
            phrase("Now the jump is 6. Is 6 still a trap? Look before you choose."),
            phrase("A longer jump"),
        ),
        _stage(
            MARK, "1-2-k:19:6:easy", phrase("The old rule has broken. Work up from 0 to find the new traps.")
        ),
        _stage(BEAT, "1-2-k:16:6:perfect"),
        _stage(RULE, "1-2-k:20:6:easy"),
        idea=phrase(
            "A jump of 6 goes from one old trap to another, so the old rule breaks. "
            "Working up from 0 never fails: a trap is a place from which no move reaches a trap."
        ),
        shown_by="1-2-k:17:6:two",
        cover="1-2-k:6:4",
    ),
    _chapter(
        "mirrors",
        phrase("Mirrors"),
        phrase("Two piles, and then a daisy. Can you win without counting?"),
        _stage(BEAT, "nim:2+4:easy", phrase("Two piles! What would you like to leave me?")),
        _stage(FIND, "nim:5+7:easy"),
        _stage(MARK, "nim:5+5:easy", phrase("Each square shows two piles. Mark every trap.")),
        _stage(CHOOSE, "nim:6+6:perfect"),
        _stage(RULE, "nim:6+6:easy"),
        _stage(
            CHOOSE,
            "daisy:8:normal:perfect",
            phrase("There is a mirror in this daisy too. Can you make two halves the same?"),
            phrase("The daisy"),
        ),
        idea=phrase(
            "Leave two halves that are the same, and then copy every move in the other half. "
            "You always have an answer, so the last move is yours."
        ),
        shown_by="daisy:12:normal:two:1.1-1.6",
        caption=phrase("The line is the mirror. Whatever is picked on one side, pick the same on the other."),
        cover="daisy:9:normal",
    ),
    _chapter(
        "nim",
        phrase("Nim"),
        phrase("Three piles. There is still a mirror, but it is hidden."),
        _stage(BEAT, "nim:2+2+3:medium", phrase("Can you leave a mirror?")),
        _stage(
            CHOOSE,
            "nim:1+2+3:perfect",
            phrase("No two piles are the same. Can the first player make a mirror?"),
        ),
        _stage(
            MARK,
            "nim:1+5+5:easy",
            phrase("Each square shows three piles. Mark every trap."),
        ),
        _stage(
            FIND,
            "nim:3+5+7:easy",
            phrase("Split the piles and pair up the groups. Can you leave me a trap?"),
        ),
        _stage(BEAT, "nim:3+4+5:perfect"),
        _stage(RULE, "nim:3+4+5:easy"),
        idea=phrase(
            "Split each pile into groups of 1, 2, 4 and 8, with no size twice in a pile. "
            "If every group has a partner in another pile, it is a trap."
        ),
        shown_by="nim:3+5+6:two",
        caption=phrase("Partners share a box. Nothing is left over, so this is a trap."),
        cover="nim:2+3+4",
    ),
    _chapter(
        "queen",
        phrase("The queen"),
        phrase("Two last games, in which the traps do not come in even steps."),
        _stage(BEAT, "wythoff:4+3:normal:easy", phrase("Which squares are safe to leave the queen on?")),
        _stage(
            MARK,
            "wythoff:7+7:normal:easy",
            phrase("Each square is a place for the queen. Mark every trap."),
        ),
        _stage(
            RULE,
            "wythoff:7+7:normal:easy",
            phrase("Look at the gap between the two numbers of each trap."),
            phrase("The queen’s rule"),
        ),
        _stage(
            BEAT,
            "fibonacci-nim:7:2:normal:medium",
            phrase("A new game. Take too many, and I may take all the rest!"),
            phrase("The doubling game"),
        ),
        _stage(CHOOSE, "fibonacci-nim:8:2:normal:perfect"),
        _stage(
            RULE,
            "fibonacci-nim:20:2:normal:easy",
            phrase("Which starting piles are traps? Try 2, 3, 4 and 5 in your head."),
        ),
        idea=phrase(
            "The queen’s traps are (1, 2), (3, 5), (4, 7) and so on: the gap grows by 1 each time. "
            "The Fibonacci numbers 2, 3, 5, 8, 13 hide among them, and are the traps of the doubling game."
        ),
        shown_by="wythoff:9+9:normal:two",
        cover="wythoff:6+3:normal",
    ),
)
