"""Rounds and activations: armies take turns, and each finishes one Helix before it opens another."""

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import by_id, replace
from ryf_tui.games.planetfall.field import Field, Known, Sight, change, chosen, find_squadron, standing
from ryf_tui.games.planetfall.rules import placing
from ryf_tui.games.planetfall.rules.armies import find_army
from ryf_tui.games.planetfall.state import Army, Marker, Squadron, State
from ryf_tui.games.planetfall.words import KINDS, SQUADRON, word


def ready(state: State, army: Army) -> list[Squadron]:
    """Reserves are not among them: until it lands, a squadron does not count for activations."""
    return [
        squadron for squadron in state.squadrons_of(army.id) if squadron.on_table and not squadron.activated
    ]


def open_helix(state: State, army: Army) -> list[Squadron]:
    """Those who must activate before the army turns to another Helix."""
    return [s for s in ready(state, army) if army.helix and fold(s.helix) == fold(army.helix)]


def serves(marker: Marker, squadron: Squadron) -> bool:
    usable = marker.kind == "drop" and marker.at is not None
    return usable and marker.army == squadron.army and marker.only in (None, squadron.type)


def droppable(state: State, army: Army) -> list[Squadron]:
    reserves = (s for s in state.squadrons_of(army.id) if s.status == "reserve" and s.skydrop)
    return [squadron for squadron in reserves if any(serves(marker, squadron) for marker in state.markers)]


def up_next(state: State) -> Squadron | None:
    """The squadron that is acting, or else the first that the army with the turn could activate."""
    army = by_id(state.armies, state.turn)
    if not state.round or not army:
        return None
    waiting = open_helix(state, army) or ready(state, army) or droppable(state, army)
    return by_id(state.squadrons, state.active) or next(iter(waiting), None)


def why_unresolved(state: State) -> str:
    names = [state.squadron(attack.squadron).name for attack in state.attacks]
    return _("The strike on {who} is still to be resolved.").format(who=listed(names, 3)) * bool(names)


def engage(play: Field, squadron: Squadron) -> Squadron:
    """Make it the acting squadron, which ends any other's activation. Outside a battle nothing is counted."""
    state = play.state
    if not state.round or state.active == squadron.id:
        return squadron
    army = state.army(squadron.army)
    waiting = [other.name for other in open_helix(state, army)]
    if squadron.activated:
        play.forbid(_("{who} has already activated this round.").format(who=squadron.name))
    elif waiting and fold(squadron.helix) != fold(army.helix):
        message = _("Helix {helix} must finish first: {who} still to activate.")
        play.forbid(message.format(helix=army.helix, who=listed(waiting, 3)))
    play.object_to(why_unresolved(state))
    due = _next_army(state) if state.active else by_id(state.armies, state.turn)
    if due and due.id != army.id:
        play.announce(N_("{army} acts out of turn"), Tone.DIM, army=army)
    change(play, army, helix=squadron.helix)
    play.update(active=squadron.id, turn=army.id)
    return change(play, squadron, activated=True)


def activate(play: Field, args: Args) -> None:
    squadron = find_squadron(play.state, args.text("squadron"))
    standing(squadron)
    if not play.state.round:
        raise Refused(_("The battle has not started."))
    play.announce(N_("{who} activates"), who=engage(play, squadron))


def _next_army(state: State, *, after: bool = True) -> Army | None:
    armies = placing.from_turn(state, after=after)
    return next((a for a in armies if ready(state, a) or (droppable(state, a) and not a.passed)), None)


def _refresh(play: Field) -> None:
    def fresh(squadron: Squadron) -> Squadron:
        new = replace(squadron, activated=False, landed=False, actions=(), used=(), overflown=())
        return squadron if new == squadron else new

    armies = tuple(replace(army, helix="", passed=False) for army in play.state.armies)
    play.update(squadrons=tuple(map(fresh, play.state.squadrons)), armies=armies, active=None, trace=None)


def _open_turn(play: Field) -> None:
    if army := _next_army(play.state, after=False):
        play.update(turn=army.id)


def _new_round(play: Field, args: Args) -> None:
    _refresh(play)
    play.update(round=play.state.round + 1, over=False)
    play.announce(N_("Round {number} begins"), Tone.STRONG, number=play.state.round)
    placing.roll_initiative(play, "battle", find_army(play.state, args["first"]) if "first" in args else None)
    _open_turn(play)


