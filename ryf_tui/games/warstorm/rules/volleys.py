"""Steps 3 to 7 of fire, from the firers' power to the hits on a hex, and their exact odds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Audience, Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.state import MOST, Chart, Fire
from ryf_tui.games.warstorm.tables import Found, Key, Missing, Source, Tables, terrain_label
from ryf_tui.games.warstorm.words import FIRE, MOD, TERRAIN, WITH, hits_text

_WAYS = Counter(first + second for first in range(1, 7) for second in range(1, 7))
_THROWS = _WAYS.total()


def step(play: Field, number: int, text: str, tone: Tone = Tone.NORMAL) -> None:
    """Show one of the ten steps. The log keeps their sum instead."""
    play.answer("{number:>2}. {text}", tone, number=number, text=text)


def steps_first(play: Field) -> None:
    """Gather the steps into one list, above the log's own lines."""
    steps = [event._replace(detail=False) for event in play.events if event.audience is Audience.CALLER]
    play.events[:] = steps + [event for event in play.events if event.audience is not Audience.CALLER]


def firepower(normal: Iterable[int], long: Iterable[int]) -> int:
    """Those beyond their normal range give half. The halves are summed, and rounded down once."""
    return sum(normal) + sum(long) // 2


def power_sum(normal: Sequence[int], long: Sequence[int]) -> str:
    terms = " + ".join([*map(str, normal), *(f"{power}/2" for power in long)])
    total = str(firepower(normal, long))
    return total if terms in ("", total) else f"{terms} = {total}"


def marked(text: str, *found: Found) -> str:
    is_ours = any(each.source is Source.PRACTICE for each in found)
    return _("{text} [practice]").format(text=text) if is_ours else text


class Volley(NamedTuple):
    """All that is settled before the dice are thrown."""

    tables: Tables
    fire: Fire
    normal: Sequence[int]
    long: Sequence[int]
    column: int | None
    modifiers: Sequence[tuple[str, Found]]
    terrain: str
    defence: Found

    @property
    def modifier(self) -> int:
        return sum(found.value for _name, found in self.modifiers)

    def result(self, natural: int) -> Found:
        if self.column is None:
            return Found(0, Source.OWN)
        row = self.tables.row(natural + self.modifier)
        return self.tables.look_up(Key(Chart.FIRE, str(row), str(self.column)))

    def hits(self, natural: int) -> int:
        return self.result(natural).value // self.defence.value

    def chances(self) -> dict[int, float]:
        """The chance of each number of hits."""
        ways: Counter[int] = Counter()
        for natural, count in _WAYS.items():
            ways[self.hits(natural)] += count
        return {hits: ways[hits] / _THROWS for hits in sorted(ways)}


def prepare(
    play: Field, args: Args, fire: Fire, normal: Sequence[int], long: Sequence[int], terrain: str
) -> Volley:
    tables = Tables(play)
    column = tables.column(firepower(normal, long))
    modifiers = [("", Found(args.whole("mod"), Source.OWN))] if args.whole("mod") else []
    for name in dict.fromkeys(
        tables.row_named(Chart.MODIFIER, typed) for typed in split_list(args.text("with"))
    ):
        key = Key(Chart.MODIFIER, name)
        modifiers.append((tables.row_label(key), tables.look_up(key)))
    defence = tables.look_up(Key(Chart.TERRAIN, terrain, fire.value))
    return Volley(
        tables, fire, normal, long, column, modifiers, terrain_label(play.content, terrain), defence
    )


def show_power(play: Field, volley: Volley) -> None:
    power, terms = firepower(volley.normal, volley.long), power_sum(volley.normal, volley.long)
    text = _("Firepower {sum}, halved at long range") if volley.long else _("Firepower {sum}")
    step(play, 3, text.format(sum=terms))
    if volley.column is None:
        step(play, 4, _("No column is as low as {power}: no effect").format(power=power), Tone.WARNING)
    elif volley.column == power:
        step(play, 4, _("Column {column}").format(column=power))
    else:
        step(play, 4, _("Column {column}, to the left of {power}").format(column=volley.column, power=power))
    play.fields |= {
        "type": volley.fire.value,
        "power": power,
        "column": volley.column,
        "defence": volley.defence.value,
    }


