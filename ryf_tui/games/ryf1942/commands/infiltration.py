"""Slipping past sentries, and taking one down in silence."""

from ryf_tui.engine.chances import mixed, percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import SECRET, Args, Kind, Param
from ryf_tui.engine.pieces import now
from ryf_tui.engine.play import Offer
from ryf_tui.engine.stock import TARGET, UNIT, UNITS, WITH
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.commands.advice import move_instead
from ryf_tui.games.ryf1942.commands.form_defaults import Known, actors, lone
from ryf_tui.games.ryf1942.commands.melee import blow_of
from ryf_tui.games.ryf1942.commands.odds import answer_fate, given_in, report_unused
from ryf_tui.games.ryf1942.commands.params import DAMAGE, MOD, ROLLED
from ryf_tui.games.ryf1942.commands.selecting import select_units
from ryf_tui.games.ryf1942.field import Field, Sight, shielded
from ryf_tui.games.ryf1942.rules.battlefield.infiltration import Infiltration, infiltrate, watches_over
from ryf_tui.games.ryf1942.rules.battlefield.infiltration_odds import chance_unnoticed
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, distance
from ryf_tui.games.ryf1942.rules.combat.damage_odds import hit_or_miss, to_kill
from ryf_tui.games.ryf1942.rules.combat.melee import blow_check, blow_dice, carried_blade
from ryf_tui.games.ryf1942.rules.combat.prospects import is_foe
from ryf_tui.games.ryf1942.rules.combat.takedown import allow_takedown, approach, surprise_check, take_down
from ryf_tui.games.ryf1942.rules.dice.checks import Given, throw_of
from ryf_tui.games.ryf1942.rules.dice.odds import chances
from ryf_tui.games.ryf1942.rules.turns.actions import why_unable
from ryf_tui.games.ryf1942.skills import ABILITIES
from ryf_tui.games.ryf1942.state import Unit

_SKILLS = {key: ABILITIES[key].es for key in ("stealth", "disguise", "camouflage")}
_SKILL = Param("skill", N_("Skill"), Kind.CHOICE, es="habilidad", choices=_SKILLS)
_SENTRIES = Param("sentries", N_("Sentries"), es="centinelas", vocabulary="units").argument(required=False)
_WITHIN = Param("within", N_("Only within, m"), Kind.NUMBER, es="hasta", low=0)
_TOGETHER_M = 20
_FAR = 10**9


def _attempt(play: Field, args: Args) -> Infiltration:
    state, named = play.state, "sentries" in args
    chosen = select_units(state, args.text("units"))
    if not (intruders := [unit for unit in chosen if unit.standing]):
        raise Refused(why_unable(chosen[0]))
    own = {unit.id for unit in chosen}
    if named:
        sentries = select_units(state, args.text("sentries"))
    else:
        sentries = [other for other in state.in_order if all(is_foe(unit, other) for unit in intruders)]
    sentries = [sentry for sentry in sentries if sentry.id not in own]
    if not (watches := watches_over(state, intruders, sentries, args.get("within"), named=named)):
        play.forbid(_("No sentry has sight of them. Off the map, name the sentries."))
    return Infiltration(intruders, watches, args.text("skill", "stealth"))


def _offer_alarm(play: Field, why: str) -> None:
    """On a small screen the offer covers the log, so it says why."""
    state = play.state
    if any(unit.unaware and not unit.dead for unit in state.units):
        play.offers.append(Offer(_("Sound the alarm: {why}").format(why=why), "alarm"))


def sneak(play: Field, args: Args) -> None:
    attempt = _attempt(play, args)
    skill = ABILITIES[attempt.skill].label
    top = len(play.events)
    found = infiltrate(play, attempt, given_in(args))
    noticed = {unit.id for watch in found for unit in watch.intruders}
    unnoticed = [unit.name for unit in attempt.intruders if unit.id not in noticed]
    play.fields.update(
        success=not found,
        notices={watch.sentry.name: [unit.name for unit in watch.intruders] for watch in found},
        unnoticed=unnoticed,
    )
    report_unused(play, args, len(attempt.intruders) + len(attempt.watches))
    if not found:
        play.note(N_("{skill}: nobody is noticed"), Tone.GOOD, skill=skill)
        play.lift_last(top)
        return
    message = N_("{skill}: {count} of {all} NOTICED, by {sentries}")
    sentries = listed([watch.sentry.name for watch in found], 3)
    play.note(
        message, Tone.DANGER, skill=skill, count=len(noticed), all=len(attempt.intruders), sentries=sentries
    )
    play.lift_last(top)
    names = listed([unit.name for unit in attempt.intruders if unit.id in noticed], 3)
    _offer_alarm(play, _("{names} noticed by {sentries}").format(names=names, sentries=sentries))


