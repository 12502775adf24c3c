from copy import copy
from functools import cache

import pytest
from icepool import d100

from ryf_tui.engine.errors import Forbidden, Refused
from ryf_tui.games.comandos.bands import strip
from tests.harness import Table, ryf

BOOK_45 = {
    "high_success": range(1, 7),
    "medium_success": range(7, 40),
    "low_success": range(40, 46),
    "low_failure": range(46, 50),
    "medium_failure": range(50, 96),
    "high_failure": range(96, 101),
}


@cache
def _empty_table():
    return Table(system="comandos")


def look_up(line):
    return copy(_empty_table()).do(line)


@pytest.mark.parametrize(("degree", "faces"), BOOK_45.items())
def test_the_books_example_of_skill_45(degree, faces):
    assert {look_up(f"check skill=45 dice={face}")["degree"] for face in faces} == {degree}


def test_the_look_up_works_from_the_shell_with_no_units():
    ran = ryf("run", "./new.toml", "--system", "comandos", "--json", stdin="check skill=45 mod=-20 dice=46\n")
    assert ran.status == 0
    assert ran.json[0].items() >= {"degree": "medium_success", "total": 26, "success": True}.items()


@pytest.mark.parametrize(
    ("line", "degree"),
    [
        ("skill=45 mod=20 dice=26", "low_failure"),
        ("skill=45 mod=40 dice=90", "medium_failure"),
        ("skill=95 mod=-60 dice=96", "high_failure"),
        ("skill=45 mod=-20 dice=3", "high_success"),
        ("skill=12 dice=9", "high_success"),
        ("skill=12 dice=10", "low_success"),
        ("skill=5 dice=5", "high_success"),
        ("skill=5 dice=6", "medium_failure"),
        ("skill=90 dice=95", "low_failure"),
        ("skill=120 dice=95", "medium_success"),
        ("45 dice=46", "low_failure"),
    ],
)
def test_the_degree_is_read_from_the_modified_roll(line, degree):
    assert look_up(f"check {line}")["degree"] == degree


@pytest.mark.parametrize(("word", "total"), [("easy", 30), ("N", 50), ("difícil", 70), ("MD", 90)])
def test_difficulties(word, total):
    assert look_up(f"check skill=45 difficulty={word} dice=50")["total"] == total


def test_very_easy_needs_no_roll():
    result = look_up("check skill=5 difficulty=very_easy dice=99")
    assert (result["success"], result["unused_dice"]) == (True, [99])


def test_the_log_shows_the_sum(table):
    text = table.do("check Ana jump difficulty=hard mod=-5 dice=44")["text"]
    assert text == "Ana: 44+15 = 59 vs Jump 60 (hard +20, mod -5): low success"


def test_a_high_failure_costs_morale(table):
    table.do("check Ana jump dice=96\nhouse morale=3\ncheck Ana jump dice=100\ncheck Ana jump dice=95")
    assert table.unit("Ana")["morale"] == 10 - 1 - 3


def test_a_missing_skill_says_so(table):
    assert "Swim 10 untrained" in table.do("check Ana swim dice=50")["text"]


def test_odds_by_degree_are_the_books_bands():
    odds = look_up("odds check skill=45")
    assert odds["chance"] == 0.45
    assert odds["degrees"] == {degree: len(faces) / 100 for degree, faces in BOOK_45.items()}
    assert look_up("odds check skill=90 mod=-20")["chance"] == 0.95


def test_the_bands_are_drawn_to_scale():
    assert strip(45, width=100) == "█" * 6 + "▒" * 33 + "░" * 6 + "-" * 4 + "x" * 46 + "!" * 5
    assert {len(strip(skill, width=19)) for skill in range(201)} == {19}


def test_two_actions_are_both_at_plus_20_and_the_basic_one_is_first(table):
    checks = table.do("combine Ana rifle jump dice=40,26")["checks"]
    assert [(c["skill"], c["total"], c["success"]) for c in checks] == [(60, 60, True), (45, 46, False)]
    assert table.do("odds combine Ana rifle jump")["chance"] == pytest.approx(0.25 * 0.40)


