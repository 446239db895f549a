"""Exhaustive search from the definition of the games. It shares no code with the engine."""

from functools import cache
from itertools import count


class Oracle:
    def __init__(self, takes, misere=False):
        self.takes = sorted(set(takes))
        self.misere = misere
        self._search = cache(self._search)

    def moves(self, position):
        return [(index, take) for index, pile in enumerate(position) for take in self.takes if take <= pile]

    @staticmethod
    def after(position, move):
        return tuple(pile - move[1] * (index == move[0]) for index, pile in enumerate(position))

    def _search(self, position):
        """Whether the player to move loses, and in how many moves the game ends."""
        results = [self._search(self.after(position, move)) for move in self.moves(position)]
        if not results:
            return not self.misere, 0
        wins = [length for loses, length in results if loses]
        return (False, 1 + min(wins)) if wins else (True, 1 + max(length for _, length in results))

    def _result(self, position):
        if len(position) == 1:
            # Filling the cache from below keeps the recursion shallow.
            for pile in range(0, position[0], 100):
                self._search((pile,))
        return self._search(tuple(position))

    def is_losing(self, position):
        return self._result(position)[0]

    def length(self, position):
        return self._result(position)[1]

    def winning_moves(self, position):
        return [move for move in self.moves(position) if self.is_losing(self.after(position, move))]

    def nim_values(self, last):
        values = []
        for pile in range(last + 1):
            reached = {values[pile - take] for take in self.takes if take <= pile}
            values.append(next(value for value in count() if value not in reached))
        return values


def loses(rules, position):
    """By the moves alone, whatever the family's solver says."""
    return _loses(rules, position, _verdicts_by_shape(rules))


@cache
def _verdicts_by_shape(rules):
    return {}


def _loses(rules, position, verdicts):
    shape = _shape(rules, position)
    if shape not in verdicts:
        # Large takes come last, and end the search soonest.
        moves = list(rules.moves(position))[::-1]
        is_lost = bool(moves) or not rules.misere
        for move in moves:
            if _loses(rules, rules.after(position, move), verdicts):
                is_lost = False
                break
        verdicts[shape] = is_lost
    return verdicts[shape]


def _shape(rules, position):
    """Rows and rings of the same lengths play alike, wherever they lie on the table. So do split piles."""
    if hasattr(rules, "written_moves") and rules.pile_count is None:
        return tuple(sorted(position))
    if not hasattr(rules, "rings"):
        return position
    groups = zip(position, rules.rings(position), strict=True)
    return tuple(sorted((length, is_ring) for length, is_ring in groups if length))
