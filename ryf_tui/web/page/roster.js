// Who is in the fight: the roster, and the seat's own line of it.

import { el, words } from "./dom.js";
import { BAR, cellsOf, filled, FRACTION, paneOf } from "./panes.js";

const MOST_PIPS = 10;
const BRIEF_ROWS = 4;
const LONG = 12; // Lines. In a longer roster the party is also listed by itself, and its allies are folded.

const isBar = (cell) => BAR.test(cell.text.trim());
const withoutFoldSign = (cell) => ({ ...cell, text: cell.text.replace(/^[+-]( *$| ?(?=\p{L}))/u, "") });
/** Where room is short, "+5 spare" is only "+5". */
const curt = (cell) => (cell.text.length > 18 ? { ...cell, text: cell.text.replace(/( \+\d+) \D+$/, "$1") } : cell);
const stemOf = (line) => line.name.replace(/ ?\d+$/, "");

function lineOf(view, { name, active, columns: [first, ...others] }) {
  return el(
    "li",
    { class: [active && "active", name && name === view.seat && "own"].filter(Boolean).join(" ") },
    el("span", { class: "who" }, cellsOf(first.map(withoutFoldSign)), active && el("span", { class: "unseen" }, words.acting)),
    others.map((cells, n) => filled(cells).length > 0 && el("span", { title: view.headings[n + 1] }, cellsOf(cells.map(curt)))),
  );
}

/** Allies of one numbered name who stand together in the order share a line, which opens. */
function folded(view, opened) {
  const runs = [];
  const folds = (line) => !line.party && line.columns[1]?.some(isBar);
  for (const line of view.roster) {
    const last = runs.at(-1)?.[0];
    if (last && folds(last) && folds(line) && stemOf(last) === stemOf(line)) runs.at(-1).push(line);
    else runs.push([line]);
  }
  return runs.map((run) => {
    const [first] = run;
    if (run.length === 1) return lineOf(view, first);
    const name = `${stemOf(first)} (${run.length})`;
    const title = first.columns[0].slice(0, 2).map((cell) => ({ ...cell, text: cell.text.replace(first.name, () => name) }));
    const summary = el("summary", {}, el("span", { class: "who" }, cellsOf(title)), run.map((line) => cellsOf(line.columns[1])[0]));
    const ontoggle = (event) => opened[event.target.open ? "add" : "delete"](first.name);
    const inside = el("ol", { class: "roster" }, run.map((line) => lineOf(view, line)));
    const active = run.some((line) => line.active);
    return el("li", { class: `fold${active ? " active" : ""}` }, el("details", { open: opened.has(first.name), ontoggle }, summary, inside));
  });
}

/** `opened` keeps the names of the folds that are open. */
export function rosterOf(view, opened) {
  // A fire or a shell is news, and goes first. A long table would push the roster out of sight.
  const panes = view.panes.filter((pane) => pane.rows.length);
  const brief = panes.flatMap((pane) => pane.rows).length <= BRIEF_ROWS;
  const party = view.roster.length > LONG ? view.roster.filter((line) => line.party) : [];
  const lines = party.length ? folded(view, opened) : view.roster.map((line) => lineOf(view, line));
  return [
    el(
      "div",
      {},
      brief && panes.map(paneOf),
      party.length > 0 && [el("h2", {}, words.party), el("ol", { class: "roster party" }, party.map((line) => lineOf(view, line)))],
    ),
    el(
      "div",
      { class: "order" },
      el("h2", {}, view.headings[0]),
      lines.length ? el("ol", { class: party.length ? "roster terse" : "roster" }, lines) : el("p", {}, words.nothing),
      !brief && panes.map(paneOf),
    ),
  ];
}

function pips(cells) {
  const [, left, most] = cells.map((cell) => cell.text.trim().match(FRACTION)).find(Boolean) ?? [];
  if (!(Number(most) > 0) || cells.some(isBar)) return null;
  const count = Math.min(most, MOST_PIPS);
  const pip = (_, n) => el("i", { class: n < (count * left) / most && "full" });
  return el("span", { class: "pips", "aria-hidden": "true" }, Array.from({ length: count }, pip));
}

/** The seat's own line of the roster, which is always in sight. */
export function vitalsOf(view) {
  const own = view.roster.find((line) => line.name === view.seat);
  return (own?.columns.slice(1) ?? []).map((cells, n) =>
    el("p", {}, el("span", { class: "unseen" }, view.headings[n + 1]), pips(cells), cellsOf(cells.map(curt))),
  );
}
