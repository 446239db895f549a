"""Pictures that games make, as rows of data. Each is worked out afresh whenever it is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from laststone.engine.core.messages import Message
from laststone.engine.core.settings import Setting
from laststone.engine.explore.views import TakesByK, View
from laststone.engine.parsing.k_values import parse_k_values
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.variants import Setup


@dataclass(frozen=True, eq=False)
class Showpiece:
    title: Message
    game: Message
    look_for: Message
    variant_id: str
    cells: int
    """How many cells the picture is high; for the values of one pile, how many piles it is wide."""
    view: View = View.TRAPS
    settings: Mapping[Setting, str] = field(default_factory=dict)
    """Three piles make the picture a cloud."""
    takes_by_k: tuple[str, str] | None = None
    """For a row for each k: the takes and the values of k, as they would be typed."""

    @property
    def setup(self) -> Setup:
        return VARIANTS[self.variant_id].set_up(self.settings)

    @property
    def family(self) -> TakesByK | None:
        return self.takes_by_k and (TakesFamily(self.takes_by_k[0]), parse_k_values(self.takes_by_k[1]))


SHOWPIECES = (
    Showpiece(
        Message("Two golden lines"),
        Message("Corner the Queen"),
        Message("The traps lie along two lines. On each, one number is about 1.618 times the other."),
        "wythoff",
        64,
    ),
    Showpiece(
        Message("A pyramid of holes"),
        Message("Nim with three piles"),
        Message("Turn the cloud: it is a pyramid made of four smaller ones, and so is each of those."),
        "nim",
        16,
        settings={Setting.PILES: "9, 4, 5"},
    ),
    Showpiece(
        Message("Feathers"),
        Message("A piece with three jumps"),
        Message("Add a jump, or take one away, and see what is left of the feathers."),
        "invent",
        96,
        settings={
            Setting.MOVES: "a, b -> a - 6, b - 7; a, b -> a - 6, b - 1; a, b -> a - 3, b - 6",
            Setting.PILES: "20, 19",
        },
    ),
    Showpiece(
        Message("A fan"),
        Message("Take k, k + 1 or 2k"),
        Message("Each row is a game of its own. Follow a blade of the fan down until it breaks up."),
        "own",
        150,
        View.EVERY_K,
        {Setting.TAKES: "2, 3, 4", Setting.PILES: "20"},
        ("k, k+1, 2k", "1..1000"),
    ),
    Showpiece(
        Message("Boxes within boxes"),
        Message("The values of two Nim piles"),
        Message("Cut any box into quarters: those that lie corner to corner are exactly alike."),
        "nim",
        64,
        View.VALUES,
        {Setting.PILES: "9, 4"},
    ),
    Showpiece(
        Message("Every third row slips"),
        Message("The long jump"),
        Message("Most rows have a trap at every third cell. Which values of k break the stripes?"),
        "1-2-k",
        48,
        View.EVERY_K,
        takes_by_k=("1, 2, k", "3..1000"),
    ),
    Showpiece(
        Message("The times tables"),
        Message("Last stone wins, for every k"),
        Message("Each row is a times table. Which columns have hardly any traps, and why?"),
        "bash",
        48,
        View.EVERY_K,
        takes_by_k=("1..k", "1..1000"),
    ),
    Showpiece(
        Message("A woven cloth"),
        Message("A rule for each pile"),
        Message("Each pile has a pattern of its own. How large is the tile that repeats?"),
        "each-pile",
        44,
        settings={Setting.TAKES: "2, 5, 7 | 3, 4, 9", Setting.PILES: "7, 11"},
    ),
    Showpiece(
        Message("Beams of light"),
        Message("The queen’s values"),
        Message("The traps follow a formula, but nobody has found one for the other values."),
        "wythoff",
        110,
        View.VALUES,
    ),
    Showpiece(
        Message("Three cloths"),
        Message("A piece with four jumps"),
        Message("The board breaks into wedges, and each is woven in its own way."),
        "invent",
        100,
        settings={
            Setting.MOVES: (
                "a, b -> a - 4, b - 4; a, b -> a - 1, b - 6; a, b -> a - 2, b - 1; a, b -> a - 1, b - 5"
            ),
            Setting.PILES: "13, 12",
        },
    ),
    Showpiece(
        Message("The lines split"),
        Message("A queen that rides like a knight"),
        Message("The queen’s traps lie along two lines. With two more ways to slide, how many are there?"),
        "invent",
        110,
        settings={
            Setting.MOVES: (
                "a, b -> a - i, b; a, b -> a, b - i; a, b -> a - i, b - i; "
                "a, b -> a - i, b - 2i; a, b -> a - 2i, b - i"
            ),
            Setting.PILES: "11, 9",
        },
    ),
    Showpiece(
        Message("A golden wedge"),
        Message("Euclid’s game"),
        Message("Inside the wedge, the larger pile is less than about 1.618 times the smaller."),
        "euclid",
        48,
    ),
    Showpiece(
        Message("Order at last, from 71"),
        Message("Skittles"),
        Message("The values nearly repeat from the start. Find the last one that does not fit."),
        "kayles",
        168,
        View.VALUES,
    ),
    Showpiece(
        Message("A cloud"),
        Message("Subtract a square"),
        Message("The values keep climbing, and the traps along the bottom grow rarer."),
        "subtract-a-square",
        3000,
        View.VALUES,
    ),
    Showpiece(
        Message("Does it ever repeat?"),
        Message("Split a pile unevenly"),
        Message("Some values are common, and others rare. Nobody knows whether they ever start to repeat."),
        "split-unevenly",
        1200,
        View.VALUES,
    ),
)
"""The side panel shows the first four."""
