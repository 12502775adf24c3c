"""Orders: marching, halting, building rafts, and spells that speed a march."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import pick
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import NAME
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.commands.names import chosen_army, fill_army, named_army, stops_of
from ryf_tui.games.warmachine.commands.params import ARMY, OFF, PATHFINDER, VIA, count_param
from ryf_tui.games.warmachine.forces import Army, Spell
from ryf_tui.games.warmachine.rules import marches, routes
from ryf_tui.games.warmachine.umpire import Sight, Umpire


def _order(play: Umpire, args: Args) -> Army:
    army = named_army(play, args)
    marches.make_ready(play, army)
    return marches.set_route(play, army, stops_of(play.state, args), args.text("by"), then=args.flag("then"))


def march(play: Umpire, args: Args) -> None:
    army = _order(play, args)
    days, miles = routes.days_left(play.state, army) or 0, round(routes.miles_left(army), 1)
    play.fields |= {"miles": miles, "days": days, "arrives": play.state.round + days}


def _preview(play: Umpire, args: Args) -> None:
    if "army" in args and "to" in args:
        army = _order(play, args)
        play.answer("{line}", Tone.STRONG, line=marches.forecast(play.state, army))
        for line in marches.workings(play.state, army):
            play.answer("{line}", line=line)


def halt(play: Umpire, args: Args) -> None:
    marches.call_halt(play, named_army(play, args))


def rafts(play: Umpire, args: Args) -> None:
    marches.build_rafts(play, named_army(play, args))


def spell(play: Umpire, args: Args) -> None:
    army, name = named_army(play, args), args.text("name")
    if args.flag("off"):
        marches.drop_spell(play, army, pick(name, army.spells, lambda cast: (cast.name,), _("spell")))
    elif args.whole("spd") or args.flag("pathfinder"):
        marches.cast_spell(play, army, Spell(name, args.whole("spd"), args.flag("pathfinder")))
    else:
        raise Refused(_("Give the SPD that the spell adds, or Pathfinder."))


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    army = chosen_army(sight, known)
    goal = sight.look.square or (army.route[-1].to if army.route else "")
    to = known.get("to") or atlas.name_of(sight.state, goal)
    by = _("river, else overland") if army.rafts else _("road, else direct")
    return {"army": army.name, "to": to, "by": Implied(by)}


_WAYS = {"road": "camino", "direct": "directo", "river": "río"}

COMMANDS = (
    Command(
        "march",
        "marchar",
        N_("March"),
        N_("Order an army to a place or square, by road, direct or by river."),
        (
            ARMY,
            Param("to", N_("To"), es="a", vocabulary="places", on_map=True).argument(),
            Param("by", N_("By"), Kind.CHOICE, es="por", choices=_WAYS),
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
        (ARMY, NAME.argument(), count_param("spd", N_("Added SPD"), "vel", high=9), PATHFINDER, OFF),
        spell,
        key="s",
        fill=fill_army,
    ),
)
