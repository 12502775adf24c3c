"""The skills that are options of `add` and `set`. Content files and the `skill` command add others."""

from ryf_tui.engine.i18n import N_
from ryf_tui.games.comandos.content import Skill

BRAWL = Skill(name=N_("Brawl"), es="Pelea")
COMMAND = Skill(name="Command", es="Mando")
SMG = Skill(name=N_("SMG"), es="Subfusil", aliases=("submachine gun",))
SILENT_KILL = Skill(name=N_("Silent kill"), es="Matar en silencio", aliases=("silent", "silencio"))

FIGHTING = (
    Skill(name=N_("Rifle"), es="Fusil"),
    Skill(name=N_("Pistol"), es="Pistola"),
    SMG,
    Skill(name=N_("Machine gun"), es="Ametralladora", aliases=("mg",)),
    Skill(name=N_("Heavy weapons"), es="Armas pesadas", aliases=("heavy", "pesadas")),
    BRAWL,
    SILENT_KILL,
    COMMAND,
)

# The text speaks of basic skills without listing them, so which ones are basic is our choice.
BUILT_IN = (
    *FIGHTING,
    Skill(name=N_("Run"), es="Correr", basic=True),
    Skill(name=N_("Jump"), es="Saltar", basic=True),
    Skill(name=N_("Climb"), es="Trepar", basic=True),
    Skill(name=N_("Swim"), es="Nadar", basic=True),
    Skill(name=N_("Stealth"), es="Sigilo"),
    Skill(name=N_("Notice"), es="Advertir"),
    Skill(name=N_("First aid"), es="Primeros auxilios", aliases=("auxilios",), alone=True),
    Skill(name=N_("Forgery"), es="Falsificar", alone=True),
)
