"""What holds of the commander in any fight."""

import random

import pytest

from benchmarks import commander as benchmark
from ryf_tui.engine.chances import percent
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.knowledge import Intelligence
from ryf_tui.games.ryf1942.rules.turns.objectives import verdict
from ryf_tui.games.ryf1942.rules.turns.stances import acting
from tests.harness import Screen, Table

KITS = ["frag", "molotov", "bayonet", "panzerfaust", "bazooka", "plastic", "luger", "flamethrower"]
MEN = ["rifleman", "NCO", "machine gunner", "sniper", "mortar crew", "driver", "gun crew"]
STANCES = ["hold", "advance", "advance", "assault", "ambush", "patrol", "withdraw"]
PLACES = ["house", "barn", "stable", "yard", "orchard", "meadow", "copse", "lane"]


def skirmish(seed):
    """Two squads a side with all sorts of arms: on the farm's map, in fog, among named places or on bare squares."""
    luck, kind = random.Random(seed), seed % 4
    lines = [["loadmap farm"], ["loadmap farm", "house fog"], [], ["map 30 20"]][kind] + ["house morale"]
    places = [f"{column}{luck.randint(1, 20)}" for column in "BEHKNQTW"] if kind == 3 else PLACES
    if kind == 2:
        lines += [f"dist {a} {b} {luck.randrange(10, 150, 5)}" for a in places for b in places if a < b]
    for army, model in (
        ("US", luck.choice(["jeep", "sherman"])),
        ("German", luck.choice(["251", "flak", "panzer"])),
    ):
        lines.append(f"add {army}Car vehicle={model} at={luck.choice(places)}")
        for squad in (f"{army}A", f"{army}B"):
            at = luck.choice(places)
            for name in (f"{squad}x", f"{squad}y", f"{squad}z"):
                flag = luck.choice(["", "", "", "hidden", "unaware"])
                lines.append(f'add {name} from="{army} {luck.choice(MEN)}" squad={squad} at={at} F=12 {flag}')
                lines.append(f"give {name} {luck.choice(KITS)}")
            post = luck.choice(["", "", f"at={luck.choice(places)}"])
            lines.append(f"stance {squad} {luck.choice(STANCES)} {post}")
        lines += [f"board {army}Bx {army}Car as=driver", f"board {army}By {army}Car"]
    return Table("\n".join([*lines, "start"]), seed=seed)


def turns(table, most=20):
    for _turn in range(most):
        if verdict(table.state) is not None:
            return
        yield table.state
        table.do("auto")


def check_lines(table, state):
    typed = Table()
    typed.state = state
    suggested = typed.do("suggest")["commands"]
    assert typed.state is state
    played = table.rules.apply(state, "auto")
    assert [line for line in played.fields["commands"] if "unaware=no" not in line] == [
        *suggested,
        "next",
    ]
    for line in played.fields["commands"]:
        assert not any(
            "can cover" in said or "no way" in said for said in typed.do(line)["text"].splitlines()
        )
    assert replace(typed.state, commands=0) == replace(played.state, commands=0)
    assert read_by_players(typed.log) == read_by_players(played.log)


def read_by_players(log):
    return [text for entry in log for line in entry.lines if (text := line.told(players=True))]


@pytest.mark.parametrize("seed", [*range(12), 240])
def test_auto_comes_to_the_same_as_the_suggested_lines_typed_one_by_one(seed):
    table = skirmish(seed)
    for state in turns(table):
        check_lines(table, state)


def _with_other_secrets(table, state, luck):
    """The same game to the side that acts, and as unlike it as may be in all else."""
    side = acting(state)[0].side
    seat = table.game.find_seat(table.scene(), side)
    known, units = Intelligence(state, seat), []
    for unit in state.units:
        if unit.side != side:
            grasp = known.grasp(unit)
            secrets = {
                "D": luck.randint(1, 20),
                "skills": {"pilot": 30, "melee": 30},
                "weapons": (),
                "aim": None,
            }
            unit = replace(unit, stance="assault", unaware=not unit.unaware, **secrets)
            if unit.hp > 10:
                unit = replace(unit, hp=luck.randint(11, 36))
            if not grasp:
                unit = replace(unit, hp=luck.choice([-40, 5, 30]), cover="total", moving="running")
        units.append(unit)
    spy = replace(acting(state)[0], id=9999, name="Spy", squad="", hidden=True, aboard=None)
    spy = replace(spy, side="axis" if side == "allies" else "allies")
    shells = tuple(shell for shell in state.shells if shell.side == side)
    other = replace(state, units=(*units, spy), shells=shells, seed=luck.getrandbits(32), dice_rolled=7)
    assert _unordered(Intelligence(other, seat).known_state(table.rules.content)) == _unordered(
        known.known_state(table.rules.content)
    )
    return other


def _unordered(known):
    return known.units, known.vehicles, known.shells, known.fires


@pytest.mark.parametrize("seed", range(12))
def test_it_knows_only_what_its_side_knows(seed):
    table, luck = skirmish(seed), random.Random(seed)
    for state in turns(table):
        if acting(state):
            other = _with_other_secrets(table, state, luck)
            assert table.rules.apply(other, "suggest").fields == table.rules.apply(state, "suggest").fields


def test_the_chance_that_it_gives_is_the_exact_one():
    luck, compared = random.Random(1), 0
    for _duel in range(60):
        here, there = luck.sample(PLACES, 2)
        table = Table(
            f"loadmap farm\nhouse smoke=3\nsmoke {luck.choice(PLACES)}\n"
            f'add Hans from="German NCO" at={here} init=9 weapon={luck.choice(["kar98k", "sten", "mg42"])}\n'
            f"add Ann pc at={there} init=1 defence={luck.randint(1, 5)} cover={luck.choice(['none', 'small'])}\n"
            f"tag Hans tired mod={luck.randint(-4, -1)}\nset Hans hp={luck.choice([5, 21])}\nstance Hans advance\n"
            f"start\nset Ann moving={luck.choice(['no', 'running'])}"
        )
        answer = table.do("suggest")
        *before, last = answer["commands"]
        if last.startswith("attack"):
            table.do("\n".join(before))
            assert answer["why"].endswith(percent(table.do(f"odds {last}")["chance"]))
            compared += 1
    assert compared >= 20


@pytest.mark.parametrize("baseline", [benchmark.at_random, benchmark.stand_and_fire])
def test_it_beats_the_baselines(baseline):
    assert sum(benchmark.mirror_match("farm", baseline, seed) for seed in range(10)) >= 7


def test_amend_replays_what_auto_did_and_one_undo_takes_it_all_back(tmp_path):
    script = (
        'add G count=2 from="German rifleman" at=barn init=9\nadd Ann pc side=allies F=90 at=road init=1\n'
        "add Bob pc side=allies F=90 at=road init=0 cover=total\ndist barn road 400\nstart"
    )
    session = Screen.on(tmp_path / "game.toml", script).session
    session.run("set Bob cover=total moving=running")
    before = session.state
    session.run("auto all")
    session.run("undo")
    assert session.state == before
    session.run("set Ann cover=prone")
    assert session.run("auto all").fields["commands"].count("next") == 2
    # Decided anew, they would fire at Bob, who is now in the open while Ann lies prone.
    session.run("amend 3 set Bob cover=none")
    shots = [line.text for entry in session.log for line in entry.lines if " shoots " in line.text]
    assert len(shots) == 2
    assert all("shoots Ann" in shot for shot in shots)
