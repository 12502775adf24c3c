"""The runs themselves: they follow the rules' odds, and are what their commands would give."""

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.commander import steps
from ryf_tui.simulation.replays import turns_of
from ryf_tui.simulation.runs import Ending, Player, Trial, autoplay_of
from ryf_tui.simulation.tally import Tally, margin_of
from tests.harness import Table

SKIRMISH = """
add Miller from="US NCO" pc at=wall
add Able count=3 from="US rifleman" squad=Able at=wall
add Foe count=4 from="German rifleman" at=barn cover=large
add Gunner from="German machine gunner" at=barn hidden
add Sentry from="German sentry" at=barn unaware
dist wall barn 150
"""
EVENTFUL = f"""{SKIRMISH}
add Late count=2 from="German rifleman" squad=Late at=barn reserve
when round=2 do="arrive Late"
when down=Gunner do="add Relief from=axisrifleman at=barn"
tag Able tired rounds=1 mod=-2
ignite shed with=flamethrower
start
next
"""
PARTY = 'import "Ready party"\n'


def trial_of(table, rounds=30, seed=1):
    return Trial("ryf1942", table.state, table.rules.content, seed, rounds)


def tally_of(table, runs, rounds=30):
    trial = trial_of(table, rounds)
    tally, player = Tally(autoplay_of(table.game), trial), Player(table.game, trial)
    for number in range(1, runs + 1):
        tally.add(player.run(number))
    return tally


def test_one_shot_simulated_4000_times_agrees_with_its_exact_odds():
    """7+7 against short 10, large cover 4 and Defence 6 needs a 6 on the middle die, which is an even chance.

    Any hit of a Kar 98k incapacitates a man of 21 points, and only one of them has a weapon or a turn.
    """
    table = Table("""
        add Hans from="German rifleman" at=barn init=9
        add Dummy side=allies F=7 defence=6 cover=large at=wall unaware
        dist wall barn 100
        start
    """)
    assert table.do("odds attack Hans Dummy")["chance"] == pytest.approx(0.5)
    fields = tally_of(table, 4000, rounds=1).fields()
    dummy = fields["units"][1]
    assert (fields["shots"], fields["rounds"]) == (4000, 1)
    # Three standard deviations of 4,000 even chances are 0.024.
    assert dummy["incapacitated"] == pytest.approx(0.5, abs=0.024)
    exact = table.do("odds attack Hans Dummy")
    assert dummy["unconscious"] == pytest.approx(exact["unconscious"], abs=0.024)
    assert dummy["dead"] == pytest.approx(exact["kill"], abs=0.024)
    assert fields["wins"]["axis"] == dummy["unconscious"]


def test_a_mirror_match_comes_out_even():
    """Ties of initiative go to whoever was added first, so the two sides are added in the order ABBA BAAB."""
    sides = {"A": "side=allies at=west", "B": "side=axis at=east"}
    men = [f'add Man{n} from="German rifleman" {sides[side]}' for n, side in enumerate("ABBABAAB")]
    wins = tally_of(Table("\n".join([*men, "dist west east 200"])), 1000).fields()["wins"]
    assert wins == pytest.approx({"allies": 0.5, "axis": 0.5, "undecided": 0}, abs=0.048)


@pytest.mark.parametrize(
    ("script", "rounds", "seeds"),
    [
        (SKIRMISH, 30, 8),
        (EVENTFUL, 30, 8),
        (PARTY + "mission carentan map", 8, 1),
        (PARTY + "mission caen map\nhouse morale", 8, 2),
        (PARTY + "mission carentan", 4, 1),
    ],
    ids=["places", "events", "carentan", "caen", "unmapped"],
)
def test_a_run_ends_in_the_same_state_as_its_commands_typed_one_by_one(script, rounds, seeds):
    table = Table(script)
    for seed in range(seeds):
        trial = trial_of(table, rounds, seed)
        quick, fields = Player(table.game, trial).play_out(1)
        turns = [outcome for _word, outcome in turns_of(table.game, trial, 1)]
        typed, shots = trial.opening(1), 0
        for line in (line for turn in turns for line in turn.deed.lines):
            outcome = table.rules.apply(typed, line)
            typed, shots = outcome.state, shots + len(outcome.fields.get("shots", ()))
        assert typed.dice_rolled and (shots, 0) == (fields.get("shots_fired", 0), fields.get("refused", 0))
        assert (
            replace(quick, commands=0) == replace(typed, commands=0) == replace(turns[-1].state, commands=0)
        )
        assert bool(typed.memories) == typed.foggy
        assert not table.state.cues or len(typed.cues) < len(table.state.cues) or typed.round < 2


