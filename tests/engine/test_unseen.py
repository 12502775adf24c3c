"""What only the GM may read of a report."""

from ryf_tui.engine.wording import Unseen, fill, fill_for_player, phrase


def test_it_is_kept_from_players_inside_another_phrase():
    facts = {"seen": phrase("a grenade lands {where}", where=Unseen("at Hans").or_else("somewhere"))}
    assert fill("{seen}", facts) == "a grenade lands at Hans"
    assert fill_for_player("{seen}", facts, lambda record: "") == "a grenade lands somewhere"
