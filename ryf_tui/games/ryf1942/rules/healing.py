"""The book's five ways to recover."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied, Rule
from ryf_tui.engine.dice import Rolled, parse_dice
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grammar import quote
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.play import Offer
from ryf_tui.games.ryf1942.field import Field, Sight, change, take_action
from ryf_tui.games.ryf1942.rules import outcomes, places
from ryf_tui.games.ryf1942.rules.checks import Check, throw_of
from ryf_tui.games.ryf1942.rules.hit_points import living_of, restore
from ryf_tui.games.ryf1942.rules.selecting import select_unit, select_units
from ryf_tui.games.ryf1942.rules.wounds import Damage, wound
from ryf_tui.games.ryf1942.state import State, Unit
from ryf_tui.games.ryf1942.words import MOD, ROLLED, TARGET, UNIT, UNITS

TREAT_BASE = 10


def _roll_healing(play: Field, kind: str) -> Rolled:
    return play.dice.roll(parse_dice(play.content.rows("healing")[kind].dice))


def _patient(play: Field, typed: str) -> Unit:
    return living_of(play, [select_unit(play.state, typed)])[0]


def _medicine(play: Field, args: Args, *, stabilising: bool) -> tuple[Unit, Unit, Check]:
    medic, patient = select_unit(play.state, args.text("medic")), _patient(play, args.text("unit"))
    if stabilising:
        if patient.hp > 0:
            play.forbid(_("{who} is conscious, and needs no stabilising.").format(who=patient.name))
        rows = list(play.content.rows("stabilise").values())
        against = [("", int(next((row for row in rows if patient.hp >= row.values[0]), rows[-1]).values[1]))]
    else:
        if patient.hp >= patient.max_hp:
            play.forbid(_("{who} is unhurt.").format(who=patient.name))
        against = [(_("base"), TREAT_BASE), (_("lost"), patient.max_hp - patient.hp)]
    return (
        medic,
        patient,
        Check(throw_of(play, medic, "medicine").plus(outcomes.gm_mod(args)), tuple(against)),
    )


def _attend(*, stabilising: bool) -> Rule:
    def attend(play: Field, args: Args) -> None:
        medic, patient, check = _medicine(play, args, stabilising=stabilising)
        take_action(play, medic)
        places.remark_if_far(play, medic, patient)
        result = outcomes.make_check(play, check, args)
        play.say(
            N_("{who} stabilises {target}: {sum}: {verdict}")
            if stabilising
            else N_("{who} treats {target}: {sum}: {verdict}"),
            outline=N_("{who} tends {target}"),
            who=medic,
            target=patient,
            sum=result.text,
            verdict=result.verdict(_("success"), _("failure")),
        )
        with play.details():
            if result.success and stabilising:
                restore(play, patient, 1 - patient.hp)
            elif result.success:
                rolled = _roll_healing(play, "treat")
                restore(play, patient, rolled.total, rolled)

    return attend


def _recover(play: Field, unit: Unit, rolled: Rolled) -> None:
    """First aid and catching breath together give back no more than the last fight took."""
    gained = restore(play, unit, min(rolled.total, unit.recoverable), rolled)
    change(play, unit, recoverable=unit.recoverable - gained)
    if rolled.total > unit.recoverable:
        play.note(N_("Only what was lost in the last fight comes back this way"), Tone.DIM)


def first_aid(play: Field, args: Args) -> None:
    giver = take_action(play, select_unit(play.state, args.text("unit")))
    patient = _patient(play, args.text("target", args.text("unit")))
    places.remark_if_far(play, giver, patient)
    play.say(
        N_("{who} gives first aid to {target}"), outline=N_("{who} tends {target}"), who=giver, target=patient
    )
    with play.details():
        _recover(play, patient, _roll_healing(play, "firstaid"))


def breath(play: Field, args: Args) -> None:
    if play.state.round:
        play.forbid(_("Breath is caught after the fight. End it first."))
    units = living_of(play, select_units(play.state, args.text("units")))
    units = [unit for unit in units if unit.recoverable and unit.hp < unit.max_hp] or units
    if all(unit.breathed for unit in units):
        play.forbid(_("{who} has already caught breath after this fight.").format(who=units[0].name))
    rolled = _roll_healing(play, "breath")
    play.note(N_("Catching breath: {rolled}"), rolled=rolled)
    with play.details():
        for unit in [unit for unit in units if not unit.breathed] or units:
            unit = change(play, unit, breathed=True)
            if rolled.total < 0:
                wound(play, unit, Damage(-rolled.total))
            else:
                _recover(play, unit, rolled._replace(faces=()))


def rest(play: Field, args: Args) -> None:
    if play.state.round:
        play.forbid(_("Nobody rests during a fight. End it first."))
    units = living_of(play, select_units(play.state, args.text("units")))
    nights = args.whole("nights", 1)
    points = nights * _roll_healing(play, "comfort" if args.flag("comfort") else "rest").total
    play.note(N_("Nights of rest: {nights}"), nights=nights)
    with play.details():
        for unit in (unit for unit in units if unit.hp < unit.max_hp):
            restore(play, unit, points)


def care_offers(state: State) -> list[Offer]:
    """The players' side comes first, and on it the unconscious. Nobody is offered a breath that could kill."""
    sides = state.players_sides or {"allies"}
    wounded = [unit for unit in state.units if unit.hp < unit.max_hp and not unit.dead]
    ranked: list[tuple[tuple[bool, int], Offer]] = []
    for unit in sorted(wounded, key=lambda unit: (not unit.pc, unit.hp)):
        name, facts, foe = (
            quote(unit.name),
            {"who": unit.name, "hp": unit.hp, "max": unit.max_hp},
            unit.side not in sides,
        )
        if unit.hp <= 0:
            ranked.append(
                ((foe, 0), Offer(_("Stabilise {who} ({hp}/{max})").format(**facts), f"stabilise unit={name}"))
            )
        ranked.append(((foe, 2), Offer(_("Treat {who} ({hp}/{max})").format(**facts), f"treat unit={name}")))
        ranked.append(
            (
                (foe, 2),
                Offer(_("First aid for {who} ({hp}/{max})").format(**facts), f"firstaid target={name}"),
            )
        )
    own = [unit for unit in wounded if unit.side in sides][:30]
    for label, verb, units in (
        (
            _("The wounded catch their breath"),
            "breath",
            [unit for unit in own if unit.hp - 1 > unit.dies_at and not unit.breathed],
        ),
        (_("The wounded rest"), "rest", own),
    ):
        if units and not state.round:
            ranked.append(
                ((False, 1), Offer(label, f"{verb} {quote(','.join(unit.name for unit in units))}"))
            )
    return [offer for _rank, offer in sorted(ranked, key=lambda pair: pair[0])]


