"""The reference's pages on the text's tables and rules, with our rulings marked."""

from collections.abc import Callable, Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Row, prose
from ryf_tui.engine.wording import word
from ryf_tui.games.comandos.commands.house import HOUSE
from ryf_tui.games.comandos.content import RELOAD_ROUNDS
from ryf_tui.games.comandos.field import (
    Sight,
    known_ranks,
    known_skills,
)
from ryf_tui.games.comandos.rules import degrees, shots
from ryf_tui.games.comandos.rules.actions import TWO_AT_ONCE
from ryf_tui.games.comandos.rules.brawls import EXTRA_OPPONENT, KNOCKOUT
from ryf_tui.games.comandos.rules.degrees import DIFFICULTIES, VERY_EASY, Degree
from ryf_tui.games.comandos.views.cards import band_rows
from ryf_tui.games.comandos.words import FEEDS, trait_word


def table(*rows: tuple[object, ...]) -> list[Row]:
    return [
        [Cell(str(value), Tone.NORMAL if index else Tone.ACCENT) for index, value in enumerate(row)]
        for row in rows
    ]


def _ours(text: str) -> Row:
    return prose(_("Our ruling: {text}").format(text=text), Tone.DIM)


def invented() -> Row:
    return prose(_("This project's own example: the text gives no such figures."), Tone.DIM)


def _difficulties(sight: Sight) -> list[Row]:
    rows = [
        (d.label, _("automatic") if d is VERY_EASY else f"{d.modifier:+}", f"{d.modifier:+}")
        for d in DIFFICULTIES
    ]
    return [
        *table(("", _("Check"), _("Shot")), *rows),
        _ours(_("modifiers add to the d100, so plus is harder.")),
    ]


def _degrees(sight: Sight) -> list[Row]:
    effects = (
        _("Up to X. Weapons do double damage. A second action."),
        _("Up to skill - X. A second action, with a penalty."),
        _("Up to the skill. Half damage."),
        _("Up to skill + its tens. No harm done."),
        _("Up to 95. There may be danger."),
        _("A natural 96 to 00. Morale is lost, and harm may follow."),
    )
    return [
        prose(_("X is 10 less the tens of the skill.")),
        *table(*((degree.label, effect) for degree, effect in zip(Degree, effects, strict=True))),
        prose(_("Skill {level}").format(level=45), Tone.STRONG),
        *band_rows(45),
    ]


def _bands(sight: Sight) -> list[Row]:
    def ends(level: int) -> Sequence[object]:
        return [faces[-1] if faces else "·" for faces in degrees.bands(level).values()][:5]

    return [
        prose(_("The highest roll of each band: three successes, then two failures.")),
        *table(
            ("", *(degree.level for degree in list(Degree)[:5])),
            *((level, *ends(level)) for level in range(5, 100, 5)),
        ),
    ]


def _secondary(sight: Sight) -> list[Row]:
    two = _("Two actions at once take two checks, both at {penalty:+}, the main one first.")
    main = _(
        "A basic skill is the main one. Otherwise the GM chooses. Forgery and first aid are never combined."
    )
    second = _(
        "after a single action, a high success allows another, and a medium one another at {penalty:+}."
    )
    penalty = sight.state.house.second
    return [prose(two.format(penalty=TWO_AT_ONCE)), prose(main), _ours(second.format(penalty=penalty))]


def _opposed(sight: Sight) -> list[Row]:
    return [
        prose(_("Each side's margin is its skill less its roll. The larger margin wins.")),
        _ours(_("a high failure loses to any other roll, and equal margins are a draw.")),
    ]


def _command(sight: Sight) -> list[Row]:
    return [
        prose(_("Disobeying, deposing a leader and swaying an equal are opposed rolls of Command.")),
        prose(_("The higher rank needs only a success to win.")),
        _ours(_("if the higher rank fails, the margins decide. The deposed count as having no rank.")),
    ]


def _brawls(sight: Sight) -> list[Row]:
    return [
        *table(
            (_("Damage"), "1d10 / 2"),
            (_("Each extra opponent"), f"{EXTRA_OPPONENT:+}"),
            (_("Knockout"), _("{damage} damage at once, or no hit points left").format(damage=KNOCKOUT)),
        ),
        _ours(_("the damage rounds up. A low success halves it, and a high one does not double it.")),
    ]


