"""Primes, always proved: by a sieve, or by a test that is exact in its range."""

from collections.abc import Iterator
from itertools import compress, takewhile
from math import isqrt

from laststone.engine.core.errors import NotKnownError

# Miller-Rabin on the first 13 primes makes no mistake below this number (Sorenson and Webster).
PROOF_LIMIT = 3_317_044_064_679_887_385_961_981
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
_STRETCH = 1 << 17


def is_prime(number: int) -> bool:
    if number < 2 or any(number % witness == 0 for witness in _WITNESSES):
        return number in _WITNESSES
    if any(_proves_composite(witness, number) for witness in _WITNESSES):
        return False
    if number >= PROOF_LIMIT:
        raise NotKnownError(
            "Whether {number} is prime is not known: proofs stop at 3.3 × 10^24.", number=number
        )
    return True


def _proves_composite(witness: int, number: int) -> bool:
    halvings = ((number - 1) & (1 - number)).bit_length() - 1
    power = pow(witness, (number - 1) >> halvings, number)
    if power == 1:
        return False
    for _ in range(halvings):
        if power == number - 1:
            return False
        power = power * power % number
    return True


def primes_up_to(limit: int) -> Iterator[int]:
    """Sieved a stretch at a time, so that no one step is long."""
    factors = list(primes_up_to(isqrt(limit))) if limit >= 4 else []
    start = 2
    while start <= limit:
        stop = min(start + min(16 * start, _STRETCH), limit + 1)
        sieve = bytearray([1]) * (stop - start)
        for factor in takewhile(isqrt(stop).__ge__, factors):
            first = max(factor * factor - start, -start % factor)
            sieve[first::factor] = bytes(len(range(first, len(sieve), factor)))
        yield from compress(range(start, stop), sieve)
        start = stop
