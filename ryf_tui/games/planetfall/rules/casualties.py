"""Resolving a strike's attacks, other losses, and the Disorder checks that follow."""

from typing import Literal

from ryf_tui.engine import limits
from ryf_tui.engine.chances import at_least, certain
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace, without
from ryf_tui.games.planetfall.field import (
    Field,
    Known,
    Sight,
    change,
    chosen,
    fill_squadron,
    find_squadron,
    standing,
)
from ryf_tui.games.planetfall.rules.designators import hit_chances, throw_hits
from ryf_tui.games.planetfall.rules.scatter import exact
from ryf_tui.games.planetfall.state import MOST_DR_STEPS, MOST_MODELS, Attack, Squadron, State
from ryf_tui.games.planetfall.words import MODEL, SQUADRON, numbers

REAR_PENALTY = 2
_MOST_HITS_IN_ODDS = 200


def passengers(state: State, transport: Squadron) -> list[Squadron]:
    return [s for s in state.squadrons if s.status == "aboard" and s.transport == transport.id]


def call_off(play: Field, squadron: Squadron) -> None:
    play.update(attacks=tuple(attack for attack in play.state.attacks if attack.squadron != squadron.id))


def wipe_out(play: Field, squadron: Squadron, status: Literal["destroyed", "lost"]) -> None:
    squadron = play.state.squadron(squadron.id)
    models = tuple(replace(model, destroyed=True) for model in squadron.models)
    change(play, squadron, status=status, models=models, disorder="steady", overflown=(), transport=None)
    call_off(play, squadron)
    message = (
        _("{who} is DESTROYED") if status == "destroyed" else _("{who} leaves the table and is DESTROYED")
    )
    play.announce(message, Tone.DANGER, who=squadron)
    for rider in passengers(play.state, squadron):
        if status == "lost":
            wipe_out(play, rider, status)
        else:
            play.note(N_("{who} was aboard: disembark it or remove it"), Tone.WARNING, who=rider)


def _wound(play: Field, squadron: Squadron, number: int, points: int | None) -> None:
    """Damage points to one model, or its outright loss. A model with no DR given has one point."""
    models = list(play.state.squadron(squadron.id).models)
    most = max(1, len(squadron.dr))
    damage = most if points is None else max(0, min(most, models[number - 1].damage + points))
    models[number - 1] = replace(models[number - 1], damage=damage, destroyed=damage == most)
    change(play, squadron, models=tuple(models))


def _aftermath(play: Field, before: Squadron) -> None:
    now = play.state.squadron(before.id)
    changed = [n for n, model in enumerate(now.models, 1) if model != before.models[n - 1]]
    fallen = [number for number in changed if now.models[number - 1].destroyed]
    play.fields["destroyed"] = fallen
    if fallen:
        play.announce(N_("{who} loses models: {models}"), Tone.WARNING, who=now, models=numbers(fallen))
    for number in changed:
        if number not in fallen:
            message = _("{who}, model {number}: damage {damage}")
            play.announce(message, who=now, number=number, damage=now.models[number - 1].damage)
    if not changed:
        play.announce(N_("{who} is unharmed"), who=now)
    elif not now.living:
        wipe_out(play, now, "destroyed")
    elif any(now.models[n - 1].damage > before.models[n - 1].damage for n in changed):
        change(play, now, disorder="due")
        play.announce(N_("{who}: take a Disorder check if one is due"), who=now)


def ratings(squadron: Squadron, number: int) -> list[int]:
    """The hits from a strike that each of a model's remaining damage points takes."""
    penalty = REAR_PENALTY * (squadron.type != "infantry")
    return [max(1, dr - penalty) for dr in squadron.dr[squadron.models[number - 1].damage :]]


def _targets(squadron: Squadron, attack: Attack) -> list[int]:
    return [number for number in attack.models if number in squadron.living]


def _share_out(play: Field, squadron: Squadron, attack: Attack, hits: int) -> None:
    """Nearest model first. Hits go on to the next only once it is destroyed."""
    for number in _targets(squadron, attack):
        for needed in ratings(squadron, number):
            if hits < needed:
                return
            hits -= needed
            _wound(play, squadron, number, 1)


def _pending(state: State, typed: str) -> tuple[Squadron, Attack]:
    wanted = find_squadron(state, typed).id if typed else None
    attack = next((attack for attack in state.attacks if wanted in (None, attack.squadron)), None)
    if not attack:
        raise Refused(_("There is no such attack to resolve."))
    return state.squadron(attack.squadron), attack


def _needs(squadron: Squadron, attack: Attack) -> str:
    return ", ".join(f"#{n} {'+'.join(map(str, ratings(squadron, n)))}" for n in _targets(squadron, attack))


def _no_dr(squadron: Squadron) -> str:
    return _("The DR of {who} is not known. Set it, or give the models lost with lost=.").format(
        who=squadron.name
    )


