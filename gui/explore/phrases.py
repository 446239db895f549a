"""What is said above and below the map."""

from laststone.engine.core.messages import Message, series
from laststone.engine.explore.family import Family
from laststone.engine.explore.wording import guess_in_words, moves_in_words, spot_in_words, step_in_words
from laststone.gui.appearance.text import fill, joined, say, translate
from laststone.gui.explore.snapshot import Snapshot


def game_title(snapshot: Snapshot) -> str:
    if snapshot.showpiece:
        return say(snapshot.showpiece.title)
    if isinstance(snapshot.layout, Family):
        takes = " ".join(snapshot.layout.takes.text.replace(",", ", ").split())
        takes = f"{takes[:40]}…" if takes[40:] else takes
        return fill(translate("Explore", "Moves of {takes}, with a row for each k"), takes=takes)
    return say(snapshot.setup.name)


def heading(snapshot: Snapshot) -> str:
    return say(Message(snapshot.style.question)) if snapshot.is_guessing else game_title(snapshot)


def note(snapshot: Snapshot) -> str:
    """What to look for, what the values mean, and which piles are not on the map."""
    parts = [say(snapshot.showpiece.look_for)] if snapshot.showpiece and snapshot.shows_traps else []
    if snapshot.is_plot:
        parts.append(
            translate("Explore", "Each dot is a nim value: the size of the Nim pile that plays alike.")
        )
    elif snapshot.nim:
        parts.append(
            translate("Explore", "Lighter is larger: the value is the third Nim pile that makes a trap.")
            if len(snapshot.position) == 2
            else translate("Explore", "Lighter is larger: the value is the extra Nim pile that makes a trap.")
        )
    if (spot := snapshot.spot) and (others := spot.numbers[3:]):
        stay = translate("Explore", "The piles after the third stay as they are: {piles}.")
        parts.append(fill(stay, piles=series(others)))
    if snapshot.setup.rules.last_move_matters:
        parts.append(translate("Explore", "Each cell is the start of a game, with no move made yet."))
    return joined(*parts)


def description(snapshot: Snapshot) -> str:
    """The line under the map."""
    if snapshot.walk:
        return say(step_in_words(snapshot.walk.step))
    if (spot := snapshot.described) is None:
        return translate("Explore", "With this k, the takes make no game.")
    if snapshot.is_guessing:
        return joined(say(snapshot.guesses.score or ""), say(moves_in_words(spot)))
    pattern = spot.findings.pattern(spot.picture) if spot.k is not None else None
    return joined(say(spot_in_words(spot, snapshot.nim)), say(pattern.result if pattern else ""))


def spoken_description(snapshot: Snapshot) -> str:
    """For a screen reader, which cannot see the mark on the cell."""
    spot = snapshot.described
    guess = guess_in_words(spot, snapshot.guesses.mark_at(spot)) if spot and snapshot.is_guessing else None
    return joined(say(guess or ""), description(snapshot))
