"""Sentences as data: an English template and its arguments, so that a window can translate them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

_MOST_LISTED = 12


def phrase(template: str) -> str:
    """Marks a template for translation, where it is not given straight to a `Message` or an error."""
    return template


def format_number(number: int) -> str:
    return f"{number:,}" if abs(number) >= 10_000 else str(number)


@dataclass(frozen=True, init=False)
class Message:
    """A sentence. `str()` gives it in English; `template` and `arguments` are its parts."""

    template: str
    arguments: Mapping[str, "int | str | Message"]

    def __init__(self, template: str, /, **arguments: "int | str | Message") -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "arguments", arguments)

    def __hash__(self) -> int:
        return hash((self.template, frozenset(self.arguments.items())))

    def __str__(self) -> str:
        return render(self)

    def given(self, /, **arguments: "int | str | Message") -> "Message":
        """The same template, with these arguments as well."""
        return Message(self.template, **{**self.arguments, **arguments})


Argument = int | str | Message


def render(
    message: Argument,
    translate: Callable[[str], str] = str,
    write_number: Callable[[int], str] = format_number,
) -> str:
    """The finished text: each template is translated, and its arguments are filled in."""
    if isinstance(message, str):
        return message
    if isinstance(message, int):
        return write_number(message)
    arguments = {name: render(value, translate, write_number) for name, value in message.arguments.items()}
    return translate(message.template).format_map(arguments)


def chain(template: str, parts: Iterable[Argument]) -> Message:
    """Joins the parts with a template that has `{first}` and `{second}`."""

    def joined(some: Sequence[Argument]) -> Argument:
        # Halving keeps the message shallow, however many parts there are.
        half = len(some) // 2
        return Message(template, first=joined(some[:half]), second=joined(some[half:])) if half else some[0]

    whole = joined(list(parts))
    return whole if isinstance(whole, Message) else Message("{only}", only=whole)


def sentences(*parts: Message | None) -> Message:
    """One after another, leaving out any that are None."""
    return chain(phrase("{first} {second}"), [part for part in parts if part] or [""])


def series(parts: Iterable[Argument]) -> Message:
    """Joined by commas: "1, 2, 6"."""
    return chain(phrase("{first}, {second}"), parts)


def one_of(parts: Iterable[Argument]) -> Message:
    """As alternatives: "1, 2 or 6"."""
    return _closed_series(phrase("{first} or {second}"), parts)


def all_of(parts: Iterable[Argument]) -> Message:
    """As a whole list: "1, 2 and 6"."""
    return _closed_series(phrase("{first} and {second}"), parts)


def _closed_series(closing: str, parts: Iterable[Argument]) -> Message:
    *others, last = parts
    return chain(closing, [series(others), last] if others else [last])


def as_steps(numbers: range) -> Message:
    """As steps: "12, then 8, and so on to 0"."""
    then = phrase("{first}, then {second}")
    if not numbers[4:]:
        return chain(then, numbers)
    so_on = phrase("{first}, and so on to {last}")
    return Message(so_on, first=chain(then, numbers[:2]), last=numbers[-1])


def listed(numbers: Sequence[Argument]) -> Message:
    """Joined by commas, but a long list is cut short: "1, 2, … 12 and 30 more"."""
    start, more = series(numbers[:_MOST_LISTED]), len(numbers) - _MOST_LISTED
    return Message("{numbers} and {count} more", numbers=start, count=more) if more > 0 else start
