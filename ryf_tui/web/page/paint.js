// Drawing a map. Each square is painted in a box of 1 by 1, which the canvas is scaled to.

const TONES = {
  normal: "#ded8bf", dim: "#8f907a", strong: "#f4eed6", good: "#9cc46f", accent: "#8fd0cf", warning: "#e3b34c",
  danger: "#ff7d5e", friend: "#8fd0cf", foe: "#f08fb0", water: "#7aa7d6",
};
const NIGHT = "#0b0c08";
const GRASS = "#2a311f";
const BOARDS = "#40382a";
const FACE = '"Roboto Condensed", "Avenir Next Condensed", sans-serif-condensed, "Arial Narrow", sans-serif';

function box(pen, colour, x = 0, y = 0, width = 1, height = 1) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

function disc(pen, colour, x, y, radius) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

const paths = new Map();
const path = (shape) => paths.get(shape) ?? paths.set(shape, new Path2D(shape)).get(shape);

function stroke(pen, colour, width, shape) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke(path(shape));
}

function solid(pen, colour, shape) {
  pen.fillStyle = colour;
  pen.fill(path(shape));
}

/** Browsers draw tiny fonts badly, so text is set large and scaled down. */
function write(pen, colour, text, size, x = 0.5, y = 0.5, halo = false) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 32, size / 32);
  Object.assign(pen, { font: `700 32px ${FACE}`, fillStyle: colour, strokeStyle: NIGHT, lineWidth: 7 });
  if (halo) pen.strokeText(text, 0, 2);
  pen.fillText(text, 0, 2);
  pen.restore();
}

/** A wall or a hedge reaches out to those that stand next to it. */
function run(pen, colour, width, joins) {
  const edge = (1 - width) / 2;
  box(pen, colour, edge, edge, width, width);
  if (joins(-1, 0)) box(pen, colour, 0, edge, 0.5, width);
  if (joins(1, 0)) box(pen, colour, 0.5, edge, 0.5, width);
  if (joins(0, -1)) box(pen, colour, edge, 0, width, 0.5);
  if (joins(0, 1)) box(pen, colour, edge, 0.5, width, 0.5);
}

// By the signs of the shipped kinds of terrain. A GM's own kind is drawn as its sign.
const TERRAIN = {
  ".": () => {},
  "=": (pen) => box(pen, "#4a4633"),
  ",": (pen) => (box(pen, "#1a1814"), stroke(pen, "#4a4238", 0.05, "M.2 .4l.15-.15M.6 .75l.15-.15")),
  _: (pen) => (box(pen, BOARDS), stroke(pen, "#352e22", 0.04, "M0 .33H1M0 .66H1")),
  "#": (pen) => box(pen, "#8a8468"),
  "+": (pen) => (box(pen, "#8a8468"), box(pen, "#6b431c", 0.16, 0.12, 0.68, 0.76), disc(pen, "#e3b34c", 0.7, 0.52, 0.06)),
  "/": (pen) => (box(pen, BOARDS), stroke(pen, "#b57d3c", 0.12, "M.15 .85L.8 .2")),
  o: (pen) => (box(pen, "#8a8468"), box(pen, "#35505c", 0.2, 0.2, 0.6, 0.6), stroke(pen, "#8a8468", 0.06, "M.5 .2V.8M.2 .5H.8")),
  "-": (pen, joins) => run(pen, "#6f6b56", 0.26, joins),
  '"': (pen, joins) => (run(pen, "#43602e", 0.44, joins), disc(pen, "#4d6d34", 0.5, 0.5, 0.33)),
  T: (pen) => (disc(pen, "#1a2413", 0.56, 0.58, 0.42), disc(pen, "#38592f", 0.48, 0.48, 0.42), disc(pen, "#4b7040", 0.4, 0.4, 0.2)),
  ":": (pen) => solid(pen, "#77735f", "M.12 .4l.2-.22.15.26zM.55 .3l.28-.08-.04.26zM.3 .82l.12-.26.28.2z"),
  u: (pen, joins) => (run(pen, "#5a4a2e", 0.7, joins), run(pen, "#1c170f", 0.4, joins)),
  x: (pen) => stroke(pen, "#a5a28e", 0.05, "M0 .5H1M.12 .3l.26.4M.38 .3l-.26.4M.62 .3l.26.4M.88 .3l-.26.4"),
  "~": (pen) => (box(pen, "#203b4d"), stroke(pen, "#3f6b86", 0.05, "M.15 .5q.17-.2.35 0t.35 0")),
};

const MARKS = {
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
  const colour = TONES[token.tone];
  const name = token.text.slice(1).trim();
  if (token.glyph === "%") {
    stroke(pen, "#8f907a88", 0.1, "M.2 .2L.8 .8M.8 .2L.2 .8");
    return write(pen, TONES.normal, name, 0.36, 0.5, 0.5, true);
  }
  const round = "M.04 .5a.46 .46 0 1 0 .92 0a.46 .46 0 1 0-.92 0";
  const diamond = "M.5 -.06L1.06 .5 .5 1.06-.06 .5z";
  const square = "M.04 .14H.96V.86H.04z";
  const shape = { "@": round, ">": round, "<": diamond, "?": diamond, "!": "M.5 -.12L1.12 .92H-.12z" }[token.glyph] ?? square;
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
  } else {
    const tall = 1 / map.row_step;
    each(map.tokens, (token) => {
      box(pen, GRASS, 0.02, tall < 1 ? 0 : 0.02, 0.96, tall < 1 ? tall : 0.96);
      if (map.tokens[(token.y - 1) * map.columns + token.x]?.square !== token.square) box(pen, NIGHT, 0, 0, 1, 0.04);
      if (token.tone !== "dim" && token.text.trim()) box(pen, `${TONES[token.tone]}26`, 0.02, 0.02, 0.96, tall - 0.02);
      write(pen, TONES[token.tone], token.text.trim(), 0.48, 0.5, tall / 2);
    });
  }
  each(sketch.filter((one) => one.stroke !== "aim"), (one) => STROKES[one.stroke]?.(pen));
  each(map.tokens.filter((token) => token.piece), (token) => paintPiece(pen, token, token === own));
  each(sketch.filter((one) => one.stroke === "aim"), () => STROKES.aim(pen));
  each(cursor ? [cursor] : [], () => corners(pen, TONES.strong));
}
