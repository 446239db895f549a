"""Limits on work. They count steps and not seconds, so that every machine knows the same answers."""

from collections.abc import Iterator
from contextlib import contextmanager

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.work import Progress
from laststone.engine.rulesets.subtraction.proofs.checker import RejectedError

INSTANT_WORK = 4_000
QUICK_WORK = 30_000
SET_WORK = 600_000
FAMILY_WORK = 1_500_000
CLAIM_WORK = 1_500_000

MAX_COLUMNS = 5_000
MAX_BREAKS = 40_000
MAX_CLASSES = 5_040
MAX_SMALL_KS = 20_000


class ProofBudget(Budget):
    def __init__(self, steps: int, progress: Progress | None = None) -> None:
        super().__init__(progress, steps=steps)

    def exhausted(self) -> NotKnownError:
        return too_intricate()


def too_intricate() -> NotKnownError:
    return NotKnownError("Not known: the pattern is too intricate to prove within the limits.")


def too_many_cases() -> NotKnownError:
    return NotKnownError("Not known: a proof would need too many separate cases of k.")


@contextmanager
def checking() -> Iterator[None]:
    """What the checker rejects is not known."""
    try:
        yield
    except RejectedError as error:
        raise NotKnownError("Not known: a pattern was found, but it could not be proved.") from error
