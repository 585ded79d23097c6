// Lists of submissions, and one with its code and what the judge found.
import {codeBox} from "./code.js";
import {attempt, button, card, field, h, select, table, valuesOf} from "./dom.js";
import {api, get, live, post, refresh, state} from "./server.js";
import {duration, moment, points, problemLink, problemOptions, resultBadge, verdictBadge, verdictNames} from "./words.js";

const columns = {
  id: ["#", (one) => h("a", {href: `/submissions/${one.id}`}, one.id)],
  time: ["Time", (one) => h("span.number", {title: moment(one.time)}, duration(one.contest_time))],
  team: ["Team", (one) => one.team_name],
  problem: ["Problem", (one) => problemLink(one.problem)],
  language: ["Language", (one) => (state.languages.find(({id}) => id === one.language) || {name: one.language}).name],
  result: ["Verdict", (one) => [h("a.plain", {href: `/submissions/${one.id}`, tabindex: -1}, resultBadge(one.result)), marks(one)]],
  proposed: ["Would be", (one) => resultBadge(one.proposed)],
  judging: ["State", (one) => (one.judging ? "Being judged" : "Waiting")],
};

const marks = (one) => [one.ignored && "ignored", one.practice && "off the board", one.outdated && "problem changed since"]
  .filter(Boolean).map((text) => h("small.mark", text));

export const submissionTable = (rows, names, ifEmpty = "None yet.") =>
  table(names.map((name) => columns[name][0]), rows.map((one) => names.map((name) => columns[name][1](one))), ifEmpty);

const block = (label, ...content) => h("div.block", h("small", label), h("pre", content));

const excerpt = (label, part) => block(`${label}, line ${part.line}`, part.before, h("mark", part.focus || "(the end)"), part.after);

function caseDetails(one, submission) {
  const link = (href, text) => h("a.button.small", {href: encodeURI(href)}, text);
  const links = !submission ? [] : state.role === "jury"
    ? [[".in", "Input"], [".ans", "Answer"]].map(([extension, text]) => link(`/site/jury/cases/${submission.problem}/${one.name}${extension}`, text))
    : (one.downloads || []).map((name) => link(`/site/submissions/${submission.id}/cases/${name}`, name));
  const parts = {input: "Input", answer: "Expected output", interaction: "Example dialogue", output: "Output", errors: "Standard error", hint: "Hint"};
  const isExplained = one.verdict !== "AC" && (state.role !== "jury" || Boolean(one.message));
  return h("details.case", {open: isExplained},
    h("summary", verdictBadge(one.verdict, one.verdict), h("span", one.name),
      h("small.number", one.score !== undefined && `${points(one.score)} points · `, `${one.cpu_ms} ms · ${(one.memory_kib / 1024).toFixed(1)} MiB`)),
    one.message && h("p.prose", one.message),
    one.got && h("div.row", excerpt("Expected", one.expected), excerpt("Got", one.got)),
    Object.entries(parts).map(([key, label]) => one[key] && block(label, one[key])),
    links.length > 0 && h("p.actions", links));
}

// With a `submission`, each case links to those of its files that the reader may have.
export const reportOn = (report, submission) => [
  report.message && !report.cases.some((one) => one.message === report.message) && h("pre", report.message),
  report.cases.map((one) => caseDetails(one, submission)),
];

export const filterFields = () => [
  field("Problem", select("problem", problemOptions("Any"))),
  field("Verdict", select("verdict", [["", "Any"], ["pending", "Pending"], ...Object.entries(verdictNames)])),
  field("Language", select("language", [["", "Any"], ...state.languages.map((one) => [one.id, one.name])])),
  field("Team id", h("input", {name: "team", size: 8})),
];

export async function submissionsView() {
  const isJury = state.role === "jury";
  let before = "";
  const page = (id) => {
    before = id;
    refresh("own");
  };
  const filter = h("form.row", {oninput: () => page(""), onsubmit: attempt(() => {})}, isJury && filterFields());
  const list = await live(() => get(`/site/submissions?${new URLSearchParams({...valuesOf(filter), before})}`), (found) => [
    submissionTable(found.submissions, ["id", "time", isJury && "team", "problem", "language", "result"].filter(Boolean)),
    found.total > found.page && h("div.actions", h("small", `${found.total} in all`), button("Newest", () => page("")),
      found.submissions.length === found.page && button("Older", () => page(found.submissions[found.page - 1].id))),
  ]);
  return [h("h1", "Submissions"), card("", filter, list)];
}

function findings(one) {
  const isJury = state.role === "jury";
  const subtasks = Object.entries((one.result || {}).subtasks || {}).sort(([a], [b]) => a.localeCompare(b, [], {numeric: true}));
  const rejudge = async () => {
    await post("/site/jury/rejudge", {submission: one.id});
    location.assign("/jury/rejudging");
  };
  return [
    card("", submissionTable([one], ["time", "team", "problem", "language", "result"]),
      !isJury && one.result && one.result.verdict === "JE" && h("p.note", "The judge failed on this. It costs you nothing, and the jury has been told."),
      subtasks.length > 0 && table(["Subtask", "Score"], subtasks.map(([name, score]) => [name.replace("secret/", ""), points(score)])),
      one.report && reportOn(one.report, one),
      isJury && h("div.actions", button("Rejudge", rejudge),
        button(one.ignored ? "Count it again" : "Ignore it", () => post("/site/jury/ignore", {submission: one.id, on: !one.ignored}), "", "ignore"))),
    one.proposed && card("In the open rejudging", h("p", resultBadge(one.proposed)), reportOn(one.proposed_report, one)),
  ];
}

export async function submissionView(id) {
  const {files, language} = await get(`/site/submissions/${id}`);
  const sources = await Promise.all(files.map(async ({name, text}) =>
    card(name, (await codeBox(language, {value: text, readOnly: true, extraKeys: {Tab: false, "Shift-Tab": false}, screenReaderLabel: name})).frame)));
  return [h("h1", `Submission ${id}`), h("div.split", await live(() => get(`/site/submissions/${id}`), findings),
    h("div.stack", sources, h("p.actions", h("a.button.small", {href: api(`submissions/${id}/files`)}, "Download"))))];
}
