"""The four attributes and the 24 skills. They are words of the command language, so they are not content."""

from typing import NamedTuple

from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import pick


class Ability(NamedTuple):
    """An attribute or a skill. `key` is its name in commands and saves."""

    key: str
    title: str
    attribute: str
    es: str
    aliases: tuple[str, ...] = ()

    @property
    def is_skill(self) -> bool:
        return self.key != self.attribute

    @property
    def label(self) -> str:
        return _(self.title)


ATTRIBUTES = (
    Ability("F", N_("Physique"), "F", "F", ("physique", "físico")),
    Ability("D", N_("Dexterity"), "D", "D", ("dexterity", "destreza")),
    Ability("I", N_("Intelligence"), "I", "I", ("intelligence", "inteligencia")),
    Ability("P", N_("Perception"), "P", "P", ("perception", "percepción")),
)

SKILLS = (
    Ability("ranged", N_("Ranged"), "D", "disparo", ("ranged weapons", "armas a distancia", "distancia")),
    Ability("heavy", N_("Heavy weapons"), "D", "pesado", ("heavy weapons", "armamento pesado")),
    Ability("artillery", N_("Artillery"), "D", "artillería"),
    Ability("melee", N_("Melee"), "F", "cc", ("melee weapons", "cuerpo a cuerpo", "armas cuerpo a cuerpo")),
    Ability("brawl", N_("Brawl"), "F", "pelea"),
    Ability("explosives", N_("Explosives"), "D", "explosivos"),
    Ability("medicine", N_("Medicine"), "I", "medicina"),
    Ability("notice", N_("Notice"), "P", "advertir", ("notar", "advertir/notar")),
    Ability("stealth", N_("Stealth"), "D", "sigilo"),
    Ability("athletics", N_("Athletics"), "D", "atletismo"),
    Ability("camouflage", N_("Camouflage"), "D", "camuflar"),
    Ability("climb", N_("Climb"), "D", "escalar", ("climbing",)),
    Ability("disguise", N_("Disguise"), "P", "disfraz"),
    Ability("interrogate", N_("Interrogate"), "I", "interrogar", ("interrogation",)),
    Ability("languages", N_("Languages"), "I", "idiomas", ("idioma",)),
    Ability("lipreading", N_("Lip reading"), "P", "labios", ("leer labios", "read lips")),
    Ability("mechanics", N_("Mechanics"), "I", "mecánica"),
    Ability("navigation", N_("Navigation"), "I", "orientación", ("orientation",)),
    Ability("pilot", N_("Pilot"), "D", "pilotar", ("drive", "piloting")),
    Ability("search", N_("Search"), "P", "buscar"),
    Ability("signals", N_("Signals"), "I", "transmisiones", ("radio",)),
    Ability("survival", N_("Survival"), "I", "supervivencia"),
    Ability("swim", N_("Swim"), "D", "nadar", ("swimming",)),
    Ability("track", N_("Track"), "P", "rastrear", ("tracking",)),
)

ABILITIES = {ability.key: ability for ability in (*ATTRIBUTES, *SKILLS)}
BURDENED = frozenset({"athletics", "swim", "climb", "brawl", "stealth"})
"""The skills that a load makes harder."""


def find_ability(typed: str, among: tuple[Ability, ...] = (*ATTRIBUTES, *SKILLS)) -> Ability:
    if (ability := ABILITIES.get(typed)) and ability in among:
        return ability
    return pick(typed, among, lambda one: (one.label, one.key, one.es, *one.aliases), _("skill"))
