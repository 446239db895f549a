"""Random games, each both as text and as Python, and a search of them that shares no code with the engine."""

from functools import cache
from itertools import product

from laststone.engine.rulesets.invented.reader import read_moves
from laststone.engine.rulesets.invented.rules import InventedRules


def game(text, misere=False, k=None):
    return InventedRules(read_moves(text, k), misere)


def upto(*numbers):
    return range(1, max(numbers) + 1)


def _lines_of_one(x, y):
    return {
        f"n -> n - {x}": lambda n: [(n - x,)],
        f"n -> n - {x}i if i < {y + 1}": lambda n: [(n - x * i,) for i in upto(n) if i <= y],
        f"n -> n / {x + 1} if n > 0": lambda n: [(n // (x + 1),)] if n else [],
        f"n -> n - i if i mod {x + 1} = 1": lambda n: [(n - i,) for i in upto(n) if i % (x + 1) == 1],
        "n -> n - i for i in squares": lambda n: [(n - i * i,) for i in upto(n)],
        f"n -> n - i for i in odd if i > {x}": lambda n: [(n - i,) for i in upto(n) if i % 2 and i > x],
        f"n -> n - i for i in 1..n/{x}": lambda n: [(n - i,) for i in upto(n // x)],
        "n -> n - d for d in divisors of n": lambda n: [(n - d,) for d in upto(n) if n % d == 0],
        "n -> n - d for d in digits of n if d > 0": lambda n: [(n - int(d),) for d in str(n) if d != "0"],
        f"n -> n - 12/(n mod {x + 1})": lambda n: [(n - 12 // (n % (x + 1)),)] if n % (x + 1) else [],
        f"n -> i and n - i - {y} if {x}i < n": lambda n: [(i, n - i - y) for i in upto(n) if x * i < n],
        "n -> d piles of n/d for d in divisors of n if d > 1 and d < 5": lambda n: [
            (n // d,) * d for d in (2, 3, 4) if n and n % d == 0
        ],
        f"n -> i and j if i + j = n - {x}": lambda n: [
            (i, j) for i, j in product(upto(n), repeat=2) if i + j == n - x
        ],
    }


def _lines_of_two(x, y):
    return {
        f"a,b -> a-{x},b-{y}": lambda a, b: [(a - x, b - y)],
        f"a,b -> a+{x}, b-{x + y}": lambda a, b: [(a + x, b - x - y)],
        f"a,b -> a-{x + y}i, b+{y}i": lambda a, b: [(a - (x + y) * i, b + y * i) for i in upto(a, b)],
        "a,b -> a-i*b,b if b>0": lambda a, b: [(a - i * b, b) for i in upto(a, b) if b],
        f"a,b -> a, b-i if i <= a/{x}": lambda a, b: [(a, b - i) for i in upto(a, b) if i <= a // x],
        "a,b -> a/2,b-i if a mod 2 = 0 or i = 1": lambda a, b: [
            (a // 2, b - i) for i in upto(a, b) if a % 2 == 0 or i == 1
        ],
        f"a,b -> a-i,b-j if abs(i-j) < {x}": lambda a, b: [
            (a - i, b - j) for i, j in product(upto(a, b), repeat=2) if abs(i - j) < x
        ],
        f"a,b -> a-i,b-j for i in {{{x}, 5}} for j in 0..i": lambda a, b: [
            (a - i, b - j) for i in (x, 5) for j in range(i + 1)
        ],
        "a,b -> b,a-1 if a>=b": lambda a, b: [(b, a - 1)] if a >= b else [],
    }


def _lines_of_three(x, y):
    return {
        f"a,b,c -> a-i,b,c if i<={x}": lambda a, b, c: [(a - i, b, c) for i in upto(x) if i <= max(a, b, c)],
        f"a,b,c -> a+i,b-{y + 1}i,c": lambda a, b, c: [(a + i, b - (y + 1) * i, c) for i in upto(a, b, c)],
        "a,b,c -> a-i,b-i,c-i": lambda a, b, c: [(a - i, b - i, c - i) for i in upto(a, b, c)],
        f"a,b,c -> a,min(b,c),c-{x}": lambda a, b, c: [(a, min(b, c), c - x)],
    }


def random_game(random, width):
    """The text, and a function that gives what one part can become."""
    lines = {}
    for _ in range(random.randint(1, 3)):
        kinds = (_lines_of_one, _lines_of_two, _lines_of_three)[width - 1]
        lines.update([random.choice([*kinds(random.randint(1, 3), random.randint(1, 3)).items()])])
    return "; ".join(lines), lambda *part: [left for line in lines.values() for left in line(*part)]


def random_piece(random):
    squares = [(x, y) for x in range(-3, 6) for y in range(-3, 6) if x + y > 0]
    steps = [(*square, random.random() < 0.3) for square in random.sample(squares, random.randint(1, 4))]
    text = "\n".join(f"a,b -> a{-x:+}{'i' * slides},b{-y:+}{'i' * slides}" for x, y, slides in steps)

    def options(a, b):
        return [(a - x * i, b - y * i) for x, y, slides in steps for i in (upto(a, b) if slides else [1])]

    return text, options


class Brute:
    def __init__(self, options, width, misere):
        self.options, self.width, self.misere = options, width, misere
        self._loses = cache(self._loses)

    def sequels(self, position):
        return sorted(
            {
                (*position[:index], *left, *position[index + self.width :])
                for index in range(len(position) + 1 - self.width)
                for left in self.options(*position[index : index + self.width])
                if min(left) >= 0
            }
        )

    def loses(self, position):
        return self._loses(tuple(sorted(filter(None, position))) if self.width == 1 else position)

    def _loses(self, position):
        sequels = self.sequels(position)
        return not any(map(self.loses, sequels)) if sequels else not self.misere
