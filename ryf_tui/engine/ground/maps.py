"""Whole maps: laying one out, checking and keeping one, and setting the size."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from ryf_tui.engine.audit import Audit, row_key
from ryf_tui.engine.commands import Command, Rule
from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.terrain import (
    MOST_COLUMNS,
    MOST_ROWS,
    PreparedArea,
    ReadyMap,
    kind_mistakes,
    painted,
    sign_mistakes,
)
from ryf_tui.engine.ground.drawing import area_name, warn_of_walled_in
from ryf_tui.engine.ground.layout import AnyPlay, AnyWorld, Mapped, ground_of, square_of
from ryf_tui.engine.ground.mapper import AnyScene, Mapper
from ryf_tui.engine.ground.painting import known_kinds, rows_of, set_rows
from ryf_tui.engine.ground.reading import read_square
from ryf_tui.engine.i18n import N_, _, local
from ryf_tui.engine.names import listed, matches, new_name, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import MAP, NAME

_COLUMNS = Param("columns", N_("Columns"), Kind.WHOLE, es="columnas", low=1, high=MOST_COLUMNS).argument()
_ROWS = Param("rows", N_("Rows"), Kind.WHOLE, es="filas", low=1, high=MOST_ROWS).argument()
_SOURCE = Param("source", N_("Map or file"), es="origen", vocabulary="maps").argument()


def lay_out_map(game: Mapper, play: AnyPlay, rows: Sequence[str], source: str) -> None:
    """It takes the place of all terrain and areas. The map has its size, or as much more as the pieces need."""
    if mistakes := sign_mistakes(rows, [kind.sign for kind in known_kinds(play)]):
        raise Mistakes(f"{source}: {mistake}" for mistake in mistakes)
    game.forget_areas(play, [one.name for one in play.state.areas])
    game.wipe(play)
    state = play.state
    used = list(filter(None, (square_of(state, place) for place in game.places_in_use(state))))
    if rows:
        far_corners = [(len(rows[0]) - 1, len(rows) - 1), *used]
        play.update(map_size=(max(x for x, _y in far_corners) + 1, max(y for _x, y in far_corners) + 1))
    set_rows(play, rows)


def name_areas(game: Mapper, play: AnyPlay, areas: Iterable[PreparedArea]) -> None:
    for one in areas:
        ends = (read_square(play.state, text) for text in (one.corner, one.to or one.corner))
        game.name_area(play, area_name(game, play.state, new_name(one.label)), *ends)


def _rows_in(text: str) -> list[str]:
    """Editors leave spaces at the ends of lines, and empty lines at the end of a file."""
    return [row.rstrip() for row in text.rstrip("\x1a").rstrip().split("\n")]


def _ready(world: AnyWorld, source: str) -> ReadyMap | None:
    maps: Sequence[ReadyMap] = world.content.maps
    if "." in source or "/" in source or not matches(source, maps, lambda one: one.names):
        return None
    return pick_row(source, maps, _("map"))


def loadmap(game: Mapper, play: AnyPlay, args: Args) -> None:
    source = args.text("source")
    if ready := _ready(play, source):
        rows, areas, source = list(ready.rows), ready.areas, ready.label
    else:
        rows, areas = _rows_in(_read(play, source)), ()
    if not any(rows):
        raise Refused(_("{file} is empty.").format(file=source))
    replaced = game.is_drawn(play.state)
    game.break_ground(play)
    lay_out_map(game, play, rows, source)
    name_areas(game, play, areas)
    columns, count = play.state.map_size
    play.note(
        N_("Map {name}: {columns} by {rows} squares"), Tone.STRONG, name=source, columns=columns, rows=count
    )
    if areas:
        with play.details():
            play.note(N_("Areas: {names}"), names=listed([one.name for one in play.state.areas], 12))
    if replaced:
        play.caution(_("It takes the place of the terrain and the areas that were there."))
    warn_of_walled_in(game, play)


def _read(play: AnyPlay, source: str) -> str:
    try:
        return play.read_text(source)
    except Refused as refusal:
        names = listed([one.label for one in play.content.maps], 12)
        raise Refused(f"{refusal} " + _("The ready maps are: {names}.").format(names=names)) from refusal


def _preview_map(game: Mapper, play: AnyPlay, args: Args) -> None:
    if "source" in args:
        if ready := _ready(play, args.text("source")):
            play.answer("{text}", Tone.STRONG, text=local(ready.about, ready.about_es) or ready.label)
        loadmap(game, play, args)


def audit_ground(game: Mapper, found: Audit, part: Any, bench: Callable[[], AnyPlay]) -> None:
    """The terrain and the maps of one content file. `bench` gives an empty game with all the content."""
    if part.terrain:
        found.mistakes += kind_mistakes("terrain", bench().content.terrain)
    for ready in part.maps:
        with found.noting(row_key("maps", ready)):
            if not any(ready.rows):
                raise Refused(_("{key}: this cannot be empty.").format(key="rows"))
            lay_out_map(game, play := bench(), ready.rows, "rows")
            name_areas(game, play, ready.areas)


def as_ready_map(state: Mapped, name: str) -> ReadyMap:
    """Its rows reach as far as its areas do."""
    if not state.terrain:
        raise Refused(_("There is no terrain to keep."))
    ends = (square_of(state, corner) for area in state.areas for corner in (area.corner, area.to))
    rows = painted(rows_of(state), {square: ground_of(state).at(square).sign for square in ends if square})
    return ReadyMap(name=name, rows=rows, areas=prepared_areas(state))


def prepared_areas(state: Mapped) -> tuple[PreparedArea, ...]:
    return tuple(PreparedArea(name=area.name, corner=area.corner, to=area.to) for area in state.areas)


def save_command(keep: Callable[[AnyPlay, ReadyMap], None]) -> Command:
    """`keep` hands the map over to be written."""

    def save(play: AnyPlay, args: Args) -> None:
        name = args.text("name")
        keep(play, as_ready_map(play.state, name))
        play.answer(N_("Map {name} is kept. Lay it out in any game with loadmap."), name=name)

    return Command(
        "savemap", "guardarmapa", N_("Keep as map"),
        N_("Write the terrain and the areas to your content folder, as a ready map."),
        (NAME.argument(),), save, newer=True,
    )  # fmt: skip


def load_command(game: Mapper) -> Command:
    return Command(
        "loadmap", "cargarmapa", N_("Load map"),
        N_("Lay out a ready map, or a text file of signs whose first sign is A1."),
        (_SOURCE,), partial(loadmap, game),
        fill=lambda sight, known: {"source": next((one.label for one in sight.content.maps), "")},
        preview=partial(_preview_map, game), newer=True,
    )  # fmt: skip


def size_command(resize: Rule) -> Command:
    def fill(sight: AnyScene, known: Mapping[str, str]) -> Mapping[str, str]:
        columns, rows = sight.state.map_size
        return {"columns": str(columns), "rows": str(rows)}

    return MAP._replace(
        help=N_("Set the map's size in squares of 5 m."), params=(_COLUMNS, _ROWS), run=resize, fill=fill
    )
