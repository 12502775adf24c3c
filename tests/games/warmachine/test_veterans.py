import pytest

from ryf_tui.engine.errors import Forbidden, Refused

BOOK = {
    "field": ["Prowl", "Pathfinder", "Camouflage", "Advance Deployment", "Ambush", "Fearless"],
    "melee": ["Combined Melee Attack", "Tough", "Magical Weapon", "+1 MAT", "Terror", "Fearless"],
    "ranged": [
        "Combined Ranged Attack",
        "Eyeless Sight",
        "Magical Weapon",
        "+1 RAT",
        "Gunfighter",
        "Fearless",
    ],
}


@pytest.mark.parametrize("table", BOOK)
def test_the_three_tables(land, table):
    assert [land.do(f"medal Guards {table} dice={n} force")["ability"] for n in range(1, 7)] == BOOK[table]
    with pytest.raises(Refused, match="every ability"):
        land.do("medal Guards force")


@pytest.mark.parametrize(("table", "ability"), [("melee", "Counter Charge"), ("ranged", "Sniper")])
def test_a_solo_gets_its_own_first_result(land, table, ability):
    assert land.do(f"medal Scout {table} dice=1 force")["ability"] == ability


@pytest.mark.parametrize(("outcome", "medals"), [("won", [2, 1]), ("drew", [1, 1]), ("lost", [1, 2])])
def test_the_winner_names_two_units(battle, outcome, medals):
    battle.do(f"result Blue {outcome}")
    assert [faction["medals"] for faction in battle.show()["factions"]] == medals


def test_who_may_have_a_medal(battle):
    battle.do("loss Lancers destroyed\nresult Blue won\nmedal Guards field")
    for unit in ("Guards", "Lancers", "Ironside", "Ash"):
        with pytest.raises(Forbidden):
            battle.do(f"medal {unit} field")
    battle.do("medal Scout field\nmedal Pikes melee")
    assert [faction["medals"] for faction in battle.show()["factions"]] == [0, 0]


def test_a_unit_keeps_to_its_table_and_rolls_a_repeat_again(battle):
    battle.do("set Guards table=melee abilities=tough,terror\nresult Blue won")
    with pytest.raises(Forbidden, match="keeps to its table"):
        battle.do("medal Guards field")
    assert battle.do("odds medal Guards")["chance"] == 1 / 4
    assert battle.do("medal Guards dice=2,5,3")["ability"] == "Magical Weapon"


@pytest.mark.parametrize(
    ("loss", "kept"),
    [
        ("models=5", ["Tough", "Terror"]),
        ("models=6", ["Tough"]),
        ("fleeing", ["Tough"]),
        ("models=7 fleeing", ["Tough"]),
        ("destroyed", []),
    ],
)
def test_losing_abilities(battle, loss, kept):
    battle.do(f"set Guards table=melee abilities=tough,terror\nloss Guards {loss}\nresult Blue won")
    assert battle.unit("Guards")["abilities"] == kept


def test_half_strength_is_counted_from_the_start_of_the_battle(met):
    met.do("set Guards lost=6 abilities=tough\ndecide Blue fight\ndecide Red fight")
    met.do("loss Guards models=2\nresult Blue won")
    assert met.unit("Guards")["abilities"] == ["Tough"]


def test_a_bond_is_a_note_on_a_jack(land):
    land.do('bond Ironside "bonded to Ash"')
    assert land.unit("Ironside")["bond"] == "bonded to Ash"
    with pytest.raises(Forbidden):
        land.do("bond Guards loyal")


def test_each_medal_on_offer_names_its_army(battle):
    battle.do("result Blue won")
    offered = battle.do("pending")["text"]
    assert "A medal for Guards of Blue" in offered
    assert "A medal for Pikes of Red" in offered


def test_a_batch_is_named_by_its_stem(land):
    land.do('add "Gun 1" Blue models=3\nadd "Gun 2" Blue models=3\nloss Gun models=1')
    assert [land.unit(name)["models"] for name in ("Gun 1", "Gun 2")] == [2, 2]
    with pytest.raises(Refused, match="could be Gun 1, Gun 2"):
        land.do("medal Gun field force")
