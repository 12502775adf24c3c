"""Strike groups, and the detachments that leave and rejoin them."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace, swap, without
from ryf_tui.engine.wording import figure, yes_no
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.rules import contact, factions
from ryf_tui.games.warmachine.state import Army, Stage, State, Unit
from ryf_tui.games.warmachine.umpire import (
    Sight,
    Umpire,
    change_army,
    change_place,
    chosen_army,
    claim_name,
    find_army,
    find_faction,
    find_units,
    next_id,
    unused_name,
)
from ryf_tui.games.warmachine.words import ARMY, AT, FACTION, NAME, UNITS


def _check_count(play: Umpire, army: Army) -> None:
    most, owner = play.state.house.groups, (army.faction, fold(army.player))
    if sum(a.parent is None and (a.faction, fold(a.player)) == owner for a in play.state.armies) > most:
        message = _("A player has {most} strike groups. For another player of {faction}, give player=.")
        play.forbid(message.format(most=most, faction=army.faction))


def form_group(play: Umpire, args: Args) -> None:
    name, at = claim_name(play.state, args.text("name")), atlas.find_square(play.state, args.text("at"))
    faction = factions.enlist(play, args.text("faction"))
    army = Army(
        next_id(play.state.armies),
        claim_name(play.state, name),
        faction.name,
        at,
        at,
        player=args.text("player"),
        tier=args.flag("tier"),
    )
    play.update(armies=(*play.state.armies, army))
    _check_count(play, army)
    if (home := play.state.place_at(at)) and not home.held_by:
        change_place(play, home, held_by=faction.name)
    play.say(
        N_("{army} of {faction} musters at {place}"),
        army=army,
        faction=faction,
        place=atlas.name_of(play.state, at),
    )


def own_units(play: Umpire, army: Army, units: list[Unit]) -> list[Unit]:
    """The same units, once it is known that they can take the field for that army."""
    for unit in units:
        if unit.army != army.id or not unit.left:
            raise Refused(_("{unit} is not in the field with {army}.").format(unit=unit.name, army=army.name))
    return units


def _transfer(play: Umpire, units: Sequence[Unit], army: Army) -> None:
    play.update(units=swap(play.state.units, *(replace(unit, army=army.id) for unit in units)))


def split_off(play: Umpire, army: Army, units: Sequence[Unit], pattern: str, name: str = "") -> Army:
    """`pattern` makes a name from the army's, for a detachment that is given none."""
    state = play.state
    if len(units) >= len(state.living(army)):
        raise Refused(_("Some of {army} must stay with it.").format(army=army.name))
    name = claim_name(state, name) if name else unused_name(state, pattern.format(army=army.name[:40]))
    party = Army(
        next_id(state.armies),
        name,
        army.faction,
        army.at,
        army.base,
        player=army.player,
        parent=army.group,
        rafts=army.rafts,
        cut_off=army.cut_off,
    )
    after = state.armies.index(state.army(army.id)) + 1
    play.update(armies=(*state.armies[:after], party, *state.armies[after:]))
    _transfer(play, units, party)
    names = listed([unit.name for unit in units])
    play.say(N_("{party} leaves {army} with {units}"), party=party, army=army, units=names)
    return party


def detach(play: Umpire, args: Args) -> None:
    units = find_units(play.state, args.text("units"))
    army = play.state.army(units[0].army)
    if play.state.meeting_of(army):
        play.forbid(_("{army} faces the enemy. Settle the meeting first.").format(army=army.name))
    split_off(play, army, own_units(play, army, units), _("{army} detachment"), args.text("name"))


def _absorb(play: Umpire, party: Army, host: Army) -> None:
    contact.leave(play, party)
    _transfer(play, play.state.units_of(party), host)
    change_army(play, host, replacements=round(host.replacements + party.replacements, 4))
    if play.state.artifact_with == party.id:
        play.update(artifact_with=host.id)
    play.update(armies=without(play.state.armies, party))


def join(play: Umpire, args: Args) -> None:
    state, party = play.state, find_army(play.state, args.text("army"))
    if party.parent is None:
        raise Refused(_("{army} is a strike group, not a detachment.").format(army=party.name))
    host = find_army(state, args.text("to")) if "to" in args else state.army(party.parent)
    if host.id == party.id or host.faction != party.faction:
        raise Refused(_("It can only join another army of its own faction."))
    if host.group != party.group:
        play.forbid(_("A unit belongs to one strike group only."))
    if host.at != party.at:
        play.forbid(_("They are not on the same square."))
    if contact.meeting_at(state, party, Stage.BATTLE):
        raise Refused(_("{army} is in a battle.").format(army=party.name))
    if state.meeting_of(party) and not state.meeting_of(host):
        play.forbid(_("{army} faces the enemy. Settle the meeting first.").format(army=party.name))
    _absorb(play, party, host)
    play.say(N_("{party} rejoins {army}"), party=party, army=host)


