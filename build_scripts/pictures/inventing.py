"""The pictures of docs/inventing.md, and the README's animation of a piece being drawn."""

from PySide6.QtTest import QTest

from build_scripts.pictures.animation import Film
from build_scripts.pictures.studio import posed_window, save_picture
from laststone.gui.self_test.exploring import wait_for_explore
from laststone.gui.self_test.inventing import click_pad, open_invention

FEATHERS = (6, 1), (3, 6), (6, 7)
KING = (1, 0), (0, 1), (1, 1)


def film_a_drawing() -> None:
    with posed_window(1100, 720) as driver:
        _, editor = open_invention(driver)
        driver.click(editor.pieces.buttons[0])
        click_pad(driver, editor, (6, 1), *KING, *KING)
        QTest.qWait(100)
        film = Film(driver)
        film.wait(0.4)
        for square in (*FEATHERS[1:], (2, 3), (5, -1)):
            film.click(editor.pad, editor.pad.box_of(square).center().toPoint())
            film.wait(1)
        film.save("invent.webp")


def main() -> None:
    with posed_window() as driver:
        tab, editor = open_invention(driver)
        driver.click(editor.pieces.buttons[0])
        click_pad(driver, editor, *FEATHERS, *KING, *KING)
        QTest.qWait(500)
        save_picture(driver.window, "invent-drawn")

        driver.click(editor.write)
        driver.click(editor.games.buttons[0])
        tab.controller.go_to((12, 5))
        wait_for_explore(driver, tab)
        save_picture(driver.window, "invent-written")
    film_a_drawing()


if __name__ == "__main__":
    main()
