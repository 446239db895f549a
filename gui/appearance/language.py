"""Which language the program speaks."""

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from laststone.resources import FOLDER

SYSTEM = "system"
ENGLISH = "en"

_TRANSLATIONS = FOLDER / "translations"
_installed: list[QTranslator] = []


def translated_languages() -> list[str]:
    return sorted(file.stem.removeprefix("laststone_") for file in _TRANSLATIONS.glob("laststone_*.qm"))


def own_name(language: str) -> str:
    """Each translation names itself, and says there whether a machine made it."""
    translator = QTranslator()
    translator.load(f"laststone_{language}", str(_TRANSLATIONS))
    return translator.translate("Language", str(QT_TRANSLATE_NOOP("Language", "English"))) or "English"


def best_language(preferences: list[str]) -> str:
    """The first of the user's languages that the program has. Chinese in another script is not a match."""
    for preference in preferences:
        if preference == "C" or preference.split("-")[0] == ENGLISH:
            break
        # Qt lists a bare "zh" after "zh-TW", which alone would be read as Simplified.
        wanted = QLocale(next(each for each in preferences if f"{each}-".startswith(f"{preference}-")))
        for language in translated_languages():
            offered = QLocale(language)
            if (offered.language(), offered.script()) == (wanted.language(), wanted.script()):
                return language
    return ENGLISH


def current_language() -> str:
    return _installed[-1].language() if _installed else ENGLISH


def install_language(choice: str) -> None:
    """Install the translators for a language, or for `SYSTEM`. Text that is already made stays as it is."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    language = best_language(QLocale.system().uiLanguages()) if choice == SYSTEM else choice
    if language == ENGLISH or language not in translated_languages():
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("laststone", str(_TRANSLATIONS))):
        translator = QTranslator()
        if translator.load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
