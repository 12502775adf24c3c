"""The book's five ways to recover, and the list of what can be done for the wounded."""

from collections.abc import Iterator, Sequence

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import quote
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.play import Offer
from ryf_tui.engine.stock import TARGET, UNIT, UNITS
from ryf_tui.games.ryf1942.commands.form_defaults import Known
from ryf_tui.games.ryf1942.commands.odds import answer_chance, given_in
from ryf_tui.games.ryf1942.commands.params import MOD, ROLLED
from ryf_tui.games.ryf1942.commands.selecting import select_actor, select_unit, select_units
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.dice.checks import Given
from ryf_tui.games.ryf1942.rules.healing.medics import stabilise, stabilising_check, treat, treating_check
from ryf_tui.games.ryf1942.rules.healing.recovery import catch_breath, give_first_aid, sleep
from ryf_tui.games.ryf1942.state import State, Unit

_MOST_IN_ONE_OFFER = 30


def _medicine(play: Field, args: Args) -> tuple[Unit, Unit, Given]:
    return (
        select_unit(play.state, args.text("medic")),
        select_unit(play.state, args.text("unit")),
        given_in(args),
    )


def first_aid(play: Field, args: Args) -> None:
    giver = select_actor(play, args.text("unit"))
    give_first_aid(play, giver, select_unit(play.state, args.text("target", args.text("unit"))))


def breath(play: Field, args: Args) -> None:
    catch_breath(play, select_units(play.state, args.text("units")))


def rest(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    sleep(play, units, args.whole("nights", 1), in_comfort=args.flag("comfort"))


def _offer(label: str, line: str, unit: Unit) -> Offer:
    return Offer(label.format(who=unit.name, hp=unit.hp, max=unit.max_hp), line + quote(unit.name))


def _offers_for(wounded: Sequence[Unit], together: Sequence[Offer] = ()) -> list[Offer]:
    """The unconscious come first, and what can be done for all at once before what is done for one."""
    wounded = sorted(wounded, key=lambda unit: (not unit.pc, unit.hp))
    offers = [_offer(_("Stabilise {who} ({hp}/{max})"), "stabilise unit=", u) for u in wounded if u.hp <= 0]
    offers += together
    for unit in wounded:
        offers.append(_offer(_("Treat {who} ({hp}/{max})"), "treat unit=", unit))
        offers.append(_offer(_("First aid for {who} ({hp}/{max})"), "firstaid target=", unit))
    return offers


def _after_the_fight(wounded: Sequence[Unit]) -> Iterator[Offer]:
    """Nobody is offered a breath that could kill."""

    def names(units: Sequence[Unit]) -> str:
        return quote(",".join(unit.name for unit in units))

    if winded := [unit for unit in wounded if unit.hp - 1 > unit.dies_at and not unit.breathed]:
        yield Offer(_("The wounded catch their breath"), f"breath {names(winded)}")
    if wounded:
        yield Offer(_("The wounded rest"), f"rest {names(wounded)}")


def care_offers(state: State) -> list[Offer]:
    """The players' side comes first."""
    sides = state.players_sides or {"allies"}
    wounded = [u for u in state.units if u.hp < u.max_hp and not (u.dead or u.reserve)]
    own = [unit for unit in wounded if unit.side in sides]
    others = [unit for unit in wounded if unit.side not in sides and not unit.fled]
    together = [] if state.round else list(_after_the_fight(own[:_MOST_IN_ONE_OFFER]))
    return _offers_for(own, together) + _offers_for(others)


def care(play: Field, args: Args) -> None:
    play.offers += care_offers(play.state)
    if play.offers:
        play.answer("{text}", Tone.DIM, text="; ".join(offer.label for offer in play.offers))
    else:
        play.answer(N_("Nobody needs care."))


def _pair(sight: Sight, patient_name: str, known_carer: str) -> tuple[str, str]:
    """The best medic on the patient's side, and the worst hurt of the selection or else of that side."""
    state = sight.state
    chosen = select_units(state, patient_name or sight.look.subject)
    side = [u for u in state.units if u.side == chosen[0].side and not (u.dead or u.reserve)] or chosen
    hurt_ones = [unit for unit in chosen if unit.hp < unit.max_hp and not unit.dead]
    patient = min(hurt_ones or side, key=lambda unit: unit.hp / unit.max_hp)
    medic = max(side, key=lambda unit: (unit.standing, unit.skills.get("medicine", 0), unit.id == patient.id))
    return known_carer or medic.name, patient.name


def _fill_medicine(sight: Sight, known: Known) -> Known:
    medic, patient = _pair(sight, known.get("unit", ""), known.get("medic", ""))
    return {"medic": medic, "unit": patient}


def _fill_first_aid(sight: Sight, known: Known) -> Known:
    giver, patient = _pair(sight, known.get("target", ""), known.get("unit", ""))
    return {"unit": giver, "target": patient}


_CARER = UNIT._replace(label=N_("Medic"), selected=False)
_PATIENT = UNIT._replace(label=N_("Patient"), selected=False)
_MEDICINE = (_CARER._replace(name="medic", es="médico"), _PATIENT, MOD, ROLLED)
_NIGHTS = Param("nights", N_("Nights"), Kind.WHOLE, es="noches", low=1)
_COMFORT = Param("comfort", N_("Full comfort"), Kind.FLAG, es="cómodo")

COMMANDS = (
    Command("care", "cuidados", N_("Care"), N_("List what can be done for the wounded."), (), care, key="+"),
    Command(
        "stabilise",
        "estabilizar",
        N_("Stabilise"),
        N_("A Medicine roll brings an unconscious unit to 1 hit point."),
        _MEDICINE,
        lambda play, args: stabilise(play, *_medicine(play, args)),
        aliases=("stabilize",),
        rolls=True,
        asks=True,
        fill=_fill_medicine,
        odds=lambda play, args: answer_chance(play, stabilising_check(play, *_medicine(play, args))),
    ),
    Command(
        "treat",
        "curar",
        N_("Treat"),
        N_("A Medicine roll against 10 + the points lost gives back 1d8."),
        _MEDICINE,
        lambda play, args: treat(play, *_medicine(play, args)),
        rolls=True,
        asks=True,
        fill=_fill_medicine,
        odds=lambda play, args: answer_chance(play, treating_check(play, *_medicine(play, args))),
    ),
    Command(
        "firstaid",
        "auxilios",
        N_("First aid"),
        N_("Give back 1d4 of what the last fight took."),
        (_CARER, TARGET._replace(label=N_("Patient")).argument(required=False)),
        first_aid,
        rolls=True,
        asks=True,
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
        asks=True,
    ),
    Command(
        "rest",
        "descansar",
        N_("Rest"),
        N_("Regain 1 hit point a night, or 2 in full comfort."),
        (UNITS, _NIGHTS, _COMFORT),
        rest,
        fill=lambda sight, known: {"nights": Implied("1")},
    ),
)
