"""A judged move, in words."""

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message, sentences
from laststone.engine.core.picture import VOICES
from laststone.engine.pictures.pile import row_size
from laststone.engine.play.review import Judgement, Merit
from laststone.engine.rulesets.subtraction.rules import Move, Position, after, live_piles
from laststone.engine.rulesets.subtraction.solver import Solver
from laststone.engine.rulesets.variants import Picture, Telling

_PLAIN = {
    Merit.KEPT_THE_WIN: QT_TRANSLATE_NOOP("engine", "A winning move."),
    Merit.ALREADY_LOST: QT_TRANSLATE_NOOP("engine", "No move could win from here."),
    Merit.NOT_KNOWN: QT_TRANSLATE_NOOP("engine", "Whether that was a good move is not known."),
    Merit.THREW_AWAY_THE_WIN: QT_TRANSLATE_NOOP("engine", "That threw away a win."),
}


def judgement_in_words(solver: Solver, position: Position, judgement: Judgement, telling: Telling) -> Message:
    verdict, better = Message(_PLAIN[judgement.merit]), judgement.better
    if better is None:
        return verdict
    voice = VOICES[telling.picture]
    instead = Message(
        voice.better if len(position) == 1 else voice.better_of_several,
        take=better.take,
        pile=better.pile + 1,
        left=telling.shown(position[better.pile] - better.take),
        why=_why_losing(solver, position, better, telling),
    )
    return sentences(verdict, instead)


def _why_losing(solver: Solver, position: Position, move: Move, telling: Telling) -> Message:
    left, size = after(position, move), row_size(solver)
    if not live_piles(solver.rules, left):
        return Message(QT_TRANSLATE_NOOP("engine", "which wins at once"))
    if size is None or len(position) > 1:
        return Message(QT_TRANSLATE_NOOP("engine", "a losing position for the other player"))
    if telling.picture is Picture.COUNT:
        steps = QT_TRANSLATE_NOOP("engine", "from which steps of {size} lead to {target}")
        return Message(steps, size=size, target=telling.target)
    return Message(
        QT_TRANSLATE_NOOP("engine", "one more than a multiple of {size}")
        if solver.rules.misere
        else QT_TRANSLATE_NOOP("engine", "a multiple of {size}"),
        size=size,
    )
