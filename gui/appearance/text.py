"""The engine's messages and numbers, made ready for the screen."""

from PySide6.QtCore import QCoreApplication

from laststone.engine.core.messages import Argument, chain, format_number, phrase, render

translate = QCoreApplication.translate

_ZERO_WIDTH_SPACE = "\u200b"


def number(value: int) -> str:
    """Grouped in threes. A very long one may break after a comma, so that labels can wrap it."""
    text = format_number(value)
    return text if len(text) < 25 else text.replace(",", f",{_ZERO_WIDTH_SPACE}")


def say(message: Argument) -> str:
    return render(message, lambda template: translate("engine", template), number)


def fill(template: str, **arguments: Argument) -> str:
    """Put numbers, messages and plain text into a template that is already translated."""
    return template.format_map({name: say(value) for name, value in arguments.items()})


def joined(*parts: str) -> str:
    """Sentences one after another, leaving out the empty ones."""
    return say(chain(phrase("{first} {second}"), [part for part in parts if part] or [""]))


def unbroken(text: str) -> str:
    """For text that leaves the window, or is drawn on one line."""
    return text.replace(_ZERO_WIDTH_SPACE, "")
