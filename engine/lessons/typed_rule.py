"""What a pupil types in Say the rule: a whole rule, or the answer to "Starting where?"."""

import re

from laststone.engine.lessons.claims import Claim
from laststone.engine.parsing.claims import letters_for, parse_claim
from laststone.engine.parsing.rules.numbers import NUMBER_WORD
from laststone.engine.parsing.tokens import plain_form
from laststone.engine.rulesets.variants import Setup

_JUST_A_START = re.compile(
    rf"(?:start(?:ing)? )?(?:at |from |with |on |从 ?)?([0-9]+|{NUMBER_WORD}) ?(?:开始)?[.!。]?"
)


def read_rule(text: str, setup: Setup, step_asked_about: int | None = None) -> Claim:
    """Raises `TextError`. After "Starting where?" has been asked about a step, a number is enough."""
    said = " ".join(text.split())
    if step_asked_about and (start := _JUST_A_START.fullmatch(plain_form(said))):
        said = f"start at {start[1]} and add {step_asked_about}"
    last_in_view = max(map(setup.picture.numbering.shown, (0, *setup.start)))
    return Claim(said, parse_claim(said, letters_for(len(setup.start)), last_in_view=last_in_view))
