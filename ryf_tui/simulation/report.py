"""A tally in words and bars, for the shell and the screen alike."""

from collections.abc import Iterator
from math import ceil

from ryf_tui.engine.autoplay import UNDECIDED, Fate
from ryf_tui.engine.chances import percent
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.engine.view import Cell, Pane, Row, bar, prose
from ryf_tui.simulation.tally import Example, Tally

_BAR = 12
_MOST_ROWS = 5
_GRAVE = 0.5


def winner_name(tally: Tally, winner: str) -> str:
    return _("Undecided") if winner == UNDECIDED else _(tally.sides[winner])


def margin_text(tally: Tally) -> str:
    points = 100 * tally.margin
    return f"±{points:.0f}%" if points >= 1 else f"±{points:.1f}%"


def estimate(tally: Tally) -> str:
    """The likeliest ending so far."""
    winner = max(tally.wins, key=tally.wins.__getitem__)
    return f"{winner_name(tally, winner)} {percent(tally.share(tally.wins[winner]))} {margin_text(tally)}"


def progress(tally: Tally, runs: int, width: int = 20) -> str:
    gauge = f"{bar(tally.runs, runs, width)} {tally.runs}/{runs}"
    return f"{gauge}  {estimate(tally)}" if tally.runs else gauge


def caveat() -> str:
    return _("The commander plays both sides. This is its play, not your players'.")


def example_text(tally: Tally, example: Example) -> str:
    rounds = ngettext("{count} round", "{count} rounds", example.rounds).format(count=example.rounds)
    text = f"{winner_name(tally, example.winner)}, {rounds}"
    if not any(one.pc for one in tally.fighters):
        return text
    fallen = ngettext("{count} character down", "{count} characters down", example.losses)
    return f"{text}, {fallen.format(count=example.losses)}"


def _share_row(label: str, share: float, tone: Tone, most: float = 1) -> Row:
    return (Cell(label), Cell(percent(share), Tone.STRONG, right=True), Cell(bar(share, most, _BAR), tone))


def _wins(tally: Tally) -> Pane:
    tones = dict.fromkeys(tally.sides, Tone.FOE) | dict.fromkeys(tally.party_sides, Tone.FRIEND)
    rows = [
        _share_row(winner_name(tally, winner), tally.share(count), tones.get(winner, Tone.DIM))
        for winner, count in tally.wins.items()
    ]
    return Pane(_("Who wins, {margin}").format(margin=margin_text(tally)), rows)


def _lengths(tally: Tally) -> Pane:
    title = _("Rounds: usually {count}").format(count=tally.rounds_within(0.5))
    first, last = min(tally.lengths), max(tally.lengths)
    if not last:
        return Pane(title, [prose(_("The game is decided as it stands."), Tone.WARNING)])
    # A few long runs share the last bar, so that they do not squeeze the rest into one.
    step = ceil((tally.rounds_within(0.95) - first + 1) / _MOST_ROWS)
    lows = range(first, last + 1, step)[:_MOST_ROWS]
    shares = {
        str(low) if low == high else f"{low}-{high}": tally.share(
            sum(tally.lengths[length] for length in range(low, high + 1))
        )
        for low, high in zip(lows, [*(low - 1 for low in lows[1:]), last], strict=True)
    }
    most = max(shares.values())
    return Pane(title, [_share_row(label, share, Tone.ACCENT, most) for label, share in shares.items()])


def _characters(tally: Tally) -> Iterator[Pane]:
    rows: list[Row] = []
    for index, one in enumerate(tally.fighters):
        if one.pc:
            shares = [
                tally.at_least(index, fate) for fate in (Fate.INCAPACITATED, Fate.UNCONSCIOUS, Fate.DEAD)
            ]
            tone = Tone.DANGER if shares[-1] >= _GRAVE else Tone.NORMAL
            rows.append((Cell(one.name), *(Cell(percent(share), tone, right=True) for share in shares)))
    if rows:
        head = [Cell(text, Tone.DIM, right=True) for text in (" ", _("incap."), _("down"), _("dead"))]
        ends = _("Nobody down {none}, all down {all}").format(
            none=percent(tally.share(tally.losses[0])), all=percent(tally.share(tally.losses[len(rows)]))
        )
        yield Pane(_("The party: that or worse"), [head, *rows, prose(ends)])


def _harm(tally: Tally) -> Pane:
    harm = tally.harm()[:_MOST_ROWS]
    rows: list[Row] = [
        (Cell(name), Cell(f"{dealt:.1f}", Tone.STRONG, right=True), Cell(bar(dealt, harm[0][1], 8), Tone.FOE))
        for name, dealt in harm
    ]
    return Pane(_("Enemies' damage in a run"), rows or [prose(_("They did none."), Tone.DIM)])


def panes(tally: Tally) -> list[Pane]:
    """For a tally of at least one run."""
    found = [_wins(tally), _lengths(tally), *_characters(tally), _harm(tally)]
    if tally.refused:
        message = _("A rule refused what the commander chose, and so it lost a turn: {count} times.")
        found.append(Pane(_("Lost turns"), [prose(message.format(count=tally.refused), Tone.WARNING)]))
    return found


def examples(tally: Tally) -> list[tuple[int, str]]:
    """The numbers of some runs to replay, each with what it shows."""
    found = {one.number: example_text(tally, one) for one in tally.examples()}
    if worst := tally.worst():
        found[worst.number] = _("The worst: {run}").format(run=example_text(tally, worst))
    return list(found.items())
