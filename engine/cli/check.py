"""The `check` command."""

import json
import sys
from argparse import ArgumentParser, Namespace

from laststone.engine.cli.game import is_plain_game, one_pile_rules, rules_as_read
from laststone.engine.cli.options import add_game, add_json, parsed
from laststone.engine.cli.terminal import Status, progress_line
from laststone.engine.core.errors import InputError, TextError
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting
from laststone.engine.core.work import no_progress
from laststone.engine.parsing.claims import parse_claim, power_note
from laststone.engine.parsing.k_values import parse_k_values
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.pictures.pile import Pile
from laststone.engine.rulesets.subtraction.rules import Rules

SUMMARY = "Test the claim that n is losing exactly when a rule holds."
EXAMPLES = """\
  laststone-cli check "n mod 7 in {0, 2}" --take 1,3,4
  laststone-cli check "multiples of 3" --take 1,2,k --k 3..100"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("rule", metavar="RULE", help='a condition on n, such as "n mod 3 = 0 and n > 3"')
    add_game(parser, any_family=True)
    parser.add_argument(
        "--k", metavar="A..B", help='values for k in TAKES and RULE: 3..100, "10..100 step 5"'
    )
    parser.add_argument(
        "--to", dest="last", metavar="N", help="the last n (default: 10000, or 3 times the largest take)"
    )
    add_json(parser)


def run(options: Namespace) -> Status:
    k_values = None if options.k is None else parsed("--k", options.k, parse_k_values)
    variables = ("n", "k") if k_values else ("n",)
    claim = parsed("RULE", options.rule, lambda text: parse_claim(text, variables))
    last = None if options.last is None else parsed("--to", options.last, parse_number)
    # These import NumPy, which the other commands must not wait for.
    from laststone.engine.explore.checking import check
    from laststone.engine.explore.layout import Scope
    from laststone.engine.explore.wording import checked_in_words

    if k_values and not is_plain_game(options):
        raise InputError("--k works on one set of takes, with no twist.")
    family = (parsed("--take", options.take, TakesFamily), k_values) if k_values else None
    # With values of k, only the ending of these rules counts.
    rules = Rules([1], misere=options.misere) if family else one_pile_rules(options)
    scope = Scope(rules.findings(), Pile(), variables, family)
    with progress_line() as shown:
        # A rule can also go wrong as it is worked out, by dividing by zero.
        checked = parsed("RULE", options.rule, lambda _: check(claim, scope, last, shown or no_progress))
    (last, found, unplayed), note = checked, power_note(options.rule)
    if not options.json:
        print(_family_as_read(*family) if family else _game_as_read(options, rules))
        print(checked_in_words(checked, scope, options.rule))
    elif found:
        k = {} if found.spot.k is None else {"k": found.spot.k}
        example = {**k, "n": found.spot.numbers[0], "outcome": "loss" if found.is_losing else "win"}
        print(json.dumps({"holds": False, "counterexample": example}))
        if note:
            print(note, file=sys.stderr)
    else:
        ks = {"k": {"from": k_values[0], "to": k_values[-1], "step": k_values.step}} if k_values else {}
        left_out = {"unplayed_take": unplayed} if unplayed else {}
        print(json.dumps({"holds": True, "checked": {**ks, "n": {"from": 0, "to": last}}, **left_out}))
    return Status.COUNTEREXAMPLE if found else Status.ANSWERED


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
