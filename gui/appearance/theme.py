"""Colours, the typeface and the style sheet, in light, dark and the system's high contrast."""

from functools import lru_cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from laststone.resources import FOLDER


class Theme(NamedTuple):
    window: str
    panel: str
    board: str
    border: str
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
    gold: str = "#ffcf4a"
    poison: str = "#c9a0f2"
    on_bright: str = "#1d2126"
    """On pebbles, gold and the players' colours."""


LIGHT = Theme(
    window="#f3f2ee",
    panel="#ffffff",
    board="#eae5d9",
    border="#d8d5cc",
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
    """The system's colours. It has none for losing positions and mistakes."""
    back, accent = system.window().color(), system.highlight().color()
    text = system.windowText().color().name()
    return (DARK if back.lightness() < 128 else LIGHT)._replace(
        **dict.fromkeys(("window", "panel", "board", "card", "well", "on_ink"), back.name()),
        **dict.fromkeys(("text", "muted", "border", "ink", "on_felt", "on_felt_muted"), text),
        felt="",
        glow=accent.name(),
        faint=system.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.WindowText).name(),
        accent=accent.name(),
        accent_strong=accent.name(),
        accent_soft=blend(back.name(), accent.name(), 1 / 4),
        on_accent=system.highlightedText().color().name(),
    )


def blend(one: str, other: str, share: float) -> str:
    """The colour that share of the way from one to the other."""
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return QColor(*(int(a + (b - a) * share) for a, b in channels)).name()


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
