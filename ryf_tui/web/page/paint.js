// Drawing a map: its ground, what is on it, and what an action would do there.

import { box, disc, GRASS, NIGHT, solid, stroke, TERRAIN, TONES, write } from "./brush.js";
import { paintChart } from "./chart.js";

const ALLY = "#5f9594"; // Darker than the players.
const ROUND = "M.04 .5a.46 .46 0 1 0 .92 0a.46 .46 0 1 0-.92 0";
const ARROWHEAD = "M-.1 0L-1.1 .5-.85 0-1.1 -.5z";

const MARKS = {
  "'": (pen) => (box(pen, "#e3b34c22"), stroke(pen, "#e3b34c77", 0.05, "M.15 .4l.25-.2M.55 .8l.25-.2")),
  "▲": (pen) => {
    box(pen, "#8a2a0c99");
    solid(pen, "#ff7d3e", "M.5 .1C.6 .35 .82 .45 .78 .68A.29 .26 0 0 1 .22 .68C.2 .5 .42 .4 .5 .1z");
    solid(pen, "#ffd27a", "M.5 .52C.68 .7 .62 .86 .5 .86S.32 .7 .5 .52z");
  },
  "§": (pen) => (disc(pen, "#b9b9ad44", 0.38, 0.42, 0.46), disc(pen, "#b9b9ad44", 0.64, 0.6, 0.46)),
  "^": (pen) => stroke(pen, "#e3b34caa", 0.06, "M.34 .6L.5 .38 .66 .6"),
  "°": (pen) => disc(pen, "#e3b34c88", 0.5, 0.5, 0.07),
  "█": TERRAIN["#"],
};

function paintMark(pen, token) {
  if (MARKS[token.glyph]) return MARKS[token.glyph](pen);
  if (token.tone === "danger") box(pen, "#ff5a3c40");
  write(pen, TONES[token.tone], token.text.trim(), 0.5, 0.5, 0.5, true);
}

/** The shape tells the side as well as the colour does: a disc for a friend, a diamond for an enemy. */
function paintPiece(pen, token, own) {
  const colour = ">)".includes(token.glyph) ? ALLY : TONES[token.tone];
  const name = token.text.slice(1).trim();
  if (token.glyph === "%") {
    if (own) stroke(pen, TONES.strong, 0.07, ROUND);
    stroke(pen, "#8f907a88", 0.1, "M.2 .2L.8 .8M.8 .2L.2 .8");
    return write(pen, TONES.normal, name, 0.36, 0.5, 0.5, true);
  }
  const diamond = "M.5 -.06L1.06 .5 .5 1.06-.06 .5z";
  const square = "M.04 .14H.96V.86H.04z";
  const shape = { "@": ROUND, ">": ROUND, "<": diamond, "?": diamond, "!": "M.5 -.12L1.12 .92H-.12z" }[token.glyph] ?? square;
  const hollow = token.glyph === "?";
  if (own) stroke(pen, TONES.strong, 0.3, shape);
  stroke(pen, hollow ? colour : NIGHT, 0.13, shape);
  solid(pen, hollow ? NIGHT : colour, shape);
  write(pen, hollow ? colour : NIGHT, hollow ? `${name}?` : name, hollow ? 0.38 : 0.48, 0.5, token.glyph === "!" ? 0.6 : 0.5);
}

const CORNERS = "M-.08 .25V-.08H.25M.75 -.08H1.08V.25M1.08 .75V1.08H.75M.25 1.08H-.08V.75";
const corners = (pen, colour) => (stroke(pen, NIGHT, 0.2, CORNERS), stroke(pen, colour, 0.1, CORNERS));
const dot = (colour, radius) => (pen) => (disc(pen, NIGHT, 0.5, 0.5, radius + 0.05), disc(pen, colour, 0.5, 0.5, radius));

const STROKES = {
  line: dot(TONES.warning, 0.12),
  blind: dot(TONES.dim, 0.08),
  block: (pen) => stroke(pen, TONES.danger, 0.14, "M.2 .2L.8 .8M.8 .2L.2 .8"),
  path: dot(TONES.good, 0.15),
  too_far: (pen) => stroke(pen, TONES.danger, 0.09, "M.35 .35L.65 .65M.65 .35L.35 .65"),
  blast: (pen) => box(pen, "#ff5a3c55"),
  scatter: dot("#e3b34c88", 0.05),
  aim: (pen) => corners(pen, TONES.warning),
};

/** `frame` gives the squares in view, and `at(x, y, paint)` moves the pen to one. */
export function paintMap(pen, frame, at, { map, ground, sketch = [], cursor, own }) {
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineCap: "round" });
  const inView = ({ x, y }) => x >= frame.left && x < frame.right && y >= frame.top && y < frame.bottom;
  const each = (things, paint) => things.filter(inView).forEach((one) => at(one.x, one.y, () => paint(one)));
  const squares = [];
  for (let y = frame.top; y < frame.bottom; y++) for (let x = frame.left; x < frame.right; x++) squares.push({ x, y });

  if (ground) {
    const sign = (x, y) => ground.terrain[y]?.[x] ?? ".";
    each(squares, ({ x, y }) => {
      const here = sign(x, y);
      if (here === " ") return stroke(pen, "#23251b", 0.04, "M0 1L1 0");
      box(pen, GRASS);
      const joins = (across, down) => [here, "#"].includes(sign(x + across, y + down));
      if (TERRAIN[here]) TERRAIN[here](pen, joins);
      else write(pen, TONES[ground.legend[here].tone], here, 0.7);
      stroke(pen, "#00000030", 0.03, "M0 1V0H1");
      if (map.lit?.[y]?.[x] === "0") box(pen, "#0b0c0899");
    });
    each(map.tokens.filter((token) => !token.piece), (token) => paintMark(pen, token));
    for (const { name, left, right, top } of ground.areas) {
      at(left, top, () => write(pen, "#cfc8a8", name.toUpperCase(), frame.label, (right - left + 1) / 2, 0.5, true));
    }
  } else paintChart(pen, each, at, map);
  each(sketch.filter((one) => one.stroke !== "aim"), (one) => STROKES[one.stroke]?.(pen));
  each(map.tokens.filter((token) => token.piece), (token) => paintPiece(pen, token, token === own));
  each(sketch.filter((one) => one.stroke === "aim"), () => STROKES.aim(pen));
  each(cursor ? [cursor] : [], () => corners(pen, TONES.strong));
}

/** An arrowhead at the edge for each enemy beyond it. `place(token)` gives its centre, in the canvas's pixels. */
export function paintBearings(pen, tokens, place, size) {
  const [across, down] = [pen.canvas.width / 2, pen.canvas.height / 2];
  for (const token of tokens.filter((one) => one.piece && one.tone === "foe")) {
    const [x, y] = place(token).map((pixels, n) => pixels - [across, down][n]);
    if (Math.abs(x) <= across && Math.abs(y) <= down) continue;
    const share = Math.min(across / Math.abs(x), down / Math.abs(y));
    pen.setTransform(size, 0, 0, size, across + x * share, down + y * share);
    pen.rotate(Math.atan2(y, x));
    stroke(pen, NIGHT, 0.25, ARROWHEAD);
    solid(pen, TONES.foe, ARROWHEAD);
  }
}
