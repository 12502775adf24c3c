"""Mustering, dividing, joining and correcting armies."""

from collections.abc import Mapping

from msgspec.structs import asdict

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import matches
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import change
from ryf_tui.engine.stock import NAME
from ryf_tui.engine.wording import phrase
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.commands.factions import enlist
from ryf_tui.games.warmachine.commands.names import (
    chosen_army,
    find_army,
    find_faction,
    find_square,
    find_units,
    named_army,
)
from ryf_tui.games.warmachine.commands.params import ARMY, AT, FACTION, UNITS, changes_text
from ryf_tui.games.warmachine.rules import armies
from ryf_tui.games.warmachine.umpire import Sight, Umpire, claim_name, confide


def form_group(play: Umpire, args: Args) -> None:
    name, at = claim_name(play.state, args.text("name")), find_square(play.state, args.text("at"))
    faction = enlist(play, args.text("faction"))
    armies.muster(play, name, faction, at, args.text("player"), tier=args.flag("tier"))


def detach(play: Umpire, args: Args) -> None:
    armies.send_off(play, find_units(play.state, args.text("units")), args.text("name"))


def join(play: Umpire, args: Args) -> None:
    party = named_army(play, args)
    parent = armies.parent_of(play.state, party)
    armies.rejoin(play, party, find_army(play.state, args.text("to")) if "to" in args else parent)


def set_army(play: Umpire, args: Args) -> None:
    state, army = play.state, named_army(play, args)
    if not args.keys() - {"army", "force"}:
        raise Refused(_("Give something to change."))
    changes = args.among(("player", "tier", "rafts", "replacements"))
    if "name" in args:
        changes["name"] = claim_name(state, args.text("name"), army)
    if "cutoff" in args:
        changes["cut_off"] = args["cutoff"]
    squares = {key: find_square(state, args.text(key)) for key in ("base", "at") if key in args}
    if squares.get("at", army.at) != army.at:
        armies.put_at(play, army, squares["at"])
    army = change(play, army, **changes, **squares)
    if "player" in args:
        armies.check_count(play, army)
    # The umpire may have given a square by an enemy army that stands there, so its faction reads the place.
    places = {key: atlas.name_of(state, square) for key, square in squares.items()}
    message = N_("{name} is changed: {changes}")
    told = phrase(message, name=army, changes=changes_text(Args(args | places), _SETTINGS))
    typed = changes_text(args, _SETTINGS)
    confide(play, [army.faction], message, name=army, changes=typed, outline="{told}", told=told)


def _fill_group(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    state = sight.state
    square, typed = sight.look.square, known.get("faction", "")
    # The cursor rests on the army that was mustered last, which is no place for its enemy.
    rivals = [
        army
        for army in state.armies_at(square)
        if typed and not matches(typed, [army], lambda a: (a.faction,))
    ]
    at = atlas.name_of(state, square) if square and not rivals else ""
    try:
        faction = find_faction(state, typed)
    except Refused:
        # A faction that is new to the campaign has no home yet, and still starts at the cursor.
        return {"at": at}
    homes = [atlas.name_of(state, army.base) for army in state.armies if army.faction == faction.name]
    return {"faction": faction.name, "at": at or next(iter(homes), "")}


def _fill_settings(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    army = chosen_army(sight, known)
    squares = {"at": atlas.name_of(sight.state, army.at), "base": atlas.name_of(sight.state, army.base)}
    values = asdict(army) | squares | {"cutoff": army.cut_off}
    return {param.name: Implied(param.written(values[param.name])) for param in _SETTINGS} | {
        "army": army.name
    }


def _fill_detach(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """On an army's own line it proposes the fastest of its troops."""
    army = chosen_army(sight, known, "units")
    values = {"name": Implied(_("{army} detachment").format(army=army.name))}
    troops = [unit for unit in sight.state.fit(army) if not unit.caster]
    if known.get("units") == army.name and troops:
        return {**values, "units": max(troops, key=lambda unit: unit.spd).name}
    return values


def _fill_join(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    army = chosen_army(sight, known)
    parties = [other for other in sight.state.armies if other.parent == army.id and other.at == army.at]
    return {"army": next(iter(parties), army).name, "to": Implied(sight.state.army(army.group).name)}


_PLAYER = Param("player", N_("Player"), Kind.NAME, es="jugador")
_TIER = Param("tier", N_("Meets tier 1"), Kind.FLAG, es="nivel")
_SETTINGS = (
    NAME,
    AT,
    Param("base", N_("Starting point"), vocabulary="places"),
    _PLAYER,
    _TIER,
    Param("rafts", N_("Rafts"), Kind.FLAG, es="balsas"),
    Param("cutoff", N_("Days cut off"), Kind.WHOLE, es="aislado", low=0),
    Param("replacements", N_("Replacements"), Kind.NUMBER, es="reemplazos", low=0),
)
COMMANDS = (
    Command(
        "group",
        "grupo",
        N_("Strike group"),
        N_("Muster a strike group at its starting point. A new faction enters with it."),
        (NAME.argument(), FACTION._replace(vocabulary="banners"), AT._replace(required=True), _PLAYER, _TIER),
        form_group,
        key="G",
        fill=_fill_group,
    ),
    Command(
        "detach",
        "destacar",
        N_("Detach"),
        N_("Send units off as a detachment that marches by itself."),
        (UNITS, NAME),
        detach,
        key="D",
        fill=_fill_detach,
    ),
    Command(
        "join",
        "reunir",
        N_("Rejoin"),
        N_("Bring a detachment back into its strike group."),
        (ARMY, Param("to", N_("To"), es="a", vocabulary="armies")),
        join,
        key="J",
        fill=_fill_join,
    ),
    Command(
        "army",
        "ejército",
        N_("Edit army"),
        N_("Rename an army, put it anywhere, or correct its counts."),
        (ARMY, *_SETTINGS),
        set_army,
        key="E",
        fill=_fill_settings,
    ),
)
