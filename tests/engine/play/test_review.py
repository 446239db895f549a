from hypothesis import given
from hypothesis import strategies as st

from laststone.engine import Move, Rules
from laststone.engine.core.game import Game
from laststone.engine.play.review import Merit, review
from tests.oracle import Oracle


@given(
    st.sets(st.integers(1, 8), min_size=1, max_size=4),
    st.booleans(),
    st.lists(st.integers(0, 14), min_size=1, max_size=3).map(tuple),
    st.data(),
)
def test_review_agrees_with_exhaustive_search(takes, misere, start, data):
    oracle, game = Oracle(takes, misere), Game(Rules(takes, misere=misere), start)
    while not game.is_over:
        game = game.play(Move(*data.draw(st.sampled_from(oracle.moves(game.position)))))
    judgements = review(game.rules.solver(start), game)
    for position, move, (merit, better) in zip(game.positions[:-1], game.moves, judgements, strict=True):
        winning = oracle.winning_moves(position)
        if not winning:
            assert (merit, better) == (Merit.ALREADY_LOST, None)
        elif (move.pile, move.take) in winning:
            assert (merit, better) == (Merit.KEPT_THE_WIN, None)
        else:
            assert merit is Merit.THREW_AWAY_THE_WIN
            assert (better.pile, better.take) in winning


def test_a_move_beyond_the_solvers_reach_is_not_judged():
    game = Game(Rules("squares"), (10**18 + 1,)).play(Move(0, 10**18)).play(Move(0, 1))
    merits = [judged.merit for judged in review(game.rules.solver((1,)), game)]
    assert merits == [Merit.NOT_KNOWN, Merit.KEPT_THE_WIN]
