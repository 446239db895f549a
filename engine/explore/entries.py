"""What is typed beside a sheet, and what is suggested there."""

from contextlib import suppress
from typing import cast

from laststone.engine.core.errors import InputError, TextError
from laststone.engine.core.messages import QT_TRANSLATE_NOOP
from laststone.engine.core.settings import Setting
from laststone.engine.core.takes import ANY
from laststone.engine.explore.pairs import Pairs
from laststone.engine.explore.sheet import Sheet
from laststone.engine.parsing.numbers import parse_number, parse_number_list
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.variants import Setup

_ROWS = 22


def suggested_family(setup: Setup) -> tuple[str, str]:
    """Takes with k, and values of k, as they would be typed."""
    takes = setup.settings[Setting.TAKES]
    if not TakesFamily(takes).uses_k:
        takes = "1..k" if cast(Rules, setup.rules).takes == ANY else f"{cast(Rules, setup.rules).takes},k"
    first = 2
    # Below 3, the rows of 1, 2, k would all be one game.
    with suppress(TextError):
        family = TakesFamily(takes)
        first = next((k for k in range(2, _ROWS) if family.at(k) != family.at(k - 1)), first)
    return takes.replace(",", ", "), f"{first}..{first + _ROWS - 1}"


def parse_place(text: str, sheet: Sheet) -> tuple[int, ...]:
    """One number; or for two piles, one for each or one for both."""
    if isinstance(sheet, Pairs):
        piles = parse_number_list(text)
        if len(piles) > 2:
            raise InputError(QT_TRANSLATE_NOOP("engine", "Type two piles, such as 30, 1000."))
        return piles
    number = parse_number(text)
    last = sheet.largest_number(sheet.whole) or 0
    if number > last:
        raise InputError(QT_TRANSLATE_NOOP("engine", "The count ends at {target}."), target=last)
    return (number,)
