"""The map on which a pupil marks the traps, by mouse, finger or keys."""

from typing import cast

from PySide6.QtCore import QPoint, Signal

from laststone.engine.charts.style import chart_style
from laststone.engine.core.messages import Message
from laststone.engine.core.numbering import ROW
from laststone.engine.core.positions import Position
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.layout import Spot
from laststone.engine.explore.marks import Mark
from laststone.engine.explore.wording import moves_in_words, targets_in_words
from laststone.engine.lessons.marking import Marking
from laststone.gui.appearance.text import fill, joined, say
from laststone.gui.map.exercise_view import view_of_cells
from laststone.gui.map.widget import MapWidget
from laststone.gui.widgets.access import announce, set_accessible_value


class MarkingMap(MapWidget):
    toggled = Signal(object)
    """Carries the position whose mark the pupil wants to set or clear."""

    def __init__(self, marking: Marking) -> None:
        view = view_of_cells(marking.setup.rules, marking.setup.picture, marking.cells, ROW)
        super().__init__(view, fixed=True)
        self._marking = marking
        self.position = marking.first_to_decide
        """Where the keys are. Its moves are drawn."""
        self.setAccessibleName(say(Message(marking.words.title)))
        self.selected.connect(self._select)
        self.clicked.connect(lambda: self.toggled.emit(self.position))

    def show_marking(self, marking: Marking) -> None:
        old, self._marking = self._marking, marking
        if marking.pointed and marking.pointed != old.pointed:
            self.position = marking.pointed
        self._refresh(aloud=marking.marked != old.marked)

    def centre_of(self, position: Position) -> QPoint:
        return self.frame.box_of(self._cell_of(position)).center().toPoint()

    @property
    def moves_in_words(self) -> str:
        """Where the moves from `position` lead; or, if that is long to say, the question while it is open."""
        spot = cast(Spot, self.view.layout.spot(self._cell_of(self.position)))
        if targets_in_words(spot):
            return say(moves_in_words(spot))
        marking = self._marking
        if marking.is_fixed(self.position) or self.position in marking.wrong:
            return ""
        return say(Message(chart_style(spot.picture).is_it, place=marking.name(self.position)))

    def _cell_of(self, position: Position) -> Cell:
        return cast(Cell, self.view.cell_of(position))

    def _select(self, cell: Cell) -> None:
        self.position = self.view.position_in(cell) or self.position
        self._refresh(aloud=True)

    def _refresh(self, *, aloud: bool) -> None:
        marking, current = self._marking, self._cell_of(self.position)
        view = self.view.with_marks({cell: self._mark_of(cell) for cell in marking.marked | marking.given})
        hinted = self._cell_of(marking.pointed) if marking.pointed else None
        self.show_view(view._replace(current=current, moves_from=current, flagged=hinted))
        here = fill(self._state_in_words(), cell=marking.name(self.position))
        marks = ", ".join(say(marking.name(each)) for each in sorted(marking.marked, key=marking.numbers))
        all_marks = fill(self.tr("Marks: {marks}."), marks=marks) if marks else ""
        set_accessible_value(self, joined(here, self.moves_in_words, all_marks))
        if aloud:
            announce(self, here)

    def _mark_of(self, cell: Position) -> Mark:
        marking = self._marking
        if cell in marking.given:
            return Mark.TRAP if cell in marking.marked else Mark.STRUCK_OUT
        if cell in marking.wrong:
            return Mark.WRONG_TRAP
        if cell in marking.confirmed:
            return Mark.RIGHT_TRAP
        return Mark.GUESSED_TRAP if cell in marking.marked else Mark.PLAIN

    def _state_in_words(self) -> str:
        return {
            Mark.TRAP: self.tr("{cell}, marked for you."),
            Mark.STRUCK_OUT: self.tr("{cell}, the game is over."),
            Mark.WRONG_TRAP: self.tr("{cell}, marked by mistake."),
            Mark.RIGHT_TRAP: self.tr("{cell}, marked rightly."),
            Mark.GUESSED_TRAP: self.tr("{cell}, marked."),
            Mark.PLAIN: self.tr("{cell}, not marked."),
        }[self._mark_of(self.position)]