def roll_hits(play: Field, volley: Volley) -> tuple[int, str]:
    """Steps 5 to 7. Returns the hits, and their whole sum for the log."""
    power = power_sum(volley.normal, volley.long)
    if volley.column is None:
        play.fields |= {"hits": 0, "success": False}
        return 0, _("power {power}, below the first column").format(power=power)
    faces = play.dice.several(2, 6)
    natural, total = sum(faces), sum(faces) + volley.modifier
    result, hits = volley.result(natural), volley.hits(natural)
    terms = [f"{found.value:+} {name}".strip() for name, found in volley.modifiers]
    roll = " ".join([f"2d6 ({faces[0]} {faces[1]})", *terms, f"= {total}"])
    used = [found for _name, found in volley.modifiers]
    facts = {"roll": roll, "column": volley.column, "row": volley.tables.row(total), "result": result.value}
    facts |= {
        "terrain": volley.terrain,
        "defence": volley.defence.value,
        "hits": hits_text(hits),
        "power": power,
    }
    step(play, 5, marked(roll, *used))
    step(play, 6, marked(_("Column {column}, row {row}: result {result}").format_map(facts), result))
    divided = _("Defence {defence} ({terrain}): {result} / {defence} = {hits}").format_map(facts)
    step(play, 7, marked(divided, volley.defence), Tone.STRONG)
    play.fields |= {"total": total, "result": result.value, "hits": hits, "success": hits > 0}
    whole = _("power {power}, column {column}; {roll}; result {result} / {terrain} {defence}")
    return hits, marked(whole.format_map(facts), result, volley.defence, *used)


def show_odds(play: Field, volley: Volley) -> dict[int, float]:
    chances = volley.chances()
    play.fields["chance"] = sum(chance for hits, chance in chances.items() if hits)
    play.fields["hit_chances"] = {str(hits): chance for hits, chance in chances.items()}
    message = _("{chance} to hit, against defence {defence}. Hits {spread}").format(
        chance=percent(play.fields["chance"]),
        defence=volley.defence.value,
        spread="  ".join(f"{hits}: {percent(chance)}" for hits, chance in chances.items()),
    )
    play.answer("{text}", Tone.STRONG, text=marked(message, volley.defence, *map(volley.result, _WAYS)))
    return chances


def show_odds_if_known(play: Field, volley: Volley) -> dict[int, float]:
    """A form goes on without odds while the GM's table has gaps."""
    try:
        return show_odds(play, volley)
    except Missing:
        play.answer(N_("No odds: this column has gaps. After the roll you are asked for its cell."), Tone.DIM)
        return {}


def _typed_volley(play: Field, args: Args) -> Volley:
    if not args.keys() & {"power", "long"}:
        raise Refused(_("Give the firers' power, as power=3,3 or long=6,6."))
    terrain = Tables(play).row_named(Chart.TERRAIN, args.text("terrain"))
    fire = Fire(args.text("type", Fire.AP))
    volley = prepare(play, args, fire, args.wholes("power"), args.wholes("long"), terrain)
    show_power(play, volley)
    return volley


def fire_volley(play: Field, args: Args) -> None:
    volley = _typed_volley(play, args)
    hits, whole = roll_hits(play, volley)
    play.announce(N_("{fire} volley: {hits}"), fire=volley.fire.sign, hits=hits_text(hits))
    with play.details():
        play.announce("{text}", text=whole)


def _odds(play: Field, args: Args) -> None:
    show_odds(play, _typed_volley(play, args))


def _preview(play: Field, args: Args) -> None:
    if "terrain" in args:
        show_odds_if_known(play, _typed_volley(play, args))


def _fill(sight: Sight, _known: Mapping[str, str]) -> dict[str, str]:
    return {"terrain": terrain_label(sight.content, sight.state.ground), "type": Implied(Fire.AP.value)}


COMMANDS = (
    Command(
        "volley",
        "descarga",
        N_("Volley"),
        N_("Work out the hits from bare figures, with no counters. Give long-range firers' printed power."),
        (
            Param("power", N_("At normal range"), Kind.WHOLES, es="potencia", low=0, high=MOST),
            Param("long", N_("At long range"), Kind.WHOLES, es="largo", low=0, high=MOST),
            TERRAIN._replace(required=True),
            FIRE,
            MOD,
            WITH,
        ),
        fire_volley,
        key="V",
        rolls=True,
        odds=_odds,
        preview=_preview,
        fill=_fill,
    ),
)
