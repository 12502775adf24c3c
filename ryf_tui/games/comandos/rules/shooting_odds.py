"""The exact chances of an attack: to hit, to bring the first target down, and to jam."""

from ryf_tui.engine import chances
from ryf_tui.engine.chances import Spread, percent
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.games.comandos.degrees import Degree
from ryf_tui.games.comandos.field import Field, jam_factor
from ryf_tui.games.comandos.rules import rolls
from ryf_tui.games.comandos.rules.shots import Volley, plan
from ryf_tui.games.comandos.rules.wounds import scaled


def _down_chance(volley: Volley, jam: float) -> float:
    target = volley.shots[0].target
    cap = max(1, target.hp)
    # Half damage reaches the cap only from twice it.
    rolled = chances.spread(parse_dice(volley.weapon.damage), 2 * cap)

    def damage_of(degree: Degree) -> Spread:
        return chances.mapped(rolled, lambda damage: scaled(damage, degree), cap)

    damages = {degree: damage_of(degree) for degree in Degree}
    nothing = chances.certain(0, cap)
    firing, down_at_a_jam = nothing, 0.0
    for shot in volley.shots:
        down_at_a_jam += firing[cap] * jam
        cases = [
            (
                chance - jam * (degree is Degree.HIGH_FAILURE),
                damages[degree] if shot.target is target else nothing,
            )
            for degree, chance in shot.check.chances.items()
        ]
        firing = chances.added(chances.mixed(cases), firing)
    return down_at_a_jam + firing[cap]


def attack_odds(play: Field, args: Args) -> None:
    volley = plan(play, args)
    first = volley.shots[0]
    jam = first.check.chances[Degree.HIGH_FAILURE] * min(10, jam_factor(play, volley.held)) / 10
    hit, still_trying = 0.0, 1.0
    for shot in volley.shots:
        hit += still_trying * shot.check.chance
        still_trying *= max(0.0, 1 - shot.check.chance - jam)
    down, jams = _down_chance(volley, jam), 1 - (1 - jam) ** len(volley.shots)
    play.fields |= {"chance": hit, "down": down, "jam": jams, "shots": [s.check.chance for s in volley.shots]}

    if other := volley.before or volley.after:
        rolls.tell_chance(play, other, _("Main") if volley.before else _("Secondary"))
    rolls.tell_chance(play, first.check)
    rolls.tell_bands(play, first.check)
    each = " ".join(percent(shot.check.chance) for shot in volley.shots)
    play.answer(
        N_("Hit {hit}{each}, {target} down {down}, jam {jam}"),
        Tone.STRONG,
        hit=percent(hit),
        each=f" ({each})" if len(volley.shots) > 1 else "",
        target=first.target,
        down=percent(down),
        jam=percent(jams),
    )
