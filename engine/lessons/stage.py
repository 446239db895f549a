"""A stage, and a lesson: stages under one title."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.formats.game_code import write_code
from laststone.engine.play.match import Aid, Match, Players, Seat
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.variants import Setup, Variant

MAX_STAGES = 12
MAX_TITLE_LENGTH = 60
MAX_INSTRUCTION_LENGTH = 200
MOST_STARS = 3
DAILY_PREFIX = "today-"
"""Starts the id of the lesson that holds one day's puzzle."""


class Task(Enum):
    """The kinds of stage. Lesson files hold the values."""

    BEAT = "beat"
    CHOOSE = "choose"
    FIND = "find"
    MARK = "mark"
    RULE = "rule"
    CHECK = "check"
    PLAY = "play"

    @property
    def is_game(self) -> bool:
        """Whether it is played from its own start, against an opponent of the teacher's choice."""
        return self in (Task.BEAT, Task.CHOOSE, Task.PLAY)

    @property
    def title(self) -> Message:
        return Message(_WORDS[self][0])

    @property
    def most_stars(self) -> int:
        """Just playing is not marked, and earns one star."""
        return 1 if self is Task.PLAY else MOST_STARS

    @property
    def star_terms(self) -> tuple[Message, ...]:
        """What one star takes, and two, and three. A hint counts as a slip."""
        if self is Task.PLAY:
            return (Message("Finish a game"),)
        if self is Task.CHECK:
            return Message("Finish"), Message("4 right"), Message("5 right")
        return Message("Finish"), Message("One slip"), Message("No slip")


_trap_words = on_first_use("laststone.engine.exercises.trap_words:trap_words")
_WORDS = {
    Task.BEAT: (phrase("Beat an opponent"), phrase("Can you beat me?")),
    Task.CHOOSE: (phrase("Who should start?"), phrase("Who should start? Choose well, and you can win.")),
    Task.FIND: (phrase("Find the move"), phrase("You can win from here. Find the move!")),
    Task.MARK: (phrase("Mark the traps"), phrase("A trap is a losing position. Mark every trap.")),
    Task.RULE: (phrase("Say the rule"), phrase("How can you spot a trap? Tell me your rule.")),
    Task.CHECK: (phrase("Final check"), phrase("Who should start? I keep the answers until the end.")),
    Task.PLAY: (phrase("Play"), phrase("Play as often as you like. How can you make sure to win?")),
}


@dataclass(frozen=True)
class Stage:
    task: Task
    setup: Setup
    opponent: Level | None = Level.EASY
    """None for a friend, whom only a Play stage can have."""
    starter: Seat = Seat.HOME
    """Only for beating an opponent, and for Play."""
    title: Message | str = ""
    """A teacher's text, or the path's. Empty for the usual words, as is `instruction`."""
    instruction: Message | str = ""
    asks_why: bool = False
    """Whether Say the rule ends with "Why?"."""
    resumed: Match | None = None
    """For Play: a game that is under way or to be watched, as a class file may hold."""
    level: int | None = None
    """For free practice: the level that sets the size of the positions, in place of the start."""

    @property
    def match(self) -> Match:
        return self.resumed or Match.begin(self.setup, Players(self.opponent, self.starter))

    @property
    def code(self) -> str:
        """The game code that a lesson file holds."""
        return write_code(self.match)

    @property
    def host(self) -> Level:
        """The animal who speaks, and who answers the pupil's moves."""
        return self.opponent if self.task.is_game and self.opponent else Level.PERFECT

    @property
    def usual_title(self) -> Message:
        if self.task is Task.BEAT:
            return Message("Beat {opponent}", opponent=self.host.character)
        return Message(_trap_words(self.setup.picture).title) if self.task is Task.MARK else self.task.title

    @property
    def usual_instruction(self) -> Message:
        is_marking = self.task is Task.MARK
        return Message(_trap_words(self.setup.picture).invitation if is_marking else _WORDS[self.task][1])

    @property
    def heading(self) -> Message | str:
        return self.title or self.usual_title

    @property
    def asks(self) -> Message | str:
        return self.instruction or self.usual_instruction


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
    seed: int | None = None
    """Deals everybody the same positions at the first go, as Today's puzzle does."""

    @property
    def heading(self) -> Message | str:
        return self.title or Message("A lesson")

    @property
    def most_stars(self) -> int:
        return sum(stage.task.most_stars for stage in self.stages)

    def key(self, index: int) -> str:
        return f"{self.id}/{index + 1}"
