"""The mistakes that most pupils of a class made at their first go."""

from collections import Counter
from collections.abc import Iterator

from laststone.engine.core.messages import Message
from laststone.engine.exercises.trap_words import trap_words
from laststone.engine.lessons.results.class_results import ClassResults
from laststone.engine.lessons.results.outcome import first_go
from laststone.engine.lessons.results.pupil_work import stage_name
from laststone.engine.lessons.results.result_file import Result
from laststone.engine.lessons.stage import Stage
from laststone.engine.lessons.starts import name_of
from laststone.engine.lessons.work import Work

_MOST_LISTED = 6
_MOST_OF_A_KIND = 2
"""Or a page of wrong marks would hide every other mistake."""


def commonest_mistakes(results: ClassResults) -> list[Message]:
    """The commonest first. A pupil counts once for each. One pupil's is told only if no two share any."""
    spellings: dict[str, str] = {}
    counts = Counter(mistake for row in results.rows for mistake in _mistakes_of(row.result, spellings))
    least = min(max(counts.values(), default=0), 2)
    lines, kinds = [], Counter[str]()
    # Among equals, a rule tells most.
    ranked = sorted(counts, key=lambda each: (-counts[each], "words" not in each[1].arguments))
    for place, mistake in ranked:
        count = counts[place, mistake]
        kinds[mistake.template] += 1
        if count >= least and kinds[mistake.template] <= _MOST_OF_A_KIND:
            line = mistake.given(count=count, pupils=len(results.rows))
            lines.append(Message("{stage}: {mistake}", stage=place, mistake=line) if place else line)
    return lines[:_MOST_LISTED]


def _mistakes_of(result: Result, spellings: dict[str, str]) -> list[tuple[Message | str, Message]]:
    """Each once, with the name of its stage if the lesson has more than one game."""
    lesson = result.lesson
    is_one_game = len({stage.setup.rules_in_words for stage in lesson.stages}) == 1
    mistakes = (
        ("" if is_one_game else stage_name(lesson, index), mistake)
        for index, (stage, score) in enumerate(zip(lesson.stages, result.scores, strict=True))
        for mistake in _mistakes_in(stage, first_go(score) or Work(), spellings)
    )
    return list(dict.fromkeys(mistakes))


def _mistakes_in(stage: Stage, work: Work, spellings: dict[str, str]) -> Iterator[Message]:
    """`spellings` holds how each rule was first typed, so that capitals or a stop make no new rule."""
    setup, wording = stage.setup, trap_words(stage.setup.picture)
    for rule in work.rules:
        if not rule.is_right:
            words = spellings.setdefault(rule.words.casefold().strip(".!。"), rule.words)
            yield Message("{count} of {pupils} tried “{words}”", words=words)
    for position in work.wrong_marks:
        yield Message(wording.wrongly_marked, position=name_of(setup, position))
    for position in work.missed_traps:
        yield Message(wording.missed, position=name_of(setup, position))
    for answer in work.answers:
        if answer.is_right:
            continue
        if answer.starts is False:
            yield Message("{count} of {pupils} chose not to start where they could win.")
        elif answer.left is None:
            yield Message(wording.started_wrongly)
        elif answer.starts:
            yield Message(wording.left_none)
        else:
            where = name_of(setup, answer.position)
            yield Message("{count} of {pupils} threw away a win from {position}.", position=where)
