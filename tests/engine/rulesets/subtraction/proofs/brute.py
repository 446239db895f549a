"""Brute force and seeded games for the tests of proofs."""

from random import Random

from laststone.engine.parsing.takes import TakesFamily


def nim_values(takes, count):
    values = []
    for pile in range(count):
        options = {values[pile - take] for take in takes if take <= pile}
        values.append(next(value for value in range(len(options) + 1) if value not in options))
    return values


def losing(takes, count, misere=False):
    """For each pile from 0, whether it loses. Each losing pile marks the piles that can move to it."""
    takes, lost, winning = list(takes), [], set()
    smallest = min(takes, default=count)
    for pile in range(count):
        lost.append(not misere if pile < smallest else pile not in winning)
        if lost[pile]:
            winning.update(pile + take for take in takes)
    return lost


def least_period(values):
    """(preperiod, period), if the second half of the values shows it twice."""
    half = len(values) // 2
    period = next(p for p in range(1, half // 2) if values[half + p :] == values[half:-p])
    return next((n + 1 for n in range(half, -1, -1) if values[n] != values[n + period]), 0), period


def families(seed, count):
    """Pairs of a family and whether its ending is misère."""
    random = Random(seed)
    shapes = ["{a},k", "{a},{b},k", "{a},{b},{c},k", "{a},k,k+{b}", "{a},k,2k", "1..{b},k", "{a},k..k+{b}"]
    shapes += ["{a}..k", "k..2k+{a}", "{a},k..2k", "1..k,2k+{b}", "{a},{b},k-{c}", "{a},2k+{b}"]
    for index in range(count):
        a, b, c = (random.randint(1, 6) for _ in range(3))
        yield TakesFamily(shapes[index % len(shapes)].format(a=a, b=b, c=c)), random.random() < 0.4
