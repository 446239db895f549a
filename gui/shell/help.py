"""How to play: the rules of every game, and the controls."""

from html import escape

from PySide6.QtWidgets import QTextBrowser, QWidget

from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import OWN_GAME, VARIANTS
from laststone.gui.appearance.text import joined, say, translate
from laststone.gui.widgets.basics import STRETCH, column, row
from laststone.gui.widgets.dialog import DIALOG_MARGINS, Dialog
from laststone.gui.widgets.game_selector import both_names

_TAKES = (
    "1, 3 or 4 · 1..10 · up to 3 · 1, 3, ..., 9 · 1, 4, 7, ... · any · odd · even · "
    "squares · cubes · triangular · primes · fibonacci · factorials · multiples of 3 · powers of 2"
)
_RULES = "multiples of 3 · n is odd · one more than a multiple of 3 · 0, 4, 8, ... · n mod 7 in {0, 2}"


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("HelpDialog", "How to play"))
        self.page = QTextBrowser()
        self.page.document().setDocumentMargin(12)
        self.page.setHtml(self._games() + self._moves() + self._learning() + self._own_game())
        self.setLayout(column(self.page, row(STRETCH, self.close_button), margins=DIALOG_MARGINS))
        self.resize(660, 560)

    def _games(self) -> str:
        games = (game for game in VARIANTS.values() if game is not OWN_GAME)
        rules = {both_names(game): say(game.set_up().rules_in_words) for game in games}
        text = self.tr(
            "Two players move in turn, and nobody may pass. You can change every number on the left."
        )
        return _section(self.tr("The games"), text, rules)

    def _moves(self) -> str:
        text = self.tr("Click a stone to take it and all after it, or click the cell or number to move to.")
        keys = {
            self.tr("Digits"): self.tr("Make that move. If takes go past 9, type one and press Enter."),
            self.tr("Arrow keys"): self.tr("Pick a pile and a move. Enter plays it."),
            "H": self.tr("Hint: first a nudge, then a winning move."),
            "L": self.tr("Show or hide the traps."),
            "W": self.tr("Why? Who wins from here, and how."),
            "M": self.tr("Show or hide the moves so far."),
            "1, 2": self.tr("When you choose who starts: you, or the other player."),
        }
        return _section(self.tr("Making a move"), text, keys)

    def _learning(self) -> str:
        losing = self.tr(
            "A trap is a losing position: whoever must move from it loses against perfect play. "
            "From any other position, some move leads to a trap. "
            "Find that move, every turn, and you win."
        )
        counting = self.tr(
            "In a counting game, look for the numbers to say: say one, and you can be sure to win."
        )
        places = {
            self.tr("Explore"): self.tr("A map of the traps, and a test of your own rule."),
            self.tr("Practise"): self.tr(
                "A path of short stages with stars to win, free practice, and lessons."
            ),
            self.tr("Review"): self.tr("After a game, click a move to see whether it missed a win."),
        }
        levels = {f"{say(level.character)} ({say(level.title)})": say(level.habit) for level in Level}
        return (
            _section(self.tr("Traps"), joined(losing, counting), {})
            + _section(self.tr("Learning more"), "", places)
            + _section(self.tr("The computer"), "", levels)
        )

    def _own_game(self) -> str:
        text = self.tr("Numbers go up to 10^100, and may be typed like 1,000,000 or 1e6 or 10^9+7.")
        examples = {
            self.tr("Takes"): _TAKES,
            self.tr("Your rule, in Explore"): _RULES,
            self.tr("Piles"): self.tr("Up to 8 sizes, such as 3, 4, 5. In lists, a comma always separates."),
        }
        return _section(self.tr("Your own game"), text, examples)


def _section(title: str, text: str, entries: dict[str, str]) -> str:
    rows = "".join(
        f'<tr><td width="32%"><b>{escape(term)}</b></td><td>{escape(meaning)}</td></tr>'
        for term, meaning in entries.items()
    )
    paragraph = f"<p>{escape(text)}</p>" if text else ""
    return f'<h3>{escape(title)}</h3>{paragraph}<table width="100%" cellpadding="3">{rows}</table>'
