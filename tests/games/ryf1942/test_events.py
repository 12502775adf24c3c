"""Prepared events."""

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.commands.triggering import set_off_events
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.turns.rounds import Rounds
from ryf_tui.games.ryf1942.state import Cue
from tests.harness import Screen, Table, ryf

SCENE = """
add Ann pc side=allies F=10 weapon=garand at=A2 init=20
add Guard count=2 side=axis squad=Guards at=H5 init=10
add Kurt side=axis reserve at=H1 init=30
objective Bridge new
"""


@pytest.mark.parametrize(
    ("moment", "not_yet", "now"),
    [
        ("round=1", "next", "start"),
        ("round=3", "start\nnext round\nnext", "next"),
        ("alarm", "start", "alarm"),
        ("enters=C2", "move Ann B2", "move Ann C2"),
        ("enters=barn side=allies", "move Guards barn", "set Ann at=barn"),
        ("down=Guards", "hurt Guard1 18\nhurt Guard2 17", "set Guard2 fled"),
        ("down=axis", "hurt Guard1 18", "remove Guard2"),
        ("objective=bri", "note soon", "objective 1"),
        ("timer=dusk", "timer dusk 1\ncancel dusk\ntimer dusk 2\nnext", "next"),
    ],
)
def test_each_kind_fires_once_inside_the_command_that_brings_it_about(moment, not_yet, now):
    table = Table(f'{SCENE}when {moment} do="hurt Ann 4"\n{not_yet}')
    assert table.unit("Ann")["hp"] == 30
    assert "EVENT" in table.do(now)["text"]
    assert (table.unit("Ann")["hp"], table.show()["events"]) == (26, [])


@pytest.mark.parametrize(("moment", "passing"), [("round=2", "next round"), ("timer=dusk", "next\nnext")])
def test_those_who_arrive_at_the_top_of_a_round_can_be_first_in_it(moment, passing):
    table = Table(f'{SCENE}timer dusk 1\nwhen {moment} do="arrive Kurt"\nstart\n{passing}')
    assert (table.show()["round"], table.show()["turn"]) == (2, "Kurt")


def test_entering_includes_passing_through_but_not_leaving_or_being_added():
    table = Table(SCENE + 'area lane C1 C9\nadd Bob at=C4\nwhen enters=lane do="arrive Kurt"')
    table.do("move Bob E4\nadd Cid at=C6")
    assert table.unit("Kurt")["reserve"]
    table.do("move Ann E2")
    assert not table.unit("Kurt")["reserve"]


def test_names_are_bound_when_it_is_made():
    table = Table(
        SCENE + 'when down=Ann do="move Guards Ann"\nset Ann name=Eve\nset Guards name=Watch\nadd Ann at=B9'
    )
    assert table.show()["events"][0]["do"] == "move Watch Eve"
    table.do("hurt Eve 30")
    assert table.unit("Guard 2")["at"] == "A2"


def test_one_made_in_spanish_fires_in_english():
    ryf("run", "game", "--lang", "es", stdin=SCENE + 'cuando alarma hacer="editar eje cobertura=grande"')
    assert "EVENT, the alarm: set axis cover=large" in ryf("run", "game", "--lang", "en", stdin="alarm").out


def test_it_leaves_the_commands_dice_and_json_alone():
    table = Table(SCENE + 'when down=Guard1 do="roll 3d6"')
    result = table.do("attack Ann Guard1 rolled=29 damage=20 dice=5,6")
    assert (result["total"], result["unused_dice"], result["events"][0]["ok"]) == (29, [5, 6], True)


def test_dice_typed_for_a_fire_outlast_an_event_before_it_and_an_amendment():
    script = (
        SCENE
        + 'when round=2 do="hurt Ann 1d4"\nstart\nignite H5 with=molotov damage=1\nroll 1d6\npass round\n'
    )
    script = script.replace("pass round\n", "next\nnext dice=3\n")
    ryf("run", "game", stdin=script)
    before = ryf("show", "game", "--json").json[0]["units"]
    assert [unit["hp"] for unit in before if unit["squad"]] == [18 - 1 - 3] * 2
    assert ryf("run", "game", stdin="amend 3 roll 9d6").status == 0
    assert ryf("show", "game", "--json").json[0]["units"] == before


