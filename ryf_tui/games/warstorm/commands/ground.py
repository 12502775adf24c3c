"""Laying out the map, moving on it, and recording its lines of sight."""

from collections.abc import Mapping

from ryf_tui.engine import stock
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed, split_list, suggestion
from ryf_tui.engine.params import Args, Kind, Param, choice_word
from ryf_tui.games.warstorm.commands.params import HEX, TERRAIN, UNITS
from ryf_tui.games.warstorm.commands.selecting import select_in_play, select_leading
from ryf_tui.games.warstorm.commands.sight import FROM, TO, fill_ends, preview_sight, read_ends
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.hexes import distance, on_map, read_block, read_hex
from ryf_tui.games.warstorm.rules.ground import move_to, set_line_of_sight
from ryf_tui.games.warstorm.rules.sightlines import Survey
from ryf_tui.games.warstorm.state import MAP_SIDE, MOST, Chart, Hex
from ryf_tui.games.warstorm.tables import Tables, terrain_label
from ryf_tui.games.warstorm.words import hexes_text

_LOW = Param("low", N_("Lower columns"), Kind.CHOICE, es="bajas", choices={"even": "pares", "odd": "impares"})


def _terrain(play: Field, typed: str) -> str:
    tables = Tables(play)
    name = tables.row_named(Chart.TERRAIN, typed)
    if not tables.knows(Chart.TERRAIN, name):
        hint = suggestion(name, tables.labels(Chart.TERRAIN))
        play.note(N_("{terrain} is a new kind of terrain.{hint}"), Tone.WARNING, terrain=name, hint=hint)
    return name


def move(play: Field, args: Args) -> None:
    place = read_hex(play.state, args.text("hex"))
    units = [unit for unit in select_in_play(play.state, args.text("units")) if unit.hex != place]
    if not units:
        raise Refused(_("{name} is already in {hex}.").format(name=args.text("units"), hex=place))
    move_to(play, units, place)


def _preview_move(play: Field, args: Args) -> None:
    state = play.state
    if "units" in args and on_map(state, args.text("hex")):
        place = state.hex_at(read_hex(state, args.text("hex")))
        message, terrain = N_("{hexes}: {terrain}, level {level}"), terrain_label(play.content, place.terrain)
        play.answer(message, hexes=place.name, terrain=terrain, level=place.level)
        leaving = {unit.hex: unit for unit in reversed(select_in_play(state, args.text("units"))) if unit.hex}
        for start, unit in list(leaving.items())[:4]:
            play.answer(
                N_("{far} from {unit}"), far=hexes_text(distance(state, start, place.name)), unit=unit
            )


def lay_hexes(play: Field, args: Args) -> None:
    names = [name for typed in split_list(args.text("hexes")) for name in read_block(play.state, typed)]
    if not names or not args.keys() & {"terrain", "level"}:
        raise Refused(_("Give the hexes, and a terrain or a level."))
    terrain = _terrain(play, args["terrain"]) if "terrain" in args else ""
    hexes = dict(play.state.hex_named)
    alike: dict[tuple[str, int], list[str]] = {}
    for name in names:
        # The hex that was laid last goes to the end, where the form finds it.
        old = hexes.pop(name, None) or play.state.hex_at(name)
        hexes[name] = new = Hex(
            name=name, terrain=terrain or old.terrain, level=args.whole("level", old.level)
        )
        alike.setdefault((new.terrain, new.level), []).append(name)
    play.update(hexes=tuple(hexes.values()))
    for (ground, level), same in alike.items():
        label = terrain_label(play.content, ground)
        play.note(N_("{hexes}: {terrain}, level {level}"), hexes=listed(same), terrain=label, level=level)


def set_map(play: Field, args: Args) -> None:
    state = play.state
    size = (args.whole("columns", state.map_size[0]), args.whole("rows", state.map_size[1]))
    ground = _terrain(play, args["terrain"]) if "terrain" in args else state.ground
    play.update(map_size=size, low_columns=args.text("low", state.low_columns), ground=ground)
    used = [unit.hex for unit in state.units if unit.hex]
    used += [*state.hex_named, *(name for line in state.blocked for name in line.between)]
    if outside := [name for name in dict.fromkeys(used) if not on_map(play.state, name)]:
        raise Refused(_("That would leave {hexes} off the map.").format(hexes=listed(outside)))
    message = N_("The map is {columns} by {rows} hexes, {terrain} unless marked")
    play.note(message, columns=size[0], rows=size[1], terrain=terrain_label(play.content, ground))


