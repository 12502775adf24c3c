"""A seat whom the enemy shoots at: whose dice are whose, and what it is told of the cause."""

import json

import pytest

from ryf_tui.engine.errors import Refused
from tests.seating.tables import HIT, chair, game, read_by, unit

PINNED = "set Ann F=40\nheal Ann 200\nsuppress Hans at=B2 force"


@pytest.mark.parametrize("given", ["accept", f'accept do="{HIT} mod=1"'])
def test_a_players_faces_are_not_taken_for_the_fire_that_meets_them(given):
    gm = game(PINNED)
    chair().act(HIT)
    assert gm.run(given).fields["success"]
    # A Garand does 2d10+10, and Hans had 60.
    assert unit(gm, "Hans").hp == 60 - (2 + 3 + 10)
    assert "Ann typed the dice: 6 6 6 2 3" in read_by("Ann")
    gm.run("note later")
    gm.run("amend 1 note sooner")
    assert unit(gm, "Hans").hp == 45


def test_a_player_cannot_choose_the_enemys_damage():
    gm = game(f"{PINNED}\nhouse trust")
    chair().act("move Ann B1 dice=1")
    gm.follow()
    assert "The program rolled for Ann" in read_by("Ann")


@pytest.mark.parametrize(
    ("line", "faces"),
    [
        ("throw Ann at=E2", "9 9 9 1 2 3"),
        ("check Ann notice vs=10", "4 5 6"),
        ("firstaid Ann Bob", "3"),
        ("treat Ann Bob", "9 9 9"),
        ("melee Ann Near", "7 7 7"),
    ],
)
def test_each_kind_of_roll_takes_the_players_faces(line, faces):
    gm = game("add Near side=axis F=20 at=C2\ndamage Bob 5")
    chair().act(f"{line} dice={faces.replace(' ', ',')}")
    gm.run("accept force")
    assert f"Ann typed the dice: {faces}" in read_by("Ann")


def test_a_seat_is_warned_of_suppression_but_not_told_the_weapon():
    game(PINNED)
    ann = chair()
    assert "Ann is under SUPPRESSING FIRE" in ann.act("odds attack Ann Hans")["text"]
    view = ann.view()
    assert [cell["text"] for cell in view["panes"][0]["rows"][0]] == ["B2", "suppressed"]
    assert "mp40" not in json.dumps(view).lower()


def test_suppressing_fire_is_named_as_the_cause_of_its_wounds():
    game(f"{PINNED}\nmove Ann B1")
    log = read_by("Bob")
    assert "damage. Ann" in log[log.index("Ann is caught in suppressing fire") + 1]


def test_so_is_a_shot_from_the_dark():
    game("house fog\nhouse night=10\nattack Man1 Bob mod=20 dice=9,9,9,1,1 force")
    log = read_by("Bob")
    assert "damage. Bob" in log[log.index("Bob is hit by someone unseen") + 1]
    assert not any("fires" in line for line in log)


def test_a_form_proposes_nobody_who_is_only_remembered():
    game("house fog\nremove Men\nmove Hans E6 force")
    ann = chair()
    assert [unit["name"] for unit in ann.view()["report"]["units"] if unit.get("last_seen")] == ["Hans"]
    form = ann.form("attack")
    assert (form["picks"], form["line"]) == ([], "attack Ann")


def test_one_who_is_down_is_told_so():
    game("damage Ann 25")
    assert chair().view()["turn"] == {"mine": False, "out": True, "ahead": 0, "text": "You are out of action"}
    with pytest.raises(Refused, match="Ann is unconscious"):
        chair().act("attack Ann Hans")


def test_a_seat_learns_nothing_of_the_commanders_mind():
    gm = game("stance Hans assault\nstance Men ambush\nset Ann,Bob F=40\nheal Ann,Bob 200\nnext")
    why = gm.run("suggest").fields["why"]
    assert why in gm.run("auto").text
    ann = chair()
    told = json.dumps([ann.view(), ann.whole_log(), ann.actions()]).lower()
    assert "hans fires" in told or "hans moves" in told
    assert not [word for word in (why.lower(), "stance:", '"stance"', "assault", "ambush") if word in told]
    for line in ("suggest", "auto", "stance Ann hold"):
        with pytest.raises(Refused, match="is the GM's to give"):
            ann.act(line)


@pytest.mark.parametrize(
    ("language", "advice"),
    [("en", "There is nothing that Ann can hit."), ("es", "No hay nada a lo que Ann pueda acertar.")],
)
def test_a_forms_advice_names_no_key(language, advice):
    game("remove axis")
    form = chair().form("attack", language=language)
    assert (form["refusal"], form["instead"]) == (advice, "move")


@pytest.mark.parametrize("command", ["firstaid", "treat"])
def test_aid_is_proposed_for_a_wounded_friend_at_hand(command):
    game("add Far side=allies F=7 at=K9\ndamage Far 15\ndamage Bob 3")
    assert chair().form(command)["line"] == f"{command} Ann Bob"
