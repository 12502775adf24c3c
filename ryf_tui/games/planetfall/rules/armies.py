"""Armies: who owns a squadron or a marker, and the faction's figures that it plays with."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed, matches, pick, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.planetfall.content import Faction
from ryf_tui.games.planetfall.field import Field, Known, Sight, change, new_id, selected
from ryf_tui.games.planetfall.state import MOST_ARMIES, Army, Ground, State
from ryf_tui.games.planetfall.words import FACTION, NAME, VALUE, X

_FIGURES = ("drop", "artillery", "x", "rules")


def find_army(state: State, typed: str) -> Army:
    return pick(typed, state.armies, lambda army: [army.name], _("army"))


def _raise(play: Field, name: str, faction: Faction) -> Army:
    if len(play.state.armies) >= MOST_ARMIES:
        raise Refused(_("A game has at most {limit} armies.").format(limit=MOST_ARMIES))
    figures = {field: getattr(faction, field) for field in _FIGURES}
    army = Army(id=new_id(play), name=name, faction=faction.name, **figures)
    play.update(armies=(*play.state.armies, army))
    return army


def muster(play: Field, typed: str) -> Army:
    """The army with that name, or the one of that faction, which is raised if there is none."""
    armies = play.state.armies
    if matches(typed, armies, lambda army: [army.name]):
        return find_army(play.state, typed)
    faction = pick_row(typed, play.content.factions, _("faction"))
    own = [army for army in armies if fold(faction.name) in (fold(army.faction), fold(army.name))]
    if len(own) > 1:
        message = _("Several armies are {faction}. Name one: {armies}.")
        raise Refused(message.format(faction=faction.label, armies=listed([army.name for army in own])))
    return own[0] if own else _raise(play, faction.name, faction)


def figures(army: Army | Faction) -> str:
    text = _("drop die {drop}, artillery die {artillery}, strikes with {x}d6")
    known = text.format(drop=army.drop or "?", artillery=army.artillery or "?", x=army.x or "?")
    return f"{known}; {army.rules}" if army.rules else known


def army(play: Field, args: Args) -> None:
    name = args.text("name")
    found = next((army for army in play.state.armies if fold(army.name) == fold(name)), None)
    faction = pick_row(args["faction"], play.content.factions, _("faction")) if "faction" in args else None
    if not found:
        found = _raise(play, name, faction) if faction else muster(play, name)
    elif faction and faction.name != found.faction:
        found = change(play, found, faction=faction.name, **{f: getattr(faction, f) for f in _FIGURES})
    if len(args.text("rules")) > 200:
        raise Refused(_("The special rules take at most {limit} characters.").format(limit=200))
    found = change(play, found, **{field: args[field] for field in _FIGURES if field in args})
    play.note(N_("Army {army}: {figures}"), army=found, figures=figures(found))


def army_in_view(sight: Sight) -> Army | None:
    piece = selected(sight)
    if piece and not isinstance(piece, Ground):
        return sight.state.army(piece.army)
    return sight.state.armies[-1] if sight.state.armies else None


def _fill(sight: Sight, known: Known) -> Known:
    in_view = army_in_view(sight)
    if not (name := known.get("name") or (in_view.name if in_view else "")):
        return {}
    found = muster(Field.scratch(sight.state, sight.content), known.get("faction", name))
    return {"name": name} | {
        f: Implied(getattr(found, f) or "") for f in ("faction", *_FIGURES) if f not in known
    }


COMMANDS = (
    Command(
        "army",
        "ejército",
        N_("Army"),
        N_("Raise an army, or give it the figures from its ORBAT."),
        (
            NAME._replace(vocabulary="armies"),
            FACTION._replace(vocabulary="factions", aliases=()),
            VALUE._replace(name="drop", label=N_("Drop die"), es="desembarco"),
            VALUE._replace(name="artillery", label=N_("Artillery die"), es="artillería"),
            X,
            Param("rules", N_("Strike's rules"), Kind.TEXT, es="reglas"),
        ),
        army,
        key="Y",
        fill=_fill,
    ),
)