def care(play: Field, args: Args) -> None:
    play.offers += care_offers(play.state)
    play.answer(
        "{text}",
        Tone.DIM if play.offers else Tone.NORMAL,
        text="; ".join(offer.label for offer in play.offers) or _("Nobody needs care."),
    )


def _pair(sight: Sight, patient_name: str, known_carer: str) -> tuple[str, str]:
    """The best medic on the patient's side, and the worst hurt of the selection or else of that side."""
    state = sight.state
    chosen = select_units(state, patient_name or sight.look.subject)
    side = [unit for unit in state.units if unit.side == chosen[0].side and not unit.dead] or chosen
    hurt_ones = [unit for unit in chosen if unit.hp < unit.max_hp and not unit.dead]
    patient = min(hurt_ones or side, key=lambda unit: unit.hp / unit.max_hp)
    medic = max(side, key=lambda unit: (unit.standing, unit.skills.get("medicine", 0), unit.id == patient.id))
    return known_carer or medic.name, patient.name


def _fill_medicine(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return dict(
        zip(("medic", "unit"), _pair(sight, known.get("unit", ""), known.get("medic", "")), strict=True)
    )


def _fill_first_aid(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return dict(
        zip(("unit", "target"), _pair(sight, known.get("target", ""), known.get("unit", "")), strict=True)
    )


_CARER = UNIT._replace(label=N_("Medic"), selected=False)
_MEDICINE = (
    _CARER._replace(name="medic", es="médico"),
    UNIT._replace(label=N_("Patient"), selected=False),
    MOD,
    ROLLED,
)

COMMANDS = (
    Command("care", "cuidados", N_("Care"), N_("List what can be done for the wounded."), (), care, key="+"),
    Command(
        "stabilise",
        "estabilizar",
        N_("Stabilise"),
        N_("A Medicine roll brings an unconscious unit to 1 hit point."),
        _MEDICINE,
        _attend(stabilising=True),
        aliases=("stabilize",),
        rolls=True,
        fill=_fill_medicine,
        odds=lambda play, args: outcomes.answer_chance(play, _medicine(play, args, stabilising=True)[2]),
    ),
    Command(
        "treat",
        "curar",
        N_("Treat"),
        N_("A Medicine roll against 10 + the points lost gives back 1d8."),
        _MEDICINE,
        _attend(stabilising=False),
        rolls=True,
        fill=_fill_medicine,
        odds=lambda play, args: outcomes.answer_chance(play, _medicine(play, args, stabilising=False)[2]),
    ),
    Command(
        "firstaid",
        "auxilios",
        N_("First aid"),
        N_("Give back 1d4 of what the last fight took."),
        (_CARER, TARGET._replace(label=N_("Patient")).argument(required=False)),
        first_aid,
        rolls=True,
        fill=_fill_first_aid,
    ),
    Command(
        "breath",
        "aire",
        N_("Catch breath"),
        N_("Once after a fight: 1d4-2, which may hurt."),
        (UNITS,),
        breath,
        rolls=True,
    ),
    Command(
        "rest",
        "descansar",
        N_("Rest"),
        N_("Regain 1 hit point a night, or 2 in full comfort."),
        (
            UNITS,
            Param("nights", N_("Nights"), Kind.WHOLE, es="noches", low=1),
            Param("comfort", N_("Full comfort"), Kind.FLAG, es="cómodo"),
        ),
        rest,
        fill=lambda sight, known: {"nights": Implied("1")},
    ),
)
