"""One pupil's first answers, rules and words, as lines for a teacher to read."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from laststone.engine.core.messages import Message, all_of, series
from laststone.engine.core.positions import Position
from laststone.engine.exercises.trap_words import trap_words
from laststone.engine.lessons.results.outcome import first_go, goes_in_words, outcome_of
from laststone.engine.lessons.results.result_file import Result
from laststone.engine.lessons.stage import Lesson, Stage, Task
from laststone.engine.lessons.starts import name_of
from laststone.engine.lessons.work import Answer, TriedRule, Work

_MOST_NAMED = 10


class Section(NamedTuple):
    heading: Message | str
    lines: Sequence[Message]


def stage_name(lesson: Lesson, index: int) -> Message | str:
    """With its number, if the lesson has two stages of one heading."""
    headings = [stage.heading for stage in lesson.stages]
    if len(set(headings)) == len(headings):
        return headings[index]
    return Message("{number}. {heading}", number=index + 1, heading=headings[index])


def about_stage(lesson: Lesson, index: int, words: Message) -> Message:
    """As in "Beat Fox: 2 slips". A stage whose name is a question needs no colon."""
    name = stage_name(lesson, index)
    if str(name).endswith(("?", "？")):
        return Message("{first} {second}", first=name, second=words)
    return Message("{stage}: {words}", stage=name, words=words)


def sections_of(result: Result) -> list[Section]:
    """What tells most comes first: the rules, the reason, the final check, and then the other stages.

    A stage is left out if its cell in the table says all that is known.
    """
    checks: list[Section] = []
    others: list[Section] = []
    for index, (stage, score) in enumerate(zip(result.lesson.stages, result.scores, strict=True)):
        goes, lines = goes_in_words(stage, score), first_answers(stage, first_go(score) or Work())
        if lines or goes != outcome_of(stage, score).words:
            section = Section(about_stage(result.lesson, index, goes), lines)
            (checks if stage.task is Task.CHECK else others).append(section)
    return [*own_words(result), *checks, *others]


def own_words(result: Result) -> list[Section]:
    """The rules of the first go, and the answers to "Why?"."""
    sections = []
    has_several = sum(stage.task is Task.RULE for stage in result.lesson.stages) > 1
    for index, score in enumerate(result.scores):
        for heading, lines in (
            (Message("Rules that they tried"), [*map(rule_in_words, (first_go(score) or Work()).rules)]),
            (Message("Why, in their words"), reasons_given(score.first, score.later)),
        ):
            if lines:
                placed = about_stage(result.lesson, index, heading)
                sections.append(Section(placed if has_several else heading, lines))
    return sections


def reasons_given(*goes: Work | None) -> list[Message]:
    reasons = dict.fromkeys(work.why for work in goes if work and work.why)
    return [Message("“{words}”", words=words) for words in reasons]


def rule_in_words(rule: TriedRule) -> Message:
    if rule.from_card:
        words = Message("“{words}”, from a card", words=rule.words)
    else:
        words = Message("“{words}”", words=rule.words)
    return Message("{rule} (right)", rule=words) if rule.is_right else words


def first_answers(stage: Stage, work: Work) -> list[Message]:
    """Where the first answer was right without help, then each mistake, and where help was given."""
    wrong = [answer for answer in work.answers if not answer.is_right]
    # A hint about the whole stage has no position.
    helped = {position for position in work.hinted if position}
    right = {answer.position for answer in work.answers} - {answer.position for answer in wrong} - helped
    lines = []
    # In a game, a right first move says nothing of who won.
    if right and not stage.task.is_game:
        lines.append(Message("Right from {positions}.", positions=_names(stage, right)))
    lines += [_mistake_in_words(stage, answer) for answer in wrong]
    if work.wrong_marks:
        lines.append(Message("Wrongly marked: {positions}.", positions=_names(stage, work.wrong_marks)))
    if work.missed_traps:
        unmarked = trap_words(stage.setup.picture).unmarked
        lines.append(Message(unmarked, positions=_names(stage, work.missed_traps)))
    if helped:
        lines.append(Message("Had a hint at {positions}.", positions=_names(stage, helped)))
    return lines


def _mistake_in_words(stage: Stage, answer: Answer) -> Message:
    position = name_of(stage.setup, answer.position)
    if answer.starts is False:
        return Message("Wrong from {position}: chose not to start.", position=position)
    if answer.left is None:
        return Message("Wrong from {position}: chose to start.", position=position)
    left = name_of(stage.setup, answer.left)
    if answer.starts:
        return Message("Wrong from {position}: started, and moved to {left}.", position=position, left=left)
    return Message("Wrong from {position}: moved to {left}.", position=position, left=left)


def _names(stage: Stage, positions: Iterable[Position]) -> Message:
    shown = stage.setup.picture.numbering.shown
    rising = sorted(positions, key=lambda position: [*map(shown, position)])
    names = [name_of(stage.setup, position) for position in rising[:_MOST_NAMED]]
    if more := len(rising) - len(names):
        return Message("{numbers} and {count} more", numbers=series(names), count=more)
    return all_of(names)
