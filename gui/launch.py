"""The `laststone` command: what must come before Qt is imported."""

import gc


def main() -> int:
    # Start-up makes many objects and no garbage. The collector is switched on once the window is built.
    gc.disable()
    from laststone.gui import app

    return app.main()
