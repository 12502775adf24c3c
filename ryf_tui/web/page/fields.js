// The controls of a form. Each is made once and then kept up to date, so that it keeps the focus and the keyboard.

import { $, el, fill, iconButton, redraw, words } from "./dom.js";

const OTHER = "\n"; // No word of the game holds this.
const YES = ["yes", "sí", "si"];
const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function textBox(field, set) {
  const oninput = (event) => set(event.target.value);
  const id = `field-${field.name}`;
  const box =
    field.kind === "rest"
      ? el("textarea", { id, rows: 4, maxlength: 500, oninput })
      : el("input", { id, oninput, autocomplete: "off", maxlength: 80, inputmode: field.kind === "whole" && "numeric" });
  const update = (now) => {
    box.placeholder = now.implied ? now.value : "";
    if (document.activeElement !== box) box.value = now.implied ? "" : now.value;
  };
  return { node: box, update };
}

function tickBox(field, set) {
  const box = el("input", { id: `field-${field.name}`, type: "checkbox", onchange: () => set(box.checked ? "yes" : "no") });
  return { node: box, update: (now) => (box.checked = YES.includes(now.value.toLowerCase())) };
}

function list(field, set, typeInstead) {
  const onchange = () => (box.value === OTHER ? typeInstead() : set(box.value));
  const box = el("select", { id: `field-${field.name}`, onchange });
  const update = (now) => {
    const values = [...new Set([...(now.choices.includes(now.value) ? [] : [now.value]), ...now.choices])];
    if (!now.required && !now.implied && !now.on_map && !values.includes("")) values.unshift("");
    redraw(box, values, () => [
      values.map((value) => el("option", { value }, value || "—")),
      now.kind !== "choice" && !now.actor && el("option", { value: OTHER }, words.other),
    ]);
    box.value = now.value;
  };
  return { node: box, update };
}

export class Fields {
  #controls = new Map();
  #typed = new Set(); // Those for which the list was not enough.

  /** `set(field, text)` changes a value, and `step(by)` goes through the likely targets. */
  constructor(set, step) {
    Object.assign(this, { set, step });
    fill($("fields"));
  }

  show(form) {
    const shown = form.fields.filter((one) => one.name !== "dice" && !(one.actor && one.choices.length === 1));
    for (const field of shown) {
      const make = this.#kindOf(field);
      let control = this.#controls.get(field.name);
      if (control?.make !== make) control = this.#add(field, make, form, control);
      control.update(field);
    }
  }

  #kindOf(field) {
    if (field.kind === "flag") return tickBox;
    return field.choices.length && !this.#typed.has(field.name) ? list : textBox;
  }

  #add(field, make, form, old) {
    const typeInstead = () => {
      this.#typed.add(field.name);
      this.#add(field, textBox, form, this.#controls.get(field.name)).node.focus();
    };
    const control = { make, ...make(field, (text) => this.set(field, text), typeInstead) };
    const steps = field.on_map && form.picks.length > 1;
    const wide = field.on_map || field.required || field.kind === "flag";
    control.row = el(
      "div",
      { class: `field ${field.kind}${wide ? " wide" : ""}` },
      el("div", {}, el("label", { for: control.node.id }, field.label), control.node),
      steps && iconButton("left", "previous", () => this.step(-1)),
      steps && iconButton("right", "next", () => this.step(1)),
    );
    if (old) old.row.replaceWith(control.row);
    else $("fields").append(control.row);
    this.#controls.set(field.name, control);
    return control;
  }
}

/** Keys for the faces of a d10, and a box for any others. `set` gets them joined by commas. */
export function keypad(label, set) {
  const faces = () => box.value.match(/\d+/g) ?? [];
  const changed = () => set(faces().join(","));
  const put = (all) => ((box.value = all.join(" ")), changed());
  const box = el("input", { "aria-label": label, "aria-describedby": "dice-help", inputmode: "decimal",
    autocomplete: "off", maxlength: 200, oninput: changed });
  return [
    el("p", { id: "dice-help", class: "dim" }, words.diceHelp),
    box,
    iconButton("erase", "erase", () => put(faces().slice(0, -1))),
    FACES.map((face) => el("button", { onclick: () => put([...faces(), face]) }, String(face))),
  ];
}
