// Chooses the view for the address, and passes the server's updates on to it.
import {changeAccount, get, listenForUpdates, loadState, post, refresh, state, throttled} from "./api.js";
import {balloonsView} from "./balloons.js";
import {clarificationsView} from "./clarifications.js";
import {asyncHandler, card, field, formValues, h, replace, toast} from "./dom.js";
import {findProblem, resultText} from "./format.js";
import {drawClock, drawHeader} from "./header.js";
import {juryView} from "./jury.js";
import {problemsView, problemView} from "./problems.js";
import {resolverView} from "./resolver.js";
import {scoreboardView} from "./scoreboard.js";
import {submissionsView, submissionView} from "./submissions.js";

function signInView() {
  const error = h("p.error", {role: "alert"});
  const signIn = (event) => post("/site/sign-in", formValues(event.target)).then(async () => {
    const {role, username} = await get("/site/state");
    const home = {jury: "/jury", staff: "/balloons"}[role] || "/";
    changeAccount(username, location.pathname === "/sign-in" ? home : undefined);
  }, (failure) => replace(error, failure.message));
  return h("div.narrow", h("h1", "Sign in"), card("", h("form.stack", {onsubmit: asyncHandler(signIn)},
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
  [/^\/board$/, scoreboardView],
  [/^\/reveal$/, resolverView],
  [/^\/messages$/, clarificationsView],
  [/^\/balloons$/, balloonsView],
  [/^\/jury\/?(.*)$/, juryView],
];

const main = document.getElementById("main");
let isConnected = true;
let latestViewId = 0;
let isUnavailable = false;

async function show() {
  const viewId = ++latestViewId;
  const path = location.pathname.replace(/(.)\/$/, "$1");
  const [pattern, view] = views.find(([route]) => route.test(path));
  let content;
  let failure = null;
  try {
    content = await view(...path.match(pattern).slice(1));
  } catch (error) {
    failure = error;
    content = error.status === 401 ? signInView() : h("div.narrow", h("h1", "Not available"), h("p", error.message));
  }
  if (viewId !== latestViewId) return;
  isUnavailable = failure !== null && failure.status !== 401;
  replace(main, content);
  document.title = `${main.querySelector("h1").textContent} · ${state.name}`;
  drawHeader(isConnected);
  main.querySelectorAll("[data-shown]").forEach((node) => node.dispatchEvent(new Event("shown")));
  (main.querySelector("[autofocus]") || main).focus({preventScroll: true});
  refresh("own");  // for updates that arrived while the view was being built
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
  const texts = new Map(submissions.map((submission) => [submission.id, submission.result && resultText(submission.result)]));
  for (const submission of verdicts ? submissions : []) {
    if (submission.result && texts.get(submission.id) !== verdicts.get(submission.id)) {
      toast(`${findProblem(submission.problem).label}: ${texts.get(submission.id)}`, submission.result.verdict === "AC" ? "good" : "bad");
    }
  }
  verdicts = texts;
}

const onOwnUpdate = throttled(async () => {
  const messages = state.messages;
  await loadState();
  if (state.messages > messages) toast(state.role === "jury" ? "A team has asked a question" : "The jury has sent a clarification");
  drawHeader(isConnected);
  // Any other view stays, with whatever is typed in it.
  if (isUnavailable) await show();
  else refresh("own");
  if (state.team) await announceVerdicts();
}, 150);

document.documentElement.dataset.theme = localStorage.getItem("theme") || "";
loadState().then(show).then(() => {
  listenForUpdates((update) => {
    if (update.own) onOwnUpdate();
    if (update.board || update.own) refresh("board");
  }, (connected) => drawHeader(isConnected = connected));
  setInterval(drawClock, 500);
  // A large scoreboard may lag behind its updates, and a virtual one changes with the clock alone.
  setInterval(() => document.hidden || refresh("board"), 5000);
}, (error) => replace(main, h("p.banner", error.message)));
