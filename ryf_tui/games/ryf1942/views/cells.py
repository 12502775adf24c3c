"""The health and ammo cells, which the GM's roster and the players' have in common."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.engine.view import Cell, Heading, Row, bar
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Condition
from ryf_tui.games.ryf1942.views.report import Report

TONES = {
    Condition.OK: Tone.GOOD,
    Condition.INCAPACITATED: Tone.WARNING,
    Condition.UNCONSCIOUS: Tone.DANGER,
    Condition.DEAD: Tone.DIM,
}


def headings(*, wide: bool) -> tuple[Heading, ...]:
    health = Heading(_("Health"), 40 if wide else 29)
    return Heading(_("Initiative"), 23, shrink=1), health, Heading(_("Ammo"), 26 if wide else 24, shrink=0)


def short_condition(condition: Condition) -> str:
    words = {Condition.OK: _("ok"), Condition.INCAPACITATED: _("INCAP"), Condition.UNCONSCIOUS: _("OUT")}
    return words.get(condition) or _("DEAD")


def health_cells(hp: int, max_hp: int, dies_at: int, condition: Condition, *, wide: bool) -> Row:
    """A wide pane has all three thresholds. A narrow one has the next that the unit will cross."""
    tone = TONES[condition]
    if wide:
        limits = _("incap {incapacitated}, out 0, dies {dead}").format(
            incapacitated=INCAPACITATED_AT, dead=dies_at
        )
        word = Cell("" if condition is Condition.OK else short_condition(condition), tone)
        return (
            Cell(bar(hp, max_hp, 8), tone),
            Cell(f"{hp}/{max_hp}", right=True),
            word,
            Cell(limits, Tone.DIM),
        )
    if condition is Condition.OK:
        state = Cell(_("incap at {hp}").format(hp=INCAPACITATED_AT), Tone.DIM)
    elif condition is Condition.DEAD:
        state = Cell(short_condition(condition), tone)
    else:
        state = Cell(_("{state} dies {hp}").format(state=short_condition(condition), hp=dies_at), tone)
    return Cell(bar(hp, max_hp, 6), tone), Cell(f"{hp}/{max_hp}", right=True), state


def short_name(weapon: Weapon) -> str:
    return weapon.short or weapon.label


def ammo_cells(name: str, gun: Report, *, wide: bool) -> Row:
    """Cartridges, then what matters most: a reload, an empty weapon, or the turns of automatic fire left."""
    spare = (
        ""
        if gun["spare"] is None
        else (_(" +{count} spare") if wide else " +{count}").format(count=gun["spare"])
    )
    if gun["count"] is not None:
        return Cell(name), Cell(f"x{gun['count']}", right=True), Cell("")
    if gun["loaded"] is None:
        return Cell(name), Cell(""), Cell(spare.strip(), Tone.DIM)
    turns = gun["auto_turns"]
    if gun["reloading"]:
        return Cell(name), Cell(_("reloading {left}").format(left=gun["reloading"]) + spare, Tone.WARNING)
    if not gun["loaded"]:
        state = Cell(_("EMPTY") + spare, Tone.DANGER)
    elif turns is None:
        state = Cell(spare.strip(), Tone.DIM)
    else:
        text = ngettext("{count} turn", "{count} turns", turns) if wide or not spare else "{count}t"
        state = Cell(text.format(count=turns) + spare, Tone.NORMAL if turns > 1 else Tone.WARNING)
    return Cell(name), Cell(f"{gun['loaded']}/{gun['capacity']}", right=True), state
