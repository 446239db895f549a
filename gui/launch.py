"""The `laststone` command: what must come before Qt is imported."""

import gc


def main() -> int:
    # Start-up makes many objects and no garbage. The collector is switched on once the window is built.
    gc.disable()
    from laststone.gui.app import main as app

    return app.main()
