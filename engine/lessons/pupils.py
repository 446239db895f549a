"""The children who share a computer, each with stars and practice of their own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from laststone.engine.core.messages import Message
from laststone.engine.exercises.progress import PracticeProgress
from laststone.engine.formats.data import Record, bad_entry, checked, entry
from laststone.engine.lessons.stage import DAILY_PREFIX, MOST_STARS, Lesson, Task
from laststone.engine.lessons.work import Work
from laststone.engine.play.match import Aid, tidy_name

VERSION = 3
MAX_PUPILS = 40
FIRST_PUPIL = "first"
"""The id of the pupil who is there from the start, and who has the progress of version 1."""


class Score(NamedTuple):
    stars: int = 0
    """The best so far."""
    tries: int = 0
    """Every miss and every finish."""
    first: Work | None = None
    """The first go, finished or not. Stars that version 2 stored come without one."""
    later: Work | None = None
    """The latest go after the first."""

    @property
    def latest(self) -> Work | None:
        return self.later or self.first

    def work_to_do(self, seed: int) -> Work:
        """The go that is in hand, or else a new one that is dealt from that seed."""
        if self.latest is None:
            return Work(seed, go=2 if self.stars else 1)
        return self.latest.next_go(seed) if self.latest.is_finished else self.latest

    def with_work(self, work: Work) -> "Score":
        """Another window may have the same stage open, and must wipe neither a miss nor a finish."""
        old = self.latest or Work()
        if work.go < old.go or (work.go == old.go and old.is_finished and work.stars != old.stars):
            return self
        old = old if work.go == old.go else Work()
        if work.misses < old.misses or work.hints < old.hints:
            work = replace(work, misses=max(work.misses, old.misses), hints=max(work.hints, old.hints))
            work = replace(work, stars=min(work.stars, work.finished().stars))
        tries = self.tries + work.misses - old.misses + (work.is_finished and not old.is_finished)
        is_first = self.first is None or self.first.go == work.go
        first, later = (work, self.later) if is_first else (self.first, work)
        return Score(max(self.stars, work.stars), tries, first, later)

    def to_data(self) -> Record:
        goes = {"first": self.first, "later": self.later}
        kept = {key: work.to_data() for key, work in goes.items() if work}
        return {"stars": self.stars, "tries": self.tries, **kept}


@dataclass(frozen=True)
class Pupil:
    id: str = FIRST_PUPIL
    name: str = ""
    practice: PracticeProgress = field(default_factory=PracticeProgress)
    scores: Mapping[str, Score] = field(default_factory=dict)

    def score(self, lesson: Lesson, index: int) -> Score:
        return self.scores.get(lesson.key(index), Score())

    def stars_in(self, lesson: Lesson) -> int:
        return sum(self.score(lesson, index).stars for index in range(len(lesson.stages)))

    def has_finished(self, lesson: Lesson) -> bool:
        """Whether its last stage, in which a chapter's idea is found, has been won."""
        return self.score(lesson, len(lesson.stages) - 1).stars > 0

    def aids_hidden_in(self, lesson: Lesson) -> frozenset[Aid]:
        """All of them while a final check is under way, or its answers could be looked up in another tab."""
        checks = (index for index, stage in enumerate(lesson.stages) if stage.task is Task.CHECK)
        goes = (self.score(lesson, index).latest for index in checks)
        return frozenset(Aid) if any(go and not go.is_finished for go in goes) else lesson.hidden

    def next_stage(self, lesson: Lesson) -> int:
        """The first without a star, or one past the last."""
        count = len(lesson.stages)
        return next((index for index in range(count) if not self.score(lesson, index).stars), count)

    def chapter_in_hand(self, chapters: Sequence[Lesson]) -> Lesson:
        """The furthest that has been tried, or the next if that is finished."""
        tried = (index for index, each in enumerate(chapters) if self._has_tried(each))
        onwards = (*chapters[max(tried, default=0) :], *chapters)
        return next((each for each in onwards if not self.has_finished(each)), chapters[-1])

    def _has_tried(self, lesson: Lesson) -> bool:
        return any(self.score(lesson, index).tries for index in range(len(lesson.stages)))

    def with_work(self, key: str, work: Work) -> "Pupil":
        """Only one day's puzzle is kept."""
        is_daily = key.startswith(DAILY_PREFIX)
        kept = {
            name: each
            for name, each in self.scores.items()
            if not (is_daily and name.startswith(DAILY_PREFIX))
        }
        return replace(self, scores={**kept, key: self.scores.get(key, Score()).with_work(work)})


