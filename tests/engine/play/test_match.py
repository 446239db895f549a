import pytest

from laststone.engine import InputError, Move, Rules
from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.play.match import Match, Players, Seat
from laststone.engine.rulesets.catalogue import OWN_GAME, VARIANTS, setup_at


def played(*takes, variant="bash", **players):
    match = Match.begin(VARIANTS[variant].set_up({Setting.PILE: "6"}), Players(**players))
    for take in takes:
        match = match.play(Move(0, take))
    return match


def test_the_ending_decides_the_winner():
    assert played(2, 2, 2).winner is Seat.HOME
    assert played(2, 2, 2, variant="bash-misere").winner is Seat.AWAY
    assert played(2, 2).winner is None


def test_undo_stops_at_a_persons_decisions():
    assert played(1, 1, 1, 1).undone().game.cursor == 2
    assert played(1, 1, 1, 1, computer=None).undone().game.cursor == 3
    assert played(1, starter=Seat.AWAY).undone() is None
    assert not played(1, starter=Seat.AWAY).has_begun


def test_a_new_move_replaces_the_undone_ones():
    match = played(1, 1).undone().play(Move(0, 3))
    assert match.game.moves == (Move(0, 3),)
    assert match.redone() is None


@pytest.mark.parametrize("move", [Move(0, 0), Move(0, 4), Move(1, 1), Move(-1, 1)])
def test_an_illegal_move_is_refused(move):
    with pytest.raises(InputError):
        played().play(move)


@pytest.mark.parametrize(
    ("variant", "setting", "text"),
    [("bash", Setting.K, "0"), ("own", Setting.TAKES, "0"), ("nim", Setting.PILES, "1 2 3 4 5 6 7 8 9")],
)
def test_a_mistake_names_its_setting(variant, setting, text):
    with pytest.raises(SettingError) as raised:
        VARIANTS[variant].set_up({setting: text})
    assert raised.value.setting is setting


def test_a_position_keeps_its_named_game_where_that_can_express_it():
    count, strip = VARIANTS["count-to-100"].set_up(), VARIANTS["1-2-k"].set_up()
    joined = setup_at(count, count.rules, (73,))
    assert (joined.variant, joined.picture.numbering.shown(joined.start[0])) == (count.variant, 27)
    assert setup_at(strip, Rules("1,2,9"), (5,), k=9).variant is strip.variant
    other = setup_at(strip, Rules("1,4,9"), (5, 6))
    assert (other.variant, other.rules, other.start, other.picture) == (
        OWN_GAME,
        Rules("1,4,9"),
        (5, 6),
        strip.picture,
    )


def test_the_rules_of_a_count_that_can_get_stuck_name_its_target():
    assert str(VARIANTS["dudeney-37"].set_up().rules_in_words).endswith(
        "Never go past 37. Whoever cannot move loses."
    )
