// The game's rows and cells as HTML: sheets, the log and the book.

import { degreeRow, degreesIn } from "./degrees.js";
import { el, say, words } from "./dom.js";

export const BAR = /^[█░]+$/;
export const FRACTION = /^(-?\d+)\/(\d+)(?![\d/])/;
const TICK_BOX = /^\[([ x])\] /;
const THRESHOLDS = /^(\d+)\/0\/-\d+$/;

export const filled = (cells) => cells.filter((cell) => cell.text.trim());
const toned = (tag, cell) => el(tag, { class: cell.tone }, cell.text.trim());

/** `mark` is the share at which wounds begin to tell. */
function gauge(share, tone, mark) {
  const bar = el("span", { class: `gauge ${tone}`, "aria-hidden": "true" });
  bar.style.setProperty("--share", `${100 * Math.max(0, Math.min(1, share))}%`);
  if (mark) bar.style.setProperty("--mark-at", `${100 * mark}%`);
  return bar;
}

/** A terminal's bar of blocks becomes a gauge, as exact as the figures beside it. */
export function cellsOf(cells) {
  const apart = cells.flatMap((cell) => cell.text.split(/^( *[█░]+)(?= )/).map((text) => ({ ...cell, text })));
  return filled(apart).flatMap((cell, n, all) => {
    const text = cell.text.trim();
    if (!BAR.test(text)) return [toned("span", cell), " "];
    const figures = all[n + 1]?.text.trim().match(FRACTION);
    if (!figures) return gauge(text.replaceAll("░", "").length / text.length, cell.tone);
    return gauge(figures[1] / figures[2], cell.tone, all.at(-1).text.trim().match(THRESHOLDS)?.[1] / figures[2]);
  });
}

export function rowsOf(rows) {
  return rows.map(filled).map((cells) => {
    const [sign, tick] = (cells.length === 1 && cells[0].text.match(TICK_BOX)) || [];
    if (sign) {
      const box = el("i", { role: "checkbox", "aria-checked": String(tick === "x"), "aria-readonly": "true", "aria-label": words.done });
      return el("p", { class: `goal ${cells[0].tone}` }, box, cells[0].text.slice(sign.length));
    }
    // A terminal sets the facts of one line apart with two spaces.
    const facts = cells.length === 1 ? cells[0].text.trim().split(/ {2,}/) : [];
    if (facts.length > 1) return el("p", { class: `facts ${cells[0].tone}` }, facts.map((text) => [el("span", {}, text), " "]));
    if (cells.length < 2) return el("p", {}, cellsOf(cells));
    return degreeRow(cells) ?? el("p", { class: "fact" }, toned("b", cells[0]), " ", el("span", {}, cellsOf(cells.slice(1))));
  });
}

export const paneOf = (pane) => el("article", {}, el("h2", {}, pane.title), rowsOf(pane.rows));

export const linesOf = (lines) =>
  lines.map((line) => el("p", { class: `${line.tone}${line.detail ? " detail" : ""}` }, line.text));

export const previewOf = (lines) => lines.map((line) => degreesIn(line.text) ?? linesOf([line]));

/** Whether a line speaks of that name, and not only of a longer one. */
export function speaksOf(line, name) {
  const parts = name ? line.text.split(name) : [];
  return parts.some((after, n) => n && !/[\p{L}\d]$/u.test(parts[n - 1]) && !/^(\p{L}| ?\d)/u.test(after));
}

export function logOf(lines, seat) {
  if (!lines.length) return el("p", { class: "dim" }, words.nothing);
  return lines.map((line, n) => [
    line.round > 0 && line.round !== lines[n - 1]?.round && el("h2", {}, say("round", { number: line.round })),
    linesOf([speaksOf(line, seat) ? { ...line, tone: `${line.tone} own` } : line]),
  ]);
}

/** Rows of three cells or more are a table's, whose columns must stay apart. */
function articleOf(rows) {
  const parts = [];
  for (const row of rows) {
    if (row.length < 3) parts.push(rowsOf([row]));
    else {
      if (parts.at(-1)?.tagName !== "TABLE") parts.push(el("table"));
      parts.at(-1).append(el("tr", {}, row.map((cell) => toned("td", cell))));
    }
  }
  return parts;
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
      articleOf(one.rows),
    );
  if (!found.length) return el("p", { class: "dim" }, words.notFound);
  return found.map((one, n) => [one.kind !== found[n - 1]?.kind && el("h2", {}, one.kind), page(one)]);
}