@pytest.mark.parametrize(("skills", "first"), [("run jump", 45), ("jump run", 60), ("smg mg", 50)])
def test_otherwise_the_gm_picks_the_main_action(table, skills, first):
    assert table.do(f"combine Ana {skills}")["skill"] == first


@pytest.mark.parametrize("skill", ["forgery", "auxilios"])
def test_some_skills_are_never_combined(table, skill):
    with pytest.raises(Forbidden, match="cannot be combined"):
        table.do(f"combine Ana run {skill}")


@pytest.mark.parametrize(("face", "total"), [(6, 10), (39, 30)])
def test_a_good_success_earns_one_second_action(table, face, total):
    table.do(f"start\ncheck Ana run action dice={face}")
    assert table.do("attack Ana Hans dice=10,1")["total"] == total
    with pytest.raises(Forbidden, match="already acted"):
        table.do("check Ana run action")


@pytest.mark.parametrize("face", [40, 46])
def test_a_low_success_or_a_failure_earns_none(table, face):
    table.do(f"start\ncheck Ana run action dice={face}\ncheck Ana jump")
    with pytest.raises(Forbidden, match="already acted"):
        table.do("attack Ana Hans")


@pytest.mark.parametrize(
    ("dice", "winner"),
    [("20,40", "Ana"), ("30,40", "Bob"), ("25,40", None), ("50,70", "Ana"), ("95,96", "Ana")],
)
def test_the_larger_margin_wins_a_race(table, dice, winner):
    assert table.do(f"oppose Ana run Bob run dice={dice}")["winner"] == winner


def margin(skill):
    return d100.map(lambda face: skill - face - 1000 * (face >= 96))


def test_opposed_odds_against_icepool(table):
    odds = table.do("odds oppose Ana run Bob")
    assert odds["chance"] == pytest.approx(float((margin(45) > margin(60)).probability(True)))
    assert odds["draw"] == pytest.approx(float((margin(45) == margin(60)).probability(True)))


@pytest.mark.parametrize(("dice", "winner"), [("1,60", "Bob"), ("40,61", "Ana"), ("80,61", "Bob")])
def test_the_higher_rank_wins_just_by_making_the_roll(table, dice, winner):
    table.do("set Bob rank=sergeant")
    assert table.do(f"contest Ana Bob disobey dice={dice}")["winner"] == winner


def test_contest_odds_against_icepool(table):
    table.do("set Bob rank=sergeant")
    senior = margin(60).map(lambda value: value + 1000 * (value >= 0))
    expected = float((margin(45) > senior).probability(True))
    assert table.do("odds contest Ana Bob")["chance"] == pytest.approx(expected)


def test_equals_compare_margins(table):
    assert "Bob gives in" in table.do("contest Ana Bob dice=1,60")["text"]


def test_the_deposed_lose_the_benefit_of_rank(table):
    with pytest.raises(Forbidden, match="not an officer"):
        table.do("contest Ana Bob depose")
    table.do("set Bob rank=captain")
    with pytest.raises(Forbidden, match="outranks"):
        table.do("contest Ana Bob impose")
    table.do("contest Ana Bob depose dice=10,70")
    assert table.unit("Bob")["deposed"]
    assert table.do("contest Ana Bob dice=1,60")["winner"] == "Ana"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("check", "Name a unit"),
        ("check skill=jump", "Name a unit"),
        ("check skill=-5", "from 0 to 200"),
        ("check skill=45 dice=101", "cannot show 101"),
        ("check Ana juggling", "No skill"),
        ("check skill=45 difficulty=very", "could be"),
        ("oppose Ana run Ana", "both sides"),
    ],
)
def test_refusals(table, line, reason):
    with pytest.raises(Refused, match=reason):
        table.do(line)
