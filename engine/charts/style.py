"""What differs between a map of piles and a map of a count, where the traps are "numbers to say"."""

from typing import NamedTuple

from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.period import Period
from laststone.engine.core.picture import Picture


class ChartStyle(NamedTuple):
    row_start: int = 0
    """The number with which a chart's first whole row starts."""
    example_place: str = "10^18"

    # The heading and the legend.
    question: str = phrase("Which are the traps? Click to guess.")
    trap_explained: str = phrase("Trap: a losing position. Whoever must move from it loses.")
    trap: str = phrase("Trap: a losing position")
    no_trap: str = phrase("No trap")
    show: str = phrase("Show the traps")

    # One cell.
    moves: str = phrase("From {place} you can leave {targets}.")
    is_it: str = phrase("Is {place} a trap?")
    is_trap: str = phrase("{place} is a trap: no move from it leaves another trap.")
    is_no_trap: str = phrase("{place} is no trap.")
    reaches_trap: str = phrase("From {place} you can reach the trap at {after}.")
    stuck_loses: str = phrase("{place} is a trap: no move is left.")
    stuck_wins: str = phrase("{place} is no trap: the other player made the last move, and lost.")
    before_the_first_move: tuple[str, ...] = ()
    """Where the cell 0 is no number that anybody says: if it is a trap, and if it is not."""
    guessed_trap: str = phrase("You guess that {place} is a trap.")
    guessed_safe: str = phrase("You guess that {place} is no trap.")
    strikes_out: str = phrase("Whatever can reach {place} in one move is no trap. Strike it out!")

    # The rule.
    traps_listed: str = phrase("The traps")
    rule_lead: str = phrase("What do you notice? It is a trap when…")
    only_trap: str = phrase("The only trap is {only}.")
    period: str = phrase("The traps repeat every {period}.")
    remainders: str = phrase("A trap exactly when n mod {period} = {remainders}.")
    period_edge: str = phrase("from")
    late_period: str = phrase("From {start} on, the traps repeat every {period}.")
    late_remainders: str = phrase("From {start} on, a trap exactly when n mod {period} = {remainders}.")
    rule_help: str = phrase("n is the position. Write “multiples of 5”, “2, 7, 12, ...” or “n mod 5 = 2”.")
    meaning_of_n: Message | str = ""
    """Said beside a proved rule, where its n is not the number shown."""


_COUNTING = ChartStyle(
    row_start=1,
    example_place="50",
    question=phrase("Which numbers should you say? Click to guess."),
    trap_explained=phrase("A number to say: whoever says it can be sure to win."),
    trap=phrase("A number to say"),
    no_trap=phrase("Not to say"),
    show=phrase("Show what to say"),
    moves=phrase("After {place} you can say {targets}."),
    is_it=phrase("Is {place} a number to say?"),
    is_trap=phrase("Say {place}: whatever comes next, you can win."),
    is_no_trap=phrase("Do not say {place}."),
    reaches_trap=phrase("Do not say {place}: the other player can then say {after}."),
    stuck_loses=phrase("Whoever says {place} wins."),
    stuck_wins=phrase("Whoever says {place} loses."),
    before_the_first_move=(
        phrase("Nothing is said yet, and it is better to go second."),
        phrase("Nothing is said yet. Go first, and say {after}."),
    ),
    guessed_trap=phrase("You guess that {place} is a number to say."),
    guessed_safe=phrase("You guess that {place} is not a number to say."),
    strikes_out=phrase("Never say a number from which {place} can be reached. Strike them out!"),
    traps_listed=phrase("The numbers to say"),
    rule_lead=phrase("What do you notice? Say a number when…"),
    only_trap=phrase("The only number to say is {only}."),
    period=phrase("The numbers to say repeat every {period}."),
    remainders=phrase("Say n exactly when n mod {period} = {remainders}."),
    period_edge=phrase("to"),
    late_period=phrase("Up to {start}, the numbers to say repeat every {period}."),
    late_remainders=phrase("Up to {start}, say n exactly when n mod {period} = {remainders}."),
    rule_help=phrase("n is the number said. Write “multiples of 5”, “2, 7, 12, ...” or “n mod 5 = 2”."),
    meaning_of_n=Message("Below, n is what is left to count, and it is the player to move who loses."),
)


def chart_style(picture: Picture) -> ChartStyle:
    return ChartStyle() if picture.numbering.direction > 0 else _COUNTING


def period_in_words(picture: Picture, period: Period, remainders: Message | None) -> Message:
    if (start := picture.numbering.shown(period.preperiod)) < 0:
        return Message("The count is too short for the pattern to set in.")
    style = chart_style(picture)
    if period.preperiod:
        template = style.late_remainders if remainders else style.late_period
    else:
        template = style.remainders if remainders else style.period
    return Message(template, start=start, period=period.period, remainders=remainders or "")
