"""The sniper's aim, suppression, and the officers' orders."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.field import Field, Sight, World, change, take_action, why_unable
from ryf_tui.games.ryf1942.rules import guns, places, shots
from ryf_tui.games.ryf1942.rules.exposure import order_word, step_out
from ryf_tui.games.ryf1942.rules.fires import out_of_sight
from ryf_tui.games.ryf1942.rules.proposals import actors, at_enemy, lone, nearest_enemy
from ryf_tui.games.ryf1942.rules.selecting import in_words, select_unit, select_units
from ryf_tui.games.ryf1942.rules.traits import rank_bonus
from ryf_tui.games.ryf1942.state import Aim, Order, OrderKind, Suppression, Unit
from ryf_tui.games.ryf1942.words import AT, TARGET, UNIT, UNITS, WITH

TACTIC = Param(
    "tactic",
    N_("Order"),
    Kind.CHOICE,
    es="maniobra",
    choices={"assault": "asalto", "covering": "cobertura", "flank": "flanqueo", "retreat": "retirada"},
).argument()
BY = Param("by", N_("Covering fire by"), es="cubren", vocabulary="units")
QUADRANTS = Param("quadrants", N_("Quadrants"), Kind.WHOLE, es="cuadrantes", low=1, high=4)


def aim(play: Field, args: Args) -> None:
    unit = take_action(play, select_unit(play.state, args.text("unit")))
    target = select_unit(play.state, args.text("target"))
    if target.id == unit.id:
        raise Refused(_("{who} needs someone else to attack.").format(who=unit.name))
    if fold(unit.character_class) != "sniper" and not (unit.weapons and unit.weapons[0].scope):
        play.forbid(_("Aiming needs the sniper class or a scope."))
    if out_of_sight(play.state, unit, target):
        play.forbid(_("Smoke hides {target} from {who}.").format(who=unit.name, target=target.name))
    since = unit.aim.round if unit.aim and unit.aim.target == target.id else play.state.round
    change(play, unit, aim=Aim(target.id, since))
    bonus = play.content.value("tactics", "aim")
    play.say(N_("{who} aims at {target}: +{bonus} to the next shot"), who=unit, target=target, bonus=bonus)


def suppress(play: Field, args: Args) -> None:
    firer = select_unit(play.state, args.text("unit"))
    at = places.aim_at(play, args.text("at"))
    gun = shots.gun_for(play, firer, args.text("with"), at)
    burst = -(-gun.held.capacity // 2)
    play.object_to(
        _("The {weapon} has no automatic fire.").format(weapon=gun.name) * ("auto" not in gun.weapon.action),
        guns.why_not_gunner(firer, gun),
        guns.why_silent(play, gun, burst, burst=True),
    )
    if unit := step_out(play, firer):
        guns.spend(play, gun, burst)
        others = (fire for fire in play.state.suppressions if fire.by != unit.id)
        play.update(suppressions=(*others, Suppression(unit.id, at, gun.weapon.name)))
        play.announce(N_("{who} lays suppressing fire on {place}"), Tone.WARNING, who=unit, place=at)


def order(play: Field, args: Args) -> None:
    officer = select_unit(play.state, args.text("officer"))
    play.object_to(why_unable(officer))
    kind: OrderKind = args["tactic"]
    if ("by" in args and kind != "covering") or ("quadrants" in args and kind != "flank"):
        raise Refused(_("by= goes with covering, and quadrants= with flank."))
    times = args.whole("quadrants", 2) - 1 if kind == "flank" else 1
    bonus = times * play.content.value("tactics", kind) + rank_bonus(play, officer)
    _give(play, officer, kind, args.text("units"), bonus)
    if "by" in args:
        _give(play, officer, "exposed", args.text("by"), play.content.value("tactics", "exposed"))


def _give(play: Field, officer: Unit, kind: OrderKind, typed: str, bonus: int) -> None:
    """It takes the place of an earlier order of its kind. Nobody both assaults and retreats."""
    ids = tuple(unit.id for unit in select_units(play.state, typed))
    rivals = ("assault", "retreat") if kind in ("assault", "retreat") else (kind,)
    older = [
        replace(old, units=tuple(id_ for id_ in old.units if id_ not in ids)) if old.kind in rivals else old
        for old in play.state.orders
    ]
    play.update(
        orders=(*(old for old in older if old.units), Order(kind, officer.id, ids, bonus, play.state.round))
    )
    names = in_words(play.state, typed)
    play.note(
        N_("{who} orders {units}: {effect}"),
        Tone.ACCENT,
        who=officer,
        units=names,
        effect=effect(play, play.state.orders[-1]),
    )


def effect(world: World, given: Order) -> str:
    what = {"flank": _("attack"), "covering": _("cover"), "exposed": _("cover")}.get(given.kind, _("defence"))
    text = f"{order_word(given.kind)}, {given.bonus:+} {what}"
    penalty = world.content.value("tactics", "assault_attack")
    return f"{text}, {penalty:+} {_('attack')}" if given.kind == "assault" else text


def lapse(play: Field, units: Sequence[Unit]) -> None:
    """Orders and suppression last until the next turn of whoever began them."""
    ids = {unit.id for unit in units}
    state = play.state
    if state.orders or state.suppressions:
        play.update(
            orders=tuple(given for given in state.orders if given.officer not in ids),
            suppressions=tuple(fire for fire in state.suppressions if fire.by not in ids),
        )


def _fill_aim(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = lone(sight, known, "ranged")
    enemy = nearest_enemy(sight, unit)
    return {"unit": unit.name, "target": enemy.name if enemy else ""}


def _fill_suppress(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    units = actors(sight, known)
    automatic = (
        unit for unit in units for gun in guns.usable(sight, unit)[:1] if "auto" in gun.weapon.action
    )
    return at_enemy(sight, known, next(automatic, units[0]))


def _fill_order(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    units = actors(sight, {"units": known.get("officer", "")})
    officer = max(
        (unit for unit in units if unit.standing), key=lambda unit: rank_bonus(sight, unit), default=units[0]
    )
    squad = officer.squad or (officer.side if len(units) == 1 else sight.look.subject) or officer.name
    return {
        "officer": officer.name,
        "tactic": TACTIC.choice_words[0],
        "units": squad,
        "quadrants": Implied("2"),
    }


COMMANDS = (
    Command(
        "aim",
        "apuntar",
        N_("Aim"),
        N_("A sniper spends a turn aiming, for +10 on the next shot at that target."),
        (UNIT, TARGET),
        aim,
        key="y",
        fill=_fill_aim,
    ),
    Command(
        "suppress",
        "suprimir",
        N_("Suppress"),
        N_("Spend half a magazine. Whoever moves or attacks from there is hit."),
        (UNIT, AT._replace(required=True), WITH),
        suppress,
        key="z",
        rolls=True,
        fill=_fill_suppress,
    ),
    Command(
        "order",
        "ordenar",
        N_("Order"),
        N_("Order an assault, covering fire, flanking or retreat, until the officer's next turn."),
        (
            UNIT._replace(name="officer", es="oficial", label=N_("Officer")),
            TACTIC,
            UNITS._replace(selected=False),
            BY,
            QUADRANTS,
        ),
        order,
        key="O",
        fill=_fill_order,
    ),
)
