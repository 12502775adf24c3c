"""Strike groups, and the detachments that leave and rejoin them."""

from collections.abc import Sequence

from ryf_tui.engine.crowds import for_each
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed
from ryf_tui.engine.pieces import bring_in, change, change_all, next_id, now, put, take_out
from ryf_tui.engine.records import HasId, replace
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Faction, Unit
from ryf_tui.games.warmachine.rules import contact
from ryf_tui.games.warmachine.rules.artifact import drop_artifact
from ryf_tui.games.warmachine.state import MOST_ARMIES, Side, State
from ryf_tui.games.warmachine.umpire import Umpire, change_place, claim_name, unused_name


def check_count(play: Umpire, army: Army) -> None:
    """Its player may have only so many strike groups."""
    groups = [other for other in play.state.armies if other.parent is None and other.faction == army.faction]
    own = [other for other in groups if fold(other.player) == fold(army.player)]
    if len(own) > play.state.house.groups:
        message = _("A player has {most} strike groups. For another player of {faction}, give player=.")
        play.forbid(message.format(most=play.state.house.groups, faction=army.faction))


def _need_room(state: State) -> None:
    if len(state.armies) >= MOST_ARMIES:
        raise Refused(_("A campaign has at most {limit} armies.").format(limit=MOST_ARMIES))


def muster(play: Umpire, name: str, faction: Faction, at: str, player: str, *, tier: bool) -> None:
    state = play.state
    _need_room(state)
    army = Army(next_id(state.armies), claim_name(state, name), faction.name, at, at, player, tier=tier)
    bring_in(play, army)
    check_count(play, army)
    if (home := state.place_at(at)) and not home.held_by:
        change_place(play, home, held_by=faction.name)
    place = atlas.name_of(state, at)
    play.say(N_("{army} of {faction} musters at {place}"), army=army, faction=faction, place=place)


def put_at(play: Umpire, army: Army, square: str) -> None:
    """Without a march. It leaves its meetings, and its orders lapse."""
    contact.leave(play, army)
    change(play, contact.stop(play, army), at=square, trail=())


def own_units(play: Umpire, army: Army, units: list[Unit]) -> list[Unit]:
    """The same units, once it is known that they can take the field for that army."""
    for unit in units:
        if unit.army != army.id or not unit.left:
            raise Refused(_("{unit} is not in the field with {army}.").format(unit=unit.name, army=army.name))
    return units


def split_off(play: Umpire, army: Army, units: Sequence[Unit], pattern: str, name: str = "") -> Army:
    """`pattern` makes a name from the army's, for a detachment that is given none."""
    state = play.state
    _need_room(state)
    if len(units) >= len(state.living(army)):
        raise Refused(_("Some of {army} must stay with it.").format(army=army.name))
    name = claim_name(state, name) if name else unused_name(state, pattern.format(army=army.name[:40]))
    party = Army(next_id(state.armies), name, army.faction, army.at, army.base, army.player, army.group)
    party = replace(party, rafts=army.rafts, cut_off=army.cut_off)
    after = state.armies.index(now(play, army)) + 1
    play.update(armies=(*state.armies[:after], party, *state.armies[after:]))
    change_all(play, units, army=party.id)
    names = listed([unit.name for unit in units])
    play.say(N_("{party} leaves {army} with {units}"), party=party, army=army, units=names)
    return party


def send_off(play: Umpire, units: list[Unit], name: str = "") -> None:
    army = play.state.army(units[0].army)
    contact.forbid_if_met(play, army)
    split_off(play, army, own_units(play, army, units), _("{army} detachment"), name)


def _absorb(play: Umpire, party: Army, host: Army) -> None:
    contact.leave(play, party)
    change_all(play, play.state.units_of(party), army=host.id)
    change(play, host, replacements=round(host.replacements + party.replacements, 4))
    if play.state.artifact_with == party.id:
        play.update(artifact_with=host.id)
    take_out(play, party)


def parent_of(state: State, party: Army) -> Army:
    if party.parent is None:
        raise Refused(_("{army} is a strike group, not a detachment.").format(army=party.name))
    return state.army(party.parent)


def rejoin(play: Umpire, party: Army, host: Army) -> None:
    if host.id == party.id or host.faction != party.faction:
        raise Refused(_("It can only join another army of its own faction."))
    if host.group != party.group:
        play.forbid(_("A unit belongs to one strike group only."))
    if host.at != party.at:
        play.forbid(_("They are not on the same square."))
    if contact.in_battle(play.state, party):
        raise Refused(_("{army} is in a battle.").format(army=party.name))
    if not play.state.meeting_of(host):
        contact.forbid_if_met(play, party)
    _absorb(play, party, host)
    play.say(N_("{party} rejoins {army}"), party=party, army=host)


def disperse_if_empty(play: Umpire, army: Army) -> None:
    """With no models left, a detachment goes back on its group's books, and a group starts again from home."""
    if play.state.living(army):
        return
    drop_artifact(play, army)
    play.say(N_("{army} is WIPED OUT"), Tone.DANGER, army=army)
    if army.parent is None:
        put_at(play, army, army.base)
        change(play, army, rafts=False)
    else:
        _absorb(play, army, play.state.army(army.parent))


def disperse_the_empty(play: Umpire, armies: Sequence[Army]) -> None:
    before = play.state

    def concerned(army: Army) -> dict[str, Sequence[HasId]]:
        return {"armies": [before.army(army.group), army], "units": before.units_of(army)}

    empty = [army for army in armies if not before.is_manned(army)]
    for_each(play, empty, lambda army: disperse_if_empty(play, army), concerned)


def disband(play: Umpire, army: Army) -> None:
    disband_all(play, [other for other in play.state.armies if army.id in (other.id, other.parent)])


def disband_all(play: Umpire, armies: Sequence[Army]) -> None:
    for army in armies:
        contact.leave(play, army)
        drop_artifact(play, army)
    drop_units(play, [unit for army in armies for unit in play.state.units_of(army)])
    take_out(play, *armies)
    gone = {army.id for army in armies}
    play.update(depots=tuple(depot for depot in play.state.depots if depot.group not in gone))


def drop_units(play: Umpire, units: Sequence[Unit]) -> None:
    """Their ids are struck everywhere, since a later unit may be given one of them."""
    gone = {unit.id for unit in units}
    take_out(play, *units)

    def without_them(side: Side) -> Side:
        return replace(side, fielded=tuple((unit, began) for unit, began in side.fielded if unit not in gone))

    results, meetings = play.state.results, play.state.meetings
    put(play, [replace(r, candidates=tuple(n for n in r.candidates if n not in gone)) for r in results])
    put(play, [replace(meeting, sides=tuple(map(without_them, meeting.sides))) for meeting in meetings])
