"""The function that makes each family's rules from typed settings. A family is loaded when first played."""

from laststone.engine.core.on_first_use import on_first_use

subtraction_rules = on_first_use("laststone.engine.rulesets.subtraction.rules:subtraction_rules")
dependent_rules = on_first_use("laststone.engine.rulesets.dependent.rules:dependent_rules")
overshoot_rules = on_first_use("laststone.engine.rulesets.overshoot:overshoot_rules")
no_repeat_rules = on_first_use("laststone.engine.rulesets.no_repeat:no_repeat_rules")
fibonacci_rules = on_first_use("laststone.engine.rulesets.fibonacci_nim:fibonacci_rules")
row_rules = on_first_use("laststone.engine.rulesets.rows.rules:row_rules")
wythoff_rules = on_first_use("laststone.engine.rulesets.wythoff.rules:wythoff_rules")
for_each_pile = on_first_use("laststone.engine.rulesets.each_pile:for_each_pile")
invented_rules = on_first_use("laststone.engine.rulesets.invented.rules:invented_rules")
invented_picture = on_first_use("laststone.engine.rulesets.invented.rules:picture_of")