def block(play: Field, args: Args) -> None:
    start, end, counters = read_ends(play.state, args)
    set_line_of_sight(play, min(start, end), max(start, end), counters, is_open=args.flag("open"))


def _fill_block(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    """Enter turns the line from what it is now to the other."""
    values = fill_ends(sight, known)
    try:
        start, end, _counters = read_ends(sight.state, Args({**values, **known}))
    except Refused:
        return values
    return values if Survey(sight).line(start, end).visible else values | {"open": _("yes")}


def _here(sight: Sight) -> str:
    try:
        return sight.look.square or select_leading(sight.state, sight.look.subject).hex
    except Refused:
        return ""


def _fill_hex(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    """On a hex that has not been marked, Enter lays the same as on the last one."""
    state, names = sight.state, known.get("hexes", "")
    if names in ("", sight.look.subject):
        # With no hex to propose, a blank keeps the selected line's name out of the field.
        names = _here(sight) or Implied(" ")
    if not on_map(state, names):
        return {"hexes": names}
    place = state.hex_at(read_hex(state, names))
    if state.hexes and place.name not in state.hex_named and not known.keys() & {"terrain", "level"}:
        last = state.hexes[-1]
        return {
            "hexes": names,
            "terrain": terrain_label(sight.content, last.terrain),
            "level": str(last.level),
        }
    terrain = terrain_label(sight.content, place.terrain)
    return {"hexes": names, "terrain": Implied(terrain), "level": Implied(place.level)}


def _preview_hex(play: Field, _args: Args) -> None:
    play.answer(N_("Several hexes at once: G3,G4,H3, or the block from corner to corner, G2-H4."), Tone.DIM)


def _fill_map(sight: Sight, _known: Mapping[str, str]) -> dict[str, str]:
    state, (columns, rows) = sight.state, sight.state.map_size
    low, terrain = choice_word(_LOW, state.low_columns), terrain_label(sight.content, state.ground)
    return {
        "columns": Implied(columns),
        "rows": Implied(rows),
        "low": Implied(low),
        "terrain": Implied(terrain),
    }


_HEXES = Param("hexes", N_("Hexes"), es="hexágonos", selected=True).argument()
_LEVEL = Param("level", N_("Level"), Kind.WHOLE, es="nivel", low=-MOST, high=MOST)
_COLUMNS = Param("columns", N_("Columns"), Kind.WHOLE, es="columnas", low=1, high=MAP_SIDE)
_ROWS = Param("rows", N_("Rows"), Kind.WHOLE, es="filas", low=1, high=MAP_SIDE)

COMMANDS = (
    stock.MOVE._replace(
        help=N_("Put counters in a hex. They count as moved until their next activation."),
        params=(UNITS, HEX.argument()),
        run=move,
        preview=_preview_move,
        key="m",
        footer=True,
        fill=lambda sight, _known: {"hex": sight.look.square},
    ),
    Command(
        "hex",
        "hexágono",
        N_("Terrain"),
        N_("Give one or more hexes their terrain and their level."),
        (_HEXES, TERRAIN.argument(required=False), _LEVEL),
        lay_hexes,
        key="t",
        preview=_preview_hex,
        fill=_fill_hex,
    ),
    Command(
        "block",
        "bloquear",
        N_("Overrule sight"),
        N_("Overrule our advice: record that two hexes have no line of sight, or that it is open."),
        (FROM, TO, Param("open", N_("It is open"), Kind.FLAG, es="libre")),
        block,
        key="b",
        preview=preview_sight,
        fill=_fill_block,
    ),
    stock.MAP._replace(
        help=N_("Match the map to yours: its size, which columns sit lower, and its usual terrain."),
        params=(_COLUMNS, _ROWS, _LOW, TERRAIN),
        run=set_map,
        fill=_fill_map,
    ),
)
