// The link to the server: a stream of events while that works, and polling while it does not.

const PATIENCE_MS = 6000; // For one request.
const FIRST_EVENT_MS = 3000; // A tunnel that holds events back gives none at all.
const SILENCE_MS = 12000; // Two heartbeats and a little.
const POLL_MS = 1000;
const POLLS_BETWEEN_STREAMS = 15;

export class Refusal extends Error {}

let language = "";
export const speak = (code) => (language = code);

async function request(name, body, query = "") {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(`api/${name}?lang=${language}${query}`, { ...post, signal: stop.signal });
    const data = response.status === 204 ? null : await response.json();
    if (!response.ok) throw new Refusal(data.error);
    return { data, tag: response.headers.get("x-view") };
  } finally {
    clearTimeout(timer);
  }
}

/** Throws a Refusal if the server says no, and any other error if it does not answer. */
export const call = async (name, body) => (await request(name, body)).data;

export class Link {
  view = {};
  #source = null;
  #timer = 0;
  #attempt = 0; // What an earlier attempt hears late is dropped.

  constructor(onView, onUp) {
    Object.assign(this, { onView, onUp });
    // A phone that has slept has lost its stream, and is not told.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#poll());
  }

  #hangUp() {
    this.#source?.close();
    clearTimeout(this.#timer);
    return ++this.#attempt;
  }

  #within(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #show(view) {
    this.view = view;
    this.onView(view);
  }

  connect() {
    this.#hangUp();
    const source = (this.#source = new EventSource(`api/stream?lang=${language}`));
    const hear = (name, take) =>
      source.addEventListener(name, (event) => {
        this.#within(SILENCE_MS, () => this.#poll());
        this.onUp(true);
        take(JSON.parse(event.data));
      });
    hear("whole", (view) => this.#show(view));
    hear("change", (fields) => this.#show({ ...this.view, ...fields }));
    hear("beat", () => {});
    source.onerror = () => this.#poll();
    this.#within(FIRST_EVENT_MS, () => this.#poll());
  }

  async #poll(left = POLLS_BETWEEN_STREAMS, since = "") {
    const attempt = this.#hangUp();
    const answer = await request("view", null, `&since=${since}`).catch(() => null);
    if (attempt !== this.#attempt) return;
    this.onUp(Boolean(answer));
    // After a break the stream is worth trying as soon as the server answers.
    const next = () => (answer && !left ? this.connect() : this.#poll(answer ? left - 1 : 0, answer?.tag ?? since));
    this.#within(POLL_MS, next);
    if (answer?.data) this.#show(answer.data);
  }
}
