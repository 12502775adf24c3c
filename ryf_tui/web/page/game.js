// A seat's screen: the banner, the sections, the slips that tell what became of an action, and the buttons.

import { ActionSheet } from "./action.js";
import { $, el, fill, icon, iconButton, redraw, setText, words } from "./dom.js";
import { call, Refusal } from "./link.js";
import { MapView } from "./map.js";
import { bookOf, linesOf, logOf, paneOf, speaksOf } from "./panes.js";
import { rosterOf, vitalsOf } from "./roster.js";

const IN_THE_DOCK = 3;
const SLIP_MS = 20000;
const LIVE_LINES = 60; // Of the log, in a view.
const MOST_HARM = 4; // Lines on a slip.
const ICONS = { aim: "attack", march: "move", unjam: "reload", firstaid: "aid", treat: "aid", stabilise: "aid",
  check: "dice", answer: "dice", brawl: "melee" };
const WIDE = matchMedia("(min-width: 900px) and (min-height: 480px)");

const iconFor = ({ command }) => icon(ICONS[command] ?? ($(`i-${command}`) ? command : "orders"));

/** The lines at the end of `now` that `before` did not have. */
function added(before, now) {
  const same = (start) => before.slice(start).every((line, n) => line.text === now[n]?.text);
  const start = [...before.keys()].find(same);
  return start === undefined && before.length ? now.slice(-1) : now.slice(before.length - (start ?? 0));
}

/** The alarming lines that name the seat, each after the line that it is a detail of. */
function harmIn(lines, seat) {
  const harms = (line) => ["warning", "danger"].includes(line.tone) && speaksOf(line, seat);
  const cause = (line) => line.detail && lines.slice(0, lines.indexOf(line)).findLast((one) => !one.detail);
  return [...new Set(lines.filter(harms).flatMap((line) => [cause(line), line]))].filter(Boolean);
}

const buzz = (pattern) => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(pattern);

export function showMenu(title, ...content) {
  const menu = $("menu");
  const heading = el("h2", { id: "menu-title", tabindex: -1, autofocus: true }, title);
  fill(menu, heading, el("div", {}, content), el("button", { onclick: () => menu.close() }, words.close));
  menu.onclick = (event) => event.target === menu && event.clientY < menu.getBoundingClientRect().top && menu.close();
  menu.showModal();
}

export class GameScreen {
  #view = null;
  #section = "";
  #chosen = null; // The square that was touched.
  #slip = null; // What became of the latest action.
  #harm = []; // What has been done to the seat since it last acted or dismissed this.
  #awaited = new Set();
  #opened = new Set();
  #wholeLog = null; // Once earlier lines are asked for.
  #book = { language: "", articles: [] };