def resolve(play: Field, args: Args) -> None:
    squadron, attack = _pending(play.state, args.text("squadron"))
    targets = _targets(squadron, attack)
    play.update(attacks=without(play.state.attacks, attack))
    if "lost" in args:
        if args["lost"] > len(targets):
            raise Refused(
                _("Only the models under the template can fall: {models}.").format(models=numbers(targets))
            )
        play.announce(N_("Strike on {who}: {ad} AD, resolved at the table"), who=squadron, ad=attack.ad)
        for number in targets[: args["lost"]]:
            _wound(play, squadron, number, None)
    elif not squadron.dr:
        raise Refused(_no_dr(squadron))
    else:
        hits, text = (
            (args["hits"], str(args["hits"]))
            if "hits" in args
            else throw_hits(play, attack.ad, play.state.house.hit)
        )
        if saved := args.whole("saved"):
            hits = max(0, hits - saved)
            text = _("{sum}, less {saved} saved = {hits}").format(sum=text, saved=saved, hits=hits)
        play.fields["hits"] = hits
        play.announce(
            N_("Strike on {who}: {sum} vs DR {needs}"), who=squadron, sum=text, needs=_needs(squadron, attack)
        )
        _share_out(play, squadron, attack, hits)
    with play.details():
        _aftermath(play, squadron)


def _odds(play: Field, args: Args) -> None:
    squadron, attack = _pending(play.state, args.text("squadron"))
    targets = _targets(squadron, attack)
    if not squadron.dr or not targets:
        raise Refused(_no_dr(squadron) if targets else _("{who} is unharmed").format(who=squadron.name))
    totals = [args.whole("saved")]
    for number in targets:
        totals.append(totals[-1] + sum(ratings(squadron, number)))
    if totals[-1] > _MOST_HITS_IN_ODDS:
        raise Refused(_("That attack is too large to work out its odds."))
    if "hits" in args:
        chances = certain(args["hits"], totals[-1])
    else:
        chances = hit_chances(attack.ad, totals[-1], play.state.house.hit)
    falls = [at_least(chances, total) for total in totals[1:]]
    play.fields["chance"] = falls[0]
    each = ", ".join(f"#{number} {exact(chance)}" for number, chance in zip(targets, falls, strict=True))
    play.answer(N_("DR {needs}. Destroyed: {chances}"), needs=_needs(squadron, attack), chances=each)


def _preview(play: Field, args: Args) -> None:
    squadron, attack = _pending(play.state, args.text("squadron"))
    targets = _targets(squadron, attack)
    play.answer(
        N_("{who}, models {models}: {power} AD"),
        Tone.STRONG,
        who=squadron,
        models=numbers(targets),
        power=attack.ad,
    )
    if "lost" not in args:
        try:
            _odds(play, args)
        except Refused as refusal:
            play.answer("{reason}", Tone.WARNING, reason=refusal)


def damage(play: Field, args: Args) -> None:
    squadron = find_squadron(play.state, args.text("squadron"))
    standing(squadron)
    for number in dict.fromkeys(args.wholes("model") or [max(squadron.living)]):
        if number > len(squadron.models):
            raise Refused(_("{who} has no model {number}.").format(who=squadron.name, number=number))
        _wound(play, squadron, number, args.get("points"))
    _aftermath(play, squadron)


def disorder(play: Field, args: Args) -> None:
    squadron = find_squadron(play.state, args.text("squadron"))
    standing(squadron)
    change(play, squadron, disorder=args["result"])
    if args["result"] == "steady":
        play.announce(N_("{who} is steady"), who=squadron)
    else:
        play.announce(N_("{who} is DISORDERED"), Tone.WARNING, who=squadron)


def _fill_resolve(sight: Sight, known: Known) -> Known:
    return {"squadron": _pending(sight.state, known.get("squadron", ""))[0].name}


def _fill_damage(sight: Sight, known: Known) -> Known:
    values = fill_squadron(sight, known)
    living = find_squadron(sight.state, values["squadron"]).living if values else {}
    return {**values, "model": str(max(living, default="")), "points": Implied(_("all"))}


def _fill_disorder(sight: Sight, known: Known) -> Known:
    due = chosen(sight, known.get("squadron"), (s for s in sight.state.squadrons if s.disorder == "due"))
    return {"squadron": due.name} if due else fill_squadron(sight, known)


_RESULTS = {"steady": "firme", "disordered": "desordenado"}

COMMANDS = (
    Command(
        "resolve",
        "resolver",
        N_("Resolve"),
        N_("Throw a strike's attack dice at one squadron, or enter what they did."),
        (
            SQUADRON._replace(required=False),
            Param("hits", N_("Hits, if thrown"), Kind.WHOLE, es="impactos", low=0, high=limits.DICE),
            Param("saved", N_("Hits saved"), Kind.WHOLE, es="salvados", low=0, high=limits.DICE),
            Param("lost", N_("Or models lost"), Kind.WHOLE, es="bajas", low=0, high=MOST_MODELS),
        ),
        resolve,
        key="r",
        rolls=True,
        odds=_odds,
        preview=_preview,
        fill=_fill_resolve,
    ),
    Command(
        "damage",
        "daño",
        N_("Damage"),
        N_("Record losses from any other fire. Points below 0 repair a model."),
        (
            SQUADRON,
            MODEL._replace(kind=Kind.WHOLES),
            Param("points", N_("Points"), Kind.WHOLE, es="puntos", low=-MOST_DR_STEPS, high=MOST_DR_STEPS),
        ),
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
