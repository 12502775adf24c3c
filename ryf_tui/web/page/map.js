// A map that is dragged, pinched and touched, or walked with the arrow keys.

import { el, fill, iconButton, redraw, words } from "./dom.js";
import { paintBearings, paintMap } from "./paint.js";

const USUAL = 30; // A square's side, in pixels.
const HEX = 42;
const LARGEST = 84;
const SMALLEST = 6;
const SLOP = 8; // A finger that moves less than this has tapped.
const MARGIN = 6; // Squares of open ground beyond those in use.
const NEAR = 7; // Those within so many squares are kept in the picture.
const BEARING = 12; // The length of an arrowhead at the edge.
const FROM_AFAR = 20; // The least side that can be read across a room.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export function squareNamed(name) {
  const [, letters, row] = /^([A-Z]{1,2})(\d+)$/.exec(name ?? "") ?? [];
  if (!letters) return null;
  return { x: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1, y: row - 1 };
}

export class MapView {
  #scene = {};
  #side = USUAL;
  #centre = { x: 0, y: 0 };
  #handled = false; // Until the player moves it, it follows the game.
  #fingers = new Map();
  #travelled = 0;
  #due = false;

  /** `onTouch` gets the column and row that was chosen. */
  constructor(holder, tools, onTouch) {
    this.onTouch = onTouch;
    this.canvas = el("canvas", { tabindex: 0, role: "application", "data-label": "mapHelp", "aria-label": words.mapHelp });
    this.title = el("p", { class: "map-title" });
    this.pieces = el("ul", { class: "unseen" });
    fill(
      tools,
      iconButton("centre", "centre", () => this.follow()),
      iconButton("minus", "zoomOut", () => this.#zoom(1 / 1.4)),
      iconButton("plus", "zoomIn", () => this.#zoom(1.4)),
    );
    fill(holder, this.canvas, this.title, this.pieces).classList.add("map");
    new ResizeObserver(() => this.#draw()).observe(this.canvas);
    this.canvas.onpointerdown = (event) => this.#down(event);
    this.canvas.onpointermove = (event) => this.#drag(event);
    this.canvas.onpointerup = this.canvas.onpointercancel = (event) => this.#up(event);
    this.canvas.onkeydown = (event) => this.#key(event);
    this.canvas.addEventListener("wheel", (event) => this.#zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15), { passive: true });
  }

  /** The scene has `map` and `ground`, and may have `sketch`, `cursor`, `seated` and `whole` (show all of it). */
  show(scene) {
    const [x, y] = scene.map.focus;
    const own = scene.seated && scene.map.tokens.find((token) => token.piece && token.x === x && token.y === y);
    this.#scene = { ...scene, own };
    this.title.textContent = scene.map.title;
    const { nearest = [] } = scene.map;
    redraw(this.pieces, nearest, () => nearest.map((text) => el("li", {}, text)));
    this.#draw();
  }

  follow() {
    this.#handled = false;
    this.#draw();
  }

  /** Keep it where it is, so that it does not slide away under a finger that is about to touch it again. */
  hold() {
    this.#handled = true;
  }

  get #size() {
    const { map, ground } = this.#scene;
    const margin = ground && !map.lit && !this.#scene.whole ? MARGIN : 0;
    const [columns, rows] = map.size;
    return { columns: Math.min(columns, map.columns + margin), rows: Math.min(rows, map.rows + margin) };
  }

  get #tall() {
    return this.#side / this.#scene.map.row_step;
  }

  #frameTheAction(width, height) {
    const { map, ground, sketch = [], whole } = this.#scene;
    const fits = Math.min(width / map.columns, (height * map.row_step) / map.rows);
    if ((whole && fits >= USUAL / 2) || (!ground && fits >= USUAL)) {
      this.#side = Math.min(LARGEST, fits);
      this.#centre = { x: map.columns / 2, y: map.rows / 2 };
      return;
    }
    const focus = { x: map.focus[0], y: map.focus[1] };
    const [across, down] = whole ? [width, height].map((pixels) => Math.max(NEAR, pixels / FROM_AFAR / 2)) : [NEAR, NEAR];
    const near = (token) => (token.piece || (map.hexes && token.text)) && Math.abs(token.x - focus.x) <= across && Math.abs(token.y - focus.y) <= down;
    const points = [focus, ...(sketch.length ? sketch.filter((one) => one.stroke !== "scatter") : map.tokens.filter(near))];
    const [xs, ys] = [points.map((one) => one.x), points.map((one) => one.y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs) + 1, Math.min(...ys), Math.max(...ys) + 1];
    const snug = Math.min(width / (right - left + 1.5), (height * map.row_step) / (bottom - top + 1.5));
    this.#side = clamp(snug, SMALLEST, map.hexes ? HEX : USUAL);
    this.#centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  #draw() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      if (this.#scene.map && this.canvas.clientWidth && this.canvas.clientHeight) this.#paint();
    });
  }

  #paint() {
    const { canvas } = this;
    const [width, height, density] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
    if (!this.#handled) this.#frameTheAction(width, height);
    const [side, tall, { columns, rows }] = [this.#side, this.#tall, this.#size];
    const within = (centre, half, all) => (2 * half >= all ? all / 2 : clamp(centre, half, all - half));
    this.#centre = { x: within(this.#centre.x, width / side / 2, columns), y: within(this.#centre.y, height / tall / 2, rows) };
    const [left, top] = [this.#centre.x - width / side / 2, this.#centre.y - height / tall / 2];
    Object.assign(canvas, { width: width * density, height: height * density });
    Object.assign(canvas.dataset, { left, top, side });
    const pen = canvas.getContext("2d");
    const frame = {
      left: Math.max(0, Math.floor(left)),
      top: Math.max(0, Math.floor(top) - 1),
      right: Math.min(columns, Math.ceil(left + width / side)),
      bottom: Math.min(rows, Math.ceil(top + height / tall)),
      label: Math.max(0.36, 10 / side),
    };
    // Whole pixels, or seams would show between the squares.
    const across = (x) => Math.round((x - left) * side * density);
    const down = (y) => Math.round((y - top) * tall * density);
    const at = (x, y, paint) => {
      pen.setTransform(across(x + 1) - across(x), 0, 0, down(y + this.#scene.map.row_step) - down(y), across(x), down(y));
      paint();
    };
    paintMap(pen, frame, at, this.#scene);
    paintBearings(pen, this.#scene.map.tokens, ({ x, y }) => [across(x + 0.5), down(y + 0.5)], BEARING * density);
  }

  #zoom(factor) {
    this.#side = clamp(this.#side * factor, SMALLEST, LARGEST);
    this.#handled = true;
    this.#draw();
  }

  #down(event) {
    this.canvas.setPointerCapture(event.pointerId);
    this.#travelled = this.#fingers.size ? Infinity : 0;
    this.#fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  #drag(event) {
    const before = this.#fingers.get(event.pointerId);
    if (!before) return;
    const now = { x: event.clientX, y: event.clientY };
    const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) || 1;
    if (this.#travelled < SLOP && apart(now, before) < SLOP) return;
    this.#travelled = Infinity;
    const other = [...this.#fingers.values()].find((finger) => finger !== before);
    this.#fingers.set(event.pointerId, now);
    this.#centre.x -= (now.x - before.x) / this.#side / this.#fingers.size;
    this.#centre.y -= (now.y - before.y) / this.#tall / this.#fingers.size;
    this.#zoom(other ? apart(now, other) / apart(before, other) : 1);
  }

  #up(event) {
    if (!this.#fingers.delete(event.pointerId) || this.#travelled || event.type === "pointercancel") return;
    const box = this.canvas.getBoundingClientRect();
    const x = this.#centre.x + (event.clientX - box.left - box.width / 2) / this.#side;
    const y = this.#centre.y + (event.clientY - box.top - box.height / 2) / this.#tall;
    this.#choose(Math.floor(x), Math.floor(y));
  }

  #key(event) {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined) return;
    event.preventDefault();
    const { cursor, map } = this.#scene;
    const [x, y] = [(cursor?.x ?? map.focus[0]) + across, (cursor?.y ?? map.focus[1]) + down * map.row_step];
    this.#centre = { x: x + 0.5, y: y + 0.5 };
    this.hold();
    this.#choose(x, y);
  }

  #choose(x, y) {
    const { map } = this.#scene;
    const { columns, rows } = this.#size;
    if (x < 0 || y < 0 || x >= columns || y >= rows) return;
    const lowerHalf = map.hexes && map.tokens.some((hex) => hex.x === x && hex.y === y - 1);
    this.onTouch({ x, y: lowerHalf ? y - 1 : y });
  }
}
