"""The choices at a meeting, and what comes of talks."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.unused import warn_unused
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.commands.agenda import propose
from ryf_tui.games.warmachine.commands.names import chosen_army, fill_acting, fill_army, find_army, named_army
from ryf_tui.games.warmachine.commands.params import ARMY, DAYS, TEXT
from ryf_tui.games.warmachine.rules import meetings
from ryf_tui.games.warmachine.umpire import Sight, Umpire
from ryf_tui.games.warmachine.words import CHOICES, TERMS


def decide(play: Umpire, args: Args) -> None:
    meetings.choose(play, named_army(play, args), args["choice"])
    propose(play)


def terms(play: Umpire, args: Args) -> None:
    if args["outcome"] != "truce":
        warn_unused(play, args, DAYS)
    meetings.end_talks(play, named_army(play, args), args.text("outcome"), args.get("days"), args.get("text"))
    propose(play)


def meet(play: Umpire, args: Args) -> None:
    meetings.call_meeting(play, named_army(play, args), find_army(play.state, args.text("enemy")))
    propose(play)


def reveal(play: Umpire, args: Args) -> None:
    meetings.reveal_units(play, named_army(play, args))
    propose(play)


def _fill_meet(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    army = chosen_army(sight, known)
    foes = [other for other in sight.state.armies if other.faction != army.faction]
    nearest = min(foes, key=lambda foe: atlas.squares_apart(foe.at, army.at), default=None)
    return {"army": army.name, "enemy": nearest.name if nearest else ""}


COMMANDS = (
    Command(
        "decide",
        "decidir",
        N_("Decide"),
        N_("Give a side's choice at a meeting. It is settled once both have chosen."),
        (ARMY, Param("choice", N_("Choice"), Kind.CHOICE, es="decisión", choices=CHOICES).argument()),
        decide,
        key="d",
        fill=fill_acting,
        instant=True,
    ),
    Command(
        "terms",
        "acuerdo",
        N_("Terms"),
        N_("Record what came of the talks."),
        (
            ARMY,
            Param("outcome", N_("Outcome"), Kind.CHOICE, es="resultado", choices=TERMS).argument(),
            DAYS._replace(label=N_("Days of truce")),
            TEXT,
        ),
        terms,
        fill=fill_acting,
    ),
    Command(
        "meet",
        "encuentro",
        N_("Meeting"),
        N_("Call a meeting of two armies that the marches did not bring about."),
        (ARMY, Param("enemy", N_("Enemy"), es="enemigo", vocabulary="armies").argument()),
        meet,
        fill=_fill_meet,
    ),
    Command(
        "reveal",
        "revelar",
        N_("Reveal"),
        N_("Tell all the players which units an army has."),
        (ARMY,),
        reveal,
        fill=fill_army,
    ),
)
