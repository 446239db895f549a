"""Rules for the losing piles, found and proved for every n: of one game, or for every k."""

from laststone.engine.rulesets.subtraction.proofs.certificate import Certificate
from laststone.engine.rulesets.subtraction.proofs.claims import Refutation, prove_claim, prove_claim_by
from laststone.engine.rulesets.subtraction.proofs.linear import linear_takes
from laststone.engine.rulesets.subtraction.proofs.periods import prove_game
from laststone.engine.rulesets.subtraction.proofs.rule import Case, Rule, find_rule, find_rule_of_game
from laststone.engine.rulesets.subtraction.proofs.strip import ProofStrip, Tile

__all__ = [
    "Case",
    "Certificate",
    "ProofStrip",
    "Refutation",
    "Rule",
    "Tile",
    "find_rule",
    "find_rule_of_game",
    "linear_takes",
    "prove_claim",
    "prove_claim_by",
    "prove_game",
]
