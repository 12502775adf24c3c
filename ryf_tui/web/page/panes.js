// The game's rows and cells as HTML: the roster, sheets, the log and the book.

import { el, say, words } from "./dom.js";

const BAR = /^[█░]+$/;
const FRACTION = /^(-?\d+)\/(\d+)(?![\d/])/;
const MOST_PIPS = 10;
const BRIEF_ROWS = 4;
const RULER = /\S{40}/; // A scale drawn in characters, which must not wrap.

const filled = (cells) => cells.filter((cell) => cell.text.trim());
const toned = (tag, cell) => el(tag, { class: cell.tone }, cell.text.trim());

const withoutFoldSign = (cell) => ({ ...cell, text: cell.text.replace(/^[+-](?=\p{L})/u, "") });

function gauge(share, tone) {
  const bar = el("span", { class: `gauge ${tone}`, "aria-hidden": "true" });
  bar.style.setProperty("--share", `${100 * Math.max(0, Math.min(1, share))}%`);
  return bar;
}

/** A terminal's bar of blocks becomes a gauge, as exact as the figures beside it. */
export function cellsOf(cells) {
  const apart = cells.flatMap((cell) => cell.text.split(/^( *[█░]+)(?= )/).map((text) => ({ ...cell, text })));
  return filled(apart).flatMap((cell, n, all) => {
    const text = cell.text.trim();
    if (!BAR.test(text)) return [toned("span", cell), " "];
    const figures = all[n + 1]?.text.trim().match(FRACTION);
    return gauge(figures ? figures[1] / figures[2] : text.replaceAll("░", "").length / text.length, cell.tone);
  });
}

export function rowsOf(rows) {
  return rows.map(filled).map((cells) => {
    // A terminal sets the facts of one line apart with two spaces.
    const facts = cells.length === 1 ? cells[0].text.trim().split(/ {2,}/) : [];
    if (facts.length > 1) return el("p", { class: `facts ${cells[0].tone}` }, facts.map((text) => [el("span", {}, text), " "]));
    if (cells.length < 2) return el("p", {}, cellsOf(cells));
    return el("p", { class: "fact" }, toned("b", cells[0]), " ", el("span", {}, cellsOf(cells.slice(1))));
  });
}

export const paneOf = (pane) => el("article", {}, el("h2", {}, pane.title), rowsOf(pane.rows));

export function rosterOf(view) {
  const line = ({ name, active, columns: [first, ...others] }) =>
    el(
      "li",
      { class: [active && "active", name && name === view.seat && "own"].filter(Boolean).join(" ") },
      el("span", { class: "who" }, cellsOf(first.map(withoutFoldSign)), active && el("span", { class: "unseen" }, words.acting)),
      others.map((cells, n) => filled(cells).length > 0 && el("span", { title: view.headings[n + 1] }, cellsOf(cells))),
    );
  // A fire or a shell is news, and goes first. A long table would push the roster out of sight.
  const panes = view.panes.filter((pane) => pane.rows.length);
  const brief = panes.flatMap((pane) => pane.rows).length <= BRIEF_ROWS;
  return [
    brief && panes.map(paneOf),
    el("h2", {}, view.headings[0]),
    view.roster.length ? el("ol", { class: "roster" }, view.roster.map(line)) : el("p", {}, words.nothing),
    !brief && panes.map(paneOf),
  ];
}

function pips(cells) {
  const [, left, most] = cells.map((cell) => cell.text.trim().match(FRACTION)).find(Boolean) ?? [];
  if (!(Number(most) > 0) || cells.some((cell) => BAR.test(cell.text.trim()))) return null;
  const count = Math.min(most, MOST_PIPS);
  const pip = (_, n) => el("i", { class: n < (count * left) / most && "full" });
  return el("span", { class: "pips", "aria-hidden": "true" }, Array.from({ length: count }, pip));
}

/** The seat's own line of the roster, which is always in sight. */
export function vitalsOf(view) {
  const own = view.roster.find((line) => line.name === view.seat);
  return (own?.columns.slice(1) ?? []).map((cells, n) =>
    el("p", {}, el("span", { class: "unseen" }, view.headings[n + 1]), pips(cells), cellsOf(cells)),
  );
}

export const linesOf = (lines) =>
  lines.map((line) => el("p", { class: `${line.tone}${line.detail ? " detail" : ""}` }, line.text));

export const previewOf = (lines) =>
  lines.map((line) => (RULER.test(line.text) ? el("p", { class: "art", "aria-hidden": "true" }, line.text) : linesOf([line])));

export function logOf(lines) {
  if (!lines.length) return el("p", { class: "dim" }, words.nothing);
  return lines.map((line, n) => [
    line.round > 0 && line.round !== lines[n - 1]?.round && el("h2", {}, say("round", { number: line.round })),
    linesOf([line]),
  ]);
}

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function bookOf(articles, query) {
  const wanted = folded(query).split(/\s+/).filter(Boolean);
  const found = articles.filter((one) => wanted.every((word) => folded(`${one.title} ${one.kind}`).includes(word)));
  const page = (one) =>
    el(
      "details",
      { open: found.length === 1 },
      el("summary", {}, el("b", {}, one.title), " ", el("span", { class: "dim" }, one.summary)),
      rowsOf(one.rows),
    );
  if (!found.length) return el("p", { class: "dim" }, words.notFound);
  return found.map((one, n) => [one.kind !== found[n - 1]?.kind && el("h2", {}, one.kind), page(one)]);
}
