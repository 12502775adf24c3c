"""The health and ammo cells, which the GM's roster and the players' have in common."""

from collections import Counter
from collections.abc import Iterable

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.engine.view import Cell, Heading, Row, bar
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Condition
from ryf_tui.games.ryf1942.views.report import Report

AMMO = 25
"""The ammo pane's columns at 80 wide."""
_FIGURES = 14
"""The columns that the points and the thresholds share at 80 wide. Past that the bar gives way."""

TONES = {
    Condition.OK: Tone.GOOD,
    Condition.INCAPACITATED: Tone.WARNING,
    Condition.UNCONSCIOUS: Tone.DANGER,
    Condition.DEAD: Tone.DIM,
}


def headings() -> tuple[Heading, ...]:
    health = Heading(_("Health · incap/out/dead"), 28, shrink=0)
    return Heading(_("Initiative"), 22, shrink=1), health, Heading(_("Ammo"), 26, shrink=0)


def short_condition(condition: Condition) -> str:
    words = {Condition.OK: _("ok"), Condition.INCAPACITATED: _("INCAP"), Condition.UNCONSCIOUS: _("OUT")}
    return words.get(condition) or _("DEAD")


def head_count(conditions: Iterable[Condition]) -> str:
    counts = Counter(conditions)
    return ", ".join(f"{counts[c]} {short_condition(c).lower()}" for c in Condition if counts[c])


def health_cells(hp: int, max_hp: int, dies_at: int, condition: Condition, *, wide: bool = False) -> Row:
    """The bar, the points, the state, and the three thresholds."""
    tone, state = TONES[condition], short_condition(condition)
    points, thresholds = f"{hp}/{max_hp}".rjust(5), f"{INCAPACITATED_AT}/0/{dies_at}"
    gauge = Cell(bar(hp, max_hp, 12 if wide else 5), tone)
    if condition is Condition.DEAD:
        # No threshold is left to cross. A short row widens no column, however great the last blow was.
        return gauge, Cell(f"{points} {state}", tone)
    if not wide and len(points) + len(thresholds) > _FIGURES:
        return (Cell(f"{points} {state} {thresholds}", tone),)
    return (
        gauge,
        Cell(points, right=True),
        Cell(state.ljust(5), Tone.DIM if condition is Condition.OK else tone),
        Cell(thresholds, Tone.DIM),
    )


def alight(health: Row) -> Row:
    """The health cells with FIRE in the place of the bar, for a line whose own tag is taken."""
    if len(health) > 1:
        return Cell(_("FIRE"), Tone.DANGER), *health[1:]
    return (Cell(f"{_('FIRE')} {health[0].text}", Tone.DANGER),)


def short_name(weapon: Weapon) -> str:
    return weapon.short or weapon.label


def ammo_cells(name: str, gun: Report, *, wide: bool) -> Row:
    """Cartridges and turns of automatic fire, or a reload under way, and then the spare magazines."""
    turns, tone = gun["auto_turns"], Tone.NORMAL
    if gun["count"] is not None:
        text = f"x{gun['count']}"
    elif gun["loaded"] is None:
        text = ""
    elif gun["reloading"]:
        text, tone = _("reloading {left}").format(left=gun["reloading"]), Tone.WARNING
    elif not gun["loaded"]:
        text, tone = f"0/{gun['capacity']} " + _("EMPTY"), Tone.DANGER
    else:
        text = f"{gun['loaded']}/{gun['capacity']}"
        if turns is not None:
            text += " " + ngettext("{count} turn", "{count} turns", turns).format(count=turns)
            tone = Tone.NORMAL if turns > 1 else Tone.WARNING
    if gun["spare"] is not None:
        text += (_(" +{count} spare") if wide else " +{count}").format(count=gun["spare"])
    if not wide and turns and len(f"{name} {text}") > AMMO:
        # The magazine's size gives way before the weapon's name does.
        text = text.replace(f"/{gun['capacity']} ", ", ", 1)
    return Cell(name), Cell(text.strip(), tone)
