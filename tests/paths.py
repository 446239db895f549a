from pathlib import Path

FIXTURES = Path(__file__).with_name("fixtures")
DOCS = Path(__file__).parents[1] / "docs"