def _sneak_odds(play: Field, args: Args) -> None:
    attempt = _attempt(play, args)
    chance = chance_unnoticed(play, attempt, given_in(args))
    sentries = [watch.sentry.name for watch in attempt.watches]
    play.fields.update(chance=chance, sentries=sentries)
    play.answer(N_("Nobody is noticed: {chance}"), Tone.STRONG, chance=percent(chance))
    play.answer(
        N_("To roll: {names}; then the sentries: {sentries}"),
        names=listed([unit.name for unit in attempt.intruders], 12),
        sentries=listed(sentries, 6) or _("nobody"),
    )


def _fill_sneak(sight: Sight, known: Known) -> Known:
    """Characters on foot go with those near them. In a vehicle nobody creeps, and the best at it does the talking."""
    state, unit = sight.state, actors(sight, known)[0]
    if unit.aboard is not None:
        talkers = [one for one in state.characters if one.standing and one.aboard == unit.aboard]
        if unit.pc and unit.standing and known.get("units") == sight.look.subject == unit.name:
            best = max([unit, *talkers], key=lambda one: throw_of(sight, one, "disguise").fixed)
            return {"units": best.name, "skill": word(_SKILLS, "disguise")}
        return {"skill": word(_SKILLS, "disguise")}
    values: dict[str, str] = {"skill": Implied(word(_SKILLS, "stealth"))}
    if unit.pc and known.get("units") == sight.look.subject == unit.name:
        on_foot = (one for one in state.characters if one.standing and one.aboard is None)
        ranges = ((one, distance(state, unit, one) if unit.at or one.at else 0) for one in on_foot)
        values["units"] = ",".join(one.name for one, m in ranges if m is not None and m <= _TOGETHER_M)
    return values


def takedown(play: Field, args: Args) -> None:
    blow, top = blow_of(play, args), len(play.events)
    take_down(play, blow, args.text("skill", "stealth"), given_in(args))
    if play.fields["silent"] or now(play, blow.target).standing:
        # The rule's last word is how it ends, which is what the GM wants to read first.
        play.lift_last(top)
    if not play.fields["silent"]:
        why = _("{who} still stands") if now(play, blow.target).standing else _("{who} saw it coming")
        _offer_alarm(play, why.format(who=blow.target.name))


def _takedown_odds(play: Field, args: Args) -> None:
    blow = blow_of(play, args)
    allow_takedown(play, blow)
    unseen = chance_unnoticed(play, approach(blow, args.text("skill", "stealth")), given_in(args))
    dice, cap = blow_dice(play, blow), to_kill(blow.target)
    surprise, plain = surprise_check(play, blow), blow_check(play, blow, Given())
    quiet = hit_or_miss(play, surprise, dice, play.state.house.takedown, cap)
    silent = unseen * sum(quiet[max(0, blow.target.hp) :])
    hits = unseen * chances(surprise).success + (1 - unseen) * chances(plain).success
    play.fields.update(chance=hits, unnoticed=unseen, silent=silent)
    message = N_("Creeps up unnoticed: {unseen}. Down without a sound: {silent}")
    play.answer(message, Tone.STRONG, unseen=percent(unseen), silent=percent(silent))
    answer_fate(
        play, blow.target, mixed([(unseen, quiet), (1 - unseen, hit_or_miss(play, plain, dice, 1, cap))])
    )


def _fill_takedown(sight: Sight, known: Known) -> Known:
    unit = lone(sight, known, "stealth")

    def how_far(other: Unit) -> tuple[bool, float]:
        metres = distance(sight.state, unit, other)
        return other.at != sight.look.square, _FAR if metres is None else metres

    foes = (other for other in sight.state.in_order if is_foe(unit, other) and not shielded(sight, other))
    target = min((other for other in foes if other.standing and other.unaware), key=how_far, default=None)
    if "target" not in known:
        if not target:
            raise move_instead(sight, known, _("No enemy is unaware."), "")
        if _FAR > how_far(target)[1] > SQUARE_M:
            reason = _("No unaware enemy is within reach of {who}.").format(who=unit.name)
            raise move_instead(sight, known, reason, target.at)
    blade = carried_blade(sight, unit)
    return {
        "unit": unit.name,
        "target": target.name if target else "",
        "with": Implied(blade.label if blade else _("bare hands")),
        "skill": Implied(word(_SKILLS, "stealth")),
    }


COMMANDS = (
    Command(
        "sneak",
        "infiltrarse",
        N_("Sneak past"),
        N_("A party's Stealth or Disguise against the Notice of each sentry who has sight of them."),
        (UNITS._replace(vocabulary="targets"), _SENTRIES, _SKILL, _WITHIN, MOD, SECRET, ROLLED),
        sneak,
        key="I",
        aliases=("infiltrate",),
        rolls=True,
        asks=True,
        odds=_sneak_odds,
        fill=_fill_sneak,
        newer=True,
    ),
    Command(
        "takedown",
        "sorprender",
        N_("Silent attack"),
        N_("Creep up on an unaware man, and strike before he can defend himself. A house rule."),
        (UNIT, TARGET, WITH._replace(vocabulary="blades"), _SKILL, MOD, ROLLED, DAMAGE),
        takedown,
        key="~",
        rolls=True,
        asks=True,
        odds=_takedown_odds,
        fill=_fill_takedown,
        newer=True,
    ),
)
