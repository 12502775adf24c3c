"""Orders: marching, halting, building rafts, and spells that speed a march."""

from collections.abc import Mapping
from itertools import pairwise

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, pick, split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.rules import contact, routes
from ryf_tui.games.warmachine.rules.pace import Pace, pace_of
from ryf_tui.games.warmachine.state import Army, Spell, State, Step, Way
from ryf_tui.games.warmachine.umpire import Sight, Umpire, change_army, chosen_army, find_army
from ryf_tui.games.warmachine.words import ARMY, NAME, OFF, PATHFINDER, VIA, days_text, way_word

_MOST_STEPS = 2_000


def _leg(state: State, pace: Pace, start: str, end: str, by: str, *, rafts: bool) -> list[Step]:
    if by == "direct":
        return routes.direct(state, start, end)
    if not by:
        by_water = routes.quickest(state, pace, atlas.rivers(state), start, end) if rafts else None
        return by_water or routes.overland(state, pace, start, end)
    route = routes.quickest(state, pace, (atlas.rivers if by == "river" else atlas.roads)(state), start, end)
    if route is None:
        message = (
            _("No water joins {start} and {end}.") if by == "river" else _("No road joins {start} and {end}.")
        )
        raise Refused(message.format(start=atlas.name_of(state, start), end=atlas.name_of(state, end)))
    return route


def _check_wharves(play: Umpire, route: tuple[Step, ...]) -> None:
    for square in (step.to for step in route if step.by is Way.RAFTS):
        if not play.state.settlement_at(square) or square not in atlas.rivers(play.state):
            play.forbid(_("Rafts are built in a village or city by the water."))


def _free(play: Umpire, army: Army) -> None:
    if play.state.meeting_of(army):
        play.forbid(_("{army} faces the enemy. Settle the meeting first.").format(army=army.name))
        contact.leave(play, army)


def _order(play: Umpire, args: Args) -> Army:
    army, state = find_army(play.state, args.text("army")), play.state
    if not state.living(army):
        raise Refused(_("{army} has no models to march.").format(army=army.name))
    if not any(unit.caster for unit in state.whole_group(army)):
        play.forbid(_("{army} needs a warcaster or warlock at its head.").format(army=army.name))
    _free(play, army)
    kept = army.route if args.flag("then") else ()
    stops = [*split_list(args.text("via"), [place.name for place in state.places]), args.text("to")]
    points = [kept[-1].to if kept else army.at, *(atlas.find_square(state, stop) for stop in stops)]
    pace = pace_of(state, army)
    steps = list(kept)
    for start, end in pairwise(points):
        rafts = steps[-1].by.afloat or steps[-1].by is Way.RAFTS if steps else army.rafts
        steps += _leg(state, pace, start, end, args.text("by"), rafts=rafts)
    if len(steps) == len(kept):
        raise Refused(_("{army} is already there.").format(army=army.name))
    route = routes.with_rafts(army, steps)
    if len(route) > _MOST_STEPS:
        raise Refused(_("A march has at most {limit} squares.").format(limit=_MOST_STEPS))
    _check_wharves(play, route)
    progress = army.progress if army.route[:1] == route[:1] else 0
    army = change_army(
        play, army, route=route, progress=progress, retreating=False, trail=army.trail * bool(kept)
    )
    if routes.days_left(state, army) is None:
        message = _("At SPD {spd}, {army} covers no miles on part of that way.")
        raise Refused(message.format(army=army.name, spd=pace.spd))
    return army


def workings(state: State, army: Army) -> list[str]:
    """A line for each kind of going on its route."""
    pace = pace_of(state, army)
    return [
        f"{days_text(1)}: {way_word(way)}"
        if way is Way.RAFTS
        else _("{miles} miles, {sum}").format(miles=figure(round(miles, 1)), sum=pace.worked(way, terrain))
        for (way, terrain), miles in routes.stretches(state, army).items()
    ]


def _forecast(play: Umpire, army: Army) -> str:
    days, miles = routes.days_left(play.state, army) or 0, round(routes.miles_left(army), 1)
    play.fields |= {"miles": miles, "days": days, "arrives": play.state.round + days}
    return _("{place}: {miles} miles, {days}, there on day {day}").format(
        place=atlas.name_of(play.state, army.route[-1].to),
        miles=figure(miles),
        days=days_text(days),
        day=play.state.round + days,
    )


