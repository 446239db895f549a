"""The tab's title, and what it says of the cell in question."""

from laststone.engine.explore.wording import spot_in_words, step_in_words
from laststone.gui.appearance.text import fill, joined, say, translate
from laststone.gui.explore.snapshot import Snapshot


def title(snapshot: Snapshot) -> str:
    text = say(snapshot.layout.title)
    return fill(translate("Explore", "{title} (misère)"), title=text) if snapshot.setup.rules.misere else text


def description(snapshot: Snapshot) -> str:
    if walk := snapshot.walk:
        return say(step_in_words(walk))
    spot = snapshot.layout.spot(snapshot.described)
    if spot is None:
        return translate("Explore", "With this k, the takes make no game.")
    if snapshot.is_blank:
        score = say(snapshot.guesses.score) if snapshot.is_checked else ""
        return joined(score, say(snapshot.guesses.in_words(spot)))
    words = say(spot_in_words(spot, snapshot.nim))
    if spot.k is not None and snapshot.shows_remainders and (pattern := spot.findings.pattern(spot.picture)):
        return joined(words, say(pattern.result))
    return words
