"""The commands for what fire does: `resolve`, `damage` and `disorder`."""

from ryf_tui.engine import limits
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import quote
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.play import Offer
from ryf_tui.engine.unused import warn_unused
from ryf_tui.games.planetfall.commands.binding import find_squadron
from ryf_tui.games.planetfall.commands.form_defaults import Known, chosen, fill_squadron
from ryf_tui.games.planetfall.commands.params import HITS, MODEL, SQUADRON
from ryf_tui.games.planetfall.field import Field, Sight
from ryf_tui.games.planetfall.rules.attacks import (
    hits_needed,
    kill_chances,
    pending_attack,
    resolve_hits,
    resolve_losses,
    targets,
)
from ryf_tui.games.planetfall.rules.casualties import record_disorder, take_fire
from ryf_tui.games.planetfall.rules.scatter import exact
from ryf_tui.games.planetfall.state import MOST_DR_STEPS, MOST_MODELS, Attack, Squadron, State
from ryf_tui.games.planetfall.words import which_models


def _pending(state: State, typed: str) -> tuple[Squadron, Attack]:
    return pending_attack(state, find_squadron(state, typed) if typed else None)


def offer_what_is_owed(play: Field) -> None:
    """The next attack, and after the last the next Disorder check."""
    state = play.state
    lines = [f"resolve {quote(state.squadron(attack.squadron).name)}" for attack in state.attacks]
    lines += [
        f"disorder {quote(each.name)}" for each in state.squadrons if each.on_table and each.disorder == "due"
    ]
    play.offers = [Offer("", line) for line in lines[:1]]


def resolve(play: Field, args: Args) -> None:
    squadron, attack = _pending(play.state, args.text("squadron"))
    if "lost" in args:
        warn_unused(play, args, HITS, _SAVED)
        resolve_losses(play, squadron, attack, args["lost"])
        offer_what_is_owed(play)
    else:
        # No form follows, as it would cover what the hits did.
        resolve_hits(play, squadron, attack, args.get("hits"), args.whole("saved"))


def _odds(play: Field, args: Args) -> None:
    squadron, attack = _pending(play.state, args.text("squadron"))
    chances = kill_chances(play.state, attack, args.get("hits"), args.whole("saved"))
    play.fields["chance"] = chances[targets(squadron, attack)[0]]
    each = ", ".join(f"#{number} {exact(chance)}" for number, chance in chances.items())
    play.answer(N_("DR {needs}. Destroyed: {chances}"), needs=hits_needed(squadron, attack), chances=each)


def _preview(play: Field, args: Args) -> None:
    squadron, attack = _pending(play.state, args.text("squadron"))
    message = N_("{who}: {power} AD on {models}")
    play.answer(
        message,
        Tone.STRONG,
        who=squadron,
        models=which_models(squadron, targets(squadron, attack)),
        power=attack.ad,
    )
    if "lost" not in args:
        try:
            _odds(play, args)
        except Refused as refusal:
            play.answer("{reason}", Tone.WARNING, reason=refusal)


def damage(play: Field, args: Args) -> None:
    squadron = find_squadron(play.state, args.text("squadron"))
    take_fire(play, squadron, args.wholes("model"), args.get("points"))


def disorder(play: Field, args: Args) -> None:
    record_disorder(play, find_squadron(play.state, args.text("squadron")), args["result"])
    offer_what_is_owed(play)


def _fill_resolve(sight: Sight, known: Known) -> Known:
    return {"squadron": _pending(sight.state, known.get("squadron", ""))[0].name}


def _resolve_form(sight: Sight, params: tuple[Param, ...]) -> tuple[Param, ...]:
    """With no DR to throw against, it opens on the models lost."""
    by_hand = any(not sight.state.squadron(attack.squadron).dr for attack in sight.state.attacks[:1])
    return tuple(sorted(params, key=lambda param: not (by_hand and param.name == "lost")))


def _fill_damage(sight: Sight, known: Known) -> Known:
    values = fill_squadron(sight, known)
    if not values or not (squadron := find_squadron(sight.state, values["squadron"])).living:
        return values
    # A model that is hurt takes the next point, and one with several to lose is not proposed whole.
    number = max(squadron.living, key=lambda number: (squadron.living[number].damage, number))
    return {**values, "model": str(number), "points": "1" if len(squadron.dr) > 1 else Implied(_("all"))}


def _fill_disorder(sight: Sight, known: Known) -> Known:
    due = chosen(sight, known.get("squadron"), (s for s in sight.state.squadrons if s.disorder == "due"))
    return {"squadron": due.name} if due else fill_squadron(sight, known)


_SAVED = Param("saved", N_("Hits saved"), Kind.WHOLE, es="salvados", low=0, high=limits.DICE)
_RESULTS = {"steady": "firme", "disordered": "desordenado"}
_POINTS = Param("points", N_("Points"), Kind.WHOLE, es="puntos", low=-MOST_DR_STEPS, high=MOST_DR_STEPS)

COMMANDS = (
    Command(
        "resolve",
        "resolver",
        N_("Resolve"),
        N_("Throw a strike's attack dice at one squadron, or enter what they did."),
        (
            SQUADRON._replace(required=False),
            HITS,
            _SAVED,
            Param("lost", N_("Models lost"), Kind.WHOLE, es="bajas", low=0, high=MOST_MODELS),
        ),
        resolve,
        key="r",
        rolls=True,
        odds=_odds,
        preview=_preview,
        fill=_fill_resolve,
        tailor=_resolve_form,
    ),
    Command(
        "damage",
        "daño",
        N_("Damage"),
        N_("Record losses from any other fire. Points below 0 repair a model."),
        (SQUADRON, MODEL._replace(kind=Kind.WHOLES), _POINTS),
        damage,
        key="x",
        fill=_fill_damage,
    ),
    Command(
        "disorder",
        "desorden",
        N_("Disorder"),
        N_("Record how a Disorder check came out."),
        (SQUADRON, Param("result", N_("Result"), Kind.CHOICE, es="resultado", choices=_RESULTS).argument()),
        disorder,
        key="o",
        fill=_fill_disorder,
    ),
)
