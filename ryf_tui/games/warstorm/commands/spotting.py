"""`spot`, and what the map says of a target in a form."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args, choice_word
from ryf_tui.games.warstorm.commands.params import DIST, HEIGHT, SIGHT, TARGET, TERRAIN, UNITS
from ryf_tui.games.warstorm.commands.selecting import read_target, select_in_play
from ryf_tui.games.warstorm.commands.volleys import foretelling
from ryf_tui.games.warstorm.field import Field, Sight, World
from ryf_tui.games.warstorm.rules.sightlines import Survey
from ryf_tui.games.warstorm.rules.spotting import look_for, spot_hidden
from ryf_tui.games.warstorm.rules.targets import enemies_by_range
from ryf_tui.games.warstorm.state import Unit
from ryf_tui.games.warstorm.tables import terrain_label

_MOST_TRACED = 12
"""Hexes at each end, so that a form opens at once in a battle of any size."""


def spot(play: Field, args: Args) -> None:
    target = read_target(play, args)
    spot_hidden(play, select_in_play(play.state, args.text("units")), target)
    warn_if_asked(play, args)


def warn_if_asked(play: Field, args: Args) -> None:
    """A line that says `sight=warn` has the advice in its reply. Any other is answered as in 0.1.0."""
    if args.text("sight") == "warn":
        for doubt in play.fields.get("sight_advice", ()):
            play.answer("{text}", Tone.WARNING, text=doubt)


def _preview(play: Field, args: Args) -> None:
    if {"units", "target"} <= args.keys():
        target = read_target(play, args)
        look_for(play, select_in_play(play.state, args.text("units")), target)
        advise(play)


def advise(play: Field) -> None:
    """Show in a form our advice against a line of sight, and how to follow or overrule it."""
    if advice := play.fields.get("sight_advice"):
        for doubt in advice[:2]:
            play.answer("{text}", Tone.WARNING, text=doubt)
        play.answer(N_("Sight advice: obey leaves out whoever is blocked. b marks a line open."), Tone.DIM)


def lie_of(sight: Sight, units: Sequence[Unit], typed: str) -> dict[str, str]:
    """What the map says of a target from the best placed of them, for a form to show."""
    state = sight.state
    try:
        target = read_target(sight, Args(target=typed))
    except Refused:
        return {}
    unit = min(
        (unit for unit in units if unit.hex and target.hex),
        key=lambda unit: target.range_from(state, unit) - max(0, target.levels_below(state, unit)),
        default=units[0],
    )
    return {
        "dist": Implied(target.range_from(state, unit)) if unit.hex and target.hex else "",
        "terrain": Implied(terrain_label(sight.content, target.terrain)),
        "height": Implied(target.levels_below(state, unit)),
        "sight": Implied(choice_word(SIGHT, state.house.sight)),
    }


def pointed_at(sight: Sight, unit: Unit) -> str:
    """The hex under the map's cursor, unless only the counter's own side is there."""
    state, square = sight.state, sight.look.square
    sides = {state.side_of(other) for other in state.stacks.get(square, ())}
    return f"@{square}" if square and sides != {state.side_of(unit)} else ""


def likely_targets(sight: World, units: Sequence[Unit]) -> list[Unit]:
    """Their enemies by range, with those that none of them has a line of sight to put last."""
    enemies, survey = enemies_by_range(sight.state, units[0]), Survey(sight)
    starts = list(dict.fromkeys(unit.hex for unit in units))[:_MOST_TRACED]
    ends = list(dict.fromkeys(enemy.hex for enemy in enemies))[:_MOST_TRACED]
    seen = {end for end in ends if any(survey.line(start, end).visible for start in starts)}
    return sorted(
        enemies,
        key=lambda enemy: (bool(units[0].hex) != bool(enemy.hex), enemy.hidden, enemy.hex not in seen),
    )


def _fill(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    viewers = select_in_play(sight.state, known.get("units", ""))
    unit = viewers[0]
    enemies = sorted(likely_targets(sight, viewers), key=lambda enemy: not enemy.hidden)
    target = known.get("target") or pointed_at(sight, unit) or (enemies[0].name if enemies else "")
    return {"target": target} | lie_of(sight, viewers, target)


COMMANDS = (
    Command(
        "spot",
        "localizar",
        N_("Spot"),
        N_("See who in a hex can be spotted, and reveal those of them that are hidden."),
        (UNITS, TARGET, DIST, TERRAIN, HEIGHT, SIGHT),
        spot,
        key="s",
        footer=True,
        preview=foretelling(_preview),
        fill=_fill,
    ),
)
