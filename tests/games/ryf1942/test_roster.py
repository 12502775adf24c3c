"""Names, options, characters and templates."""

import pytest

from ryf_tui.engine.errors import Forbidden, Refused
from ryf_tui.games.ryf1942.rules.characters import traits
from tests.harness import Table


def names(table):
    return [unit["name"] for unit in table.show()["units"]]


def test_no_number_is_used_twice():
    table = Table("add Hans count=3\nremove hans3\nadd hans count=1\nadd Otto\nadd otto")
    assert names(table) == ["Hans 1", "Hans 2", "hans 4", "Otto", "otto 2"]


def test_names_match_exactly_then_by_prefix_or_word_and_a_doubt_is_refused():
    table = Table(
        'add Müller\nadd Mull\nadd "Sgt O\'Brien"\nadd "Ruiz, Eva"\nhurt mull 1\nhurt MULLE 2\nhurt "o\'b,ruiz, eva" 3'
    )
    assert [unit["hp"] for unit in table.show()["units"]] == [16, 17, 15, 15]
    with pytest.raises(Refused, match="Müller, Mull"):
        table.do("hurt mu 1")


def test_group_selectors():
    table = Table("add A1 side=allies at=barn\nadd A2 side=allies squad=Red\nadd X1 side=axis at=barn")
    table.do("hurt allies 1\nhurt @barn 2\nhurt red,eje,A2 4")
    assert [unit["hp"] for unit in table.show()["units"]] == [15, 13, 12]


def test_a_place_that_is_being_named_matches_only_in_full():
    table = Table("add Ann at=barn\nadd Bob\nmove Bob BARN")
    assert table.unit("Bob")["at"] == "barn"
    assert "New place: bar. It is not barn." in table.do("move Bob bar")["text"]


@pytest.mark.parametrize(
    "command",
    [
        "set Ann name=bob",
        "set Ann name=axis",
        "set Ann squad=Bob",
        f"add {'x' * 61} force",
        "add Man count=5000 force",
        "add Man F=0 force",
        "add @home",
        "hurt Ann 1001d6 force",
        "hurt Ann -3",
    ],
)
def test_what_force_cannot_override(command):
    with pytest.raises(Refused) as refusal:
        Table("add Ann\nadd Bob").do(command)
    assert not isinstance(refusal.value, Forbidden)


def test_set_keeps_wounds_and_clears_flags():
    table = Table("add Ann hidden\nhurt Ann 4\nset Ann F=8 hidden=no")
    assert (table.unit("Ann")["hp"], table.unit("Ann")["hidden"]) == (20, False)


@pytest.mark.parametrize(
    ("kind", "level", "defence"), [("medic", 3, 1), ("medic", 4, 2), ("conductor", 6, 3), ("soldier", 7, 4)]
)
def test_defence_by_class_and_level(kind, level, defence):
    table = Table(f"add Ann class={kind} level={level}")
    assert (table.unit("Ann")["defence"], table.unit("Ann")["skills"]) == (defence, {})


@pytest.mark.parametrize(
    ("kg", "penalty", "run"), [(14, 0, 40), (14.5, -2, 30), (22, -2, 30), (23, -4, 20), (35, -4, 20)]
)
def test_load_at_physique_seven(kg, penalty, run):
    table = Table(f"add Ann F=7 climb=1 load={kg}\nmove Ann barn")
    assert table.do("check Ann climb vs=10 rolled=10")["total"] == 10 + penalty
    assert traits.paces(table.scene(), table.state.units[0])["run"] == run


def test_an_overloaded_unit_cannot_move():
    table = Table('add Ann F=7 weapon=mg42 tripod crew=1 spare=1 gear="field radio"\nmove Ann barn')
    with pytest.raises(Forbidden, match=r"35\.5 kg"):
        table.do("set Ann load=0.5\nmove Ann road")


def test_a_character_gets_class_bonuses_and_starting_weapons():
    table = Table("create Eva class=sniper nationality=soviet F=5 D=8 I=4 P=8 ranged=5 camouflage=2")
    eva = table.unit("Eva")
    assert (eva["pc"], eva["side"], eva["skills"]) == (True, "allies", {"ranged": 8, "camouflage": 6})
    assert [weapon["name"] for weapon in eva["weapons"]] == ["Mosin-Nagant", "Tokarev TT-33"]
    assert table.state.units[0].weapons[0].scope
    assert table.do("create Al bonus=ranged,notice ranged=5") and table.unit("Al")["skills"] == {
        "ranged": 9,
        "notice": 4,
    }


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ("F=8", "over the budget by 1"),
        ("F=3", "4 to 10"),
        ("ranged=6", "5 points at most"),
        ("ranged=5 heavy=5 melee=5 brawl=5 swim=5 climb=5 track=5 pilot=5 search=1", "Skills are over"),
        ("weapon=mg42", "does not start with"),
        ("speaks=French languages=1", "0 at most"),
        ("bonus=ranged", "chooses 0 skills"),
    ],
)
def test_an_illegal_character_is_refused(table, options, fault):
    with pytest.raises(Forbidden, match=fault):
        table.do(f"create Eva class=medic {options}")


def test_every_template_is_legal_under_the_budgets(table):
    content = table.rules.content
    assert len(content.templates) == 22
    for spec in content.templates:
        kind = next(row for row in content.classes if row.name == spec.character_class)
        bought = sorted(points - kind.bonuses.get(skill, 0) for skill, points in spec.skills.items())
        if kind.chosen:
            bought = [*bought[:-2], *(points - 4 for points in bought[-2:])]
        attributes = [spec.F, spec.D, spec.I, spec.P]
        assert sum(attributes) == 25 and min(attributes) >= 4 and max(attributes) <= 10, spec.name
        assert sum(bought) <= 40 and min(bought) >= 0 and max(bought) <= 5, spec.name
        assert kind.bonuses.keys() <= spec.skills.keys(), spec.name


def test_a_side_settles_which_template(table):
    table.do("add Hans from=rifleman side=axis D=5")
    assert (table.unit("Hans")["weapon"]["name"], table.unit("Hans")["D"]) == ("Mauser Kar 98K", 5)
    with pytest.raises(Refused, match="US rifleman, German rifleman"):
        table.do("add Joe from=rifleman")


def test_a_square_off_the_map_is_no_new_place():
    table = Table("map 20 12\nadd Karl at=T5")
    for line in ("move Karl U5", "move Karl t13", "add Otto at=AB40", "set Karl at=U5", "smoke U5"):
        with pytest.raises(Refused, match="is off the map, which ends at T12"):
            table.do(line)
    table.do("move Karl HQ1\nmove Karl MG42")
    assert table.state.places == ("HQ1", "MG42")


def test_bare_hands_with_two_kinds_of_dice_are_refused_in_plain_words():
    with pytest.raises(Refused, match="Bare hands do a number, or one kind of dice with a bonus"):
        Table("house unarmed=2d6+1d4")


def test_curly_quotes_group_words_that_would_otherwise_be_refused():
    table = Table("add “Big Joe” at=«old mill»\nadd «Tiny»\nnote he said “no”")
    assert [(unit.name, unit.at) for unit in table.state.units] == [("Big Joe", "old mill"), ("«Tiny»", "")]
    assert table.state.notes[0].text == "he said “no”"
