"""The drawing and the paper board of each picture. Each is loaded when it is first shown."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from laststone.engine.core.on_first_use import on_first_use
from laststone.gui.boards.drawing import Drawing
from laststone.gui.boards.scene import Scene

if TYPE_CHECKING:
    from laststone.gui.boards.paper.board import PaperBoard

_CLASSES = {
    "pile": ("piles.pile:PileDrawing", "paper.piles:PaperPiles"),
    "strip": ("piles.strip:StripDrawing", "paper.tracks:PaperStrip"),
    "count": ("piles.hundred_square:SquareDrawing", "paper.tracks:PaperSquare"),
    "queen": ("wythoff.queen:QueenDrawing", "paper.squares:PaperPiece"),
    "biscuits": ("wythoff.biscuits:BiscuitsDrawing", "paper.piles:PaperBiscuits"),
    "skittles": ("rows.skittles:SkittlesDrawing", "paper.neighbours:PaperSkittles"),
    "flower": ("rows.flower:FlowerDrawing", "paper.neighbours:PaperFlower"),
    "piece": ("squares.piece:PieceDrawing", "paper.squares:PaperPiece"),
    "numbers": ("invented.piles:InventedPilesDrawing", "paper.plates:PaperPlates"),
}


def draw_scene(scene: Scene, area: QRectF) -> Drawing:
    drawing: Drawing = on_first_use(f"laststone.gui.boards.{_CLASSES[scene.picture.name][0]}")(scene, area)
    return drawing


def paper_board(scene: Scene) -> "PaperBoard":
    board: PaperBoard = on_first_use(f"laststone.gui.boards.{_CLASSES[scene.picture.name][1]}")(scene)
    return board
