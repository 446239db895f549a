"""The program's text takes the same room on every system, so the layout tests mean the same on each."""

import pytest
from PySide6.QtGui import QFontMetricsF

from laststone.gui.appearance.theme import font

SAMPLE = "Take the last stone to win, Wednesday 1234567890"
# In ems, as Inter's designer drew them, with no hinting.
WIDTHS = {False: 24.468, True: 25.016}
LINE_HEIGHT = 1.21


@pytest.mark.parametrize("bold", [False, True])
def test_the_system_does_not_change_the_typefaces_measures(application, bold):
    for pixels in (12, 13, 14, 15, 16, 18, 20, 26, 40):
        metrics = QFontMetricsF(font(pixels, bold=bold))
        assert metrics.horizontalAdvance(SAMPLE) == pytest.approx(WIDTHS[bold] * pixels, rel=0.01)
        assert metrics.height() == pytest.approx(LINE_HEIGHT * pixels, abs=1.5)
