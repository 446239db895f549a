"""The `check` command."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from laststone.engine.cli.game import is_plain_game, pile_count_from, rules_as_read, rules_from
from laststone.engine.cli.options import add_game, add_json, add_piles, parsed
from laststone.engine.cli.terminal import Status, progress_line, tell
from laststone.engine.core.errors import InputError, NotKnownError, TextError
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.parsing.claims import letters_for, parse_claim
from laststone.engine.parsing.k_values import parse_k_values, parse_least_k
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.by_k import typed_rules
from laststone.engine.rulesets.proved_rules import linear_takes

if TYPE_CHECKING:
    from laststone.engine.explore.proving import Verdict

SUMMARY = "Test the claim that n is losing exactly when a rule holds, or prove it."
EXAMPLES = """\
  laststone-cli check "n mod 7 in {0, 2}" --take 1,3,4
  laststone-cli check "multiples of 3" --take 1,2,k --k 3..100
  laststone-cli check "multiples of k+1" --take 1..k --k 1.. --to all
  laststone-cli check "a xor b xor c = 0" --take any --piles 3
  laststone-cli check "n mod 4" --take 1..3 --nim-values"""

_KS_TESTED = 100
_CIRCLES_SOUGHT_TO = 100


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "rule", metavar="RULE", help='a condition on n, or on a, b and c, such as "n mod 3 = 0"'
    )
    add_game(parser)
    parser.add_argument(
        "--k", metavar="A..B", help='values for k in TAKES and RULE: 3..100, "10..100 step 5", or 3.. for all'
    )
    parser.add_argument(
        "--to",
        dest="last",
        metavar="N",
        help="the last n (default: 10000, or 3 times the largest take), or all for a proof",
    )
    add_piles(parser)
    parser.add_argument("--nim-values", action="store_true", help="RULE is a number: the nim value")
    add_json(parser)


def run(options: Namespace) -> Status:
    k_values, every_k = _ks_asked(options)
    family = (parsed("--take", options.take, TakesFamily), k_values) if k_values else None
    # With values of k, only the ending of these rules counts.
    rules = typed_rules("1", misere=options.misere).at(None) if family else rules_from(options)
    if options.nim_values and rules.misere:
        raise InputError("--nim-values is about normal play, and here the last move loses.")
    piles = letters_for(pile_count_from(options, rules))
    letters = (*piles, "k") if k_values else piles
    read = partial(parse_claim, letters=letters, nim_value=options.nim_values)
    if len(piles) == 1 and rules.pile_count is None and _names_several_piles(options):
        raise InputError("RULE is about several piles. Say how many, with --piles 2 or --piles 3.")
    claim = parsed("RULE", options.rule, read)
    wants_proof = every_k or _is_all(options.last)
    last = None if wants_proof or options.last is None else parsed("--to", options.last, parse_number)
    # These import NumPy, which the other commands must not wait for.
    from laststone.engine.explore.checking import check
    from laststone.engine.explore.layout import Scope
    from laststone.engine.explore.proving import Verdict, prove
    from laststone.engine.explore.rule_words import verdict_in_words
    from laststone.engine.rulesets.findings import findings_for

    scope = Scope(findings_for(rules), STONES, letters, family)

    def work(progress: Progress) -> Verdict:
        if wants_proof:
            return prove(claim, scope, progress, every_k=every_k)
        try:
            return Verdict.of(check(claim, scope, last, progress))
        except NotKnownError:
            if options.moves is not None:
                # If the cause is a circle, this raises it as the mistake in the game that it is.
                rules.solver_for_starts((range((last or _CIRCLES_SOUGHT_TO) + 1),) * len(piles), progress)
            raise

    with progress_line() as shown:
        # A rule can also go wrong as it is worked out, by dividing by zero.
        verdict = parsed("RULE", options.rule, lambda _: work(shown or no_progress))
    words = verdict_in_words(verdict, scope, claim)
    if verdict.doubt:
        tell(claim.reading, words)
        return Status.NOT_KNOWN
    if options.json:
        print(json.dumps(_as_json(verdict, piles, k_values) | {"read_as": str(claim.words)}))
        if verdict.counterexample and claim.note_on_failure:
            print(claim.note_on_failure, file=sys.stderr)
    else:
        game = _family_as_read(*family) if family else _game_as_read(options, rules)
        print(game, claim.reading, words, sep="\n")
    return Status.COUNTEREXAMPLE if verdict.counterexample else Status.ANSWERED


def _names_several_piles(options: Namespace) -> bool:
    """Whether the rule can be read with a, b and c, but not with n."""
    readable = []
    for piles in (1, 3):
        with suppress(TextError):
            parse_claim(options.rule, (*letters_for(piles), "k"), nim_value=options.nim_values)
            readable.append(piles)
    return readable == [3]


def _as_json(verdict: "Verdict", piles: tuple[str, ...], k_values: range | None) -> dict[str, object]:
    if found := verdict.counterexample:
        k = {} if found.spot.k is None else {"k": found.spot.k}
        position = dict(zip(piles, found.spot.numbers, strict=True))
        nim_value = {} if found.nim_value is None else {"nim_value": found.nim_value}
        example = {**k, **position, "outcome": "loss" if found.is_losing else "win", **nim_value}
        return {"holds": False, "counterexample": example}
    if checked := verdict.checked:
        ks = {"k": {"from": k_values[0], "to": k_values[-1], "step": k_values.step}} if k_values else {}
        left_out = {"unplayed_take": checked.unplayed_take} if checked.unplayed_take else {}
        sizes = {name: {"from": 0, "to": checked.last} for name in piles}
        return {"holds": True, "checked": ks | sizes, **left_out}
    return {"holds": True, "proved": True}


def _is_all(last: str | None) -> bool:
    return (last or "").strip().lower() == "all"


def _ks_asked(options: Namespace) -> tuple[range | None, bool]:
    """The values of k, and whether they go on for ever. Then they are those tested if no proof is found."""
    if options.k is not None and not is_plain_game(options):
        k_values = parsed("--k", options.k, parse_k_values)
        if k_values[1:]:
            raise InputError("--k takes one number here. Several need plain takes, with no twist.")
        options.k_value = str(k_values[0])
        return None, False
    if options.k is None:
        # A named game has a k of its own.
        is_asked = _is_all(options.last) and options.sets and is_plain_game(options)
        takes = parsed("--take", options.take, TakesFamily) if is_asked else None
        if not (takes and takes.uses_k):
            return None, False
        least = linear_takes(takes).least
    elif (typed := parsed("--k", options.k, parse_least_k)) is None:
        return parsed("--k", options.k, parse_k_values), False
    elif options.last is None or _is_all(options.last):
        least = typed
    else:
        raise InputError("--k with no end asks for a proof, which is about every n: write --to all.")
    return range(least, min(least + _KS_TESTED, MAX_NUMBER + 1)), True


def _game_as_read(options: Namespace, rules: Ruleset) -> str:
    return (
        f"Takes: {rules.written[Setting.TAKES]}." if is_plain_game(options) else rules_as_read(options, rules)
    )


def _family_as_read(takes: TakesFamily, k_values: range) -> str:
    ends = [k_values[0], *k_values[1:][-1:]] if takes.uses_k else []
    return f"Takes: {'; '.join(f'{_read_as(takes, k)} at k = {k}' for k in ends) or takes.at()}."


def _read_as(takes: TakesFamily, k: int) -> str:
    try:
        return str(takes.at(k))
    except TextError:
        # A counterexample came before the check reached this k.
        return "none"
