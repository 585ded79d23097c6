// Chooses the view for the address, and passes the server's news on to it.
import {balloonsView} from "./balloons.js";
import {boardView} from "./board.js";
import {attempt, card, field, h, replace, toast, valuesOf} from "./dom.js";
import {drawClock, drawHeader} from "./header.js";
import {juryView} from "./jury.js";
import {messagesView} from "./messages.js";
import {problemView, problemsView} from "./problems.js";
import {revealView} from "./reveal.js";
import {changeAccount, get, listen, loadState, paced, post, refresh, state} from "./server.js";
import {submissionView, submissionsView} from "./submissions.js";
import {problemNamed, resultText} from "./words.js";

function signInView() {
  const error = h("p.error", {role: "alert"});
  const signIn = (event) => post("/site/sign-in", valuesOf(event.target)).then(async () => {
    const {role, username} = await get("/site/state");
    const home = {jury: "/jury", staff: "/balloons"}[role] || "/";
    changeAccount(username, location.pathname === "/sign-in" ? home : undefined);
  }, (refusal) => replace(error, refusal.message));
  return h("div.narrow", h("h1", "Sign in"), card("", h("form.stack", {onsubmit: attempt(signIn)},
    field("Username", h("input", {name: "username", required: true, autofocus: true, autocomplete: "username", autocapitalize: "none"})),
    field("Password", h("input", {name: "password", type: "password", required: true, autocomplete: "current-password"})),
    error, h("button.primary", "Sign in"))));
}

const views = [
  [/^\/$/, problemsView],
  [/^\/sign-in$/, signInView],
  [/^\/problems\/([^/]+)$/, problemView],
  [/^\/submissions$/, submissionsView],
  [/^\/(?:submissions|team\/submission)\/([^/]+)$/, submissionView],
  [/^\/board$/, boardView],
  [/^\/reveal$/, revealView],
  [/^\/messages$/, messagesView],
  [/^\/balloons$/, balloonsView],
  [/^\/jury\/?(.*)$/, juryView],
];

const main = document.getElementById("main");
let isConnected = true;
let latestShowing = 0;
let isUnavailable = false;

async function show() {
  const showing = ++latestShowing;
  const path = location.pathname.replace(/(.)\/$/, "$1");
  const [pattern, view] = views.find(([one]) => one.test(path));
  let content;
  let failure = null;
  try {
    content = await view(...path.match(pattern).slice(1));
  } catch (error) {
    failure = error;
    content = error.status === 401 ? signInView() : h("div.narrow", h("h1", "Not available"), h("p", error.message));
  }
  if (showing !== latestShowing) return;
  isUnavailable = failure !== null && failure.status !== 401;
  replace(main, content);
  document.title = `${main.querySelector("h1").textContent} · ${state.name}`;
  drawHeader(isConnected);
  main.querySelectorAll("[data-shown]").forEach((node) => node.dispatchEvent(new Event("shown")));
  (main.querySelector("[autofocus]") || main).focus({preventScroll: true});
  refresh("own");  // for news that came while it was being made
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || link.hash || link.origin !== location.origin) return;
  if (!views.some(([pattern]) => pattern.test(link.pathname))) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  scrollTo(0, 0);
  show();
});
addEventListener("popstate", () => location.hash || show());

let verdicts = null;

async function announceVerdicts() {
  const {submissions} = await get("/site/submissions");
  const texts = new Map(submissions.map((one) => [one.id, one.result && resultText(one.result)]));
  for (const one of verdicts ? submissions : []) {
    if (one.result && texts.get(one.id) !== verdicts.get(one.id)) {
      toast(`${problemNamed(one.problem).label}: ${texts.get(one.id)}`, one.result.verdict === "AC" ? "good" : "bad");
    }
  }
  verdicts = texts;
}

const onOwnNews = paced(async () => {
  const messages = state.messages;
  await loadState();
  if (state.messages > messages) toast(state.role === "jury" ? "A team has a question" : "A message from the jury");
  drawHeader(isConnected);
  // Any other view stays, with whatever is typed in it.
  if (isUnavailable) await show();
  else refresh("own");
  if (state.team) await announceVerdicts();
}, 150);

document.documentElement.dataset.theme = localStorage.getItem("theme") || "";
loadState().then(show).then(() => {
  listen((news) => {
    if (news.own) onOwnNews();
    if (news.board || news.own) refresh("board");
  }, (connected) => drawHeader(isConnected = connected));
  setInterval(drawClock, 500);
  // A large board may lag a moment behind its news, and a virtual one moves with the clock alone.
  setInterval(() => document.hidden || refresh("board"), 5000);
}, (error) => replace(main, h("p.banner", error.message)));