@pytest.mark.parametrize(
    "line",
    [
        "next", "siguiente", "pass", "start", "end", "undo", "redo", "amend 1 next", "mission caen", "import x.csv",
        "loadmap x.txt", "saveas x", "savemission x", "saveroster x", "savemap x", "odds next", "event 1 fire",
        "when alarm do=alarm",
    ],
)  # fmt: skip
def test_what_an_event_may_not_do(line):
    with pytest.raises(Refused, match="An event cannot give"):
        Table(SCENE).do(f'when alarm do="{line}" force')


def test_a_forbidden_command_written_into_a_save_is_refused_when_it_fires():
    table = Table(SCENE)
    table.state = replace(table.state, cues=(Cue(1, "alarm", "savemission x"),))
    outcome = table.rules.apply(table.state, "alarm")
    assert "The event is refused" in outcome.text and not outcome.files


def test_a_refused_event_says_so_and_play_goes_on():
    table = Table(
        SCENE + 'when alarm do="remove Ann"\nwhen alarm do="hurt Guard1 1"\nwhen alarm do="arrive Kurt"'
    )
    result = table.do("start\nremove Guard1\nalarm")
    assert [event.get("error") for event in result["events"]] == [
        "It would pass the turn.",
        "Those it names have left the game.",
        None,
    ]
    assert table.show()["turn"] == "Ann"


def test_events_set_each_other_off_and_cannot_loop():
    table = Table(SCENE + 'when alarm do=alarm\nwhen objective=1 do=alarm\nwhen alarm do="objective 1"')
    assert [event["do"] for event in table.do("alarm")["events"]] == ["alarm", "objective Bridge", "alarm"]


def test_rules_called_without_text_set_events_off_through_one_function():
    table = Table(SCENE + 'when round=1 do="hurt Ann 4"')
    play = Field.scratch(table.state, table.rules.content)
    Rounds(play).start()
    set_off_events(play, table.state)
    assert play.state.units[0].hp == 26


def test_savemission_keeps_events_and_reserves():
    events = 'when down=Guards do="arrive Kurt barn"\nwhen round=2 do=alarm\nwhen alarm do="hurt Ann 1"\n'
    assert "where events name them" in ryf("run", "one", stdin=SCENE + events + "savemission Raid").out
    ran = ryf("run", "two", stdin="mission Raid\nhurt Guards 18\nstart\nnext round")
    assert "Kurt arrives at barn" in ran.out and "EVENT, round 2: alarm" in ran.out


@pytest.mark.parametrize(
    ("language", "script", "arrivals"),
    [
        ("en", "mission caen map\nalarm" + "\nnext" * 8, "8 arrive at barracks"),
        ("es", "mission caen map\nalarm" + "\nnext" * 8, "Llegan 8 a barracón"),
        ("en", "mission carentan map\nalarm\nnext\nnext", "5 arrive at"),
        ("es", "mission carentan map\nalarm\nnext\nnext", "Llegan 5 a"),
        ("es", "mission caen map\nobjective 3\n" + "next\n" * 15, "La barca sale"),
        ("en", "mission carentan map\nobjective 2\n" + "next\n" * 12, "The jeeps leave"),
    ],
)
def test_the_mapped_missions_events(language, script, arrivals):
    assert arrivals in ryf("run", "game", "--lang", language, stdin=script).out


def test_events_are_listed_edited_fired_and_cancelled_on_the_screen(tmp_path):
    screen = Screen.on(
        tmp_path / "game.toml", SCENE + 'when round=4 do="arrive Kurt"\nwhen alarm do="hurt Ann 1"'
    )
    assert "arrive Kurt" in screen.line_with("@1 round 4")
    screen.press("@", "enter", "enter").fill(At_round="6").press("enter")
    assert "@1 round 6" in screen.text
    screen.press("@", "enter", "down", "enter")
    assert not screen.session.state.reserves
    screen.press("@", "enter", "down", "down", "enter")
    assert not screen.session.state.cues and screen.session.state.units[0].hp == 30
