"""The artifact that the factions are after. It lies on a square, or an army carries it."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.records import by_id
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army
from ryf_tui.games.warmachine.rules import contact
from ryf_tui.games.warmachine.state import Side
from ryf_tui.games.warmachine.umpire import Readers, Umpire


def lay_artifact(play: Umpire, square: str) -> None:
    play.update(artifact_at=square, artifact_with=None)
    play.note(N_("The artifact lies at {place}"), Tone.ACCENT, place=atlas.name_of(play.state, square))


def take_artifact(play: Umpire, army: Army) -> None:
    state = play.state
    bearer = by_id(state.armies, state.artifact_with)
    lies_at = bearer.at if bearer else state.artifact_at
    if lies_at != army.at:
        play.forbid(_("The artifact is not where {army} stands.").format(army=army.name))
    if any(enemy.at == army.at for enemy in state.enemies_of(army)):
        contact.forbid_if_met(play, army)
    play.update(artifact_at=None, artifact_with=army.id)
    play.say(N_("{army} takes the ARTIFACT"), Tone.ACCENT, army=army)


def drop_artifact(play: Umpire, army: Army) -> None:
    if play.state.artifact_with == army.id:
        play.update(artifact_with=None, artifact_at=army.at)


def seize_artifact(play: Umpire, winner: Side, loser: Side) -> None:
    takers = [army for army in contact.armies_of(play.state, winner) if play.state.living(army)]
    if play.state.artifact_with in loser.armies and takers:
        play.update(artifact_with=takers[0].id)
        losers = Readers((loser.faction,))
        play.say(N_("{army} takes the ARTIFACT"), Tone.ACCENT, army=takers[0], readers=losers)
