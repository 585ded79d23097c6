// The bar at the top, with the clock, and the banners under it.
import {changeAccount, now, post, state} from "./api.js";
import {button, h, replace} from "./dom.js";
import {formatDuration, formatTime} from "./format.js";

const clock = h("span.clock", {role: "timer"});
const elapsed = h("div.elapsed");

export const startTime = () => (state.team && state.team.own_start) || state.start;

export const isInVirtualContest = () => Boolean(state.team && state.team.own_start) && now() < state.team.own_start + state.duration;

export const mayStartVirtualContest = () =>
  state.virtual && state.team && !state.team.own_start && !state.team.has_submitted && (state.start ? state.ended : !state.finalized);

export function drawClock() {
  const start = startTime();
  const passed = start ? now() - start : 0;
  const left = state.duration - passed;
  const [label, value] = !start ? ["Not started"] : passed < 0 ? ["Starts in", 999 - passed]
    : left > 0 ? ["Time left", left + 999] : [state.finalized && !state.frozen ? "Final" : "Ended"];
  replace(clock, h("small", label), value && h("b", formatDuration(value)));
  clock.title = start ? `${formatTime(start)} to ${formatTime(start + state.duration)}` : "";
  elapsed.style.setProperty("--share", Math.min(Math.max(passed / state.duration, 0), 1));
}

const seenKey = () => `seen ${state.created} ${state.username}`;
export const markClarificationsSeen = () => localStorage.setItem(seenKey(), state.messages);

function toggleTheme() {
  const root = document.documentElement;
  const isDark = (root.dataset.theme || (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
  root.dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
}

async function signOut() {
  await post("/site/sign-out");
  changeAccount("", "/sign-in");
}

function links() {
  const isJury = state.role === "jury";
  const unread = isJury ? state.messages : state.messages - Number(localStorage.getItem(seenKey()));
  const all = [
    isJury && ["/jury", "Jury", state.errors],
    ["/", "Problems"],
    (isJury || state.team) && ["/submissions", "Submissions"],
    ["/board", "Scoreboard"],
    ["/messages", "Clarifications", unread],
    (isJury || state.role === "staff") && ["/balloons", "Balloons"],
  ];
  const path = location.pathname.replace(/^\/problems\/.*/, "/").replace("/reveal", "/board");
  return all.filter(Boolean).map(([href, text, count]) => h("a",
    {href, "aria-current": (path === href || path.startsWith(`${href}/`)) && "page"},
    text, count > 0 && h("span.count", count)));
}

export function drawHeader(isConnected) {
  const theme = button("◐", toggleTheme, "quiet");
  theme.setAttribute("aria-label", "Switch between light and dark");
  const who = state.role === "visitor" ? h("a.button", {href: "/sign-in"}, "Sign in")
    : [h("span.who", state.team ? state.team.name : state.username), button("Sign out", signOut, "quiet")];
  replace(document.getElementById("header"),
    h("a.brand", {href: "/"}, h("img", {src: "/assets/icon.svg", alt: ""}), h("span", state.name)),
    h("nav", {"aria-label": "Pages"}, links()), clock, h("div.account", who, theme), elapsed);
  const banners = [
    !isConnected && "The server cannot be reached. This page will update when the server is back.",
    state.team && state.team.disqualified && "This team has been disqualified.",
    ...Object.values(state.alerts),
  ];
  replace(document.getElementById("banners"), banners.filter(Boolean).map((text) => h("p.banner", {role: "alert"}, text)));
  drawClock();
}