def start(play: Field, args: Args) -> None:
    state = play.state
    if state.round:
        raise Refused(_("The battle has already started."))
    if waiting := [squadron.name for squadron in state.squadrons if squadron.status == "undeployed"]:
        play.forbid(_("Place or reserve {who} first.").format(who=listed(waiting, 3)))
    if kind := placing.stage(state):
        play.forbid(
            _("{army} must place its markers, or pass.").format(army=placing.placers(state, kind)[0].name)
        )
    _new_round(play, args)
    arriving = {squadron.id for army in state.armies for squadron in droppable(state, army)}
    for squadron in state.squadrons:
        if squadron.status == "reserve" and squadron.id not in arriving:
            play.note(N_("{who} has no marker to drop on, and cannot arrive"), Tone.WARNING, who=squadron)


def _next_in_setup(play: Field, args: Args) -> None:
    kind = placing.stage(play.state)
    if play.state.over:
        raise Refused(_("The battle is over. Use start for another."))
    if not kind or any(squadron.status == "undeployed" for squadron in play.state.squadrons):
        start(play, args)
    elif placing.needs_roll(play.state, kind):
        placing.roll_initiative(play, kind)
    else:
        army = placing.placers(play.state, kind)[0]
        change(play, army, declined=(*army.declined, kind))
        play.announce(N_("{army} passes on its other markers ({kind})"), army=army, kind=word(KINDS, kind))


def next_turn(play: Field, args: Args) -> None:
    if not play.state.round:
        _next_in_setup(play, args)
        return
    play.object_to(why_unresolved(play.state))
    play.update(attacks=())
    if not play.state.active and not args.flag("round") and (squadron := up_next(play.state)):
        if squadron.on_table:
            play.announce(N_("{who} activates"), who=engage(play, squadron))
        else:
            army = change(play, play.state.army(squadron.army), passed=True)
            play.announce(N_("{army} drops nothing more this round"), army=army)
    pass_turn(play, args)


def pass_turn(play: Field, args: Args) -> None:
    if not args.flag("round") and (following := _next_army(play.state)):
        play.update(turn=following.id, active=None)
        play.answer(N_("{army} to activate"), Tone.DIM, army=following)
    else:
        _new_round(play, args)


def initiative(play: Field, args: Args) -> None:
    state = play.state
    if not state.armies:
        raise Refused(_("There is no army yet."))
    if state.round and any(squadron.activated for squadron in state.squadrons):
        play.forbid(_("This round's activations have begun."))
    purpose = "battle" if state.round else placing.stage(state) or "nothing"
    placing.roll_initiative(play, purpose, find_army(state, args["first"]) if "first" in args else None)
    if state.round:
        play.update(active=None)
        _open_turn(play)
    elif len(state.armies) == 1:
        play.answer(N_("Initiative to {army}"), army=state.armies[0])


def end(play: Field, args: Args) -> None:
    if not play.state.round:
        raise Refused(_("The battle has not started."))
    play.object_to(why_unresolved(play.state))
    play.announce(N_("The battle ends in round {number}"), Tone.STRONG, number=play.state.round)
    _refresh(play)
    play.update(round=0, over=True, turn=None, order=(), order_for="nothing", attacks=())


def _fill(sight: Sight, known: Known) -> Known:
    waiting = [s for army in placing.from_turn(sight.state) for s in ready(sight.state, army)]
    squadron = chosen(sight, known.get("squadron"), waiting)
    return {"squadron": squadron.name} if squadron else {}


FIRST = Param("first", N_("Winner, if known"), es="primero", vocabulary="raised")

COMMANDS = (
    Command(
        "next",
        "siguiente",
        N_("Next"),
        N_("End the activation. In set-up: roll for the markers, pass on them, or start."),
        (Param("round", N_("Whole round"), Kind.FLAG, es="ronda"), FIRST),
        next_turn,
        key="n",
        rolls=True,
        instant=True,
        footer=True,
    ),
    Command(
        "activate",
        "activar",
        N_("Activate"),
        N_("Activate a squadron. Any action of its own does so too."),
        (SQUADRON,),
        activate,
        key="a",
        fill=_fill,
        instant=True,
    ),
    Command(
        "initiative",
        "iniciativa",
        N_("Initiative"),
        N_("Roll for who places or activates first, or name the winner."),
        (FIRST,),
        initiative,
        key="i",
        rolls=True,
    ),
    Command(
        "start",
        "empezar",
        N_("Start"),
        N_("Begin round 1."),
        (FIRST,),
        start,
        key="s",
        rolls=True,
        instant=True,
    ),
    Command("end", "terminar", N_("End"), N_("End the battle."), (), end, key="E"),
)
