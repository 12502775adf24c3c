"""The reference: the tables that the rules are using now, and the rules in brief."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.reference import Article
from ryf_tui.engine.view import Cell, Row, prose
from ryf_tui.games.warstorm.commands.worksheets import figure
from ryf_tui.games.warstorm.content import Counter
from ryf_tui.games.warstorm.field import Sight
from ryf_tui.games.warstorm.state import Arm, Chart, Fire
from ryf_tui.games.warstorm.tables import NATURAL_ROLLS, SIGHTINGS, Key, Tables
from ryf_tui.games.warstorm.words import arm_word


def _table(
    tables: Tables, table: Chart, corner: str, rows: Sequence[str], columns: dict[str, str]
) -> list[Row]:
    lines: list[Row] = [
        [Cell(corner, Tone.ACCENT), *(Cell(word, Tone.ACCENT, True) for word in columns.values())]
    ]
    for row in rows:
        figures = [figure(tables, Key(table, row, column)) for column in columns]
        lines.append([Cell(tables.row_label(Key(table, row)), Tone.STRONG), *figures])
    legend = _(
        "* from the rules text. ~ a practice figure, this project's own. ? not entered. The rest are yours."
    )
    return [*lines, prose(legend, Tone.DIM)]


def _fire_table(tables: Tables) -> list[Row]:
    rolls = sorted({*NATURAL_ROLLS, *map(int, tables.rows(Chart.FIRE))})
    columns = {str(column): str(column) for column in tables.headings}
    return _table(tables, Chart.FIRE, "2d6", list(map(str, rolls)), columns)


def _terrain_table(tables: Tables) -> list[Row]:
    columns = {fire.value: fire.sign for fire in Fire}
    return _table(tables, Chart.TERRAIN, _("Terrain"), tables.rows(Chart.TERRAIN), columns)


def _spotting_table(tables: Tables) -> list[Row]:
    words = (_("small"), _("+ moved"), _("large"), _("+ moved"))
    columns = dict(zip(SIGHTINGS, words, strict=True))
    rows = _table(tables, Chart.SPOTTING, _("Terrain"), tables.rows(Chart.SPOTTING), columns)
    rule = _("Hexes at which a unit is seen. Add 1 for each level that the viewer stands higher.")
    return [prose(rule), *rows]


def _modifiers(tables: Tables) -> list[Row]:
    rows = _table(tables, Chart.MODIFIER, _("Modifier"), tables.rows(Chart.MODIFIER), {"": "2d6"})
    return [prose(_("The text names none. Enter yours with modifier, and apply them with with=.")), *rows]


def _steps() -> list[Row]:
    steps = (
        _("Type: AP, AT or ART"),
        _("Range: in hexes. Only ART does without sight and spotting"),
        _("Power: full to the printed range, half to twice that"),
        _("Column: the highest that the power reaches"),
        _("Row: 2d6 + modifiers"),
        _("Result: the cell where they cross"),
        _("Hits: result / defence, rounded down"),
        _("Losses: one step a hit, among those that this fire can harm"),
        _("Morale, first trigger: a counter eliminated"),
        _("Morale, second trigger: hits > original units, officers apart"),
    )
    return [(Cell(str(number), Tone.ACCENT, True), Cell(text)) for number, text in enumerate(steps, 1)]


def _types() -> list[Row]:
    return [
        (Cell("AP", Tone.STRONG), Cell(_("Infantry, weapons and transports. Pale yellow on the counter."))),
        (Cell("AT", Tone.STRONG), Cell(_("AFVs. White on the counter."))),
        (Cell("ART", Tone.STRONG), Cell(_("Every unit. Orange on the counter."))),
        prose(_("A machine gun's AP power also works on an AFV of armour 0, as AT fire.")),
        prose(
            _(
                "Armour 0 is still an AFV: rifles cannot harm it, and it loses one step a hit like any counter."
            )
        ),
        prose(_("Our ruling: any armour above 0 keeps machine guns out, and does nothing more."), Tone.DIM),
    ]


def _sight() -> list[Row]:
    return [
        prose(_("The text gives no rule for it, so this is our own advice."), Tone.DIM),
        prose(_("The line runs straight from one hex's level to the other's.")),
        prose(_("A hex between them blocks it if its level, plus its terrain's height, is above the line.")),
        prose(_("Along a hexside, both hexes must block it. Counters never do.")),
        prose(_("l asks about a line, and b overrules the answer. C sets each terrain's height.")),
    ]


def _teams() -> list[Row]:
    return [
        prose(_("Units add their power together only if they share a formation and are under command.")),
        prose(_("Coordinated formations count as one.")),
        prose(
            _(
                "Our ruling: a unit is under command while an officer of its formation is in play and within his radius, if he has one."
            ),
            Tone.DIM,
        ),
    ]


def _counter_line(counter: Counter) -> str:
    parts = [f"{fire.sign} {faces}" for fire in Fire if (faces := getattr(counter, fire.value))]
    if counter.mg:
        parts.append(_("machine gun"))
    if counter.kind is Arm.AFV:
        parts.append(_("armour {armour}").format(armour=counter.armour))
    return "  ".join(parts)


def _counter_page(counter: Counter) -> list[Row]:
    steps = _("{kind}, steps {steps}").format(kind=arm_word(counter.kind), steps=counter.steps)
    rows = [prose(steps), prose(_counter_line(counter))]
    if not counter.homemade:
        rows.append(prose(_("These figures are this project's own."), Tone.DIM))
    return rows


def articles(sight: Sight) -> Iterator[Article]:
    tables = Tables(sight)
    terrains = [name for terrain in sight.content.terrains for name in terrain.names]
    of_fire = ["attack", "ataque", "combate", "column", "columna"]
    of_sight = ["height", "altura", "sight", *terrains]
    charts: Sequence[tuple[str, str, Chart, Callable[[Tables], list[Row]], list[str]]] = (
        ("Fire table", "Tabla de fuego", Chart.FIRE, _fire_table, of_fire),
        ("Terrain defence", "Defensa del terreno", Chart.TERRAIN, _terrain_table, terrains),
        ("Spotting", "Localización", Chart.SPOTTING, _spotting_table, of_sight),
        ("Modifiers", "Modificadores", Chart.MODIFIER, _modifiers, []),
    )
    for english, spanish, table, page, keywords in charts:
        cells = [
            {"row": key.row, "column": key.column, "value": found.value, "source": found.source.value}
            for key, found in tables.cells.items()
            if key.table is table
        ]
        names, shown = (english, spanish), partial(page, tables)
        yield Article(local(*names), names, _("table"), shown, keywords=keywords, fields={"cells": cells})
    of_steps = "morale moral hits impactos long range alcance pasos"
    of_types = "AP AT ART AFV machine gun ametralladora armour blindaje"
    of_teams = "command mando officer oficial coordinate coordinar formación"
    rules = (
        ("Steps of fire", "Resolución del fuego", _steps, of_steps),
        ("Types of fire", "Tipos de fuego", _types, of_types),
        ("Fire teams", "Equipos de fuego", _teams, of_teams),
        ("Line of sight", "Línea de visión", _sight, "LOS level nivel block bloquear"),
    )
    for english, spanish, rule, words in rules:
        yield Article(local(english, spanish), (english, spanish), _("rule"), rule, keywords=words.split())
    for counter in sight.content.counters:
        fields = {name: getattr(counter, name) for name in ("steps", "ap", "at", "art", "mg")}
        page_of = partial(_counter_page, counter)
        yield Article(
            counter.label, counter.names, _("counter"), page_of, _counter_line(counter), fields=fields
        )
