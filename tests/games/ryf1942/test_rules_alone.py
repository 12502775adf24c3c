"""The rules can be called with pieces and values, and then they word nothing."""

from gettext import NullTranslations

from ryf_tui.engine.i18n import Reader, speaking_to
from ryf_tui.engine.play import Play
from ryf_tui.games.ryf1942.rules.combat.guns import guns_of
from ryf_tui.games.ryf1942.rules.combat.shooting import Shooting
from ryf_tui.games.ryf1942.rules.combat.shots import Attack
from ryf_tui.games.ryf1942.rules.dice.checks import Given
from ryf_tui.games.ryf1942.rules.explosives.grenades import Lob, throw_grenade
from ryf_tui.games.ryf1942.rules.turns.rounds import Rounds
from ryf_tui.storage.catalogues import use_language
from tests.harness import Table

FIGHT = """
add Ann weapon=frag F=30 at=B2 init=9
add Man count=3 squad=Men from="US rifleman" F=30 at=B3 init=8
add Foe count=2 squad=Foes from="German rifleman" F=30 at=E2 cover=large init=7
set Man3 loaded=0
start
"""


class Counting(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = []

    def gettext(self, message):
        self.asked.append(message)
        return message


def played_on_the_rules(table):
    play = Play.scratch(table.state, table.rules.content)
    ann, *men, first, second = play.state.units
    throw_grenade(play, Lob(ann, guns_of(play, ann)[0].weapon, "E2"), Given())
    Rounds(play).advance()
    Shooting(play, [first, second], Attack()).volley(men)
    Rounds(play).advance(whole_round=True)
    return play


def test_the_rules_do_what_the_typed_commands_do():
    table = Table(FIGHT)
    play = played_on_the_rules(table)
    table.do("throw Ann at=E2\nnext\nattack Men Foes\nnext round")
    typed, called = (
        [(u.hp, u.weapons, u.had_turn) for u in state.units] for state in (table.state, play.state)
    )
    assert (typed, table.state.dice_rolled) == (called, play.dice.position)
    assert play.state.units[-1].hp < 90


def test_nothing_is_worded_until_it_is_read_and_then_in_the_readers_language():
    table, catalogue = Table(FIGHT), Counting()
    with speaking_to(Reader("en", catalogue)):
        play = played_on_the_rules(table)
    assert catalogue.asked == []
    shot = next(event for event in play.events if "shoots" in event.template)
    assert "cover 4" in shot.worded()
    use_language("es", "ryf1942")
    assert "cobertura 4" in shot.worded()
