"""Resolving a strike's attack on one squadron. Only the models under the template suffer, nearest first."""

from ryf_tui.engine.chances import at_least, certain
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import take_out
from ryf_tui.games.planetfall.field import Field
from ryf_tui.games.planetfall.rules.casualties import aftermath, wound
from ryf_tui.games.planetfall.rules.designators import hit_chances, throw_hits
from ryf_tui.games.planetfall.state import Attack, Squadron, State
from ryf_tui.games.planetfall.words import which_models

REAR_PENALTY = 2
_MOST_HITS_IN_ODDS = 200


def pending_attack(state: State, squadron: Squadron | None) -> tuple[Squadron, Attack]:
    """The oldest on that squadron, or on any."""
    for attack in state.attacks:
        if not squadron or attack.squadron == squadron.id:
            return state.squadron(attack.squadron), attack
    raise Refused(_("No strike is waiting to be resolved there."))


def ratings(squadron: Squadron, number: int) -> list[int]:
    """The hits from a strike that each of a model's remaining damage points takes."""
    penalty = 0 if squadron.type == "infantry" else REAR_PENALTY
    return [max(1, dr - penalty) for dr in squadron.dr[squadron.models[number - 1].damage :]]


def targets(squadron: Squadron, attack: Attack) -> list[int]:
    return [number for number in attack.models if number in squadron.living]


def hits_needed(squadron: Squadron, attack: Attack) -> str:
    steps = {number: "+".join(map(str, ratings(squadron, number))) for number in targets(squadron, attack)}
    return ", ".join(f"#{number} {needed}" for number, needed in steps.items())


def _require_dr(squadron: Squadron) -> None:
    if not squadron.dr:
        message = _("The DR of {who} is not known. Throw the dice at the table and fill in lost=.")
        raise Refused(message.format(who=squadron.name), option="lost")


def _share_out(play: Field, squadron: Squadron, attack: Attack, hits: int) -> None:
    """Hits go on to the next model only once the nearer is destroyed."""
    for number in targets(squadron, attack):
        for needed in ratings(squadron, number):
            if hits < needed:
                return
            hits -= needed
            wound(play, squadron, number, 1)


def resolve_hits(play: Field, squadron: Squadron, attack: Attack, hits: int | None, saved: int) -> None:
    """With no `hits` from the table, the attack dice are thrown."""
    _require_dr(squadron)
    take_out(play, attack)
    text = str(hits)
    if hits is None:
        hits, text = throw_hits(play, attack.ad, play.state.house.hit)
    if saved:
        hits = max(0, hits - saved)
        text = _("{sum}, less {saved} saved = {hits}").format(sum=text, saved=saved, hits=hits)
    play.fields["hits"] = hits
    needs = hits_needed(squadron, attack)
    play.announce(N_("Strike on {who}: {sum} vs DR {needs}"), who=squadron, sum=text, needs=needs)
    _share_out(play, squadron, attack, hits)
    with play.details():
        aftermath(play, squadron)


def resolve_losses(play: Field, squadron: Squadron, attack: Attack, lost: int) -> None:
    touched = targets(squadron, attack)
    if lost > len(touched):
        message = _("Only those under the template can fall: {models}.")
        raise Refused(message.format(models=which_models(squadron, touched)), option="lost")
    take_out(play, attack)
    play.announce(N_("Strike on {who}: {ad} AD, resolved at the table"), who=squadron, ad=attack.ad)
    for number in touched[:lost]:
        wound(play, squadron, number, None)
    with play.details():
        aftermath(play, squadron)


def kill_chances(state: State, attack: Attack, hits: int | None, saved: int) -> dict[int, float]:
    """For each model touched, the chance that `resolve_hits` destroys it."""
    squadron = state.squadron(attack.squadron)
    if not targets(squadron, attack):
        raise Refused(_("{who} is unharmed").format(who=squadron.name))
    _require_dr(squadron)
    total, to_kill = saved, {}
    for number in targets(squadron, attack):
        total += sum(ratings(squadron, number))
        to_kill[number] = total
    if total > _MOST_HITS_IN_ODDS:
        raise Refused(_("That attack is too large to work out its odds."))
    chances = hit_chances(attack.ad, total, state.house.hit) if hits is None else certain(hits, total)
    return {number: at_least(chances, needed) for number, needed in to_kill.items()}
