from functools import cache
from itertools import islice, product
from math import isqrt
from random import Random

import pytest

from laststone.engine.charts.codes import NOT_KNOWN
from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import CircleError, NotKnownError
from laststone.engine.core.settings import Setting
from laststone.engine.core.work import no_progress
from laststone.engine.play.opponents import Level, choose_move
from laststone.engine.rulesets.catalogue import OWN_GAME, VARIANTS
from laststone.engine.rulesets.findings import findings_for
from laststone.engine.rulesets.invented.pieces import Piece
from laststone.engine.rulesets.invented.reachable import Search
from laststone.engine.rulesets.invented.table import solve_table
from laststone.engine.rulesets.pictures import picture_for_any_start
from laststone.engine.solving.reasons import explain
from tests.engine.rulesets.invented.games import Brute, game, random_game, random_piece

both_endings = pytest.mark.parametrize("misere", [False, True])
NUMBERS, PIECE = (picture_for_any_start(name).words for name in ("numbers", "piece"))
QUEEN = "a,b -> a-i,b; a,b -> a,b-i; a,b -> a-i,b-i"


def assert_agrees(rules, brute, positions):
    for position in positions:
        solver, sequels = rules.solver(position), brute.sequels(position)
        assert [rules.after(position, move) for move in rules.moves(position)] == sequels, rules
        assert rules.has_moves(position) == bool(sequels)
        assert solver.is_losing(position) == brute.loses(position), (rules, position)
        winning = [rules.after(position, move) for move in solver.winning_moves(position)]
        assert winning == list(filter(brute.loses, sequels))
        assert str(explain(solver, position, NUMBERS).pattern)


@both_endings
@pytest.mark.parametrize("width", [1, 2, 3])
def test_random_games_agree_with_an_independent_search(width, misere):
    random = Random(width)
    for _ in range(30):
        text, options = random_game(random, width)
        sizes = [(12,), (7, 7), (4, 5, 4)] if width == 1 else [(12 // width + 3,) * width] * 3
        positions = [tuple(random.randint(0, top) for top in tops) for tops in sizes]
        assert_agrees(game(text, misere), Brute(options, width, misere), positions)


@both_endings
def test_the_table_agrees_with_the_search(misere):
    random, tables = Random(5), 0
    for width, top in [(1, 150), (2, 14), (3, 5)] * 20:
        moves = game(random_game(random, width)[0]).written_moves
        top = 30 if " j" in moves.text and width == 1 else top
        if table := solve_table(moves, (top,) * width, Budget(), misere=misere):
            search, tables = Search(moves, Budget(), misere=misere), tables + 1
            for part in product(range(top + 1), repeat=width):
                search.solve(part)
                assert table.get(part) == search.found[part], (moves, part)
    assert tables > 30


@both_endings
def test_random_pieces_agree_with_an_independent_search_one_by_one_and_on_the_map(misere):
    random = Random(6)
    for _ in range(40):
        text, options = random_piece(random)
        rules, brute = game(text, misere), Brute(options, 2, misere)
        assert rules.piece
        assert_agrees(rules, brute, [(random.randint(0, 12), random.randint(0, 12))])
        region = (range(3, 16), range(2, 9))
        codes = findings_for(rules).with_region_solved(region, False, no_progress).codes(region, False)
        assert codes.tolist() == [[brute.loses((a, b)) for a in region[0]] for b in region[1]], text


@pytest.mark.parametrize("width", [1, 2, 3])
def test_the_map_of_two_numbers_agrees_with_an_independent_search(width):
    random, region = Random(width), (range(1, 7), range(4))
    for _ in range(10):
        text, options = random_game(random, width)
        brute, found = Brute(options, width, False), findings_for(game(text))
        codes = found.with_region_solved(region, False, no_progress).codes(region, False)
        positions = [[(a, b, 0)[: max(width, 2)] for a in region[0]] for b in region[1]]
        assert codes.tolist() == [list(map(brute.loses, row)) for row in positions], text


@both_endings
def test_the_written_queen_is_wythoffs_game(misere):
    wythoff = VARIANTS["wythoff"].set_up({Setting.ENDING: "misere" if misere else "normal"}).rules
    ours, theirs = game(QUEEN, misere).solver((70, 70)), wythoff.solver((70, 70))
    assert all(ours.is_losing(each) == theirs.is_losing(each) for each in product(range(71), repeat=2))


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        ("n -> i and n-i-j for i in 0..n for j in 1, 2", {Setting.TAKES: "1, 2", Setting.TWIST: "rows"}),
        ("n -> n-1; n -> n-3; n -> n-4", {Setting.TAKES: "1, 3, 4"}),
        ("n -> n-i for i in primes", {Setting.TAKES: "primes"}),
        ("n -> n-i for i in 1..n/3", {Setting.TAKES: "1..n/3"}),
        ("n -> n-d for d in proper divisors of n", {Setting.TAKES: "proper divisors"}),
    ],
)
def test_written_games_have_the_values_of_our_families(text, settings):
    family, piles = OWN_GAME.set_up(settings).rules, range(200)
    assert list(game(text).nim_values(piles, None)) == list(family.nim_values(piles, None))
    poisoned = OWN_GAME.set_up({**settings, Setting.ENDING: "misere"}).rules
    assert list(game(text, True).losing_piles(range(14), None)) == list(
        poisoned.losing_piles(range(14), None)
    )


