"""The `table` command."""

from itertools import product

import pytest

from laststone.engine.parsing.takes import parse_takes
from laststone.engine.rulesets.catalogue import VARIANTS
from tests.oracle import Oracle


def test_table(cli):
    assert cli("table --take 1,3,4 --from 1 --to 2")[1] == ["n,outcome", "1,win", "2,loss"]
    lines = ["n,outcome,nim_value", "0,win,0", "1,loss,1", "2,win,2"]
    assert cli("table --take 1,2 --to 2 --nim-values --misere")[1] == lines
    # OEIS A030193.
    assert cli("table --take squares --to 17 --losing")[1] == ["0", "2", "5", "7", "10", "12", "15", "17"]


@pytest.mark.parametrize("takes", ["1,3,4", "2,4,7", "3..5", "4,9,12", "2,5,70", "1,2,1000"])
@pytest.mark.parametrize("misere", [False, True])
def test_a_table_that_repeats_its_period_agrees_with_search(cli, takes, misere):
    oracle = Oracle(parse_takes(takes), misere)
    for first, last in [(0, 2), (0, 300), (5, 6), (3, 5000), (290, 300)]:
        rows = [f"{n},{'loss' if oracle.is_losing((n,)) else 'win'}" for n in range(first, last + 1)]
        assert cli(f"table --take {takes} --from {first} --to {last} {'--misere' * misere}")[1][1:] == rows


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize(("count", "header"), [(2, "a,b,outcome"), (3, "a,b,c,outcome")])
def test_a_table_of_several_piles_agrees_with_search(cli, count, header, misere):
    oracle, command = Oracle([2, 3], misere), f"table --take 2,3 --to 7 --piles {count} {'--misere' * misere}"
    losing = {",".join(map(str, piles)): oracle.is_losing(piles) for piles in product(range(8), repeat=count)}
    assert cli(command)[1] == [header, *(f"{row},{'loss' if losing[row] else 'win'}" for row in losing)]
    assert cli(f"{command} --losing")[1] == [row for row in losing if losing[row]]


def test_a_game_with_its_own_number_of_piles_needs_no_flag(cli):
    assert cli("table --game wythoff --to 5 --losing")[1] == ["0,0", "1,2", "2,1", "3,5", "5,3"]
    lines = ["a,b,outcome", "1,1,win", "1,2,loss", "2,1,loss", "2,2,win"]
    assert cli("table --take 1 --take 2 --from 1 --to 2")[1] == lines


@pytest.mark.parametrize("ending", ["", "--misere"])
@pytest.mark.parametrize(
    "game",
    [
        *(
            f"--game {name}"
            for name in VARIANTS
            if name not in ("wythoff", "last-biscuit", "fibonacci-nim", "three-stairs")
        ),
        "--take 1,3 --twist no-repeat",
        "--take '(4-n)'",
    ],
)
def test_every_games_table_agrees_with_its_single_answers(cli, game, ending):
    positions = [f"{a},{b}" for a, b in product(range(6), repeat=2)]
    answers = cli(f"batch {game} {ending} --piles", "\n".join(positions))[1][1:]
    rows = [f"{position},{answer.split(',')[1]}" for position, answer in zip(positions, answers, strict=True)]
    assert cli(f"table {game} {ending} --piles 2 --to 5")[1][1:] == rows
