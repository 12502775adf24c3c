// Colours, strokes and terrain for the maps. Each square is painted in a box of 1 by 1, which the canvas is scaled to.

export const TONES = {
  normal: "#ded8bf", dim: "#8f907a", strong: "#f4eed6", good: "#9cc46f", accent: "#8fd0cf", warning: "#e3b34c",
  danger: "#ff7d5e", friend: "#8fd0cf", foe: "#f08fb0", water: "#7aa7d6",
};
export const NIGHT = "#0b0c08";
export const GRASS = "#2a311f";
const BOARDS = "#40382a";
const FACE = '"Roboto Condensed", "Avenir Next Condensed", sans-serif-condensed, "Arial Narrow", sans-serif';

export function box(pen, colour, x = 0, y = 0, width = 1, height = 1) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

export function disc(pen, colour, x, y, radius) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

const paths = new Map();
const path = (shape) => paths.get(shape) ?? paths.set(shape, new Path2D(shape)).get(shape);

export function stroke(pen, colour, width, shape) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke(path(shape));
}

export function solid(pen, colour, shape) {
  pen.fillStyle = colour;
  pen.fill(path(shape));
}

/** Browsers draw tiny fonts badly, so text is set large and scaled down. */
export function write(pen, colour, text, size, x = 0.5, y = 0.5, halo = false) {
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
export const TERRAIN = {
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
