"""Icons, fonts, the style sheet and licence texts."""

from pathlib import Path

FOLDER = Path(__file__).parent
