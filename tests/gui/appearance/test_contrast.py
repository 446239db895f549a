"""Every text can be read on its ground: in light, in dark, and in each system's high contrast."""

import re
from itertools import product

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPalette
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QToolButton, QWidget

from laststone.gui.appearance import theme as themes
from laststone.gui.appearance.theme import DARK, LIGHT, SHAPE_CONTRAST, TEXT_CONTRAST, contrast, high_contrast
from laststone.gui.boards.paint import paint_table
from laststone.gui.widgets.basics import styled
from laststone.resources import FOLDER

# Window, text, highlight, highlighted text, disabled text and accent. A Mac's are partly transparent.
SYSTEMS = {
    "Windows Aquatic": "#202020 #ffffff #8ee3f0 #263b50 #a6a6a6 #8ee3f0",
    "Windows Desert": "#fffaef #3d3d3d #903909 #fff5e3 #676767 #903909",
    "Windows Dusk": "#2d3236 #ffffff #a1bfde #212d3b #a6a6a6 #a1bfde",
    "Windows Night sky": "#000000 #ffffff #d6b4fd #2b2b2b #a6a6a6 #d6b4fd",
    "Windows 10 Black": "#000000 #ffffff #1aebff #000000 #3ff23f #1aebff",
    "Windows 10 White": "#ffffff #000000 #37006e #ffffff #600000 #37006e",
    "Windows 10 #1": "#000000 #ffff00 #008000 #ffffff #00ff00 #008000",
    "Windows 10 #2": "#000000 #00ff00 #0000ff #ffffff #c0c0c0 #0000ff",
    "macOS light": "#ececec #d8000000 #b3d7ff #d8000000 #3f000000 #007aff",
    "macOS light, yellow": "#ffffff #d8000000 #ffeeb0 #d8000000 #3f000000 #ffc600",
    "macOS dark": "#323232 #d8ffffff #3f638b #d8ffffff #3fffffff #007aff",
}


def system_theme(name):
    window, text, highlight, highlighted, disabled, accent = map(QColor, SYSTEMS[name].split())
    palette, role = QPalette(window), QPalette.ColorRole
    palette.setColor(role.WindowText, text)
    palette.setColor(role.Highlight, highlight)
    palette.setColor(role.HighlightedText, highlighted)
    palette.setColor(role.Accent, accent)
    palette.setColor(QPalette.ColorGroup.Disabled, role.WindowText, disabled)
    return high_contrast(palette)


@pytest.fixture(params=["light", "dark", *SYSTEMS])
def theme(request, application):
    return {"light": LIGHT, "dark": DARK}.get(request.param) or system_theme(request.param)


def test_the_ratio_is_wcags():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.005)


def test_a_system_colour_that_can_be_read_is_kept(application):
    desert = system_theme("Windows Desert")
    assert (desert.text, desert.accent, desert.on_accent) == ("#3d3d3d", "#903909", "#fff5e3")


PAINTED_TEXT = {
    "text": "window panel board card accent_soft losing_soft neutral",
    "muted": "window panel board card accent_soft",
    "accent": "window panel card accent_soft",
    "losing": "window panel card losing_soft",
    "error": "window panel card",
    "on_accent": "accent accent_strong",
    "on_ink": "ink",
    "on_bright": "gold poison glow",
}


def test_painted_text_can_be_read(theme):
    colours = theme._asdict()
    weak = [
        (ink, ground)
        for ink, grounds in PAINTED_TEXT.items()
        for ground in grounds.split()
        if contrast(colours[ink], colours[ground]) < TEXT_CONTRAST
    ]
    assert weak == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_outlines_and_disabled_text_stand_out_and_differ_from_text(application, system):
    theme = system_theme(system)
    assert min(contrast(each, theme.window) for each in (theme.glow, theme.faint, theme.border)) >= 3
    assert theme.faint != theme.text


class Ground(QWidget):
    def paintEvent(self, event):
        theme = themes.current_theme()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.window))
            if self.property("role") == "table":
                paint_table(painter, QRectF(self.rect()), theme)


def shown_contrast(widget):
    """Between the middle of a large full stop and the same pixel without it."""
    pictures = []
    for text in ("●", " "):
        widget.setText(text)
        pictures.append(widget.parentWidget().grab().toImage())
    points = product(range(8, 60, 4), range(24, 40, 4))
    return max(contrast(*(each.pixelColor(x, y).name() for each in pictures)) for x, y in points)


def styled_texts():
    """Each class and role of the style sheet, with the role of what it stands on."""
    sheet = (FOLDER / "style.qss").read_text(encoding="utf-8")
    for kind in (QLabel, QPushButton, QToolButton, QLineEdit):
        for role in sorted({"", *re.findall(rf'{kind.__name__}\[role="(\w+)"', sheet)}):
            if role not in ("gold", "ghost", "quiet"):
                yield kind, role, ""
            if kind is QPushButton and role in ("", "move", "gold", "ghost", "quiet"):
                yield kind, role, "table"


def test_the_style_sheets_text_can_be_read_in_every_state(theme, request):
    request.addfinalizer(lambda: themes.apply_theme(LIGHT))
    themes.apply_theme(theme)
    weak = []
    for kind, role, under in styled_texts():
        ground = styled(Ground(), under)
        widget = styled(kind(ground), role)
        widget.setStyleSheet("font-size: 24px")
        for each in (ground, widget):
            each.setFixedSize(64, 64)
        states = ["plain", "disabled"] + (["pointed at", "checked"] if kind is QPushButton else [])
        for state in states:
            widget.setEnabled(state != "disabled")
            widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, state == "pointed at")
            if state == "checked":
                widget.setCheckable(True)
                widget.setChecked(True)
            # Outside high contrast, what is disabled is meant to fade.
            least = TEXT_CONTRAST if state != "disabled" else 1.5 if theme.felt else SHAPE_CONTRAST
            if (ratio := shown_contrast(widget)) < least:
                weak.append(f"{kind.__name__} {role!r} on {under!r}, {state}: {ratio:.1f}")
    assert weak == []