def _below_golden(a, b):
    return 2 * max(a, b) - min(a, b) <= isqrt(5 * min(a, b) ** 2)


@pytest.mark.parametrize(
    ("name", "top", "is_trap"),
    [
        ("knight", 40, lambda a, b: a % 4 < 2 and b % 4 < 2),
        ("pass-the-stones", 40, lambda a, b: abs(a - b) <= 1),
        ("euclid", 60, lambda a, b: 0 in (a, b) or (a != b and _below_golden(a, b))),
        ("three-stairs", 7, lambda a, b, c: a == c),
        ("split-unevenly", 50, lambda n: n in (0, 1, 2, 4, 7, 10, 20, 23, 26, 50)),
        ("multiply", 1200, lambda n: n == 0 or 4 <= n <= 6 or 56 <= n <= 111 or n >= 1000),
    ],
)
def test_the_named_games_have_their_known_traps(name, top, is_trap):
    rules = VARIANTS[name].set_up().rules
    sizes = (range(top + 1),) * (rules.pile_count or 1)
    solver = rules.solver_for_starts(sizes, None)
    assert [each for each in product(*sizes) if solver.is_losing(each) != is_trap(*each)] == []


def test_laskers_nim_has_its_known_values():
    values = VARIANTS["take-or-split"].set_up().rules.nim_values(range(9), None)
    assert list(values) == [0, 1, 2, 4, 3, 5, 6, 8, 7]


