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
    screen.type(mission).press("enter", "enter", "s")
    state = screen.session.state
    assert [unit.name for unit in state.characters] == list(BONUSES)
    assert state.round == 1 and state.terrain and all(unit.at for unit in state.characters)
