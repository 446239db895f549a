"""Pages to a printer. Imported only when wanted, since finding printers can be slow."""

import re

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from laststone.gui.storage.file_dialogs import show_problem
from laststone.gui.worksheet.output import Paper, load_paper, paint_pages, size_of
from laststone.gui.worksheet.typesetting import Page


def offer_to_print(
    parent: QWidget, pages: list[Page], paper: Paper, title: str, failure: str, *, is_wide: bool = False
) -> bool:
    """Whether the pages went to a printer. `failure` is shown if the one that was chosen did not work."""
    printer = make_printer(paper, title, is_wide=is_wide)
    if not ask_how_to_print(parent, printer, len(pages)):
        return False
    if not (worked := print_pages(printer, pages, paper, is_wide=is_wide)):
        show_problem(parent, failure)
    return worked


def make_printer(paper: Paper, title: str, *, is_wide: bool = False) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    # The print dialog suggests this as the name of a file.
    printer.setDocName(" ".join(re.findall(r"\w+", title)))
    load_paper(printer, paper, is_wide=is_wide)
    printer.setColorMode(QPrinter.ColorMode.GrayScale)
    # The key must not come out on the back of the pupil's page.
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    return printer


def ask_how_to_print(parent: QWidget, printer: QPrinter, page_count: int) -> bool:
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, page_count)
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted


def print_pages(printer: QPrinter, pages: list[Page], paper: Paper, *, is_wide: bool = False) -> bool:
    """Whether it worked. Qt leaves the range of pages, and on some systems the copies, to the program."""
    ranges = printer.pageRanges()
    wanted = [page for number, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(number)]
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    printer.setFullPage(True)
    return bool(wanted) and paint_pages(printer, wanted * copies, size_of(paper, is_wide=is_wide))
