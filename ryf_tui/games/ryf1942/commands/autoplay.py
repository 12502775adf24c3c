"""The commander on both sides, for the simulator."""

from ryf_tui.engine.autoplay import Autoplay, Fate, Fighter
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.games.ryf1942 import GAME
from ryf_tui.games.ryf1942.commander.deciding import decide
from ryf_tui.games.ryf1942.commander.playing import carry_out, pass_turn
from ryf_tui.games.ryf1942.commander.reasons import gist
from ryf_tui.games.ryf1942.commands.step_lines import line_of, written
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.turns.objectives import verdict
from ryf_tui.games.ryf1942.rules.turns.rounds import Rounds
from ryf_tui.games.ryf1942.rules.turns.stances import camp_of
from ryf_tui.games.ryf1942.state import Condition, State

_FATES = {
    Condition.OK: Fate.FIT,
    Condition.INCAPACITATED: Fate.INCAPACITATED,
    Condition.UNCONSCIOUS: Fate.UNCONSCIOUS,
    Condition.DEAD: Fate.DEAD,
}


def _muster(state: State) -> list[Fighter]:
    return [
        Fighter(
            unit.id, unit.name, camp_of(state, unit), unit.pc, unit.squad, _FATES[unit.condition], unit.dealt
        )
        for unit in state.units
    ]


def _start(play: Field) -> None:
    Rounds(play).start()
    play.settle(GAME.aftermath)
    if play.replay is not None:
        play.replay.append(written("start", {}))


def _act(play: Field) -> None:
    decision = decide(play, everyone=True)
    if play.replay is not None and decision.choices:
        play.note("{why}", Tone.ACCENT if decision.steps else Tone.DIM, why=gist(decision))
    taken = carry_out(play, decision)
    if play.replay is not None:
        play.replay += map(line_of, taken)


def _turn(play: Field) -> None:
    """If a rule refuses what the commander chose, that turn is lost and the run goes on."""
    bookmark = play.bookmark()
    try:
        _act(play)
    except Refused as refusal:
        play.go_back(bookmark)
        play.fields["refused"] = play.fields.get("refused", 0) + 1
        play.note(N_("The commander loses a turn: {reason}"), Tone.WARNING, reason=str(refusal))
    if verdict(play.state) is None:
        pass_turn(play)
        if play.replay is not None:
            play.replay.append(written("next", {}))


def autoplay() -> Autoplay:
    return Autoplay({"allies": N_("Allies"), "axis": N_("Axis")}, _muster, verdict, _start, _turn)
