"""Steps 3 to 7 of fire, from the firers' power to the hits on a hex, and their exact odds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.wording import Text, Words, phrase
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.state import Chart, Fire
from ryf_tui.games.warstorm.tables import Found, Key, Source, Tables, terrain_label
from ryf_tui.games.warstorm.words import hits_text

_WAYS = Counter(first + second for first in range(1, 7) for second in range(1, 7))
_THROWS = _WAYS.total()


def step(play: Field, number: int, text: Text, tone: Tone = Tone.NORMAL) -> None:
    """Show one of the ten steps. The log keeps their sum instead."""
    play.answer("{number:>2}. {text}", tone, number=number, text=text)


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
    modifiers: Sequence[tuple[Text, Found]]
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


def look_up_volley(
    play: Field,
    fire: Fire,
    normal: Sequence[int],
    long: Sequence[int],
    terrain: str,
    mod: int = 0,
    modifier_rows: Iterable[str] = (),
) -> Volley:
    """`normal` and `long` are the printed powers of the firers at each range."""
    tables = Tables(play)
    column = tables.column(firepower(normal, long))
    modifiers = [("", Found(mod, Source.OWN))] if mod else []
    for row in dict.fromkeys(modifier_rows):
        key = Key(Chart.MODIFIER, row)
        modifiers.append((tables.row_label(key), tables.look_up(key)))
    defence = tables.look_up(Key(Chart.TERRAIN, terrain, fire.value))
    return Volley(
        tables, fire, normal, long, column, modifiers, terrain_label(play.content, terrain), defence
    )


def show_power(play: Field, volley: Volley) -> None:
    """Steps 3 and 4."""
    power, column = firepower(volley.normal, volley.long), volley.column
    text = N_("Firepower {sum}, halved at long range") if volley.long else N_("Firepower {sum}")
    step(play, 3, phrase(text, sum=Words(power_sum, volley.normal, volley.long)))
    if column is None:
        step(play, 4, phrase(N_("No column is as low as {power}: no effect"), power=power), Tone.WARNING)
    elif column == power:
        step(play, 4, phrase(N_("Column {column}"), column=column))
    else:
        step(play, 4, phrase(N_("Column {column}, to the left of {power}"), column=column, power=power))
    play.fields |= {
        "type": volley.fire.value,
        "power": power,
        "column": column,
        "defence": volley.defence.value,
    }


def _roll_text(volley: Volley, faces: Sequence[int]) -> str:
    terms = [f"{found.value:+} {name}".strip() for name, found in volley.modifiers]
    return " ".join([f"2d6 ({faces[0]} {faces[1]})", *terms, f"= {sum(faces) + volley.modifier}"])


def roll_volley(play: Field, volley: Volley) -> tuple[int, Words]:
    """Steps 5 to 7. Returns the hits, and their whole sum for the log."""
    power = Words(power_sum, volley.normal, volley.long)
    if volley.column is None:
        play.fields |= {"hits": 0, "success": False}
        return 0, phrase(N_("power {power}, below the first column"), power=power)
    faces = play.dice.several(2, 6)
    natural, total = sum(faces), sum(faces) + volley.modifier
    result, hits = volley.result(natural), volley.hits(natural)
    play.fields |= {"total": total, "result": result.value, "hits": hits, "success": hits > 0}

    roll, used = Words(_roll_text, volley, faces), [found for _name, found in volley.modifiers]
    facts = {
        "column": volley.column,
        "result": result.value,
        "terrain": volley.terrain,
        "defence": volley.defence.value,
    }
    cell = phrase(N_("Column {column}, row {row}: result {result}"), row=volley.tables.row(total), **facts)
    divided = N_("Defence {defence} ({terrain}): {result} / {defence} = {hits}")
    step(play, 5, Words(marked, roll, *used))
    step(play, 6, Words(marked, cell, result))
    step(
        play,
        7,
        Words(marked, phrase(divided, hits=Words(hits_text, hits), **facts), volley.defence),
        Tone.STRONG,
    )
    whole = N_("power {power}, column {column}; {roll}; result {result} / {terrain} {defence}")
    return hits, Words(marked, phrase(whole, power=power, roll=roll, **facts), result, volley.defence, *used)


def resolve_volley(play: Field, volley: Volley) -> None:
    """Fire with bare figures, and no counters to take the hits."""
    hits, whole = roll_volley(play, volley)
    play.announce(N_("{fire} volley: {hits}"), fire=volley.fire.sign, hits=Words(hits_text, hits))
    with play.details():
        play.announce("{text}", text=whole)
