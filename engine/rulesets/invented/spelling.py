"""A written move given back: in the one spelling that is stored, and in words."""

import re
from collections.abc import Mapping, Sequence

from laststone.engine.core.messages import Message, phrase
from laststone.engine.parsing.rules.terms import Term, with_commas
from laststone.engine.parsing.tokens import plain_form

ARROW = r"[-–=]+\s*[>》]|[→⟶⇒➔➜]"
"""The ways in which an arrow is typed. A Chinese keyboard gives "——》"."""
_PLAIN_SIGNS = {"≤": "<=", "≥": ">=", "≠": "!=", "·": "*", "÷": "/"}
_OTHER_SIGN = re.compile("|".join(_PLAIN_SIGNS))
_SPACED = re.compile(r" *(->|[<>=!]=|[-+<>=]) *")
_TIGHT = re.compile(r" *([*/^]|(?<!\.)\.\.(?!\.)) *")


def tidied(line: str, sets_of_takes: Sequence[range]) -> str:
    """A line that has been read, in lower case and evenly spaced. This is stored, so it must never change.

    Spaces matter in takes, so those, which stand at the places given, keep theirs.
    """
    plain, pieces, start = plain_form(line), [], 0
    for place in sets_of_takes:
        pieces += [_evenly_spaced(plain[start : place.start]), plain[place.start : place.stop]]
        start = place.stop
    pieces.append(_evenly_spaced(plain[start:]))
    return " ".join(" ".join(pieces).split())


def _evenly_spaced(text: str) -> str:
    text = _OTHER_SIGN.sub(lambda found: _PLAIN_SIGNS[found[0]], re.sub(ARROW, "->", text))
    text = _SPACED.sub(r" \1 ", _TIGHT.sub(r"\1", text))
    text = re.sub(" *, *", ", ", text)
    return re.sub(r"(?<=[({]) +| +(?=[)}])", "", text)


def line_in_words(
    letters: Sequence[str],
    after: Sequence[Term],
    copies: Term | None,
    sets: Mapping[str, str | None],
    condition: Term | None,
) -> Message:
    """`sets` has what each choice is chosen from, or None where that was not said."""
    before = ", ".join(letters)
    if copies:
        template = phrase("Break {before} into {count} piles of {size}")
        move = Message(template, before=before, count=copies.words, size=after[0].words)
    elif len(after) > len(letters):
        template = phrase("Split {before} into {first} and {second}")
        move = Message(template, before=before, first=after[0].words, second=after[1].words)
    else:
        move = Message("Change {before} to {after}", before=before, after=with_commas(after))
    for letter, values in sets.items():
        template = (
            phrase("{move}, for any {letter} in {values}")
            if values
            else phrase("{move}, for any {letter} from 1 up")
        )
        move = Message(template, move=move, letter=letter, values=values or "")
    if condition:
        return Message("{move}, if {condition}.", move=move, condition=condition.words)
    return Message("{move}.", move=move)
