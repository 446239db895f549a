"""The games that are only their written moves, and the one whose moves the player invents."""

from laststone.engine.core.messages import Message
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue.fields import ENDING_FIELD, PILES_FIELD
from laststone.engine.rulesets.families import invented_picture, invented_rules
from laststone.engine.rulesets.variants import Emblem, Field, Variant

INVENT = Variant(
    "invent",
    Message("Invent a game"),
    invented_rules,
    {
        Setting.MOVES: (
            "a, b -> a - 2, b - 1; a, b -> a - 4, b - 4; a, b -> a - 1, b - 5; a, b -> a - 1, b - 6"
        ),
        Setting.PILES: "11, 10",
        Setting.K: "10",
    },
    (
        Field(Setting.MOVES, Message("Moves")),
        Field(Setting.PILES, Message("First position")),
        Field(Setting.K, Message("The number k")),
        ENDING_FIELD,
    ),
    Message("Draw or write the moves."),
    Message("Any game of up to three numbers"),
    Emblem.DRAWN_MOVES,
    picture_of=invented_picture,
)

KNIGHT = Variant(
    "knight",
    Message("Corner the Knight"),
    invented_rules,
    {
        Setting.MOVES: (
            "a, b -> a - 2, b - 1; a, b -> a - 1, b - 2; a, b -> a - 2, b + 1; a, b -> a + 1, b - 2"
        ),
        Setting.PILES: "8, 7",
        Setting.PICTURE: "piece",
    },
    (Field(Setting.PILES, Message("Across, up")), ENDING_FIELD),
    Message("Jump like a knight, to the corner."),
    Message("The White Knight"),
    {Setting.PILES: "5, 2"},
    moves_in_words=Message("Jump like a knight: 2 squares left or down, and 1 to either side."),
)


def _on_piles(moves: str, piles: str) -> dict[Setting, str]:
    return {Setting.MOVES: moves, Setting.PILES: piles, Setting.PICTURE: "numbers"}


WRITTEN_GAMES = (
    Variant(
        "euclid",
        Message("Euclid’s game"),
        invented_rules,
        _on_piles("a, b -> a - i*b, b if b > 0; a, b -> a, b - i*a if a > 0", "25, 7"),
        (PILES_FIELD,),
        Message("Take a multiple of the other pile."),
        Message("The game of Euclid"),
        Emblem.MULTIPLES,
        moves_in_words=Message("Take a multiple of the smaller pile from the larger."),
    ),
    Variant(
        "pass-the-stones",
        Message("Pass the stones"),
        invented_rules,
        _on_piles("a, b -> a - 2i, b + i; a, b -> a + i, b - 2i", "12, 5"),
        (PILES_FIELD,),
        Message("Take pairs, and pass one of each."),
        Message("A game of passing on"),
        Emblem.PASSING,
        moves_in_words=Message("Take an even number from one pile, and put half of them on the other."),
    ),
    Variant(
        "three-stairs",
        Message("Three stairs"),
        invented_rules,
        _on_piles(
            "a, b, c -> a - i, b, c; a, b, c -> a + i, b - i, c; a, b, c -> a, b + i, c - i", "2, 3, 4"
        ),
        (PILES_FIELD,),
        Message("Move stones one stair down."),
        Message("Staircase Nim"),
        Emblem.STAIRS,
        moves_in_words=Message(
            "Move any number of stones from one pile to the pile before it, or off the first."
        ),
    ),
    Variant(
        "split-unevenly",
        Message("Split a pile unevenly"),
        invented_rules,
        _on_piles("n -> i and n - i if 2i < n", "9"),
        (PILES_FIELD,),
        Message("Make two piles of different sizes."),
        Message("Grundy’s game"),
        Emblem.UNEVEN_SPLIT,
        moves_in_words=Message("Split one pile into two piles of different sizes."),
    ),
    Variant(
        "take-or-split",
        Message("Take or split"),
        invented_rules,
        _on_piles("n -> n - i; n -> i and n - i if i < n", "3, 5"),
        (PILES_FIELD,),
        Message("Take from a pile, or split it."),
        Message("Lasker’s Nim"),
        Emblem.TAKE_OR_SPLIT,
        moves_in_words=Message("Take any number from one pile, or split one pile into two."),
    ),
    Variant(
        "multiply",
        Message("Multiply to 1,000"),
        invented_rules,
        {
            Setting.MOVES: "n -> n*i for i in 2..9 if 0 < n < k",
            Setting.PILE: "1",
            Setting.K: "1000",
            Setting.PICTURE: "numbers",
        },
        (Field(Setting.PILE, Message("Start from")),),
        Message("Times 2 to 9. Reach 1,000 to win."),
        Message("A multiplication game"),
        Emblem.TIMES,
        goal=Message("Reach 1,000 or more to win"),
        moves_in_words=Message("Multiply the number by 2 to 9, until it reaches 1,000 or more."),
    ),
)
