"""What Hint and Show me where say."""

from laststone.engine.core.messages import Message
from laststone.engine.core.ruleset import Solver
from laststone.engine.play.hints import hints
from laststone.engine.play.match import Seat
from laststone.engine.play.opponents import Level
from laststone.engine.play.review import last_slip
from laststone.gui.appearance.text import fill, joined, say, translate
from laststone.gui.play.characters import player_name
from laststone.gui.play.snapshot import Remedy, Snapshot


def with_hint(snapshot: Snapshot, solver: Solver) -> Snapshot:
    """First a nudge and then the answer; or, where there is no hope, the truth and a way back."""
    match, given = snapshot.match, snapshot._replace(hints_given=snapshot.hints_given + 1)
    is_lost = solver.is_losing(snapshot.position)
    if snapshot.is_choosing:
        return given._replace(notice=_about_starting(is_lost, snapshot.hints_given))
    if is_lost and match.players.computer is Level.PERFECT:
        slip = last_slip(solver, match)
        remedy: Remedy | None = Remedy(slip)
        if slip is not None:
            template = translate(
                "Play", "{player} never slips, so you cannot win from here. You could before."
            )
        elif solver.covers(match.game.start):
            template = translate("Play", "{player} never slips, and from this start you could not win.")
        else:
            template, remedy = translate("Play", "{player} never slips, so you cannot win from here."), None
        return given._replace(
            notice=fill(template, player=player_name(match.players, Seat.AWAY)), remedy=remedy
        )
    was_always_lost = is_lost and solver.covers(match.game.start) and last_slip(solver, match) is None
    if was_always_lost and match.players.computer:
        template = translate("Play", "From this start, you can win only if {player} slips.")
        notice = fill(template, player=player_name(match.players, Seat.AWAY))
        return given._replace(notice=notice, remedy=Remedy(None))
    steps = hints(solver, snapshot.position, match.setup.picture.words)
    hint = steps[min(snapshot.hints_given, len(steps) - 1)]
    notice = say(hint.message)
    if hint is not steps[-1]:
        notice = fill(translate("Play", "{nudge} Press Hint again for the move."), nudge=notice)
    way = snapshot.menu.choice_of(hint.move)[0] if hint.move else snapshot.selected_way
    return given._replace(hint=hint.move, notice=notice, selected_way=way)


def blaming_the_start(snapshot: Snapshot) -> Snapshot:
    """For a defeat in which no move was a slip."""
    cause = (
        translate("Play", "The slip was the choice of who starts.")
        if snapshot.chooses_starter
        else translate("Play", "No move of yours was a slip.")
    )
    cure = (
        translate("Play", "From this start, go second to win.")
        if snapshot.match.players.starter is Seat.HOME
        else translate("Play", "From this start, go first to win.")
    )
    return snapshot._replace(notice=joined(cause, cure), remedy=Remedy(None))


def _about_starting(first_loses: bool, hints_given: int) -> str:
    if not hints_given:
        return translate(
            "Play", "Would you like to be the one to move from here? Press Hint again for the answer."
        )
    return say(Message("Go second." if first_loses else "Go first."))
