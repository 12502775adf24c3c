"""`sight`, and what the other forms say of a line of sight."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Param
from ryf_tui.games.warstorm.commands.selecting import means_hex, select_leading
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.hexes import distance, read_hex
from ryf_tui.games.warstorm.rules.sightlines import Survey
from ryf_tui.games.warstorm.rules.targets import enemies_by_range
from ryf_tui.games.warstorm.state import State, Unit
from ryf_tui.games.warstorm.words import hexes_text

FROM = Param("from", N_("From"), es="desde", vocabulary="units", selected=True).argument()
TO = Param("to", N_("To"), es="hasta", vocabulary="units").argument()


def read_ends(state: State, args: Args) -> tuple[str, str, list[Unit]]:
    """A line's two hexes, and the counters that were named for them."""
    ends, counters = [], []
    for typed in (args.text("from"), args.text("to")):
        if means_hex(state, typed):
            ends.append(read_hex(state, typed))
            continue
        unit = select_leading(state, typed)
        if not unit.hex:
            raise Refused(_("{name} is not on the map.").format(name=typed))
        ends.append(unit.hex)
        counters.append(unit)
    return ends[0], ends[1], counters


def tell_sight(play: Field, args: Args) -> None:
    start, end, _counters = read_ends(play.state, args)
    survey, far = Survey(play), distance(play.state, start, end)
    line = survey.line(start, end)
    play.fields |= {
        "visible": line.visible,
        "distance": far,
        "obstacles": [place.name for place in line.obstacles],
        "marked": line.marked is not None,
    }
    message, tone = N_("{start} to {end}, {far}: {verdict}"), Tone.GOOD if line.visible else Tone.WARNING
    play.answer(message, tone, start=start, end=end, far=hexes_text(far), verdict=survey.verdict(line))
    if line.marked is None:
        play.answer(N_("This is our advice, from levels and terrain. The key b overrules it."))


def preview_sight(play: Field, args: Args) -> None:
    if {"from", "to"} <= args.keys():
        tell_sight(play, args)


def fill_ends(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    """The hex under the map's cursor, or else the nearest enemy."""
    state, square = sight.state, sight.look.square
    try:
        unit = select_leading(state, known.get("from", ""))
    except Refused:
        return {"to": square and f"@{square}"}
    if square not in ("", unit.hex):
        return {"to": f"@{square}"}
    return {"to": next((enemy.name for enemy in enemies_by_range(state, unit) if enemy.hex), "")}


COMMANDS = (
    Command(
        "sight",
        "vista",
        N_("Sight"),
        N_("Ask whether one hex or counter sees another. The answer is our advice, from levels and terrain."),
        (FROM, TO),
        tell_sight,
        key="l",
        preview=preview_sight,
        fill=fill_ends,
        newer=True,
    ),
)
