// Asking the server, and keeping what is shown up to date.
import {h, replace} from "./dom.js";

export const state = {};
let clockSkew = 0;

export const now = () => Date.now() + clockSkew;
export const api = (path) => `/api/contests/${state.id}/${path}`;

async function request(path, options) {
  const headers = {"X-CSRF-Token": state.token || "", ...options.headers};
  const response = await fetch(path, {...options, headers}).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const body = await response.json();
  if (response.ok) return body;
  const error = new Error(`${body.message[0].toUpperCase()}${body.message.slice(1)}.`);
  throw Object.assign(error, {status: response.status});
}

export const get = (path) => request(path, {});

export const post = (path, body = {}) => request(path, body instanceof FormData
  ? {method: "POST", body}
  : {method: "POST", body: JSON.stringify(body), headers: {"Content-Type": "application/json"}});

export async function loadState() {
  const loaded = await get("/site/state");
  clockSkew = loaded.now - Date.now();
  Object.assign(state, {team: null, alerts: {}, errors: 0}, loaded);
}

// Runs `work` when called, but one run at a time, and with `pause` ms between runs.
export function paced(work, pause) {
  let busy = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (busy) return;
    busy = true;
    while (wanted) {
      wanted = false;
      await work().catch(() => {});  // the banner tells of a lost server, and its return asks again
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    busy = false;
  };
}

// A part of the page that is drawn again when news of that `topic` has changed what `load` gives.
export async function live(load, draw, topic = "own") {
  const node = h("div", {"data-live": topic});
  let shown;
  const update = async () => {
    const data = await load();
    const text = JSON.stringify(data);
    if (text !== shown) replace(node, draw(data));
    shown = text;
  };
  await update();
  node.refresh = paced(update, topic === "board" ? 1000 : 100);
  return node;
}

export const refresh = (topic) => document.querySelectorAll(`[data-live=${topic}]`).forEach((node) => node.refresh());

// A hidden tab lets go of its stream, since a browser has only six connections to a server.
export function listen(onNews, onConnection) {
  let source = null;
  let last = {};
  const connect = () => {
    if (source) source.close();
    if (document.hidden) return;
    source = new EventSource("/site/live");
    source.onopen = () => {
      last = {};
      onConnection(true);
    };
    source.onerror = () => {
      onConnection(false);
      if (source.readyState === EventSource.CLOSED) setTimeout(connect, 2000);
    };
    source.onmessage = (event) => {
      const counts = JSON.parse(event.data);
      onNews({board: counts.board !== last.board, own: counts.own !== last.own || counts.notices !== last.notices});
      last = counts;
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}