  constructor() {
    this.map = new MapView($("main-map"), $("main-tools"), (touched) => this.#touch(touched));
    this.sheet = new ActionSheet((id, reply) => this.#sent(id, reply));
    $("search").oninput = () => this.#drawBook();
    WIDE.onchange = () => this.#view && this.#draw();
  }

  update(view) {
    const before = this.#view;
    this.#view = view.stage === "seated" ? view : null;
    this.sheet.update(view);
    if (!this.#view) return this.#forget(before);
    this.#settle();
    const news = before ? added(before.log, view.log) : [];
    if (before && view.stamp !== before.stamp) this.#noteHarm(news, view);
    if (before && view.log !== before.log && this.#wholeLog) this.#fetchLog();
    this.#draw();
    if (!before) return;
    $("news").append(...linesOf(news));
    while ($("news").children.length > 20) $("news").firstChild.remove();
    if ((view.turn.mine && !before.turn.mine) || view.calls.length > before.calls.length) {
      buzz([120, 80, 120]);
      this.map.follow();
    }
    if (this.#chosen && view.map !== before.map) this.#touch(this.#chosen);
  }

  /** A round of the enemy's can be forty lines, and the one that matters must not be lost among them. */
  #noteHarm(news, view) {
    const told = new Set(view.proposals.at(-1)?.lines.map((line) => line.text));
    const harm = harmIn(news.filter((line) => !told.has(line.text)), view.seat);
    this.#harm = [...this.#harm, ...harm].slice(-MOST_HARM);
    // What has been undone is no longer in the log.
    if (!harm.length && news.length < LIVE_LINES) this.#harm = this.#harm.filter((line) => view.log.some((one) => one.text === line.text));
    if (!harm.length) return;
    if (this.#slip?.status === "done") this.#slip = null;
    buzz(400);
  }

  #forget(before) {
    if (before) $("menu").close();
    this.#chosen = this.#slip = this.#wholeLog = null;
    this.#harm = [];
    this.#section = "";
    this.#book = { language: "", articles: [] };
    for (const id of ["vitals", "fight", "sheet", "orders", "log", "articles", "slips"]) redraw($(id), null, () => []);
    fill($("news"));
  }

  #sent(id, reply) {
    this.#chosen = this.#slip = null;
    this.#harm = [];
    if (reply && !reply.status) this.#tell({ status: "done", lines: reply.lines });
    else this.#awaited.add(id);
    // The second half of a double tap must not land on what lay under the button.
    $("game").classList.add("settling");
    setTimeout(() => $("game").classList.remove("settling"), 350);
    if (this.#view) this.#settle(), this.#draw();
  }

  #settle() {
    for (const one of this.#view.proposals) {
      if (one.status === "pending") this.#awaited.add(one.id);
      else if (this.#awaited.delete(one.id)) this.#tell(one);
    }
  }

  #tell(slip) {
    this.#slip = slip;
    if (["done", "withdrawn"].includes(slip.status)) setTimeout(() => this.#slip === slip && this.#dismiss(), SLIP_MS);
  }

  #dismiss() {
    this.#slip = null;
    if (this.#view) this.#draw();
  }

  /** What became of it comes with the next view. */
  #withdraw({ id }) {
    call("withdraw", { id }).catch((error) => {
      this.#tell({ status: "rejected", lines: [{ text: error instanceof Refusal ? error.message : words.down, tone: "warning" }] });
      if (this.#view) this.#draw();
    });
  }

  async #fetchLog() {
    const lines = await call("log").catch(() => null);
    this.#wholeLog = this.#view && lines;
    if (this.#view) this.#draw();
  }

  async #touch({ x, y }) {
    const chosen = (this.#chosen = { ...this.#chosen, x, y, square: "" });
    this.#draw();
    Object.assign(chosen, await call("square", { x, y }).catch(() => ({ meaning: "" })));
    if (this.#view) this.#draw();
  }

  #begin(action) {
    $("menu").close();
    this.sheet.open(action, $("map").hidden ? null : this.#chosen);
  }

  #draw() {
    const view = this.#view;
    this.#drawBanner(view);
    this.#drawSections(view);
    redraw($("vitals"), [view.seat, view.roster], () => vitalsOf(view));
    if (view.map) this.map.show({ ...view, cursor: this.#chosen, seated: view.acts, whole: WIDE.matches });
    const latest = view.log.findLast((line) => !line.detail)?.text;
    const mapped = !$("map").hidden;
    setText($("under"), (mapped && this.#chosen?.meaning) || ($("log").hidden && latest) || (mapped ? words.touch : ""));
    $("main-tools").hidden = !mapped;
    $("strip").hidden = !mapped && (Boolean(view.map) || !latest || this.#section !== "fight" || !$("log").hidden);
    $("dock").hidden = this.#section === "book" && !WIDE.matches;
    $("under").setAttribute("aria-live", this.#chosen ? "polite" : "off");
    if (redraw($("fight"), [view.roster, view.panes], () => rosterOf(view, this.#opened)) && !view.seat) {
      $("fight").querySelector(".order .active")?.scrollIntoView({ block: "center" });
    }
    redraw($("sheet"), view.sheets, () => view.sheets.map(paneOf));
    redraw($("orders"), view.briefing, () => view.briefing && paneOf(view.briefing));
    this.#drawSlips(view);
    this.#drawDock(view);
    if ($("log").hidden) this.#wholeLog = null;
    const log = this.#wholeLog ?? view.log;
    const earlier = !this.#wholeLog && log.length >= LIVE_LINES && el("button", { onclick: () => this.#fetchLog() }, words.earlier);
    redraw($("log"), [log, !earlier], () => el("div", {}, earlier, logOf(log, view.seat)));
  }

  #drawBanner(view) {
    const { mine, text } = view.turn;
    const cells = view.headline.filter((cell) => cell.text);
    // In every game the last strong words of the headline say who acts.
    const chief = cells.findLast((cell) => cell.tone === "strong");
    const others = cells.filter((cell) => cell !== chief || (mine && cell === cells[0]));
    setText($("turn"), mine ? text : (chief?.text ?? view.title));
    setText($("when"), mine ? "" : text);
    setText($("headline"), [view.seat, ...others.map((cell) => cell.text)].filter(Boolean).join(" · "));
    $("game").classList.toggle("mine", view.turn.mine);
    $("game").classList.toggle("out", view.turn.out);
    $("game").classList.toggle("table", !view.seat);
    document.title = [view.turn.mine && view.turn.text, view.seat, view.title].filter(Boolean).join(" · ");
  }

  #drawSections(view) {
    const has = { map: view.map, fight: true, sheet: view.sheets.length, orders: view.briefing, log: true, book: true };
    // A wide screen always shows these, and has tabs for the rest.
    const fixed = WIDE.matches ? ["map", "log"].filter((name) => has[name]) : [];
    const tabs = Object.keys(has).filter((name) => has[name] && !fixed.includes(name));
    if (!tabs.includes(this.#section)) this.#section = tabs[0];
    $("game").classList.toggle("mapless", !view.map);
    for (const name of Object.keys(has)) $(name).hidden = name !== this.#section && !fixed.includes(name);
    const open = (name) => () => ((this.#section = name), this.#dismiss());
    redraw($("tabs"), tabs, () =>
      tabs.map((name) => el("button", { name, "aria-controls": name, onclick: open(name) }, icon(name), words[name])),
    );
    for (const tab of $("tabs").children) tab.setAttribute("aria-current", tab.name === this.#section);
    if (this.#section === "book") this.#fetchBook();
  }

  async #fetchBook() {
    const language = document.documentElement.lang;
    if (this.#book.language === language) return;
    const book = (this.#book = { language, articles: [] });
    try {
      book.articles = await call("reference");
      this.#drawBook();
    } catch {
      book.language = "";
    }
  }

  #drawBook() {
    const [{ articles }, query] = [this.#book, $("search").value];
    redraw($("articles"), [articles.length, query], () => bookOf(articles, query));
  }

  #drawSlips(view) {
    const pending = view.proposals.filter((one) => one.status === "pending");
    const answer = view.actions.find((action) => action.command === "answer");
    const slip = (kind, title, lines, button) =>
      el("div", { class: `slip ${kind}` }, el("div", {}, title && el("b", {}, title), linesOf(lines)), button);
    redraw($("slips"), [pending, view.calls, this.#slip, this.#harm], () => [
      this.#slip &&
        slip(this.#slip.status, this.#slip.status === "done" && words.done, this.#slip.lines, iconButton("close", "close", () => this.#dismiss())),
      pending.map((one) =>
        slip("pending", words.pending, [{ text: one.command, tone: "normal" }, ...one.lines.slice(1)],
          el("button", { onclick: () => this.#withdraw(one) }, words.withdraw)),
      ),
      answer &&
        slip("call", "", [{ text: view.calls[0], tone: "strong" }],
          el("button", { class: "go", onclick: () => this.#begin(answer) }, words.roll)),
      this.#harm.length > 0 && slip("harm", "", this.#harm, iconButton("close", "close", () => ((this.#harm = []), this.#draw()))),
    ]);
  }

  #drawDock(view) {
    const actions = view.actions.filter((action) => action.command !== "answer");
    const docked = actions.length > IN_THE_DOCK + 1 ? actions.slice(0, IN_THE_DOCK) : actions;
    const button = (action) => el("button", { onclick: () => this.#begin(action) }, iconFor(action), action.title);
    const more = () => showMenu(words.actions, el("div", { class: "tiles" }, actions.slice(IN_THE_DOCK).map(button)));
    redraw($("dock"), actions, () => [
      docked.map(button),
      docked.length < actions.length && el("button", { onclick: more, "aria-haspopup": "dialog" }, icon("more"), words.more),
    ]);
  }
}