def test_a_run_does_not_depend_on_those_played_before_it():
    table = Table(PARTY + "mission caen map")
    first, second = (Player(table.game, trial_of(table, 5)) for _player in range(2))
    assert [first.run(number) for number in (1, 2, 3)] == [second.run(number) for number in (3, 2, 1)][::-1]


def test_no_run_has_the_dice_that_the_real_game_will_roll():
    table = Table(SKIRMISH, seed=7)
    seeds = {trial_of(table, seed=7).opening(number).seed for number in range(1, 101)}
    assert len(seeds - {7}) == 100


def test_rounds_are_counted_from_where_the_game_stands():
    table = Table("add Ann side=allies\nadd Bert side=axis\nstart\nnext round\nnext round")
    state, _fields = Player(table.game, trial_of(table, rounds=4)).play_out(1)
    assert (table.state.round, state.round) == (3, 7)
    fields = tally_of(table, 2, rounds=4).fields()
    assert (fields["wins"]["undecided"], fields["rounds"]) == (1, 4)


def test_a_refused_choice_loses_that_turn_and_is_counted(monkeypatch):
    def refuse(_step, play):
        play.dice.die(10)
        raise Refused("No.")

    table = Table(
        'add Ann from="US rifleman" at=west\nadd Bert from="German rifleman" at=east\ndist west east 50'
    )
    table.do("start")
    monkeypatch.setattr(steps.Shoot, "carry_out", refuse)
    state, fields = Player(table.game, trial_of(table, rounds=2)).play_out(1)
    assert (fields["refused"], state.dice_rolled, [unit.cover for unit in state.units]) == (
        4,
        0,
        ["none"] * 2,
    )


def test_a_tally_counts_each_state_or_worse_and_only_the_enemys_harm():
    table = Table("add Ann pc side=allies\nadd Foe count=2 squad=Foes side=axis\nadd Lone side=axis")
    tally = Tally(autoplay_of(table.game), trial_of(table))
    for winner, rounds, ann, dealt in [
        ("allies", 2, 0, (50, 0, 0, 0)),
        ("allies", 3, 1, (50, 4, 8, 0)),
        ("axis", 3, 2, (0, 0, 0, 24)),
        ("undecided", 30, 3, (0, 40, 0, 0)),
    ]:
        tally.add(Ending(winner, rounds, 5, 0, bytes([ann, 0, 0, 0]), dealt))
    fields = tally.fields()
    assert fields["wins"] == {"allies": 0.5, "axis": 0.25, "undecided": 0.25}
    assert (fields["rounds"], fields["shots"]) == (3, 20)
    assert [fields["units"][0][fate] for fate in ("incapacitated", "unconscious", "dead")] == [
        0.75,
        0.5,
        0.25,
    ]
    assert fields["harm"] == [{"name": "Foes", "dealt": 13}, {"name": "Lone", "dealt": 6}]
    assert (fields["examples"], tally.worst().number) == ({"allies": 2, "axis": 3, "undecided": 4}, 3)


def test_the_margin_is_half_the_95_percent_interval():
    """1.96 x sqrt(0.62 x 0.38 / 1000) is 0.0301. After 100 wins in 100, Wilson's interval starts at 0.963."""
    assert margin_of(0.62, 1000) == pytest.approx(0.0301, abs=0.0002)
    assert margin_of(1, 100) == pytest.approx(0.0185, abs=0.0002)


@pytest.mark.parametrize(
    ("event", "waits"),
    [
        ('when round=3 do="arrive Late"', True),
        ('timer Relief 2\nwhen timer=Relief do="arrive Late"', True),
        ('when alarm do="arrive Late"', False),
        ("note no event brings them", False),
    ],
)
def test_a_side_has_not_won_while_enemy_reserves_are_on_their_way(event, waits):
    table = Table(f"""
add Miller from="US NCO" pc at=wall
add Late from="German rifleman" at=barn reserve
dist wall barn 100
{event}""")
    tally = tally_of(table, 5)
    assert (tally.shots > 0) == waits and (min(tally.lengths) >= 3) == waits


def test_nor_while_they_are_on_their_way_in_a_vehicle():
    table = Table("""
add Miller from="US NCO" pc at=wall
add Car vehicle=jeep side=axis at=barn reserve
add Late from="German rifleman" reserve
board Late Car
dist wall barn 100
when round=3 do="arrive Car"
""")
    assert min(tally_of(table, 5).lengths) >= 3


def test_a_garrison_with_no_stance_waits_for_the_party_to_come():
    table = Table("""
map 60 9
terrain wall AZ1 AZ8
add Miller from="US NCO" pc at=A1
add Hans from="German rifleman" at=BC1""")
    state, _fields = Player(table.game, trial_of(table, rounds=4)).play_out(1)
    assert [unit.at == start for unit, start in zip(state.units, ("A1", "BC1"), strict=True)] == [False, True]
