"""Each family against an exhaustive search that is written from the rules, and shares no code with it."""

from functools import cache
from itertools import product

import pytest

from laststone.engine import NotKnownError, Period
from laststone.engine.core.positions import PositionWithMemory
from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.catalogue import OWN_GAME, VARIANTS
from laststone.engine.rulesets.fibonacci_nim import FibonacciNim
from laststone.engine.solving.reasons import explain

both_endings = pytest.mark.parametrize("misere", [False, True])
SETS = ["1", "3", "1,2", "1..5", "2..4", "3..7", "1,5", "2,4,7", "1,3,6,7", "2,3,9,10,11", "4,6", "1,40"]
DEPENDENT = {
    "1..n/2": lambda n: range(1, n // 2 + 1),
    "(n+1)/2..n": lambda n: range((n + 1) // 2, n + 1),
    "1..n/3": lambda n: range(1, n // 3 + 1),
    "1,n/2": lambda n: [1, n // 2],
    "divisors": lambda n: [d for d in range(1, n + 1) if n % d == 0],
    "proper divisors": lambda n: [d for d in range(1, n) if n % d == 0],
    "proper divisors, 5": lambda n: [5, *(d for d in range(1, n) if n % d == 0)],
    "2..n/4, n-3..n-2, 7": lambda n: [*range(2, n // 4 + 1), n - 3, n - 2, 7],
    "12/(n-3), n*n/20..2n/3": lambda n: [*range(n * n // 20, 2 * n // 3 + 1), 12 // (n - 3) if n != 3 else 0],
}


def own(takes, misere=False, twist="none", piles=None):
    piles = piles or ", ".join("1" * (takes.count("|") + 1))
    ending = "misere" if misere else "normal"
    return OWN_GAME.set_up(
        {Setting.TAKES: takes, Setting.PILES: piles, Setting.TWIST: twist, Setting.ENDING: ending}
    ).rules


@cache
def listed(takes):
    return list(own(takes).takes)


def agree(rules, allowed, top, lasts=(None,)):
    """`allowed(pile's index, its size, last take)` lists the takes. Too large a one empties the pile."""

    def sequels(piles, last):
        for index, size in enumerate(piles):
            for take in sorted(set(allowed(index, size, last))):
                left = (*piles[:index], max(size - take, 0), *piles[index + 1 :])
                yield (index, take), (left, take if lasts != (None,) else None)

    @cache
    def loses(piles, last):
        results = [loses(*there) for _, there in sequels(piles, last)]
        return not any(results) if results else not rules.misere

    shared = rules.solver(top)
    for piles, last in product(product(*(range(size + 1) for size in top)), lasts):
        position = PositionWithMemory(piles, [last]) if last else piles
        onward = dict(sequels(piles, last))
        assert [(move.pile, move.take) for move in rules.moves(position)] == [*onward]
        winning = [move for move, there in onward.items() if loses(*there)]
        # A solver of its own takes other paths, where fewer piles are in play.
        is_small = min(piles) < 2 and max(piles) < 12
        solvers = [shared] if shared.covers(position) else []
        for solver in [*solvers, rules.solver(position)] if is_small or not solvers else solvers:
            assert solver.is_losing(position) == loses(piles, last), (piles, last)
            assert [(move.pile, move.take) for move in solver.winning_moves(position)] == winning
            assert str(explain(solver, position, STONES.words).pattern)
    return loses


def overshooting(takes):
    return lambda _, size, last: takes if size else []


@both_endings
@pytest.mark.parametrize("takes", SETS)
def test_overshoot(takes, misere):
    rules, allowed = own(takes, misere, "overshoot"), overshooting(listed(takes))
    agree(rules, allowed, (9, 14))
    loses = agree(rules, allowed, (300,))
    assert_least_period(rules.solver((10**100,)).outcome_period, lambda pile: loses((pile,), None))


@both_endings
@pytest.mark.parametrize("takes", SETS)
def test_no_repeat(takes, misere):
    rules, takes = own(takes, misere, "no-repeat"), listed(takes)

    def allowed(_, size, last):
        return [take for take in takes if take <= size and take != last]

    agree(rules, allowed, (4, 6), (None, *takes))
    loses = agree(rules, allowed, (300,), (None, *takes))
    assert_least_period(rules.solver((10**100,)).outcome_period, lambda pile: loses((pile,), None))


def assert_least_period(found, loses):
    def holds(start, period):
        return all(loses(pile) == loses(pile + period) for pile in range(start, 301 - period))

    assert holds(found.preperiod, found.period)
    assert not (found.preperiod and holds(found.preperiod - 1, found.period))
    assert not any(holds(found.preperiod, period) for period in range(1, found.period))


@both_endings
@pytest.mark.parametrize("takes", ["any", "squares"])
def test_no_repeat_with_endless_takes(takes, misere):
    rules = own(takes, misere, "no-repeat")
    few = rules.takes.first(40)
    agree(rules, lambda _, n, last: [t for t in few if t <= n and t != last], (40,), (None, *few[:6]))


@both_endings
@pytest.mark.parametrize("takes", DEPENDENT)
def test_takes_that_depend_on_the_pile(takes, misere):
    rules = own(takes, misere)
    assert own(rules.written[Setting.TAKES], misere) == rules
    for top in [(120,), (9, 12)]:
        agree(rules, lambda _, n, last: [take for take in DEPENDENT[takes](n) if 1 <= take <= n], top)


@both_endings
@pytest.mark.parametrize("sets", [("1..4", "1..5"), ("3,6", "5,6", "4,5"), ("2,4,7", "1..n/2")])
def test_a_set_for_each_pile(sets, misere):
    def allowed(index, n, _):
        takes = DEPENDENT[sets[index]](n) if sets[index] in DEPENDENT else lists[index]
        return [take for take in takes if take <= n]

    lists = [None if takes in DEPENDENT else listed(takes) for takes in sets]
    agree(own("|".join(sets), misere), allowed, (15, 13) if len(sets) == 2 else (7, 8, 9))


@both_endings
def test_overshoot_with_a_set_for_each_pile(misere):
    lists = [[2, 3, 4], [1, 5]]
    agree(own("2..4 | 1,5", misere, "overshoot"), lambda index, n, _: lists[index] if n else [], (12, 12))


@both_endings
@pytest.mark.parametrize("factor", [1, 2, 3, 4, 7, 50])
def test_fibonacci_nim(factor, misere):
    def allowed(_, size, last):
        return range(1, (min(factor * last, size) if last else size - 1) + 1)

    agree(FibonacciNim(factor, misere), allowed, (90,), (None, 1, 2, 3, 5, 11, 40))


def test_fibonacci_nim_answers_every_pile_up_to_the_stated_k():
    rules, pile = FibonacciNim(10_000), (10**100,)
    solver = rules.solver(pile)
    assert solver.is_losing(rules.after(pile, solver.best_move(pile)))


def test_published_results():
    assert own("1..5", twist="no-repeat").solver((10**100,)).outcome_period == Period(0, 13)
    assert own("1..n/2").solver((2**300 - 1,)).is_losing((2**300 - 1,))
    assert own("3..10^18", twist="overshoot").solver((5, 10**30)).winning_moves((5, 10**30)).count
    assert own("3..10^18", twist="overshoot").solver((5,)).outcome_period.period == 10**18 + 3
    assert own("1,2,3*10^17", twist="overshoot").solver((10**30,)).outcome_period.period == 3 * 10**17 + 1


@pytest.mark.parametrize("takes", ["1..n/3", "proper divisors, 5"])
def test_any_takes_that_depend_on_the_pile_reach_a_hundred_thousand(takes):
    assert own(takes).solver((10**5,)).covers((10**5,))
    with pytest.raises(NotKnownError, match="stops at a pile of 200,000"):
        own(takes).solver((10**6,))


@pytest.mark.parametrize(
    ("takes", "twist", "piles", "words"),
    [
        ("squares", "overshoot", "9", "Overshoot needs a largest take"),
        ("1..n/2", "no-repeat", "9", "“No repeats” cannot be combined with takes that depend on the pile"),
        ("1,2 | 3", "no-repeat", "9, 9", "all piles share one set"),
        ("1,2 | 3", "none", "9", "Sets: 2. Piles: 1."),
        ("1,2 | 0", "none", "9, 9", "Pile 2: “0” allows a take of 0"),
        ("n, squares", "none", "9", "“squares” cannot be mixed"),
        ("2^n", "none", "9", "n cannot be in a power"),
        ("n/0", "none", "9", "divides by zero"),
        ("divisors", "none", "1e11", "Divisors are worked out for piles of up to"),
    ],
)
def test_a_clash_is_named(takes, twist, piles, words):
    with pytest.raises(SettingError, match=words):
        own(takes, twist=twist, piles=piles)


@pytest.mark.parametrize(
    ("game", "pile", "words"),
    [
        ("fibonacci-nim", 20, "20 = 13 + 5 + 2"),
        ("dont-say-21", 19, "Whoever says 20 leaves the other player to say 21"),
        ("dont-say-21", 19, "Add 2 and say 4. Whatever your opponent adds"),
        ("dont-say-21", 19, "You say 8, then 12, then 16, then 20."),
        ("dudeney-37", 37, "remainder 0 or 7"),
        ("at-most-half", 20, "20 lies between 15 and 31"),
        ("divisors", 24, "24 is even"),
    ],
)
def test_why_gives_the_games_own_idea(game, pile, words):
    setup = VARIANTS[game].set_up()
    reason = explain(setup.rules.solver((pile,)), (pile,), setup.picture.words)
    assert words in f"{reason.pattern} {reason.advice}"
