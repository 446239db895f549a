from PySide6.QtCore import Qt, qVersion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from build_scripts.project import VERSION
from laststone.gui.shell.about import AboutDialog, LicencesDialog


def test_about_gives_the_versions_of_the_program_and_of_qt(driver):
    words = " ".join(label.text() for label in AboutDialog(driver.window).findChildren(QLabel))
    assert f"Version {VERSION}" in words
    assert f"Qt {qVersion()}" in words


def test_licences_open_on_the_notice_and_can_be_read_by_keys(driver):
    about = AboutDialog(driver.window)
    about.open()
    driver.click(about.licences_button)
    licences = about.findChild(LicencesDialog)
    assert "download.qt.io" in licences.page.toPlainText()
    QTest.keyClick(licences.choice, Qt.Key.Key_Down)
    assert "Apache License" in licences.page.toPlainText()
