"""Hidden counters: revealing them, and keeping what they do out of the other sides' view. All of it is ours.

A formation's hits, checks and activations depend on all its counters. Where hidden ones make a difference, it
keeps an `Appearance`: what those would be by its face-up counters alone.
"""

from collections.abc import Mapping, Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.pieces import change, change_all, now
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.wording import Words, phrase
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.state import Appearance, Concealed, Formation, State, Unit
from ryf_tui.games.warstorm.words import names_of


def reveal(play: Field, units: Sequence[Unit]) -> None:
    hidden = [unit for unit in units if unit.hidden]
    change_all(play, hidden, hidden=False)
    for unit in hidden:
        play.announce(N_("{unit} is revealed"), Tone.ACCENT, unit=unit)


def is_on_table(state: State, formation: Formation) -> bool:
    """One of its counters lies face up, if only among the eliminated."""
    return any(not unit.hidden for unit in state.members.get(formation.name, ()))


def is_in_sight(state: State, formation: Formation) -> bool:
    """One of its counters lies face up and is still in play."""
    return any(unit.steps and not unit.hidden for unit in state.members[formation.name])


def face_up(state: State, formations: Sequence[Formation]) -> State:
    """These formations without their hidden counters, to ask what a rule would give by the rest alone."""
    units = tuple(unit for each in formations for unit in state.members[each.name] if not unit.hidden)
    return State(round=state.round, house=state.house, formations=tuple(formations), units=units)


def _is_face_up(state: State, unit_id: int) -> bool:
    unit = by_id(state.units, unit_id)
    return unit is not None and not unit.hidden


def appearance(state: State, formation: Formation) -> Appearance:
    """Once the counters behind its appearance are all revealed, it looks as it is."""
    if kept := formation.appearance:
        behind = tuple(each for each in kept.behind if not _is_face_up(state, each.unit))
        if behind:
            return replace(kept, behind=behind, checks=kept.checks[: len(formation.checks)])
    return Appearance(
        activated=formation.activated,
        checks=formation.checks,
        shaken=formation.shaken,
        effect=formation.effect,
    )


def seen_hits(state: State, formation: Formation) -> int:
    return max(0, formation.hits - sum(each.hits for each in appearance(state, formation).behind))


def change_appearance(play: Field, formation: Formation, **changes: object) -> None:
    """A formation with nothing behind its appearance keeps none."""
    looks = replace(appearance(play.state, now(play, formation)), **changes)
    change(play, formation, appearance=looks if looks.behind else None)


def change_openly(play: Field, formation: Formation, **changes: object) -> None:
    change_appearance(play, formation, **changes)
    change(play, formation, **changes)


def conceal(play: Field, formation: Formation, hits: Mapping[Unit, int]) -> None:
    """Keep it looking as it does now, for the sake of these hidden counters and the hits that each has taken."""
    behind = {each.unit: each.hits for each in appearance(play.state, now(play, formation)).behind}
    for unit, taken in hits.items():
        behind[unit.id] = behind.get(unit.id, 0) + taken
    change_appearance(play, formation, behind=tuple(Concealed(*pair) for pair in behind.items()))


def seeming_turn(state: State, side: str = "") -> int:
    """The id of the formation that a side, or else the table, takes to be active."""
    if not state.seeming_turns:
        return state.turn
    acting = by_id(state.formations, state.turn)
    if acting and (acting.side == side or is_in_sight(state, acting)):
        return acting.id
    for_everyone, *hidden_since = state.seeming_turns
    for turn in reversed(hidden_since):
        formation = by_id(state.formations, turn)
        if formation and formation.side == side:
            return turn
    return for_everyone


def on_table(state: State, formations: Sequence[Formation]) -> list[Formation]:
    return [formation for formation in formations if is_on_table(state, formation)]


def tell_of(
    play: Field, template: str, formations: list[Formation], seen: list[Formation], tone: Tone = Tone.NORMAL
) -> None:
    """Their own side reads the `names` of them all. The others read those of `seen`, or nothing."""
    outline = "{seen}" if seen else ""
    line = phrase(template, names=Words(names_of, seen))
    play.say(template, tone, outline=outline, names=Words(names_of, formations), about=formations, seen=line)