def _modifiers(sight: Sight) -> list[Row]:
    rows = (
        (_("Medium cover"), shots.COVER["medium"]),
        (_("Full cover"), shots.COVER["full"]),
        (_("Target moves"), shots.TARGET_MOVING),
        (_("Shooter moves"), shots.SHOOTER_MOVING),
        (_("Small target"), shots.SMALL_TARGET),
        (_("Each round of aim"), shots.AIMING),
        (_("Two rounds of aim on the move"), shots.AIMING),
    )
    return [
        *table(*((name, f"{value:+}") for name, value in rows)),
        _ours(_("aim counts for the first shot only.")),
    ]


def _fire(sight: Sight) -> list[Row]:
    def penalties(mode: str, count: int) -> str:
        return " ".join(f"{shots.later_shot(mode, index):+}" for index in range(count))

    return [
        *table(
            (_("Semi-automatic"), penalties("semi", 2)),
            (_("Concentrated, one target"), penalties("concentrated", 4) + "…"),
            (_("Dispersed, several"), penalties("dispersed", 4) + "…"),
        ),
        prose(
            _("A burst is as many shots as the weapon's rate. Weapons that fire bursts use the SMG skill.")
        ),
        prose(_("A machine gun uses its own skill only on its bipod or tripod.")),
    ]


def _jams(sight: Sight) -> list[Row]:
    rule = _(
        "After a high failure, roll 1d10 against the weapon's jam factor. Each day without cleaning adds 1 to it."
    )
    ruling = _("it jams at or under the factor. Rounds to clear it: {rounds}.")
    return [prose(rule), _ours(ruling.format(rounds=sight.state.house.clear))]


def _reloads(sight: Sight) -> list[Row]:
    return table(("", _("Rounds")), *((word(FEEDS, feed), rounds) for feed, rounds in RELOAD_ROUNDS.items()))


def _silent(sight: Sight) -> list[Row]:
    return [
        prose(_("The target must be surprised. Any success kills.")),
        _ours(_("a medium or a high failure alerts the target.")),
    ]


def _house(sight: Sight) -> list[Row]:
    values = HOUSE.shown(sight.state.house)
    return [
        *table(*((_(param.label), values[param.name]) for param in HOUSE.settings)),
        prose(_("The text gives none of these. H changes them."), Tone.DIM),
    ]


def _ranks(sight: Sight) -> list[Row]:
    ranks = sorted(known_ranks(sight).values(), key=lambda rank: rank.level)
    rows = ((rank.label, rank.level, _("officer or NCO") if rank.leads else "") for rank in ranks)
    return [*table(*rows), invented()]


def _skills(sight: Sight) -> list[Row]:
    rows = ((skill.label, trait_word(skill)) for skill in known_skills(sight).values())
    return [*table(*rows), _ours(_("the text has no list of skills, nor of the basic ones."))]


RULE_PAGES: Sequence[tuple[str, str, str, Callable[[Sight], list[Row]]]] = (
    ("Difficulties", "Dificultades", "difficulty easy hard dificultad fácil difícil MF MD", _difficulties),
    ("Degrees", "Grados", "success failure double half damage éxito fracaso daño doble mitad", _degrees),
    ("Bands by skill", "Franjas por habilidad", "degrees grados d100", _bands),
    ("Secondary actions", "Acciones secundarias", "second combine basic segunda combinar básica", _secondary),
    ("Opposed rolls", "Tiradas enfrentadas", "margin margen", _opposed),
    (
        "Contests of command",
        "Enfrentamiento de mando",
        "disobey depose rank desobedecer deponer rango",
        _command,
    ),
    ("Brawls", "Peleas", "knockout unarmed noqueo sin armas rival", _brawls),
    (
        "Shooting modifiers",
        "Modificadores de disparo",
        "cover aiming moving small cobertura apuntar movimiento pequeño",
        _modifiers,
    ),
    (
        "Kinds of fire",
        "Tipos de fuego",
        "semi-automatic burst concentrated dispersed machine gun bipod tripod semiautomático ráfaga concentrado disperso ametralladora bípode trípode",
        _fire,
    ),
    ("Jams", "Encasquillamiento", "dirt cleaning clear suciedad limpiar desencasquillar", _jams),
    ("Reloading", "Recargar", "magazine revolver belt mortar bazooka cargador cinta mortero", _reloads),
    ("Silent kills", "Matar en silencio", "surprise sorpresa", _silent),
    ("House rules", "Reglas de la casa", "morale initiative moral iniciativa", _house),
    ("Ranks", "Rangos", "officer oficial suboficial", _ranks),
    ("Skills", "Habilidades", "basic básicas", _skills),
)