def test_a_huge_pile_is_answered_if_few_others_can_be_reached():
    rules = game("n -> s piles of n/s for s in {2,3,5} if s divides n and n>0")

    @cache
    def value(n):
        options = {value(n // s) * (s % 2) for s in (2, 3, 5) if n % s == 0}
        return min(set(range(4)) - options)

    piles = (10**18, 15**15, 30**12)
    assert rules.solver(piles).nim_values(piles) == tuple(map(value, piles))


@pytest.mark.parametrize(
    ("text", "position", "circle"),
    [
        ("a,b -> b,a", (1, 2), "1, 2 → 2, 1 → 1, 2"),
        ("n -> n-1; n -> n and 1 if n = 3", (5,), "3 → 3"),
        ("n -> (n+1) mod 100", (0,), "0 → 1 → 2 → 3 → 4 → 5 → 6 → 7 → 8 → 9 → … → 0"),
    ],
)
@both_endings
def test_a_circle_is_shown(text, position, circle, misere):
    with pytest.raises(CircleError) as error:
        game(text, misere).solver(position)
    assert str(error.value) == f"This game can go round for ever: {circle}."


def test_a_circle_spoils_only_the_positions_that_lead_to_it():
    found = findings_for(game("n -> 2n if n < 4"))
    codes = found.with_region_solved((range(5),), False, no_progress).codes((range(5),), False)
    assert codes.tolist() == [NOT_KNOWN, 1, 0, 0, 1]
    assert found.solved((0,), False, no_progress).solved((3,), False, no_progress).solver((3,), False)


@pytest.mark.parametrize(
    ("text", "position", "cause"),
    [
        ("n -> 2n", (1,), "past the limit of 10\\^100"),
        ("n -> n - i", (10**18,), "stops after"),
        ("n -> n - i if i is a prime", (10**6,), "more than 10,000 choices"),
        (QUEEN, (10**18, 5), "until the two numbers add up to 50,000"),
    ],
)
def test_past_a_limit_the_answer_is_not_known(text, position, cause):
    with pytest.raises(NotKnownError, match=cause):
        game(text).solver(position)


def test_reasons_show_the_trap_the_way_back_or_the_nim_values():
    def why(name, *position):
        rules = VARIANTS[name].set_up().rules
        reason = explain(rules.solver(position), position, NUMBERS)
        return f"{reason.pattern} {reason.advice}"

    assert "From (12, 5), one move reaches the trap at (7, 5). Leave 7 and 5." in why("euclid", 12, 5)
    assert "a way back into one. For example, a move to (2, 5) is answered by a move to (2, 3)." in why(
        "euclid", 7, 5
    )
    assert "Split 8 into 1 and 7. Its parts have the nim values 0, 0" in why("split-unevenly", 8)


def test_weak_opponents_see_only_the_end():
    rules = game("n -> n - i for i in 1..3")
    solver = rules.solver((30,))

    def always_wins(level, pile):
        moves = (choose_move(solver, (pile,), level, Random(seed)) for seed in range(12))
        return all(solver.is_winning_move((pile,), move) for move in moves)

    assert [pile for pile in (3, 7, 11, 15) if always_wins(Level.EASY, pile)] == [3]
    assert [pile for pile in (3, 7, 11, 15) if always_wins(Level.MEDIUM, pile)] == [3, 7, 11]


@pytest.mark.parametrize("width", [1, 2, 3])
def test_the_menu_reaches_every_move_of_random_games_and_each_is_read_back(width):
    random = Random(width)
    for _ in range(40):
        rules = game(random_game(random, width)[0])
        position = tuple(random.randint(0, 9) for _ in range(max(width, 2)))
        menu, moves = rules.menu(position, NUMBERS), list(rules.moves(position))
        buttons = [menu.move_for(way, number) for way in menu.ways for number in menu.button_numbers(way)]
        assert (len(buttons), set(buttons)) == (len(moves), set(moves)), rules
        for way in menu.ways:
            numbers = [n for n in range(menu.largest_number(way) + 1) if menu.allows(menu.move_for(way, n))]
            assert [menu.next_number(way, n, larger=True) for n in [0, *numbers]] == [*numbers, None]
            assert [menu.next_number(way, n, larger=False) for n in [*numbers, 999]] == [None, *numbers]
            assert str(menu.invitation(way))
        for move in moves:
            assert rules.is_legal(position, move)
            assert rules.read_move(position, rules.write_move(position, move)) == move


@pytest.mark.parametrize(
    ("text", "position", "words"),
    [
        (QUEEN, (10**30, 10**30), PIECE),
        ("a,b -> a-i*b,b if b>0", (10**30, 7), NUMBERS),
        ("n -> i and n-i if 2i < n; n -> n-i for i in odd if i <= n/3", (10**30, 4), NUMBERS),
    ],
)
def test_moves_too_many_to_list_can_still_be_played(text, position, words):
    rules = game(text)
    rules.check_start(position)
    menu = rules.menu(position, words)
    typed = menu.move_for(0, 10**20)
    for move in (typed, rules.random_move(position, Random(1)), *islice(rules.moves(position), 3)):
        assert rules.is_legal(position, move)
        assert menu.move_for(*menu.choice_of(move)) == move
        assert rules.read_move(position, rules.write_move(position, move)) == move
    assert menu.objection(menu.move_for(0, 10**31))
    assert rules.instant_solver(position) is None


def test_a_choice_is_typed_as_its_own_number():
    menu = game("a,b -> a-2i,b+i").menu((100, 3), NUMBERS)
    assert menu.move_for(0, 20).numbers == (60, 23)
    assert str(menu.invitation(0)) == "Type i, from 1 to 50, for a - 2i, b + i."


def test_the_published_count_of_traps_on_a_large_board():
    rules, region = game(Piece.of([(2, 6), (3, 3), (6, 1), (19, 6)]).written), (range(2000),) * 2
    assert (
        findings_for(rules).with_region_solved(region, False, no_progress).codes(region, False).sum()
        == 1_407_868
    )
