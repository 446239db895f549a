"""A stage, and a lesson: stages under one title."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.formats.game_code import write_code
from laststone.engine.play.match import Aid, Match, Players, Seat
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.variants import Setup, Variant

MAX_STAGES = 12
MAX_TITLE_LENGTH = 60
MAX_INSTRUCTION_LENGTH = 200
MOST_STARS = 3


class Task(Enum):
    """The kinds of stage. Lesson files hold the values."""

    BEAT = "beat"
    CHOOSE = "choose"
    FIND = "find"
    MARK = "mark"
    RULE = "rule"

    @property
    def is_game(self) -> bool:
        return self in (Task.BEAT, Task.CHOOSE)

    @property
    def title(self) -> Message:
        return Message(_WORDS[self][0])


_WORDS = {
    Task.BEAT: (phrase("Beat an opponent"), phrase("Play against {opponent}, and win.")),
    Task.CHOOSE: (phrase("Who should start?"), phrase("Choose who starts, then beat {opponent}.")),
    Task.FIND: (phrase("Find the move"), phrase("Find the move that makes you sure to win.")),
    Task.MARK: (phrase("Mark the traps"), phrase("If it is your turn in a trap, you lose. Mark every trap.")),
    Task.RULE: (phrase("Say the rule"), phrase("How can you spot a trap? Find a rule that always works.")),
}


@dataclass(frozen=True)
class Stage:
    task: Task
    setup: Setup
    opponent: Level = Level.EASY
    starter: Seat = Seat.HOME
    """Only for beating an opponent."""
    title: Message | str = ""
    """A teacher's text, or the path's. Empty for the usual words, as is `instruction`."""
    instruction: Message | str = ""

    @property
    def code(self) -> str:
        """The game code that a lesson file holds."""
        return write_code(Match.begin(self.setup, Players(self.opponent, self.starter)))

    @property
    def usual_title(self) -> Message:
        if self.task is Task.BEAT:
            return Message("Beat {opponent}", opponent=self.opponent.character)
        return self.task.title

    @property
    def usual_instruction(self) -> Message:
        return Message(_WORDS[self.task][1], opponent=self.opponent.character)

    @property
    def heading(self) -> Message | str:
        return self.title or self.usual_title

    @property
    def asks(self) -> Message | str:
        return self.instruction or self.usual_instruction

    @property
    def game_in_words(self) -> Message:
        """With the start, where the stage is about that one position."""
        setup = self.setup
        start = setup.picture.words.position_in_words(setup.start) if self.task.is_game else None
        return sentences(start, setup.rules_in_words)


class Idea(NamedTuple):
    """What a chapter comes to, and a position that shows it."""

    words: Message
    shown: Match
    caption: Message


@dataclass(frozen=True)
class Lesson:
    title: Message | str = ""
    instruction: Message | str = ""
    stages: tuple[Stage, ...] = ()
    hidden: frozenset[Aid] = frozenset()
    id: str = ""
    """Stars are filed under it and the stage's number. Empty for a lesson that is only being tried."""
    idea: Idea | None = None
    """Only a chapter of the path has one, and a cover."""
    cover: Variant | None = None
    """A game whose sample is its picture in the list."""

    @property
    def heading(self) -> Message | str:
        return self.title or Message("A lesson")

    def key(self, index: int) -> str:
        return f"{self.id}/{index + 1}"
