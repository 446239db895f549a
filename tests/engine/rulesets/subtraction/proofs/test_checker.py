import ast
import inspect
from random import Random

import pytest

from laststone.engine.parsing.takes import TakesFamily, parse_takes
from laststone.engine.rulesets.subtraction.proofs import checker
from laststone.engine.rulesets.subtraction.proofs.budget import SET_WORK, ProofBudget
from laststone.engine.rulesets.subtraction.proofs.certificate import Break, Jump, Table
from laststone.engine.rulesets.subtraction.proofs.checker import (
    RejectedError,
    check_classes,
    check_set,
    check_tables,
)
from laststone.engine.rulesets.subtraction.proofs.columns import Columns
from laststone.engine.rulesets.subtraction.proofs.finder import find_proof
from laststone.engine.rulesets.subtraction.proofs.linear import linear_takes
from laststone.engine.rulesets.subtraction.proofs.values import prove_set
from tests.engine.rulesets.subtraction.proofs.brute import losing, nim_values


def free(_):
    pass


def nudged(number, random, q):
    index = random.randrange(len(number))
    return (*number[:index], number[index] + random.choice([-q, -1, 1, q]), *number[index + 1 :])


def damaged(certificate, random):
    parts, q = list(certificate.parts), certificate.columns
    jumps = [index for index, part in enumerate(parts) if isinstance(part, Jump)]
    index = random.choice(jumps) if jumps and random.random() < 0.4 else random.randrange(len(parts))
    part, kind = parts[index], random.randrange(6)
    if kind == 0:
        return certificate._replace(twin=random.choice([None, *range(len(parts))]))
    if kind == 1:
        return certificate._replace(columns=q + random.choice([-1, 1, q]))
    if kind == 2:
        del parts[index]
    elif isinstance(part, Jump):
        change = {"rows": part.rows - 1} if kind == 3 else {"skipped": nudged(part.skipped, random, 5)}
        parts[index] = part._replace(**change)
    else:
        parts[index] = (
            Break(part.pile, part.value ^ 1) if kind == 3 else Break(nudged(part.pile, random, q), part.value)
        )
    return certificate._replace(parts=tuple(parts))


@pytest.mark.parametrize(
    ("text", "nim"), [("1,2,300", False), ("2,5,401", True), ("3,200..260", False), ("3,301,603", False)]
)
def test_a_damaged_certificate_is_rejected_unless_it_is_still_right(text, nim):
    takes, random, rejected = parse_takes(text), Random(2), 0
    sound = prove_set(takes, ProofBudget(SET_WORK), nim=nim)
    truth = [value if nim else min(value, 1) for value in nim_values(list(takes), 5000)]
    for _ in range(100):
        certificate = damaged(sound, random)
        try:
            check_set(takes.spans, certificate, free)
        except RejectedError:
            rejected += 1
        else:
            assert list(map(Columns(certificate).value, range(5000))) == truth
    assert rejected >= 80


@pytest.mark.parametrize("text", ["1,4,k", "2,k,k+1", "1,k..2k", "3,k,2k+1"])
def test_a_damaged_class_is_rejected_unless_it_is_still_right(text):
    family, random, rejected = TakesFamily(text), Random(3), 0
    spans, sound = linear_takes(family).spans, find_proof(family).classes
    for _ in range(60):
        classes, index = list(sound), random.randrange(len(sound))
        each = classes[index] = sound[index]._replace(certificate=damaged(sound[index].certificate, random))
        try:
            k = check_classes(spans, classes, free)[index] + 3 * each.modulus
        except RejectedError:
            rejected += 1
        else:
            columns = Columns(each.certificate, k // each.modulus)
            assert [columns.value(n) == 0 for n in range(3000)] == losing(family.at(k), 3000)
    assert rejected >= 40


def test_a_jump_one_row_too_far_is_rejected():
    takes = parse_takes("300,302,603")
    sound = prove_set(takes, ProofBudget(SET_WORK))
    index, jump = next((index, part) for index, part in enumerate(sound.parts) if isinstance(part, Jump))
    parts = (*sound.parts[:index], jump._replace(skipped=(jump.skipped[0] + 1,)))
    with pytest.raises(RejectedError, match="events meet"):
        check_set(takes.spans, sound._replace(parts=parts), free)


def test_other_takes_and_missing_ks_are_rejected():
    family = TakesFamily("1,2,k")
    spans, classes = linear_takes(family).spans, find_proof(family).classes
    with pytest.raises(RejectedError, match="each k once"):
        check_classes(spans, classes[1:], free)
    with pytest.raises(RejectedError, match="other takes"):
        check_classes(linear_takes(TakesFamily("1,2,k+3")).spans, classes, free)
    check_tables([3], lambda k: family.at(k).spans, {3: Table("1000", 4)})
    for tables in {}, {3: Table("100", 3)}, {3: Table("1000", 3)}, {3: Table("1000", 0)}:
        with pytest.raises(RejectedError):
            check_tables([3], lambda k: family.at(k).spans, tables)


def test_the_checker_imports_only_the_certificate():
    nodes = ast.walk(ast.parse(inspect.getsource(checker)))
    imported = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    assert [name.split(".")[-1] for name in imported if name.startswith("laststone")] == ["certificate"]