def disperse_if_empty(play: Umpire, army: Army) -> None:
    """With no models left, a detachment goes back on its group's books, and a group starts again from home."""
    if play.state.living(army):
        return
    if play.state.artifact_with == army.id:
        play.update(artifact_with=None, artifact_at=army.at)
    play.say(N_("{army} is WIPED OUT"), Tone.DANGER, army=army)
    if army.parent is None:
        contact.leave(play, army)
        change_army(play, army, at=army.base, route=(), trail=(), progress=0, retreating=False, rafts=False)
    else:
        _absorb(play, army, play.state.army(army.parent))


def disband(play: Umpire, army: Army) -> None:
    for gone in [other for other in play.state.armies if army.id in (other.id, other.parent)]:
        contact.leave(play, gone)
        drop_units(play, play.state.units_of(gone))
        state = play.state
        if state.artifact_with == gone.id:
            play.update(artifact_with=None, artifact_at=gone.at)
        play.update(
            armies=without(state.armies, gone), depots=tuple(d for d in state.depots if d.group != gone.id)
        )


def drop_units(play: Umpire, units: Sequence[Unit]) -> None:
    """Their ids are struck everywhere, since a later unit may be given one of them."""
    gone = {unit.id for unit in units}
    results = [
        replace(r, candidates=tuple(n for n in r.candidates if n not in gone)) for r in play.state.results
    ]
    play.update(units=without(play.state.units, *units), results=tuple(results))
    for meeting in play.state.meetings:
        sides = [
            replace(s, fielded=tuple(pair for pair in s.fielded if pair[0] not in gone))
            for s in meeting.sides
        ]
        contact.revise(play, meeting, *sides)


def set_army(play: Umpire, args: Args) -> None:
    state, army = play.state, find_army(play.state, args.text("army"))
    changes = {key: args[key] for key in ("player", "tier", "rafts", "replacements") if key in args}
    if "name" in args:
        changes["name"] = claim_name(state, args.text("name"), army)
    if "cutoff" in args:
        changes["cut_off"] = args["cutoff"]
    if "base" in args:
        changes["base"] = atlas.find_square(state, args.text("base"))
    if "at" in args and (at := atlas.find_square(state, args.text("at"))) != army.at:
        contact.leave(play, army)
        changes |= {"at": at, "route": (), "trail": (), "progress": 0, "retreating": False}
    if not args.keys() - {"army", "force"}:
        raise Refused(_("Give something to change."))
    army = change_army(play, army, **changes)
    if "player" in args:
        _check_count(play, army)
    play.note(N_("{name} is changed: {changes}"), name=army, changes=changes_text(args, _SETTINGS))


def changes_text(args: Args, params: Sequence[Param]) -> str:
    given = [(param, args[param.name]) for param in params if param.name in args]
    return " ".join(
        f"{param.word}={yes_no(value) if param.kind is Kind.FLAG else value}" for param, value in given
    )


def _fill_group(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    state = sight.state
    at = atlas.name_of(state, sight.look.square) if sight.look.square else ""
    if not known.get("faction"):
        return {"at": at}
    faction = find_faction(state, known["faction"])
    homes = [atlas.name_of(state, army.base) for army in state.armies if army.faction == faction.name]
    return {"faction": faction.name, "at": at or next(iter(homes), "")}


def _settings_of(state: State, army: Army) -> dict[str, str]:
    return {
        "name": army.name,
        "at": atlas.name_of(state, army.at),
        "base": atlas.name_of(state, army.base),
        "player": army.player,
        "tier": yes_no(army.tier),
        "rafts": yes_no(army.rafts),
        "cutoff": str(army.cut_off),
        "replacements": figure(army.replacements),
    }


def _fill_settings(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    army = chosen_army(sight, known)
    return {key: Implied(text) for key, text in _settings_of(sight.state, army).items()} | {"army": army.name}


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
        fill=lambda sight, known: {
            "name": Implied(_("{army} detachment").format(army=chosen_army(sight, known, "units").name))
        },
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
