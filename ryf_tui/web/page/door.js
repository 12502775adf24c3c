// Before a seat: the invitation, choosing who to be, and waiting for the GM.

import { $, el, icon, redraw, words } from "./dom.js";

export function drawDoor(view, problem, { post, languages }) {
  const stages = {
    stranger: () => [
      el("h1", {}, words.invitation),
      el("p", {}, words.invitationHelp),
      el(
        "form",
        {
          onsubmit: (event) => {
            event.preventDefault();
            post("enter", { invitation: $("invitation").value });
          },
        },
        el("input", { id: "invitation", "aria-label": words.invitation, required: true, maxlength: 40,
          autocomplete: "off", autocapitalize: "none", spellcheck: "false" }),
        el("button", { class: "go" }, words.enter),
      ),
    ],
    choosing: () => [
      el("h1", {}, words.choose),
      view.out && el("p", { class: "warning", role: "alert" }, words.out),
      !view.seats.length && el("p", {}, words.noSeats),
      view.seats.map((seat) =>
        el("button", { class: "tag", onclick: () => post("ask", { seat: seat.key }) }, seat.name),
      ),
      el(
        "button",
        { class: "row", onclick: () => post("ask", { seat: view.table }) },
        icon("map"),
        el("span", {}, el("b", {}, words.table), el("small", {}, words.tableHelp)),
      ),
    ],
    waiting: () => [
      el("h1", {}, view.asked ?? words.table),
      el("p", { role: "status" }, words.waiting),
      el("p", { class: "code" }, view.code),
      el("p", { class: "dim" }, words.codeHelp),
      el("button", { onclick: () => post("leave", {}) }, words.leave),
    ],
    trouble: () => el("p", { class: "warning", role: "alert" }, view.trouble),
  };
  const typed = $("invitation")?.value;
  redraw($("door"), [view, problem], () => [
    el("img", { src: "icon.svg", alt: "" }),
    stages[view.stage]?.() ?? el("p", { role: "status" }, words.connecting),
    problem && el("p", { class: "danger", role: "alert" }, problem),
    languages(),
  ]);
  if (typed && $("invitation")) $("invitation").value = typed;
}
