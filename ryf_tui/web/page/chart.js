// Drawing the wargames' maps, which come as the signs that a terminal shows: hexes, a campaign's country, a table.

import { box, disc, GRASS, NIGHT, solid, stroke, TERRAIN, TONES, write } from "./brush.js";

const HEX = "M-.167 .5L.167 0H.833L1.167 .5 .833 1H.167z";
const COUNTER = "M.08 .2H.92V.8H.08z";
const WATER = "#3f6b86";
const AROUND = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]];

const firs = (pen) => solid(pen, "#44683a", "M.3 .12L.5 .56H.1zM.68 .4L.88 .86H.48z");
const peaks = (pen) => solid(pen, "#6f6b56", "M.05 .82L.38 .2 .56 .54 .68 .38 .95 .82z");
const houses = (pen) => solid(pen, "#8a8468", "M.12 .55V.34L.3 .18 .48 .34V.55zM.52 .82V.6L.7 .44 .88 .6V.82z");

// By the first character of the shipped signs. Any other is written.
const HEX_GROUND = {
  '"': ["#474524", (pen) => stroke(pen, "#6b6734", 0.04, "M.2 .3H.8M.1 .5H.9M.2 .7H.8")],
  "~": ["#203b4d", (pen) => stroke(pen, WATER, 0.05, "M.15 .5q.17-.2.35 0t.35 0")],
  "^": ["#22381d", firs],
  "#": ["#40382a", houses],
  "=": [GRASS, (pen) => stroke(pen, "#7a6238", 0.1, "M.1 .6h.2v-.2h.4v.2h.2")],
};

function counter(pen, { text, tone }) {
  const name = text.trim();
  stroke(pen, NIGHT, 0.12, COUNTER);
  solid(pen, TONES[tone], COUNTER);
  write(pen, NIGHT, name, Math.min(0.42, 1.5 / name.length));
}

function paintHex(pen, hex) {
  const [colour, pattern] = HEX_GROUND[hex.sign[0]] ?? [GRASS, () => write(pen, TONES.dim, hex.sign, 0.4)];
  solid(pen, colour, HEX);
  if (hex.level > 0) solid(pen, `rgb(227 200 130 / ${Math.min(0.12 * hex.level, 0.4)})`, HEX);
  pattern(pen);
  stroke(pen, NIGHT, 0.04, HEX);
  if (hex.level) write(pen, TONES.normal, String(hex.level), 0.22, 0.5, 0.9, true);
  if (hex.text) counter(pen, hex);
}

const isRoad = (token) => /^[="^~-][=-][="^~-]$/.test(token.text);
const isWater = (token) => token.text.startsWith("~");
const isPlace = (token) => /^\(.\)$/.test(token.text);
const isRoute = (token) => /^[ "^]?o[ "^]?$/.test(token.text) && token.tone === "warning";
const isLettering = (token) => token.tone === "normal" && /^[\p{L} ][\p{L}\d '.-]*$/u.test(token.text);
const isCounter = (token) => /[\p{L}\d!]/u.test(token.text) && !isLettering(token) && !isRoute(token) && !isPlace(token);

/** A road or a river reaches out to the next squares of its kind, and cuts no corner that it also goes round. */
function way(pen, colour, width, goesOn) {
  const ends = AROUND.filter(([x, y]) => goesOn(x, y) && !(x && y && (goesOn(x, 0) || goesOn(0, y))));
  stroke(pen, colour, width, `M.5 .5h0${ends.map(([x, y]) => `M.5 .5l${x / 2} ${y / 2}`).join("")}`);
}

function paintSquare(pen, token, beside) {
  const { text, tone } = token;
  const leadsTo = (kind) => (x, y) => Boolean(beside(x, y)) && [kind, isPlace, isCounter].some((is) => is(beside(x, y)));
  box(pen, text[0] === '"' ? "#22381d" : GRASS);
  stroke(pen, "#00000030", 0.03, "M0 1V0H1");
  if (text === '"""') firs(pen);
  else if (text === "^^^") peaks(pen);
  else if (text[0] === "█") TERRAIN["#"](pen);
  else if (text[0] === "░") box(pen, "#8a846866");
  if (isWater(token)) way(pen, WATER, 0.26, leadsTo(isWater));
  if (isRoad(token)) way(pen, "#a08d5c", text[1] === "=" ? 0.16 : 0.07, leadsTo(isRoad));
  else if (isRoute(token)) disc(pen, TONES.warning, 0.5, 0.5, 0.13);
  else if (isCounter(token)) counter(pen, token);
  else if (isPlace(token)) {
    disc(pen, TONES[tone], 0.5, 0.5, 0.34);
    disc(pen, NIGHT, 0.5, 0.5, 0.28);
    write(pen, TONES[tone], text[1], 0.42);
  } else if (!isLettering(token)) write(pen, TONES[tone], text.replace(/["^~█░·]/g, "").trim(), 0.48, 0.5, 0.5, true);
}

/** `each(things, paint)` paints those in view, and `at(x, y, paint)` anything. */
export function paintChart(pen, each, at, map) {
  if (map.hexes) return each(map.tokens, (hex) => paintHex(pen, hex));
  const tokenAt = (x, y) => (x >= 0 && x < map.columns ? map.tokens[y * map.columns + x] : undefined);
  each(map.tokens, (token) => paintSquare(pen, token, (x, y) => tokenAt(token.x + x, token.y + y)));
  // A terminal spells a name over several squares, three letters to each.
  const lettered = (x, y) => tokenAt(x, y) && isLettering(tokenAt(x, y));
  for (const { x, y } of map.tokens.filter((one) => isLettering(one) && !lettered(one.x - 1, one.y))) {
    let name = "";
    for (let next = x; lettered(next, y); next++) name += tokenAt(next, y).text;
    const middle = (name.length - name.trimStart().length + name.trimEnd().length) / 6;
    at(x, y, () => write(pen, TONES.strong, name.trim(), 0.55, middle, 0.5, true));
  }
}
