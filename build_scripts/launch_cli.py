"""Where a bundle's `laststone-cli` starts."""

import sys

from laststone.engine.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
