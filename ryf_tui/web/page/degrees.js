// Comandos' degrees of success, which a terminal draws in signs, as bands of colour.

import { el } from "./dom.js";

const SIGNS = "█▒░-x!"; // From the best to the worst.
const SCALE = /^(\S+) ([█▒░x!-]{20,}) (\S+)$/;
const KEY = /([█▒░x!-]) (\S+ \d\d(?:-\d\d)?)(?: |$)/g;
const FACES = /^\d\d(-\d\d)?$/;
const RUN = /([█▒░x!-])\1*/g;

function band(run) {
  const node = el("i", { class: `band degree-${SIGNS.indexOf(run[0])}` });
  node.style.setProperty("--length", run.length);
  return node;
}

/** The scale from 01 to 00, or its key. Null for any other line. */
export function degreesIn(text) {
  const [, best, runs, worst] = text.match(SCALE) ?? [];
  if (runs) return el("p", { class: "scale", "aria-hidden": "true" }, best, el("span", {}, runs.match(RUN).map(band)), worst);
  if (!text || text.replace(KEY, "")) return null;
  return el("p", { class: "key" }, [...text.matchAll(KEY)].map(([, sign, words]) => el("span", {}, band(sign), words, " ")));
}

/** A sheet's row of a degree, its faces and their share. Null for any other. */
export function degreeRow([name, faces, share]) {
  if (!share || !FACES.test(faces.text) || share.text.match(RUN)?.[0] !== share.text) return null;
  return el("p", { class: "fact" }, el("b", { class: name.tone }, name.text), " ", el("span", {}, faces.text, " ", band(share.text)));
}
