"""Which format a game is written in: the oldest that can express it, so that older copies open it."""

import re

from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.catalogue.own_game import OWN_GAME
from laststone.engine.rulesets.variants import Field, Setup, Variant

LATEST = 2

# What the releases that read only version 1 know. This never changes.
_FIRST_GAMES = (
    "bash",
    "bash-misere",
    "count-to-100",
    "1-2-k",
    "nim",
    "nim-misere",
    "subtract-a-square",
    "subtract-a-prime",
    "got-it",
)
_FIRST_OWN_PICTURES = ("pile", "strip")
_FIRST_TAKE = re.compile(r"\d+(\.\.\d+)?|any|squares|primes|fibonacci|factorials|powers of \d+")


def as_stored(setup: Setup) -> tuple[int, Setup]:
    """The version, and the same game under a name which that version knows."""
    written, picture = setup.rules.written, setup.picture
    if set(written) != {Setting.TAKES, Setting.ENDING}:
        return LATEST, setup
    takes = written[Setting.TAKES]
    if not all(map(_FIRST_TAKE.fullmatch, takes.split(","))):
        return LATEST, setup
    if setup.variant.id in _FIRST_GAMES or (
        setup.variant is OWN_GAME and picture.name in _FIRST_OWN_PICTURES
    ):
        return 1, setup
    if picture.has_target and (most := re.fullmatch(r"(?:1,|1\.\.)?(\d+)", takes)):
        count = {Setting.PILE: str(picture.last), Setting.COUNT_FROM: str(picture.shown(setup.start[0]))}
        older = VARIANTS["count-to-100"].set_up({**count, Setting.K: most[1]})
        if older.rules == setup.rules:
            return 1, older
    return LATEST, setup


def fields_in(version: int, variant: Variant) -> list[Field]:
    return [field for field in variant.fields if version > 1 or field.setting is not Setting.TWIST]
