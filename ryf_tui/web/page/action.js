// Filling in an action: the map, the fields, the odds, and one button that sends it.

import { $, el, fill, redraw, say, setText, words } from "./dom.js";
import { Fields, keypad } from "./fields.js";
import { call, Refusal } from "./link.js";
import { MapView, squareNamed } from "./map.js";
import { previewOf } from "./panes.js";

const SETTLE_MS = 350; // The second half of a double tap must not land on the button that has just appeared.
const TYPING_MS = 120;
const UNAIMED = { values: {}, square: "" };

const newId = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");

function percent(chance) {
  if (chance > 1e-9 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(100 * chance)}%`;
}

export class ActionSheet {
  #draft = null;
  #view = {};

  /** `onSent(id, reply)` is called once the server has the action. */
  constructor(onSent) {
    this.onSent = onSent;
    this.map = new MapView($("action-map"), $("action-tools"), (touched) => this.#touch(touched));
    $("cancel").onclick = () => this.close();
    $("commit").onclick = () => this.#commit();
    $("own-dice").onclick = () => this.#offerKeypad($("keypad").hidden);
    $("action").onclose = () => $("action").open || (this.#draft = null);
  }

  open(action, touched) {
    // One id for as long as the sheet is open: however often it is sent, it happens once.
    const aim = touched ? { values: {}, square: touched.square, touched } : UNAIMED;
    const draft = { action, id: newId(), values: {}, aim, form: null, asked: 0, fresh: false };
    draft.fields = new Fields((field, text) => this.#set(field, text), (by) => this.#step(by));
    this.#draft = draft;
    setText($("action-title"), action.title);
    $("keypad").hidden = true;
    this.map.follow();
    this.#draw();
    if (!$("action").open) $("action").showModal();
    setTimeout(() => ((draft.settled = true), this.#draw()), SETTLE_MS);
    this.#ask();
  }

  close() {
    this.#draft = null;
    $("action").close();
  }

  update(view) {
    this.#view = view;
    const draft = this.#draft;
    if (!draft) return;
    if (view.stage !== "seated") return this.close();
    // Its answer was lost on the way, but it did arrive.
    if (view.proposals.some((one) => one.id === draft.id)) return this.#sent(draft, null);
    // While others act the button stays on, or a tap would now and then be lost.
    if (!draft.sending) this.#ask(0, draft.fresh);
  }

  #set(field, text) {
    const draft = this.#draft;
    if (field.on_map) this.#aim({ values: { [field.name]: text }, square: "" });
    else {
      if (field.name === "at" && text) draft.aim = UNAIMED;
      draft.values[field.name] = text;
      this.#ask(TYPING_MS);
    }
  }

  #aim(aim, { byTouch = false } = {}) {
    this.#draft.aim = aim;
    delete this.#draft.values.at;
    if (byTouch) this.map.hold();
    else this.map.follow();
    this.#ask();
  }

  async #touch({ x, y }) {
    const draft = this.#draft;
    draft.asked++;
    draft.fresh = false;
    this.#draw();
    const found = await call("square", { x, y }).catch(() => null);
    if (draft === this.#draft) this.#aim(found ? { values: {}, square: found.square, touched: { x, y } } : draft.aim, { byTouch: true });
  }

  #pickNumber() {
    const { form } = this.#draft;
    const value = (name) => form.fields.find((field) => field.name === name)?.value;
    return form.picks.findIndex((pick) => Object.entries(pick.values).every(([name, text]) => value(name) === text));
  }

  #step(by) {
    const { picks } = this.#draft.form;
    const number = this.#pickNumber();
    const pick = picks.at((number < 0 ? Math.min(by, 0) : number + by) % picks.length);
    if (pick) this.#aim({ values: pick.values, square: "" });
  }

  #offerKeypad(own) {
    const field = this.#draft.form.fields.find((one) => one.name === "dice");
    $("keypad").hidden = !own;
    fill($("keypad"), own && keypad(field.label, (text) => this.#set(field, text)));
    this.#set(field, "");
  }

  /** After a change of the player's the button is off until the answer comes, so what is sent is always what was shown. */
  async #ask(delay = 0, fresh = false) {
    const draft = this.#draft;
    const asked = ++draft.asked;
    const overtaken = () => draft !== this.#draft || asked !== draft.asked;
    draft.fresh = fresh;
    this.#draw();
    if (delay) await new Promise((resume) => setTimeout(resume, delay));
    if (overtaken()) return;
    const filling = { command: draft.action.command, values: { ...draft.values, ...draft.aim.values }, square: draft.aim.square };
    const answer = await call("form", filling).catch((error) => error);
    if (overtaken()) return;
    if (answer instanceof Error) {
      draft.problem = answer instanceof Refusal ? answer.message : words.down;
      if (!(answer instanceof Refusal)) setTimeout(() => overtaken() || this.#ask(), 1000);
    } else {
      if (answer.line !== draft.form?.line || draft.problem === words.down) draft.problem = "";
      Object.assign(draft, { form: answer, fresh: true });
      draft.fields.show(answer);
    }
    this.#draw();
  }

  async #commit() {
    const draft = this.#draft;
    if (draft?.settled && this.#advised) return this.open(this.#advised, null);
    if (!draft || !this.#ready) return;
    Object.assign(draft, { sending: true, problem: "" });
    this.#draw();
    const answer = await call("act", { line: draft.form.line, id: draft.id, stamp: draft.form.stamp }).catch((error) => error);
    draft.sending = false;
    if (!(answer instanceof Error)) return this.#sent(draft, answer);
    if (draft !== this.#draft) return;
    draft.problem = answer instanceof Refusal ? answer.message : words.unsent;
    if (answer instanceof Refusal) this.#ask();
    else this.#draw();
  }

  #sent(draft, reply) {
    if (draft === this.#draft) this.close();
    this.onSent(draft.id, reply);
  }

  /** The action that the rules advise when this one has nothing to offer. */
  get #advised() {
    return this.#view.actions?.find((action) => action.command === this.#draft.form?.instead);
  }

  get #ready() {
    const { form, fresh, settled, sending } = this.#draft;
    return Boolean(form && fresh && settled && !sending && !form.refusal && !form.missing.length);
  }

  #draw() {
    if (!this.#draft) return;
    const { form, sending, problem, aim, action } = this.#draft;
    const { map, ground } = this.#view;
    const fields = form?.fields ?? [];
    const aimed = fields.some((field) => field.on_map);
    $("action-map").hidden = $("action-tools").hidden = !(aimed && map) || !$("keypad").hidden;
    if (aimed && map) {
      const sketch = Object.entries(form.sketch).map(([name, stroke]) => ({ ...squareNamed(name), stroke }));
      this.map.show({ map: { ...map, focus: form.focus ?? map.focus }, ground, sketch, seated: true, cursor: aim.touched });
    }
    const rolls = fields.some((field) => field.name === "dice") && (form.chance != null || !aimed);
    $("own-dice").hidden = !rolls && $("keypad").hidden;
    $("own-dice").setAttribute("aria-pressed", !$("keypad").hidden);
    // Unlike `disabled`, this does not take the focus from it.
    $("commit").setAttribute("aria-disabled", !(this.#advised ? this.#draft.settled : this.#ready));
    $("commit").classList.toggle("barred", !this.#advised && Boolean(!form || form.refusal || form.missing.length));
    const now = form?.at_once && action.command !== "whisper";
    setText($("commit"), this.#advised?.title ?? (sending ? words.sending : now ? words.now : words.propose));
    const missing = fields.filter((field) => form.missing.includes(field.name)).map((field) => field.label);
    const calls = action.command === "answer" ? this.#view.calls.slice(0, 1) : [];
    redraw($("odds"), [action.command, form?.chance, form?.lines, form?.refusal, missing, problem, calls], () => [
      form?.chance != null && !form.refusal && el("b", { class: "chance" }, percent(form.chance)),
      el(
        "div",
        {},
        calls.map((text) => el("p", { class: "strong" }, text)),
        [problem, form?.refusal].map((text) => text && el("p", { class: "danger" }, text)),
        form?.lines.length ? previewOf(form.lines) : !form?.refusal && el("p", { class: "dim" }, action.help),
        missing.length > 0 && el("p", { class: "warning" }, say("missing", { names: missing.join(", ") })),
      ),
    ]);
  }
}
