"""What differs in Explore between a chart of piles and a chart of a count."""

from typing import NamedTuple

from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.period import Period
from laststone.engine.core.picture import Picture


class ChartStyle(NamedTuple):
    row_start: int = 0
    """The number with which a chart's first whole row starts."""
    labels_edges: bool = True
    """Whether a chart has numbers along its edges, even where its cells have their own."""
    example_place: str = "10^18"
    chart_title: str = phrase("Losing positions when a move is {takes}")
    family_title: str = phrase("Losing positions of {takes}")
    period_edge: str = phrase("from")
    late_period: str = phrase("From {start} on, the losing positions repeat every {period}.")
    late_remainders: str = phrase("From {start} on, losing exactly when n mod {period} = {remainders}.")
    rule_help: str = phrase(
        "n is the position. Write “multiples of 5”, “2, 7, 12, ...”, or use + − * mod = < and or not."
    )
    meaning_of_n: Message | str = ""
    """Said beside a proved rule, where its n is not the number shown."""


_COUNTING = ChartStyle(
    row_start=1,
    labels_edges=False,
    example_place="50",
    chart_title=phrase("Counting to {target} in steps of {takes}"),
    family_title=phrase("Counting to {target} in steps of {takes}"),
    period_edge=phrase("to"),
    late_period=phrase("Up to {start}, the losing positions repeat every {period}."),
    late_remainders=phrase("Up to {start}, losing exactly when n mod {period} = {remainders}."),
    rule_help=phrase("n is the number just said. Use + − * ^ div mod, = ≠ < >, in {0, 3}, and, or, not."),
    meaning_of_n=Message("Here n is what is left to count."),
)


def chart_style(picture: Picture) -> ChartStyle:
    return ChartStyle() if picture.numbering.direction > 0 else _COUNTING


def period_in_words(picture: Picture, period: Period, remainders: Message | None) -> Message:
    if (start := picture.numbering.shown(period.preperiod)) < 0:
        return Message("The count is too short for the pattern to set in.")
    if period.preperiod:
        style = chart_style(picture)
        template = style.late_remainders if remainders else style.late_period
    elif remainders:
        template = phrase("Losing exactly when n mod {period} = {remainders}.")
    else:
        template = phrase("The losing positions repeat every {period}.")
    return Message(template, start=start, period=period.period, remainders=remainders or "")
