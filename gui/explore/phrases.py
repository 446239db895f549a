"""The tab's title, and what it says of the cell in question."""

from typing import cast

from laststone.engine.core.takes_in_words import takes_in_words
from laststone.engine.explore.family import Family
from laststone.engine.explore.pattern import pattern_of
from laststone.engine.explore.wording import spot_in_words, step_in_words
from laststone.engine.pictures.count import Count
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.gui.appearance.text import fill, joined, say, translate
from laststone.gui.explore.snapshot import Snapshot, View

_LONGEST_TAKES = 80


def title(snapshot: Snapshot) -> str:
    setup, sheet = snapshot.setup, snapshot.sheet
    takes = say(takes_in_words(cast(Rules, setup.rules).takes))
    if isinstance(sheet, Family):
        takes = " ".join(sheet.takes.text.replace(",", ", ").split())
        takes = takes if len(takes) <= _LONGEST_TAKES else f"{takes[:_LONGEST_TAKES]}…"
    if snapshot.view is View.PAIRS:
        template = translate("Explore", "Two piles, when a move is {takes}")
    elif isinstance(setup.picture, Count):
        template = translate("Explore", "Counting to {target} in steps of {takes}")
    elif snapshot.view is View.FAMILY:
        template = translate("Explore", "Losing positions of {takes}")
    else:
        template = translate("Explore", "Losing positions when a move is {takes}")
    text = fill(template, takes=takes, target=setup.picture.last)
    return fill(translate("Explore", "{title} (misère)"), title=text) if setup.rules.misere else text


def description(snapshot: Snapshot) -> str:
    if walk := snapshot.walk:
        return say(step_in_words(walk.line, walk.step))
    spot = snapshot.sheet.spot(snapshot.described)
    if spot is None:
        return translate("Explore", "With this k, the takes make no game.")
    words = say(spot_in_words(spot, snapshot.nim))
    if snapshot.view is View.FAMILY and snapshot.shows_remainders and (pattern := pattern_of(spot.line)):
        return joined(words, say(pattern.result))
    return words
