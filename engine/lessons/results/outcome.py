"""How a pupil did at one stage, in a word or two. The first go counts, since it shows what they knew."""

from enum import Enum, auto
from typing import NamedTuple

from laststone.engine.core.messages import Message, series
from laststone.engine.lessons.final_check import has_passed
from laststone.engine.lessons.pupils import Score
from laststone.engine.lessons.stage import Stage, Task
from laststone.engine.lessons.work import Work


class Standing(Enum):
    SURE = auto()
    """No slip and no hint, or a final check that was passed."""
    GOT_THERE = auto()
    NEEDS_HELP = auto()
    """A hint was used, or a final check was not passed."""
    UNFINISHED = auto()
    NOT_YET = auto()


class Outcome(NamedTuple):
    standing: Standing
    words: Message


def first_go(score: Score) -> Work | None:
    """None too where the first go was made in a release that kept only its stars."""
    return score.first if score.first and score.first.go == 1 else None


def outcome_of(stage: Stage, score: Score) -> Outcome:
    if (work := first_go(score)) or not score.stars:
        return _outcome_of_go(stage, work or Work())
    return Outcome(Standing.GOT_THERE, Message("Finished"))


def _outcome_of_go(stage: Stage, work: Work) -> Outcome:
    if not work.is_finished:
        if work.slips or work.solved or work.answers or work.rules:
            return Outcome(Standing.UNFINISHED, Message("Unfinished"))
        return Outcome(Standing.NOT_YET, Message("Not yet"))
    if stage.task is Task.PLAY:
        # Whoever won.
        return Outcome(Standing.GOT_THERE, Message("Played"))
    if stage.task is Task.CHECK:
        words = Message("{right} of {count}", right=right_answers(work), count=len(work.answers))
        return Outcome(Standing.SURE if has_passed(work) else Standing.NEEDS_HELP, words)
    if work.hints:
        return Outcome(Standing.NEEDS_HELP, Message("With help"))
    if work.misses:
        return Outcome(Standing.GOT_THERE, _slips(work))
    return Outcome(Standing.SURE, Message("First try"))


def right_answers(work: Work) -> int:
    return sum(answer.is_right for answer in work.answers)


def _slips(work: Work) -> Message:
    return Message("1 slip") if work.misses == 1 else Message("{count} slips", count=work.misses)


def go_in_words(stage: Stage, work: Work) -> Message:
    """As an outcome, but with every slip and hint counted: "Unfinished, 2 slips, 1 hint"."""
    hints = Message("1 hint") if work.hints == 1 else Message("{count} hints", count=work.hints)
    counts = [*([_slips(work)] if work.misses else []), *([hints] if work.hints else [])]
    outcome = _outcome_of_go(stage, work).words
    if stage.task is Task.CHECK or not counts:
        return outcome
    return series(counts if work.is_finished and stage.task is not Task.PLAY else [outcome, *counts])


def goes_in_words(stage: Stage, score: Score) -> Message:
    """The first go, and the latest if there has been another."""
    work, latest = first_go(score), score.latest
    first = go_in_words(stage, work) if work else outcome_of(stage, score).words
    if latest is None or latest.go == 1 or _outcome_of_go(stage, latest).standing is Standing.NOT_YET:
        return first
    again = go_in_words(stage, latest)
    if stage.task is not Task.CHECK and _outcome_of_go(stage, latest).standing is Standing.SURE:
        again = Message("no slip")
    return Message("{first}. Go {number}: {again}", first=first, number=latest.go, again=again)
