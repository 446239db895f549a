"""Rules for the losing piles of a set of takes, found and proved for every n and k."""

from laststone.engine.rulesets.subtraction.proofs.claims import prove_claim
from laststone.engine.rulesets.subtraction.proofs.linear import linear_takes
from laststone.engine.rulesets.subtraction.proofs.rule import Case, Rule, find_rule
from laststone.engine.rulesets.subtraction.proofs.strip import ProofStrip, Tile

__all__ = ["Case", "ProofStrip", "Rule", "Tile", "find_rule", "linear_takes", "prove_claim"]
