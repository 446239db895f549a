"""Checks on the parts that an installed copy needs only now and then."""

from contextlib import redirect_stderr
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QLibraryInfo, QTranslator

from laststone.gui.app.crash import CrashReporter
from laststone.gui.self_test.driver import CheckFailed, Driver, require
from laststone.gui.shell.about import AboutDialog, LicencesDialog


def licences_are_shown(driver: Driver) -> None:
    about = AboutDialog(driver.window)
    about.open()
    driver.click(about.licences_button)
    [licences] = about.findChildren(LicencesDialog)
    texts = []
    for index in range(licences.choice.count()):
        licences.choice.setCurrentIndex(index)
        texts.append(licences.page.toPlainText())
    require(any("GNU LESSER GENERAL PUBLIC LICENSE" in text for text in texts), "Qt's licence is shown")
    driver.click(licences.close_button)
    driver.click(about.close_button)


def errors_are_reported(driver: Driver) -> None:
    with TemporaryDirectory() as folder, redirect_stderr(None):
        log = Path(folder, "errors.log")
        reporter = CrashReporter(log)
        reporter.report(CheckFailed("on purpose"))
        require("on purpose" in log.read_text(encoding="utf-8"), "an error is logged")
    driver.wait_until(lambda: reporter.dialog, "an error opens its dialog")
    driver.click(require(reporter.dialog, "the dialog stays open").close_button)


def qt_parts_load(_driver: Driver) -> None:
    """Those that no other check reaches: Explore's export and the worksheet prove SVG, PDF and printing."""
    translations = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    require(QTranslator().load("qtbase_zh_CN", translations), "Qt's own Chinese loads")
