// Where the page begins: its language, the invitation, and which screen shows.

import { $, el, remember, setText, words } from "./dom.js";
import { drawDoor } from "./door.js";
import { GameScreen, showMenu } from "./game.js";
import { call, Link, Refusal, speak } from "./link.js";

const LANGUAGES = { en: "English", es: "Español" };

let game;
let up = true;
let problem = "";
let posting = false;
const link = new Link(draw, (now) => {
  up = now;
  drawLinkLine();
});

function drawLinkLine() {
  const text = up ? (link.view.behind && words.behind) || "" : words.down;
  for (const line of document.querySelectorAll(".link")) setText(line, text);
  document.body.classList.toggle("down", !up);
}

function draw() {
  if (!game) return;
  const { view } = link;
  const seated = view.stage === "seated";
  $("game").hidden = !seated;
  $("door").hidden = seated;
  if (seated) problem = "";
  else {
    document.title = "ryf";
    drawDoor(view, problem, { post, languages });
  }
  game.update(view);
  drawLinkLine();
}

/** Each of these changes a cookie, which only a new stream carries. */
async function post(name, body) {
  if (posting) return;
  posting = true;
  problem = await call(name, body).then(
    () => "",
    (error) => (error instanceof Refusal ? error.message : words.down),
  );
  posting = false;
  if (problem) draw();
  link.connect();
}

async function useLanguage(code) {
  speak(code);
  const answer = await call("words");
  speak(answer.language);
  document.documentElement.lang = answer.language;
  Object.assign(words, answer.words);
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = words[node.dataset.word];
  for (const node of document.querySelectorAll("[data-label]")) node.setAttribute("aria-label", words[node.dataset.label]);
  $("search").placeholder = words.search;
}

function languages() {
  const choose = async (code) => {
    $("menu").close();
    remember("language", code);
    await useLanguage(code).catch(() => speak(document.documentElement.lang));
    link.connect();
  };
  const button = ([code, name]) =>
    el("button", { lang: code, "aria-pressed": String(code === document.documentElement.lang), onclick: () => choose(code) }, name);
  return el("div", { class: "languages" }, Object.entries(LANGUAGES).map(button));
}

/** It leaves the address bar at once, so that it is in no bookmark, screenshot or history. */
function takeInvitation() {
  const invitation = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  if (invitation) post("enter", { invitation });
  else link.connect();
}

async function start() {
  const preferred = navigator.languages.map((name) => name.slice(0, 2)).find((code) => code in LANGUAGES);
  try {
    await useLanguage(remember("language") ?? preferred ?? "");
  } catch {
    return setTimeout(start, 1000);
  }
  game = new GameScreen();
  const leave = () => ($("menu").close(), post("leave", {}));
  $("open-settings").onclick = () => showMenu(words.settings, languages(), el("button", { onclick: leave }, words.leave));
  addEventListener("hashchange", takeInvitation);
  draw();
  takeInvitation();
}

start();
