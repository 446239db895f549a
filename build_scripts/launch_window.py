"""Where a bundle's `laststone` starts."""

import os
import sys

from laststone.gui.app.main import main


def suit_the_system() -> None:
    if sys.platform == "linux":
        # The programs that this one starts, such as a file manager, must not get the bundle's libraries.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original
    elif sys.platform == "win32" and "WINECONFIGDIR" in os.environ:
        from PySide6.QtGui import QGuiApplication

        # Wine 8 aborts when Qt asks for the desktop's colours.
        QGuiApplication.setDesktopSettingsAware(False)


if __name__ == "__main__":
    suit_the_system()
    sys.exit(main())
