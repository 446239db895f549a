"""Nim values for a few wide spans of takes, where there are too many values to sieve one by one.

Each span sees a window of the values below the pile, and the window slides by one with each pile.
"""

from array import array
from heapq import heappop, heappush

from laststone.engine.core.work import Progress
from laststone.engine.rulesets.subtraction.values.listing import Listing

# Rough costs in nanoseconds.
_PER_PILE = 400
_PER_WINDOW = 200
_STEP = 3_000_000


def sliding_cost(listing: Listing, size: int) -> int:
    return size * (_PER_PILE + _PER_WINDOW * (len(listing.singles) + len(listing.wide)))


def slide_nim_values(listing: Listing, size: int, progress: Progress) -> "array[int]":
    windows = [*((take, take) for take in listing.singles), *listing.wide]
    values = listing.empty_table(size)
    in_sight = array("I", [0]) * (listing.count + 1)
    # Every value below `unused` that is out of sight is in the heap. Some in the heap are back in sight.
    heap: list[int] = []
    in_heap = bytearray(len(in_sight))
    unused = 0
    step = _STEP // sliding_cost(listing, 1) + 1
    for start in range(0, size, step):
        progress(start / size)
        for pile in range(start, min(start + step, size)):
            for first, last in windows:
                if pile >= first:
                    in_sight[values[pile - first]] += 1
                if pile > last:
                    value = values[pile - last - 1]
                    in_sight[value] -= 1
                    if not in_sight[value] and not in_heap[value]:
                        in_heap[value] = True
                        heappush(heap, value)
            while heap and in_sight[heap[0]]:
                in_heap[heappop(heap)] = False
            if not heap:
                in_heap[unused] = True
                heap.append(unused)
                unused += 1
            values[pile] = heap[0]
    return values
