// The client for the server's API: requests, the shared state, and live updates.
import {h, replace} from "./dom.js";

export const state = {};
let clockSkew = 0;

export const now = () => Date.now() + clockSkew;
export const apiPath = (path) => `/api/contests/${state.id}/${path}`;

let isLeaving = false;

// Clears this tab, and loads `address`, or else the same page again.
function reloadTab(address) {
  if (isLeaving) return;
  isLeaving = true;
  document.body.replaceChildren();
  if (address) location.assign(address);
  else location.reload();
}

// The tabs of one browser share a session, so the signed-in username is kept in the storage that they share.
export function changeAccount(username, address) {
  localStorage.setItem("account", username);
  reloadTab(address);
}

// Returns false, and reloads this tab, if another tab has signed in or out.
export function isSameAccount() {
  const current = localStorage.getItem("account");
  if ("username" in state && current !== null && current !== state.username) reloadTab();
  return !isLeaving;
}

for (const type of ["storage", "visibilitychange", "focus"]) addEventListener(type, isSameAccount);
addEventListener("pageshow", (event) => event.persisted && location.reload());

async function request(path, options) {
  const headers = {"X-CSRF-Token": state.token || "", ...options.headers};
  // The server refuses the request if the session is by now another account's.
  if (path !== "/site/state") headers["X-Account"] = encodeURIComponent(state.username);
  const response = await fetch(path, {...options, headers}).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const body = await response.json();
  if (response.ok) return body;
  if (response.status === 409) await loadState();
  const error = new Error(`${body.message[0].toUpperCase()}${body.message.slice(1).replace(/\.$/, "")}.`);
  throw Object.assign(error, {status: response.status});
}

export const get = (path) => request(path, {});

export const newIdempotencyKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const post = (path, body = {}, headers = {}) => request(path, body instanceof FormData
  ? {method: "POST", body, headers}
  : {method: "POST", body: JSON.stringify(body), headers: {"Content-Type": "application/json"}});

export const juryAction = (action, body) => post(`/site/jury/${action}`, body);

export async function loadState() {
  const loaded = await get("/site/state");
  if ("username" in state && (loaded.username !== state.username || loaded.created !== state.created)) {
    changeAccount(loaded.username);
    throw new Error("The account has changed.");
  }
  if (!("username" in state)) localStorage.setItem("account", loaded.username);
  clockSkew = loaded.now - Date.now();
  Object.assign(state, {team: null, alerts: {}, errors: 0}, loaded);
}

// Runs `action` when called, but one run at a time, and with `pause` ms between runs.
export function throttled(action, pause) {
  let busy = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (busy) return;
    busy = true;
    while (wanted) {
      wanted = false;
      await action().catch(() => {});  // a banner shows a lost connection, and reconnecting runs this again
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    busy = false;
  };
}

// A part of the page that is drawn again whenever an update on `topic` changes what `load` returns.
export async function liveView(load, draw, topic = "own") {
  const node = h("div", {"data-live": topic});
  let shown;
  const update = async () => {
    const data = await load();
    const text = JSON.stringify(data);
    if (text !== shown) replace(node, draw(data));
    shown = text;
  };
  await update();
  node.refresh = throttled(update, topic === "board" ? 1000 : 100);
  return node;
}

export const refresh = (topic) => document.querySelectorAll(`[data-live=${topic}]`).forEach((node) => node.refresh());

// A hidden tab closes its event stream, since a browser has only six connections to a server.
export function listenForUpdates(onUpdate, onConnection) {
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
      onUpdate({board: counts.board !== last.board, own: counts.own !== last.own || counts.notices !== last.notices});
      last = counts;
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}
