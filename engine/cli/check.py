"""The `check` command."""

import json
from argparse import ArgumentParser, Namespace

from laststone.engine.cli.options import add_game, add_json, parsed, rules_from
from laststone.engine.cli.terminal import Status, progress_line
from laststone.engine.parsing.claims import parse_claim
from laststone.engine.parsing.k_values import parse_k_values
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.values.base import no_progress
from laststone.engine.variants import Telling

SUMMARY = "Test the claim that n is losing exactly when a rule holds."
EXAMPLES = """\
  laststone-cli check "n mod 7 in {0, 2}" --take 1,3,4
  laststone-cli check "n mod 3 = 0" --take 1,2,k --k 3..100"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("rule", metavar="RULE", help='a condition on n, such as "n mod 3 = 0 and n > 3"')
    add_game(parser)
    parser.add_argument(
        "--k", metavar="A..B", help='values for k in TAKES and RULE: 3..100, "10..100 step 5"'
    )
    parser.add_argument("--to", dest="last", default="10000", metavar="N", help="the last n (default: 10000)")
    add_json(parser)


def run(options: Namespace) -> Status:
    k_values = None if options.k is None else parsed("--k", options.k, parse_k_values)
    claim = parsed("RULE", options.rule, lambda text: parse_claim(text, ("n", "k") if k_values else ("n",)))
    last = parsed("--to", options.last, parse_number)
    # These import NumPy, which the other commands must not wait for.
    from laststone.engine.explore.checking import check_family, check_game
    from laststone.engine.explore.wording import counterexample_in_words, range_in_words

    with progress_line() as shown:
        progress = shown or no_progress
        # A rule can also go wrong as it is worked out, by dividing by zero.
        if k_values:
            takes = parsed("--take", options.take, TakesFamily)
            found = parsed(
                "RULE",
                options.rule,
                lambda _: check_family(claim, takes, k_values, options.misere, last, Telling(), progress),
            )
        else:
            rules = rules_from(options)
            found = parsed(
                "RULE", options.rule, lambda _: check_game(claim, rules, last, Telling(), progress)
            )
    if not options.json:
        print(counterexample_in_words(found) if found else range_in_words(last, k_values))
    elif found:
        k = {} if found.spot.k is None else {"k": found.spot.k}
        example = {**k, "n": found.spot.numbers[0], "outcome": "loss" if found.is_losing else "win"}
        print(json.dumps({"holds": False, "counterexample": example}))
    else:
        ks = {"k": {"from": k_values[0], "to": k_values[-1], "step": k_values.step}} if k_values else {}
        print(json.dumps({"holds": True, "checked": {**ks, "n": {"from": 0, "to": last}}}))
    return Status.COUNTEREXAMPLE if found else Status.ANSWERED
