"""Colours, the typeface and the style sheet, in light, dark and the system's high contrast."""

from functools import lru_cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from laststone.resources import FOLDER

TEXT_CONTRAST = 4.5
SHAPE_CONTRAST = 3
"""The least contrast for outlines, large type and disabled text."""
_BLACK, _WHITE = "#000000", "#ffffff"


TRAP_TILE, TRAP_DIAMOND = "#ffb454", "#a64500"
"""A trap looks the same in every tab and every theme."""


class Theme(NamedTuple):
    window: str
    panel: str
    board: str
    border: str
    neutral: str
    """A grey ground that text can be read on, which a border in high contrast is not."""
    text: str
    muted: str
    faint: str
    """For what is disabled or decorative: too pale for text that must be read."""
    accent: str
    accent_strong: str
    accent_soft: str
    on_accent: str
    ink: str
    """The opposite of the page: labels on the board, and the second player."""
    on_ink: str
    losing: str
    losing_soft: str
    error: str
    felt: str
    """Either "light" or "dark", and empty for a plain table."""
    on_felt: str
    on_felt_muted: str
    well: str
    """Laid thinly over the felt, for trays and grooves."""
    card: str
    """Cells, cards and buttons that lie on the felt."""
    glow: str
    """Round what a click would take."""
    felt_disabled: str = "#2d000000"
    on_felt_faint: str = "#96c8dcd8"
    """The ground and the words of a disabled button on the felt, as #AARRGGBB."""
    gold: str = "#ffcf4a"
    poison: str = "#c9a0f2"
    on_bright: str = "#1d2126"
    """On pebbles, gold and the players' colours."""


LIGHT = Theme(
    window="#f3f2ee",
    panel="#ffffff",
    board="#eae5d9",
    border="#d8d5cc",
    neutral="#d8d5cc",
    text="#202327",
    muted="#5b616a",
    faint="#a5a8ad",
    accent="#1f62b9",
    accent_strong="#174e96",
    accent_soft="#e2ecf9",
    on_accent="#ffffff",
    ink="#22252a",
    on_ink="#ffffff",
    losing="#a64500",
    losing_soft="#fce4c9",
    error="#b3261e",
    felt="light",
    on_felt="#ffffff",
    on_felt_muted="#cfe8e3",
    well="#03211f",
    card="#fcf5e7",
    glow="#8cc4ff",
)
DARK = Theme(
    window="#17181b",
    panel="#24272d",
    board="#1e2126",
    border="#3a3e47",
    neutral="#3a3e47",
    text="#eceef1",
    muted="#a3a9b3",
    faint="#626873",
    accent="#7ab0ff",
    accent_strong="#a3c8ff",
    accent_soft="#25354f",
    on_accent="#10151c",
    ink="#e4e7ec",
    on_ink="#17181b",
    losing="#ffab5c",
    losing_soft="#4b3019",
    error="#ff9d94",
    felt="dark",
    on_felt="#f2f6f5",
    on_felt_muted="#b4d2cd",
    well="#010d0d",
    card="#2b3039",
    glow="#8cc4ff",
)

_current: Theme | None = None


def high_contrast(system: QPalette) -> Theme:
    """The system's colours, each made stronger if it cannot be read where the program puts it."""
    back = system.window().color().name()
    is_dark = QColor(back).lightness() < 128
    usual, strongest = (DARK, _WHITE) if is_dark else (LIGHT, _BLACK)

    def readable(wanted: str, ground: str, least: float = TEXT_CONTRAST) -> str:
        return with_contrast(wanted, ground, least, towards=strongest)

    def opaque(value: QColor) -> str:
        return blend(back, value.name(), value.alphaF())

    highlight = opaque(system.highlight().color())
    # A Mac's highlight is a pale ground for selected text, and too weak to write with.
    hue = highlight if contrast(highlight, back) >= SHAPE_CONTRAST else opaque(system.accent().color())
    accent_soft = blend(back, hue, 1 / 5)
    accent = readable(hue, accent_soft)
    text = readable(opaque(system.windowText().color()), accent_soft)
    on_accent = opaque(system.highlightedText().color())
    disabled = opaque(system.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.WindowText))
    neutral = blend(back, text, 1 / 7)
    return usual._replace(
        **dict.fromkeys(("window", "panel", "board", "card", "well", "on_ink"), back),
        **dict.fromkeys(("text", "muted", "border", "ink", "on_felt", "on_felt_muted"), text),
        **dict.fromkeys(("faint", "on_felt_faint"), readable(disabled, neutral, SHAPE_CONTRAST)),
        felt="",
        neutral=neutral,
        felt_disabled=neutral,
        accent=accent,
        accent_strong=accent,
        accent_soft=accent_soft,
        on_accent=on_accent if contrast(on_accent, accent) >= TEXT_CONTRAST else back,
        glow=with_contrast(accent, _BLACK, TEXT_CONTRAST, towards=_WHITE),
        on_bright=_BLACK,
        # The system has no colours for losing positions and mistakes.
        losing=readable(usual.losing, back),
        error=readable(usual.error, back),
    )


