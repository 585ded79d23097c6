// The jury's pages: the clock and the queue, teams, rejudging, and the log.
import {ask, attempt, button, card, checkbox, field, h, table, valuesOf} from "./dom.js";
import {act, clockCard, moveTable, reloadFiles} from "./schedule.js";
import {get, live, refresh, state} from "./server.js";
import {filterFields, submissionTable} from "./submissions.js";
import {moment, problemLink} from "./words.js";
import {workersTab} from "./workers.js";

const confirmed = (text, warning, action, kind = "", body = {}) =>
  button(text, async () => await ask(`${text}?`, warning, text) && act(action, body), kind, `${action} ${body.team || ""}`);

function problemTable({problems, outdated}) {
  const pause = (one) => button(one.paused ? "Resume" : "Pause", () => act("pause", {problem: one.id, on: !one.paused}), "small", `pause ${one.id}`);
  return table(["Problem", "Limit", "Judging", ""], problems.map((one) => [
    problemLink(one.id), `${one.time_limit / 1000} s`,
    [one.paused ? h("span.badge.part", "Paused") : "On",
      outdated[one.id] && h("a.mark", {href: "/jury/rejudging"}, `${outdated[one.id]} judged before a change`)],
    pause(one),
  ]));
}

async function controlTab() {
  const queue = () => get("/site/jury/queue");
  const names = ["id", "time", "team", "problem"];
  return h("div.split",
    h("div.stack",
      await clockCard(),
      card("Problems", await live(async () => ({problems: state.problems, outdated: (await queue()).outdated}), problemTable),
        h("div.actions", h("small", "After mending a package or the contest's files:"), button("Reload files", reloadFiles)))),
    await live(queue, (found) => h("div.stack",
      found.errors.length > 0 && card("Judging errors", submissionTable(found.errors, [...names, "result"])),
      card(`The queue: ${found.count}`, h("p.dim", `Judges at work here: ${found.judges}`),
        submissionTable(found.waiting, [...names, "judging"], "Nothing is waiting.")))));
}

const showPassword = ({username, password}) =>
  ask("A new password", ["It is shown only now. Username ", h("code", username), ", password ", h("code", password)]);

async function teamsTab() {
  const add = async (event) => {
    const values = valuesOf(event.target);
    const made = await act("teams", {...values, hidden: Boolean(values.hidden)});
    event.target.reset();
    await showPassword(made);
  };
  const reset = ({username}) => button("Reset password", async () => {
    if (await ask(`Reset the password of ${username}?`, "The account will be signed out everywhere.", "Reset")) {
      await showPassword(await act("password", {username}));
    }
  }, "small", `reset ${username}`);
  const disqualify = (one) =>
    confirmed(one.disqualified ? "Reinstate" : "Disqualify", one.name, "disqualify", "small", {team: one.team, on: !one.disqualified});
  const row = (one) => [one.username, one.team, [one.name || one.type, one.organization && h("small.mark", one.organization),
    one.hidden && h("small.mark", "off the board"), one.disqualified && h("span.badge.WA.mark", "Disqualified")],
  one.submissions, h("div.actions", reset(one), one.team && disqualify(one))];
  const byName = (a, b) => a.username.localeCompare(b.username, [], {numeric: true});
  return h("div.stack",
    card("Add a team", h("form.row", {onsubmit: attempt(add)}, field("Name", h("input", {name: "name", required: true})),
      field("Organization", h("input", {name: "organization"})), checkbox("hidden", "Off the board"),
      h("button.primary", "Add"))),
    card("Accounts", await live(() => get("/site/jury/teams"), (all) => table(["Username", "Team id", "Name", "Submissions", ""], all.sort(byName).map(row)))));
}

function preview(open) {
  if (open.total === 0) return null;
  return card("What would change",
    h("p", `${open.total - open.waiting} of ${open.total} judged again; ${open.changed} would change. Nothing does until you apply it.`),
    submissionTable(open.changes, ["id", "team", "problem", "result", "proposed"], open.waiting ? "No change so far." : "No verdict would change."),
    moveTable(open.moves),
    h("div.actions", button("Cancel it", () => act("cancel-rejudge")), open.waiting === 0 && button("Apply", () => act("apply-rejudge"), "primary")));
}

async function rejudgingTab() {
  const form = h("form.row", {oninput: () => refresh("own"), onsubmit: attempt(() => act("rejudge", valuesOf(form)))},
    filterFields(), checkbox("outdated", "Only those judged before their problem changed"),
    h("button.primary", "Preview"));
  const count = async () => (await get(`/site/submissions?${new URLSearchParams(valuesOf(form))}`)).total;
  return h("div.stack", card("Judge again", form, await live(count, (total) => h("p.dim", `Submissions that fit: ${total}`))),
    await live(() => get("/site/jury/rejudging"), preview));
}

async function logTab() {
  const row = (one) => [h("span.number", moment(one.time)), one.actor || "the files", one.kind, h("code.prose", one.data)];
  return card("The latest 1,000 actions", await live(() => get("/site/jury/log"), (all) => table(["When", "Who", "What", "Details"], all.map(row))));
}

export async function juryView(name) {
  await get("/site/jury/rejudging");  // which refuses anyone else
  const tabs = [["", "Control", controlTab], ["teams", "Teams", teamsTab], ["rejudging", "Rejudging", rejudgingTab], 
    ["workers", "Workers", workersTab], ["log", "Log", logTab]];
  const chosen = tabs.find(([key]) => key === name) || tabs[0];
  const links = tabs.map((tab) => h("a", {href: `/jury/${tab[0]}`, "aria-current": tab === chosen && "page"}, tab[1]));
  return [h("div.title", h("h1", "Jury"), h("nav", {"aria-label": "The jury's pages"}, links)), await chosen[2]()];
}
