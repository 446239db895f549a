"""The name under which a lesson's stars are filed.

It is a hash of the title and of each stage's task and game, so stars outlast a new file name or a mended
instruction. Stored stars are found by it, so what is hashed must never change, whatever a file looks like.
Each game is hashed as its code in the earliest format version that had such a game.
"""

import json
import re
from hashlib import sha256

from laststone.engine.core.settings import Setting
from laststone.engine.lessons.stage import Lesson, Stage
from laststone.engine.rulesets.catalogue.own_game import OWN_GAME

_FIRST_GAMES = re.compile(
    r"(bash|bash-misere|count-to-100|1-2-k|nim|nim-misere|subtract-a-square|subtract-a-prime|got-it):.*"
)
_FIRST_TAKE = re.compile(r"\d+(\.\.\d+)?|any|squares|primes|fibonacci|factorials|powers of \d+")


def lesson_id(lesson: Lesson) -> str:
    asked = [(stage.task.value, _earliest_code(stage)) for stage in lesson.stages]
    return "lesson-" + sha256(json.dumps([lesson.title, asked]).encode()).hexdigest()[:16]


def _earliest_code(stage: Stage) -> str:
    setup, game = stage.setup, stage.code.partition(":")[2]
    written, numbering = setup.rules.written, setup.picture.numbering
    if Setting.MOVES in written:
        return f"LS3:{game}"
    is_plain = set(written) == {Setting.TAKES, Setting.ENDING}
    if not (is_plain and all(map(_FIRST_TAKE.fullmatch, written[Setting.TAKES].split(",")))):
        return f"LS2:{game}"
    if _FIRST_GAMES.fullmatch(game):
        return f"LS1:{game}"
    if setup.variant is OWN_GAME and setup.picture.name != "count":
        return "LS1:" + game.replace(":none:", ":")
    # Version 1 had one game for every count by steps of 1 to some number.
    most = re.fullmatch(r"1|(?:1,(?=2$)|1\.\.)(\d+)", written[Setting.TAKES])
    if setup.picture.name == "count" and most and not setup.rules.misere:
        count, players = numbering.shown(setup.start[0]), game.rpartition(":")[2]
        size = f"{count}..{numbering.last}" if count else numbering.last
        return f"LS1:count-to-100:{size}:{most[1] or 1}:{players}"
    return f"LS2:{game}"
