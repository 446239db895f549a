import sys

CLI = [sys.executable, "-c", "import sys; from laststone.engine.cli.main import main; sys.exit(main())"]
"""laststone-cli as a process, wherever its script was installed."""