def march(play: Umpire, args: Args) -> None:
    army = _order(play, args)
    play.say(N_("{army} marches on {forecast}"), army=army, forecast=_forecast(play, army))
    with play.details():
        for line in workings(play.state, army):
            play.say("{line}", Tone.DIM, line=line, army=army)


def _preview(play: Umpire, args: Args) -> None:
    if "army" in args and "to" in args:
        army = _order(play, args)
        play.answer("{line}", Tone.STRONG, line=_forecast(play, army))
        for line in workings(play.state, army):
            play.answer("{line}", line=line)


def halt(play: Umpire, args: Args) -> None:
    army = change_army(play, find_army(play.state, args.text("army")), route=(), progress=0, retreating=False)
    play.say(N_("{army} halts at {place}"), army=army, place=atlas.name_of(play.state, army.at))


def rafts(play: Umpire, args: Args) -> None:
    army = find_army(play.state, args.text("army"))
    if army.rafts:
        raise Refused(_("{army} already has rafts.").format(army=army.name))
    _free(play, army)
    route = (Step(army.at, Way.RAFTS),)
    _check_wharves(play, route)
    change_army(play, army, route=route, progress=0, retreating=False)
    play.say(N_("{army} will spend a day building rafts"), army=army)


def spell(play: Umpire, args: Args) -> None:
    army, name = find_army(play.state, args.text("army")), args.text("name")
    if args.flag("off"):
        ended = pick(name, army.spells, lambda cast: (cast.name,), _("spell"))
        army = change_army(play, army, spells=tuple(cast for cast in army.spells if cast is not ended))
        play.say(N_("{army} drops {spell}"), army=army, spell=ended.name)
        return
    if not args.whole("spd") and not args.flag("pathfinder"):
        raise Refused(_("Give the SPD that the spell adds, or Pathfinder."))
    if not any(unit.caster for unit in play.state.fit(army)):
        play.forbid(_("{army} has no caster fit to cast it.").format(army=army.name))
    others = tuple(cast for cast in army.spells if fold(cast.name) != fold(name))
    army = change_army(play, army, spells=(*others, Spell(name, args.whole("spd"), args.flag("pathfinder"))))
    pace = pace_of(play.state, army).worked(Way.TRACK, "forest" if args.flag("pathfinder") else "open")
    play.say(N_("{army} marches under {spell}. {sum}"), army=army, spell=name, sum=pace)


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    army = chosen_army(sight, known)
    goal = sight.look.square or (army.route[-1].to if army.route else "")
    to = known.get("to") or (atlas.name_of(sight.state, goal) if goal else "")
    by = _("river, else overland") if army.rafts else _("road, else direct")
    return {"army": army.name, "to": to, "by": Implied(by)}


def fill_army(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"army": chosen_army(sight, known).name}


COMMANDS = (
    Command(
        "march",
        "marchar",
        N_("March"),
        N_("Order an army to a place or square, by road, direct or by river."),
        (
            ARMY,
            Param("to", N_("To"), es="a", vocabulary="places").argument(),
            Param(
                "by",
                N_("By"),
                Kind.CHOICE,
                es="por",
                choices={"road": "camino", "direct": "directo", "river": "río"},
            ),
            VIA,
            Param("then", N_("After its orders"), Kind.FLAG, es="después"),
        ),
        march,
        key="m",
        preview=_preview,
        fill=_fill,
        footer=True,
    ),
    Command(
        "halt", "alto", N_("Halt"), N_("Cancel an army's orders."), (ARMY,), halt, key="h", fill=fill_army
    ),
    Command(
        "rafts",
        "balsas",
        N_("Rafts"),
        N_("Spend a day building rafts. A march by river does so by itself."),
        (ARMY,),
        rafts,
        fill=fill_army,
    ),
    Command(
        "spell",
        "hechizo",
        N_("Spell"),
        N_("Keep up a spell that gives the army SPD or Pathfinder. It is still on when a battle begins."),
        (
            ARMY,
            NAME.argument(),
            Param("spd", N_("Added SPD"), Kind.WHOLE, es="vel", low=0, high=9),
            PATHFINDER,
            OFF,
        ),
        spell,
        key="s",
        fill=fill_army,
    ),
)