def contrast(one: str, other: str) -> float:
    """The contrast ratio of WCAG 2: from 1, for the same colour, to 21, for black and white."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(name: str) -> float:
    channels = (byte / 255 for byte in bytes.fromhex(name[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def with_contrast(wanted: str, ground: str, least: float, *, towards: str) -> str:
    """The wanted colour, blended towards another just far enough to stand out from the ground."""
    steps = (blend(wanted, towards, step / 50) for step in range(50))
    return next((each for each in steps if contrast(each, ground) >= least), towards)


def blend(one: str, other: str, share: float) -> str:
    """The colour that share of the way from one to the other."""
    a, b = QColor(one), QColor(other)
    channels = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    return QColor(*(round(start + (end - start) * share) for start, end in channels)).name()


def system_palette() -> QPalette:
    # The program's own palette hides the system's, until an empty one takes its place.
    QApplication.setPalette(QPalette())
    return QApplication.palette()


def current_theme() -> Theme:
    return _current or LIGHT


@lru_cache(maxsize=256)
def colour(name: str, opacity: float = 1.0) -> QColor:
    value = QColor(name)
    value.setAlphaF(opacity)
    return value


@lru_cache(maxsize=256)
def font(pixels: int, *, bold: bool = False) -> QFont:
    value = QFont(QGuiApplication.font())
    value.setPixelSize(max(pixels, 1))
    value.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return value


def install_typeface() -> None:
    for file in sorted((FOLDER / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFontFromData(file.read_bytes())
    typeface = QFont("Inter")
    typeface.setPixelSize(14)
    typeface.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    # Inter would redraw a typed "->" as an arrow, and its alternates cannot be copied out of a PDF.
    typeface.setFeature(QFont.Tag("calt"), 0)
    QApplication.setFont(typeface)


def apply_theme(theme: Theme) -> None:
    global _current
    application = QApplication.instance()
    if theme == _current or not isinstance(application, QApplication):
        return
    _current = theme
    application.setPalette(_palette(theme))
    style = Template((FOLDER / "style.qss").read_text(encoding="utf-8"))
    application.setStyleSheet(style.safe_substitute(theme._asdict()))


def _palette(theme: Theme) -> QPalette:
    """For what the style sheet does not reach, such as Qt's own dialogs."""
    palette = QPalette(colour(theme.panel), colour(theme.window))
    role = QPalette.ColorRole
    for roles, name in (
        ((role.WindowText, role.Text, role.ButtonText), theme.text),
        ((role.Base,), theme.panel),
        ((role.Highlight, role.Link, role.Accent), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
        ((role.PlaceholderText,), theme.muted),
    ):
        for each in roles:
            palette.setColor(each, colour(name))
    return palette


class Appearance(QObject):
    """The chosen look: "system", "light" or "dark", and whether things move."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.scheme = "system"
        self.animated = True
        # PySide takes the accessibility hints for deleted once it lets go of their parent.
        self._hints = QGuiApplication.styleHints()
        self._hints.colorSchemeChanged.connect(self.apply)
        self._access = self._hints.accessibility()
        self._access.contrastPreferenceChanged.connect(self.apply)

    def wants_high_contrast(self) -> bool:
        return self._access.contrastPreference() == Qt.ContrastPreference.HighContrast

    def set_scheme(self, scheme: str) -> None:
        self.scheme = scheme
        self.apply()
        self.changed.emit()

    def set_animated(self, animated: bool) -> None:
        self.animated = animated
        self.changed.emit()

    def apply(self) -> None:
        if self.scheme != "system":
            apply_theme(DARK if self.scheme == "dark" else LIGHT)
        elif self.wants_high_contrast():
            apply_theme(high_contrast(system_palette()))
        else:
            apply_theme(DARK if self._hints.colorScheme() == Qt.ColorScheme.Dark else LIGHT)
