// Making elements. Whatever comes from the game goes in as a text node, so no name is ever read as markup.

export const $ = (id) => document.getElementById(id);

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** Writing the same text again would have a screen reader say it again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const shown = new WeakMap();

/** Fill a node only if what it is drawn from has changed, so that focus and scrolling stay where they are. */
export function redraw(node, from, draw) {
  const key = JSON.stringify([document.documentElement.lang, from]);
  if (shown.get(node) === key) return false;
  shown.set(node, key);
  fill(node, draw());
  return true;
}

export function icon(name) {
  const svg = document.querySelector("#open-settings svg").cloneNode(true);
  svg.firstChild.setAttribute("href", `#i-${name}`);
  return svg;
}

export const iconButton = (name, label, onclick) =>
  el("button", { type: "button", "aria-label": words[label], "data-label": label, onclick }, icon(name));

export const words = {};

export const say = (name, facts) => words[name].replace(/\{(\w+)\}/g, (_, key) => facts[key]);

/** A browser that keeps nothing for this page still runs it. */
export function remember(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}
