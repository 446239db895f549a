"""How a game is presented: as stones, a strip, a count, a queen, biscuits, skittles or a flower."""

from typing import NamedTuple

from laststone.engine.core.numbering import Numbering
from laststone.engine.core.phrasebook import Phrasebook


class Picture(NamedTuple):
    name: str
    """Saved games hold it, and the window chooses its drawing by it."""
    words: Phrasebook

    @property
    def numbering(self) -> Numbering:
        return self.words.numbering
