"""Reading a roll's options, and answering its odds the same way in every command."""

from collections.abc import Callable, Sequence

from ryf_tui.engine.chances import Spread, certain, chance_in_words, is_possible, mixed
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.combat.damage_odds import fate_of, fates_under_fire, to_kill
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Given, report_left_over
from ryf_tui.games.ryf1942.rules.dice.odds import chances
from ryf_tui.games.ryf1942.rules.explosives.blast_odds import friends_caught
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Unit
from ryf_tui.games.ryf1942.words import condition_word


def given_in(args: Args) -> Given:
    given = args.among(("mod", "rolled", "damage"))
    return Given(given.get("mod", 0), given.get("rolled", ()), given.get("damage", ()))


def report_unused(play: Field, args: Args, totals_used: int, damages_used: int = 0) -> None:
    given = given_in(args)
    report_left_over(play, [*given.totals[totals_used:], *given.damages[damages_used:]])


def answer_chance(play: Field, check: Check, chance: float | None = None) -> None:
    chance = chances(check).success if chance is None else chance
    play.fields["chance"] = chance
    if not check.opponent:
        play.fields["difficulty"] = check.difficulty
    play.answer(N_("{check}: {chance}"), Tone.STRONG, check=check.written(), chance=chance_in_words(chance))


def answer_fate(play: Field, unit: Unit, damage: Sequence[float]) -> None:
    if play.by:
        # A seat does not know the other side's hit points.
        return
    fate = fate_of(unit, damage)
    play.fields.update(fate)
    steps = (
        (unit.hp > INCAPACITATED_AT, fate["incapacitate"], _("{chance} incapacitated or worse")),
        (unit.hp > 0, fate["unconscious"], _("{chance} out")),
        (not unit.dead, fate["kill"], _("{chance} dead")),
    )
    ahead = [
        text.format(chance=chance_in_words(chance))
        for new, chance, text in steps
        if new and is_possible(chance)
    ]
    if ahead:
        outlook = ", ".join(ahead)
    else:
        outlook = _("a wound at most") if is_possible(sum(damage[1:])) else _("this attack can do no harm")
    if unit.hp > INCAPACITATED_AT:
        play.answer("{who}: {outlook}", who=unit, outlook=outlook)
    else:
        state = condition_word(unit.condition).lower()
        play.answer(N_("{who} is {state} already: {outlook}"), who=unit, state=state, outlook=outlook)


def answer_exposed(
    play: Field,
    unit: Unit,
    check_of: Callable[[Unit], Check],
    victim: Unit | None = None,
    harm_of: Callable[[Check, Unit], Spread] | None = None,
) -> None:
    """The odds of one unit's one attack, with what suppression may do to it first."""
    cases = [(chance, check_of(left[0]) if left else None) for chance, left in fates_under_fire(play, [unit])]
    answer_chance(
        play, check_of(unit), sum(chance * chances(check).success for chance, check in cases if check)
    )
    if victim and harm_of:
        nothing = certain(0, to_kill(victim))
        harms = [(chance, harm_of(check, victim) if check else nothing) for chance, check in cases]
        answer_fate(play, victim, mixed(harms))


def warn_of_friends(play: Field, unit: Unit, blast: Blast) -> None:
    if friends := [friend.name for friend in friends_caught(play, unit, blast)]:
        play.answer(N_("Their OWN SIDE would be caught: {names}"), Tone.DANGER, names=listed(friends, 4))