@dataclass(frozen=True)
class Register:
    pupils: tuple[Pupil, ...] = (Pupil(),)
    latest: str = FIRST_PUPIL
    """The id of the pupil with whom the next start goes on."""

    def find(self, wanted: str) -> Pupil | None:
        return next((pupil for pupil in self.pupils if pupil.id == wanted), None)

    def changed(self, who: Pupil, change: Callable[[Pupil], Pupil]) -> "Register":
        """A pupil who is new, or whom another window has removed, is added."""
        pupils = {pupil.id: pupil for pupil in self.pupils}
        pupils[who.id] = change(pupils.get(who.id, Pupil(who.id, who.name)))
        return Register(tuple(pupils.values()), who.id)

    def with_new(self, pupil: Pupil) -> "Register":
        """The first pupil's place is taken if nobody has used it."""
        return Register((*(each for each in self.pupils if each != Pupil()), pupil), pupil.id)

    def with_first_name(self, who: Pupil, named: Pupil) -> "Register":
        """A nameless pupil takes the id and name of `named`, and keeps all that was earned so far.

        Every window starts with the same nameless pupil. By the new id, the others do not become this one.
        """
        earlier = self.find(who.id)
        if earlier is None or earlier.name:
            return self.with_new(named)
        named = replace(earlier, id=named.id, name=named.name)
        return Register(tuple(named if each is earlier else each for each in self.pupils), named.id)

    def without(self, who: Pupil) -> "Register":
        pupils = tuple(pupil for pupil in self.pupils if pupil.id != who.id) or (Pupil(),)
        return Register(pupils, pupils[0].id)

    def objection_to(self, name: str, who: Pupil | None) -> Message | None:
        """To a tidy name for that pupil, or with None for a new one."""
        if not name:
            return Message("Type a name first.")
        others = (each for each in self.pupils if who is None or each.id != who.id)
        if any(each.name.casefold() == name.casefold() for each in others):
            return Message(
                "Somebody here is called {name} already. Add a letter to tell you apart.", name=name
            )
        if who is None and len(self.pupils) >= MAX_PUPILS:
            return Message("There is room for {limit} pupils. Remove one first.", limit=MAX_PUPILS)
        return None

    def to_data(self) -> Record:
        pupils = [
            {
                "id": pupil.id,
                "name": pupil.name,
                "games": pupil.practice.to_data(),
                "stages": {key: score.to_data() for key, score in pupil.scores.items()},
            }
            for pupil in self.pupils
        ]
        return {"version": VERSION, "latest": self.latest, "pupils": pupils}

    @staticmethod
    def from_data(record: Record) -> "Register":
        """Read any version, or nothing at all, or raise `InputError`."""
        if not record:
            return Register()
        if entry(record, "version", int) == 1:
            return Register((Pupil(practice=PracticeProgress.from_data(record.get("games"))),))
        pupils = tuple(_read_pupil(checked(each, "pupils", dict)) for each in entry(record, "pupils", list))
        if not pupils or len({pupil.id for pupil in pupils}) < len(pupils):
            raise bad_entry("pupils")
        return Register(pupils, entry(record, "latest", str))


def _read_pupil(record: Record) -> Pupil:
    scores = {
        key: read_score(checked(each, "stages", dict)) for key, each in entry(record, "stages", dict).items()
    }
    practice = PracticeProgress.from_data(record.get("games"))
    return Pupil(entry(record, "id", str), tidy_name(entry(record, "name", str)), practice, scores)


def read_score(record: Record) -> Score:
    first, later = (Work.from_data(record[key]) if key in record else None for key in ("first", "later"))
    score = Score(entry(record, "stars", int), entry(record, "tries", int), first, later)
    if not 0 <= score.stars <= MOST_STARS or score.tries < 0:
        raise bad_entry("stages")
    return score
