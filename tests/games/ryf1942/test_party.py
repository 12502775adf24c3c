"""The ready party, and a mission with it from the first screen."""

import pytest

from ryf_tui import systems
from ryf_tui.ui.screens.picker import Picker
from tests.harness import Screen, Table

# From the book's table of classes. The soldier's are his player's choice.
BONUSES = {
    "Hale": {"ranged": 4, "notice": 4},
    "Novak": {"heavy": 3, "artillery": 2},
    "Quinn": {"ranged": 3, "camouflage": 4},
    "Ortega": {"signals": 2, "explosives": 3},
    "Lowell": {"pilot": 3, "mechanics": 2},
    "Weiss": {"medicine": 5},
}


@pytest.mark.parametrize("name", BONUSES)
def test_create_accepts_each_of_the_party_with_no_point_left(name):
    ready = next(unit for unit in Table('import "Ready party"').state.units if unit.name == name)
    firearms = [held.weapon for held in ready.weapons if held.capacity]
    words = [f"create {name} class={ready.character_class} rank={ready.rank}"]
    words += [f"{key}={getattr(ready, key)}" for key in "FDIP"]
    words += [f"{key}={points - BONUSES[name].get(key, 0)}" for key, points in ready.skills.items()]
    words += [f'{slot}="{weapon}"' for slot, weapon in zip(("weapon", "sidearm"), firearms, strict=False)]
    words += [f"speaks={ready.speaks}"] if ready.speaks else []
    words += ["bonus=ranged,notice"] if name == "Hale" else []
    table = Table()
    assert "unspent" not in table.do(" ".join(words))["text"]
    made = table.state.units[0]
    assert (made.skills, made.hp, made.pc, made.side) == (ready.skills, ready.hp, True, "allies")
    assert [(held.weapon, held.scope) for held in made.weapons] == [
        (held.weapon, held.scope) for held in ready.weapons if held.capacity
    ]


@pytest.mark.parametrize("mission", ["Caen", "Carentan"])
def test_the_first_screen_sets_the_party_on_a_missions_map(mission):
    screen = Screen(lambda desk: Picker(desk, systems.names(), systems.find_game))
    screen.type(mission).press("enter", "enter", "s", "enter")
    state = screen.session.state
    assert [unit.name for unit in state.characters] == list(BONUSES)
    assert state.round == 1 and state.terrain and all(unit.at for unit in state.characters)


@pytest.mark.parametrize(
    "kind", ["Soldier", "Support", "Sniper", "Sapper", "Driver", "Medic", "Spy", "Interpreter"]
)
def test_enter_at_every_step_makes_a_legal_character_with_one_command(tmp_path, kind):
    screen = Screen.on(tmp_path / "game.toml")
    screen.press("C").fill(Class=kind).press("enter", "enter", "enter", "enter")
    state = screen.session.state
    assert (state.commands, state.units[0].name, state.units[0].character_class) == (1, f"{kind} 1", kind)
    assert "unspent" not in screen.text


def test_the_proposed_points_give_way_to_those_typed(tmp_path):
    screen = Screen.on(tmp_path / "game.toml")
    screen.press("C").type("Ann").press("enter").type("10").press("enter", "escape", "enter")
    assert "Swim" not in screen.text
    screen.press(" ").fill(Swim="5").press("enter", "enter")
    ann = screen.session.state.units[0]
    assert (ann.F, ann.F + ann.D + ann.I + ann.P) == (10, 25)
    assert (ann.skills["swim"], sum(ann.skills.values())) == (5, 40 + 4 + 4)
