"""The map: its terrain and heights, lines of sight, and where the counters stand."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed, split_list, suggestion
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.warstorm.field import Field, Sight, change
from ryf_tui.games.warstorm.hexes import distance, on_map, read_hex
from ryf_tui.games.warstorm.rules.selecting import means_hex, select_in_play, select_units
from ryf_tui.games.warstorm.state import MAP_SIDE, MOST, Blocked, Chart, Hex, State
from ryf_tui.games.warstorm.tables import Tables, terrain_label
from ryf_tui.games.warstorm.words import HEX, TERRAIN, UNITS, hexes_text

_LOW = Param("low", N_("Lower columns"), Kind.CHOICE, es="bajas", choices={"even": "pares", "odd": "impares"})


def is_blocked(state: State, start: str, end: str) -> bool:
    return any({start, end} == set(line.between) for line in state.blocked)


def _terrain(play: Field, typed: str) -> str:
    tables = Tables(play)
    name = tables.row_named(Chart.TERRAIN, typed)
    if not tables.knows(Chart.TERRAIN, name):
        hint = suggestion(name, tables.labels(Chart.TERRAIN))
        play.note(N_("{terrain} is a new kind of terrain.{hint}"), Tone.WARNING, terrain=name, hint=hint)
    return name


def move(play: Field, args: Args) -> None:
    state, place = play.state, read_hex(play.state, args.text("hex"))
    units = [unit for unit in select_in_play(state, args.text("units")) if unit.hex != place]
    if not units:
        raise Refused(_("{name} is already in {hex}.").format(name=args.text("units"), hex=place))
    terrain = terrain_label(play.content, state.hex_at(place).terrain)
    # Coming on to the map during a battle is a move too. Before one it is only setting up.
    change(play, *units, hex=place, moved=state.round)
    for unit in units:
        if unit.hex:
            message, far = _("{unit} moves {far} to {hex}, {terrain}"), distance(state, unit.hex, place)
            play.announce(message, unit=unit, far=hexes_text(far), hex=place, terrain=terrain)
        else:
            play.announce(N_("{unit} is placed in {hex}, {terrain}"), unit=unit, hex=place, terrain=terrain)


def lay_hexes(play: Field, args: Args) -> None:
    names = [read_hex(play.state, name) for name in split_list(args.text("hexes"))]
    if not names or not args.keys() & {"terrain", "level"}:
        raise Refused(_("Give the hexes, and a terrain or a level."))
    terrain, hexes = _terrain(play, args["terrain"]) if "terrain" in args else "", dict(play.state.hex_named)
    for name in names:
        old = play.state.hex_at(name)
        hexes[name] = Hex(name=name, terrain=terrain or old.terrain, level=args.whole("level", old.level))
    play.update(hexes=tuple(hexes.values()))
    for ground, level in dict.fromkeys((hexes[name].terrain, hexes[name].level) for name in names):
        alike = [name for name in names if (hexes[name].terrain, hexes[name].level) == (ground, level)]
        label = terrain_label(play.content, ground)
        play.note(N_("{hexes}: {terrain}, level {level}"), hexes=listed(alike), terrain=label, level=level)


def set_map(play: Field, args: Args) -> None:
    state = play.state
    size = (args.whole("columns", state.map_size[0]), args.whole("rows", state.map_size[1]))
    ground = _terrain(play, args["terrain"]) if "terrain" in args else state.ground
    play.update(map_size=size, low_columns=args.text("low", state.low_columns), ground=ground)
    used = [
        *(u.hex for u in state.units if u.hex),
        *state.hex_named,
        *(n for b in state.blocked for n in b.between),
    ]
    if outside := [name for name in dict.fromkeys(used) if not on_map(play.state, name)]:
        raise Refused(_("That would leave {hexes} off the map.").format(hexes=listed(outside)))
    message = _("The map is {columns} by {rows} hexes, {terrain} unless marked")
    play.note(message, columns=size[0], rows=size[1], terrain=terrain_label(play.content, ground))


def _hex_of(state: State, typed: str) -> str:
    if means_hex(state, typed):
        return read_hex(state, typed)
    if place := select_units(state, typed)[0].hex:
        return place
    raise Refused(_("{name} is not on the map.").format(name=typed))


def block(play: Field, args: Args) -> None:
    start, end = sorted(_hex_of(play.state, args.text(key)) for key in ("from", "to"))
    if start == end:
        raise Refused(_("Name two different hexes."))
    others = tuple(line for line in play.state.blocked if set(line.between) != {start, end})
    if args.flag("open"):
        play.update(blocked=others)
        play.announce(N_("There is a line of sight between {start} and {end}"), start=start, end=end)
    else:
        play.update(blocked=(*others, Blocked((start, end))))
        play.announce(N_("No line of sight between {start} and {end}"), start=start, end=end)


def _here(sight: Sight) -> str:
    return sight.look.square or select_units(sight.state, sight.look.subject)[0].hex


def _fill_hex(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    names = known.get("hexes") or _here(sight)
    if not on_map(sight.state, names):
        return {"hexes": names}
    place = sight.state.hex_at(read_hex(sight.state, names))
    terrain = terrain_label(sight.content, place.terrain)
    return {"hexes": names, "terrain": Implied(terrain), "level": Implied(place.level)}


def _fill_map(sight: Sight, _known: Mapping[str, str]) -> dict[str, str]:
    state = sight.state
    shown = {"columns": state.map_size[0], "rows": state.map_size[1]}
    words = {
        "low": _LOW.choice_words[state.low_columns == "odd"],
        "terrain": terrain_label(sight.content, state.ground),
    }
    return {key: Implied(value) for key, value in (*shown.items(), *words.items())}


COMMANDS = (
    Command(
        "move",
        "mover",
        N_("Move"),
        N_("Put counters in a hex. They count as moved until their next activation."),
        (UNITS, HEX.argument()),
        move,
        key="m",
        footer=True,
        fill=lambda sight, _known: {"hex": sight.look.square},
    ),
    Command(
        "hex",
        "hexágono",
        N_("Terrain"),
        N_("Give one or more hexes their terrain and their level."),
        (
            Param("hexes", N_("Hexes"), es="hexágonos").argument(),
            TERRAIN.argument(required=False),
            Param("level", N_("Level"), Kind.WHOLE, es="nivel", low=-MOST, high=MOST),
        ),
        lay_hexes,
        key="t",
        fill=_fill_hex,
    ),
    Command(
        "block",
        "bloquear",
        N_("Line of sight"),
        N_("Record that two hexes have no line of sight, or that it is open after all."),
        (
            Param("from", N_("From"), es="desde", vocabulary="units", selected=True).argument(),
            Param("to", N_("To"), es="hasta", vocabulary="units").argument(),
            Param("open", N_("It is open"), Kind.FLAG, es="libre"),
        ),
        block,
        key="b",
        fill=lambda sight, _known: {"to": sight.look.square and f"@{sight.look.square}"},
    ),
    Command(
        "map",
        "mapa",
        N_("Map size"),
        N_("Match the map to yours: its size, which columns sit lower, and its usual terrain."),
        (
            Param("columns", N_("Columns"), Kind.WHOLE, es="columnas", low=1, high=MAP_SIDE),
            Param("rows", N_("Rows"), Kind.WHOLE, es="filas", low=1, high=MAP_SIDE),
            _LOW,
            TERRAIN,
        ),
        set_map,
        fill=_fill_map,
    ),
)
