from itertools import product
from random import Random

import pytest

from laststone.engine.core.settings import Setting
from laststone.engine.exercises.picker import Picker
from laststone.engine.lessons.starts import traps_among
from laststone.engine.rulesets.catalogue import VARIANTS
from tests.oracle import loses


@pytest.mark.parametrize("ending", ["normal", "misere"])
@pytest.mark.parametrize("twist", ["none", "no-repeat", "overshoot", "rows", "ring"])
def test_small_starts_share_a_search_and_agree_with_an_exhaustive_one(twist, ending):
    setup = VARIANTS["own"].set_up({Setting.PILES: "2, 3, 4", Setting.TWIST: twist, Setting.ENDING: ending})
    starts, picker = list(product(range(3), range(4), range(5))), Picker(setup, Random(1))
    assert traps_among(setup, starts) == {start for start in starts if loses(setup.rules, start)}
    picker.cover(setup.start)
    assert len({id(picker.solver(start)) for start in starts}) <= 2
