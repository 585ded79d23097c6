// The jury's pages: the clock and the queue, teams, rejudging, the log, and balloons.
import {ask, attempt, button, card, field, h, table, toast, valuesOf} from "./dom.js";
import {get, live, post, refresh, state} from "./server.js";
import {filterFields, submissionTable} from "./submissions.js";
import {chip, duration, moment, points, problemLink, problemNamed} from "./words.js";
import {workersTab} from "./workers.js";

const act = (action, body) => post(`/site/jury/${action}`, body);

const confirmed = (text, warning, action, kind = "", body = {}) =>
  button(text, async () => await ask(`${text}?`, warning, text) && act(action, body), kind, `${action} ${body.team || ""}`);

function schedule() {
  const running = state.started && !state.ended;
  const facts = [
    ["Start", state.start ? moment(state.start) : state.virtual ? "Each team starts its own clock" : "Not set"],
    ["Length", duration(state.duration)],
    ["Freeze", state.freezes_at === null ? "None" : `${state.thawed ? "Thawed; was at" : state.frozen ? "Frozen since" : "At"} ${duration(state.freezes_at)}`],
  ];
  return [h("dl", facts.map(([name, value]) => [h("dt", name), h("dd", value)])), h("div.actions",
    !state.started && (state.start || !state.virtual) && confirmed("Start now", "Everyone will see the problems.", "start", "primary"),
    running && !state.frozen && confirmed("Freeze now", "Later verdicts stay off the public board until you thaw it.", "freeze"),
    running && confirmed("End now", "Later submissions will not count.", "end"),
    state.ended && state.frozen && h("a.button", {href: "/reveal"}, "Reveal"),
    state.frozen && confirmed("Thaw", "Everyone will see every verdict so far.", "thaw"),
    (state.ended || (state.virtual && !state.start)) && !state.finalized &&
      confirmed("Finalize", "After this, no result can be changed.", "finalize", "primary"))];
}

function oneLineForm(label, input, text, action) {
  const send = async (event) => {
    await act(action, valuesOf(event.target));
    event.target.reset();
    toast("Done");
  };
  return h("form.row", {onsubmit: attempt(send)}, field(label, h("input", {required: true, ...input})), h("button", text));
}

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
  const reload = () => act("reload").then(() => toast("Reloading"));
  return h("div.split",
    h("div.stack",
      card("The clock", await live(() => ({...state, now: 0}), schedule),
        !state.started && oneLineForm(`Start at (${state.zone || "with an offset"})`,
          {name: "start_time", placeholder: "2030-03-28 10:00"}, "Schedule", "schedule"),
        oneLineForm("Extend by", {name: "by", placeholder: "15m"}, "Extend", "extend")),
      card("Problems", await live(async () => ({problems: state.problems, outdated: (await queue()).outdated}), problemTable),
        h("div.actions", h("small", "After mending a package or the contest's files:"), button("Reload files", reload)))),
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
      field("Organization", h("input", {name: "organization"})), h("label.check", h("input", {type: "checkbox", name: "hidden"}), "Off the board"),
      h("button.primary", "Add"))),
    card("Accounts", await live(() => get("/site/jury/teams"), (all) => table(["Username", "Team id", "Name", "Submissions", ""], all.sort(byName).map(row)))));
}

function preview(open) {
  if (open.total === 0) return null;
  const place = ({rank, score, penalty}) => `#${rank}: ${points(score)}${state.scoring ? "" : ` (${penalty})`}`;
  return card("What would change",
    h("p", `${open.total - open.waiting} of ${open.total} judged again; ${open.changed} would change. Nothing does until you apply it.`),
    submissionTable(open.changes, ["id", "team", "problem", "result", "proposed"], open.waiting ? "No change so far." : "No verdict would change."),
    open.moves.length > 0 && table(["Team", "Now", "Would be"], open.moves.map((one) => [one.name, place(one.before), place(one.after)])),
    h("div.actions", button("Cancel it", () => act("cancel-rejudge")), open.waiting === 0 && button("Apply", () => act("apply-rejudge"), "primary")));
}

async function rejudgingTab() {
  const form = h("form.row", {oninput: () => refresh("own"), onsubmit: attempt(() => act("rejudge", valuesOf(form)))},
    filterFields(), h("label.check", h("input", {type: "checkbox", name: "outdated"}), "Only those judged before their problem changed"),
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

export async function balloonsView() {
  const row = (one) => {
    const problem = problemNamed(one.problem);
    const toggle = () => post("/site/balloons", {team: one.team, problem: one.problem, on: !one.delivered}).then(() => refresh("board"));
    return [one.minute, [one.name, h("small.mark", `team ${one.team}`)],
      h("span.problem", chip(problem), problem.color, one.first && h("small.mark", "★ first")),
      button(one.delivered ? "Delivered; undo" : "Mark delivered", toggle, one.delivered ? "small.quiet" : "small.primary", `${one.team} ${one.problem}`)];
  };
  return [h("h1", "Balloons"), card("", h("p.dim", "Problems solved during the freeze appear only after the thaw."),
    await live(() => get("/site/balloons"), (all) => table(["Minute", "Team", "Balloon", ""], all.map(row), "None yet."), "board"))];
}
