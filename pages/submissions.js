// Lists of submissions, and one with its code and what the judge found.
import {apiPath, get, liveView, post, refresh, state} from "./api.js";
import {createEditor} from "./code.js";
import {asyncHandler, button, card, field, formValues, h, select, table} from "./dom.js";
import {formatDuration, formatScore, formatTime, problemLink, problemOptions, resultBadge, verdictBadge, verdictNames} from "./format.js";
import {outputsLanguage} from "./outputs.js";

const columns = {
  id: ["#", (submission) => h("a", {href: `/submissions/${submission.id}`}, submission.id)],
  time: ["Time", (submission) => h("span.number", {title: formatTime(submission.time)}, formatDuration(submission.contest_time))],
  team: ["Team", (submission) => submission.team_name],
  problem: ["Problem", (submission) => problemLink(submission.problem)],
  language: ["Language", (submission) => (state.languages.find(({id}) => id === submission.language) || {name: submission.language}).name],
  result: ["Verdict", (submission) =>
    [h("a.plain", {href: `/submissions/${submission.id}`, tabindex: -1}, resultBadge(submission.result)), statusLabels(submission)]],
  proposed: ["Would be", (submission) => resultBadge(submission.proposed)],
  judging: ["State", (submission) => (submission.judging ? "Being judged" : "Waiting")],
};

const statusLabels = (submission) => [submission.ignored && "ignored", submission.practice && "unofficial", submission.outdated && "problem changed since"]
  .filter(Boolean).map((text) => h("small.mark", text));

export const submissionTable = (rows, names, ifEmpty = "None yet.") =>
  table(names.map((name) => columns[name][0]), rows.map((submission) => names.map((name) => columns[name][1](submission))), ifEmpty);

const block = (label, ...content) => h("div.block", h("small", label), h("pre", content));

const excerpt = (label, part) => block(`${label}, line ${part.line}`, part.before, h("mark", part.focus || "(the end)"), part.after);

function testCaseDetails(testCase, submission) {
  const link = (href, text) => h("a.button.small", {href: encodeURI(href)}, text);
  const links = !submission ? [] : state.role === "jury"
    ? [[".in", "Input"], [".ans", "Answer"]].map(([extension, text]) => link(`/site/jury/cases/${submission.problem}/${testCase.name}${extension}`, text))
    : (testCase.downloads || []).map((name) => link(`/site/submissions/${submission.id}/cases/${name}`, name));
  const parts = {input: "Input", answer: "Expected output", interaction: "Sample interaction", output: "Output", errors: "Standard error", hint: "Hint"};
  const isExplained = testCase.verdict !== "AC" && (state.role !== "jury" || Boolean(testCase.message));
  return h("details.case", {open: isExplained},
    h("summary", verdictBadge(testCase.verdict, testCase.verdict), h("span", testCase.name),
      h("small.number", testCase.score !== undefined && `${formatScore(testCase.score)} points · `,
        testCase.fraction !== undefined && `partly right: ${formatScore(100 * testCase.fraction)}% · `,
        `${testCase.cpu_ms} ms · ${(testCase.memory_kib / 1024).toFixed(1)} MiB`)),
    testCase.message && h("p.prose", testCase.message),
    testCase.got && h("div.row", excerpt("Expected", testCase.expected), excerpt("Got", testCase.got)),
    Object.entries(parts).map(([key, label]) => testCase[key] && block(label, testCase[key])),
    links.length > 0 && h("p.actions", links));
}

// With a `submission`, each test case links to the files that the reader may download.
export const judgeReport = (report, submission) => [
  report.message && !report.cases.some((testCase) => testCase.message === report.message) && h("pre", report.message),
  report.cases.map((testCase) => testCaseDetails(testCase, submission)),
];

export const filterFields = () => [
  field("Problem", select("problem", problemOptions("Any"))),
  field("Verdict", select("verdict", [["", "Any"], ["pending", "Pending"], ...Object.entries(verdictNames)])),
  field("Language", select("language", [["", "Any"], ...state.languages.map((language) => [language.id, language.name])])),
  field("Team id", h("input", {name: "team", size: 8})),
];

export async function submissionsView() {
  const isJury = state.role === "jury";
  let before = "";
  const page = (id) => {
    before = id;
    refresh("own");
  };
  const filter = h("form.row", {oninput: () => page(""), onsubmit: asyncHandler(() => {})}, isJury && filterFields());
  const list = await liveView(() => get(`/site/submissions?${new URLSearchParams({...formValues(filter), before})}`), (found) => [
    submissionTable(found.submissions, ["id", "time", isJury && "team", "problem", "language", "result"].filter(Boolean)),
    found.total > found.page && h("div.actions", h("small", `${found.total} in all`), button("Newest", () => page("")),
      found.submissions.length === found.page && button("Older", () => page(found.submissions[found.page - 1].id))),
  ]);
  return [h("h1", "Submissions"), card("", filter, list)];
}

// The reports of version 0.1 do not list the subtasks, so only their scores are known.
function subtaskTable({result, report}) {
  const scores = Object.entries((result || {}).subtasks || {}).sort(([a], [b]) => a.localeCompare(b, [], {numeric: true}));
  const subtasks = (report || {}).subtasks || scores.map(([name, score]) => ({name, score}));
  const hasVerdicts = subtasks.some(({verdict}) => verdict);
  const row = ({name, score, max_score: max, verdict, partial, message}) => [
    name.replace("secret/", ""), formatScore(score) + (typeof max === "number" ? ` of ${formatScore(max)}` : ""),
    ...(hasVerdicts ? [[verdict && (partial ? verdictBadge("part", "Partially correct") : verdictBadge(verdict)), " ", h("small", message)]] : []),
  ];
  return subtasks.length > 0 && table(["Subtask", "Score", ...(hasVerdicts ? ["Verdict"] : [])], subtasks.map(row));
}

function submissionDetails(submission) {
  const isJury = state.role === "jury";
  const rejudge = async () => {
    await post("/site/jury/rejudge", {submission: submission.id});
    location.assign("/jury/rejudging");
  };
  return [
    card("", submissionTable([submission], ["time", "team", "problem", "language", "result"]),
      !isJury && submission.result && submission.result.verdict === "JE"
        && h("p.note", "The judge failed on this submission. There is no penalty, and the jury has been told."),
      subtaskTable(submission),
      submission.report && judgeReport(submission.report, submission),
      isJury && h("div.actions", button("Rejudge", rejudge),
        button(submission.ignored ? "Count it again" : "Ignore it",
          () => post("/site/jury/ignore", {submission: submission.id, on: !submission.ignored}), "", "ignore"))),
    submission.proposed && card("In the rejudge that is not applied yet", h("p", resultBadge(submission.proposed)),
      judgeReport(submission.proposed_report, submission)),
  ];
}

async function sourceCard(language, {name, text}) {
  const options = {value: text, readOnly: true, extraKeys: {Tab: false, "Shift-Tab": false}, screenReaderLabel: name};
  return card(name, (await createEditor(language, options)).frame);
}

export async function submissionView(id) {
  const {files, language} = await get(`/site/submissions/${id}`);
  const sources = language === outputsLanguage
    ? card("Output files", table(["File", "Size"], files.map(({name, size}) => [name, size])))
    : await Promise.all(files.map((file) => sourceCard(language, file)));
  return [h("h1", `Submission ${id}`), h("div.split", await liveView(() => get(`/site/submissions/${id}`), submissionDetails),
    h("div.stack", sources, h("p.actions", h("a.button.small", {href: apiPath(`submissions/${id}/files`)}, "Download"))))];
}
