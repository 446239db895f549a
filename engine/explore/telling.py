"""The answer to "Tell me the rule": a proof where there is one, and else the game's own idea."""

from contextlib import suppress
from typing import NamedTuple

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.messages import Message
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress, part_of
from laststone.engine.explore.layout import Scope
from laststone.engine.explore.proving import rule_of
from laststone.engine.rulesets.proved_rules import Rule


class Told(NamedTuple):
    headline: Message
    lines: tuple[Message, ...] = ()
    rule: Rule | None = None
    """Proved case by case, with its pictures and its code."""


def tell_rule(scope: Scope, start: Position, progress: Progress) -> Told:
    """Raises `NotKnownError` where there is nothing to tell. `start` serves as an example for an idea."""
    if scope.family:
        proved = rule_of(scope, progress)
        return Told(proved.headline, rule=proved)
    if told := scope.findings.in_place_of_an_idea(scope.picture, progress):
        return Told(told.result, (told.proof,) if told.proof else ())
    if scope.two_piles:
        return _idea(scope, start, progress)
    findings = scope.findings.proved(False, part_of(progress, 0, 0.5))
    pattern = findings.pattern(scope.picture)
    assert pattern is not None
    lines = (pattern.proof,) if pattern.proof else ()
    if findings.takes is not None and findings.periods[False]:
        with suppress(NotKnownError):
            return Told(pattern.result, lines, rule_of(scope, part_of(progress, 0.5, 0.5)))
    with suppress(NotKnownError):
        idea = _idea(scope, start, part_of(progress, 0.5, 0.5))
        if findings.periods[False] or not idea.lines:
            # An idea that wins from this start, such as the mirror, may not from others.
            for_start = Message("From this start: {idea}", idea=idea.headline)
            return Told(pattern.result, (*lines, for_start, *idea.lines))
        return Told(idea.headline, (*idea.lines, *lines))
    return Told(pattern.result, lines)


def _idea(scope: Scope, start: Position, progress: Progress) -> Told:
    rules = scope.findings.rules
    if not rules.has_moves(start):
        raise NotKnownError("No move can be made from this start. Try a larger one.")
    solver = rules.solver(start, progress)
    reason = solver.reason(start, solver.best_move(start), scope.picture.words)
    return Told(reason.idea, (reason.pattern,)) if reason.idea else Told(reason.pattern)
