// The list of problems, and one problem with its editor.
import {get, liveView, now, post, state} from "./api.js";
import {button, card, copyButton, h, loadScript, showDialog} from "./dom.js";
import {editorCard} from "./editor.js";
import {findProblem, formatDuration, formatTime, problemChip} from "./format.js";
import {mayStartVirtualContest, startTime} from "./header.js";
import {outputsCard} from "./outputs.js";
import {submissionTable} from "./submissions.js";

async function startVirtualContest() {
  const warning = `You will have ${formatDuration(state.duration)}, and the clock cannot be stopped.`;
  if (await showDialog("Start your contest?", warning, "Start")) await post("/site/own-start");
}

function problemCard(problem) {
  const limits = problem.output_example ? "Output only" : `${problem.time_limit / 1000} s · ${problem.memory_mib} MiB`;
  return h(`a.card.task.${problem.progress || ""}`, {href: `/problems/${problem.id}`}, problemChip(problem),
    h("span", h("b", problem.name), h("small", limits)),
    problem.paused && h("span.badge.part", "Paused"),
    problem.progress && (problem.progress === "solved" ? h("span.badge.AC", "Solved") : h("span.badge.pending", "Tried")));
}

function problemList() {
  if (mayStartVirtualContest()) {
    return h("div.card.waiting", h("h2", "Take part in this contest virtually"),
      h("p", "The scoreboard will show the other teams as they stood at the same point in their contest."),
      button("Start my virtual contest", startVirtualContest, "primary"));
  }
  const start = startTime();
  const scoring = state.adds_subtasks ? "The best score on each subtask counts." : "The best submission to each problem counts.";
  const rules = state.scoring ? scoring : `Each rejected submission adds ${state.penalty} penalty minutes.`;
  const isOver = start && now() >= start + state.duration;
  return [
    h("p.dim", start ? `${formatTime(start)} to ${formatTime(start + state.duration)}. ` : `The contest lasts ${formatDuration(state.duration)}. `, rules),
    isOver && state.team && h("p.note", "The contest is over. You can keep solving, but it does not count on the scoreboard."),
    state.problems.length > 0 ? h("div.tasks", state.problems.map(problemCard))
      : h("div.card.waiting", h("h2", "The contest has not started"), h("p", "The problems will appear here automatically."),
        state.role === "visitor" && h("a.button.primary", {href: "/sign-in"}, "Sign in")),
  ];
}

export const problemsView = async () => [h("h1", "Problems"), await liveView(() => ({...state, now: 0}), problemList)];

// The markup is the server's rendering of Markdown, which lets no HTML through.
async function statement(id, html) {
  const template = h("template");
  template.innerHTML = html;
  const content = template.content;
  content.querySelectorAll("h1").forEach((title, i) => i === 0 && title.remove());
  for (const image of content.querySelectorAll("img")) image.src = `/site/problems/${id}/${image.getAttribute("src")}`;
  for (const link of content.querySelectorAll("a")) {
    if (!/^https?:/i.test(link.getAttribute("href"))) link.removeAttribute("href");
  }
  const article = h("article.statement", content);
  for (const block of article.querySelectorAll("pre")) {
    const frame = h("div.sample", copyButton(block));
    block.replaceWith(frame);
    frame.append(block);
  }
  await loadScript("katex.min.js");
  for (const formula of article.querySelectorAll("x-equation")) {
    const displayMode = formula.getAttribute("type") === "display";
    window.katex.render(formula.textContent, formula, {displayMode, throwOnError: false});
  }
  return article;
}

export async function problemView(id) {
  const {html, downloads, samples} = await get(`/site/problems/${id}`);
  const problem = findProblem(id);
  const link = (name) => h("a.button.small", {href: `/site/problems/${id}/${encodeURI(name)}`, target: "_blank"}, name);
  const text = card("",
    html ? await statement(id, html) : h("p.dim", downloads.includes("statement.pdf") ? "The statement is a PDF." : "There is no statement here."),
    h("p.actions", downloads.map(link)));
  const paused = await liveView(() => findProblem(id).paused, (isPaused) =>
    isPaused && h("p.note", "The jury has paused judging of this problem. You can still submit, and your time counts."));
  const form = state.team && (problem.output_example ? outputsCard(problem) : await editorCard(problem, samples > 0));
  const editorColumn = form && h("div.stack.work", form, card("Your submissions",
    await liveView(() => get(`/site/submissions?problem=${id}`), ({submissions}) => submissionTable(submissions, ["id", "time", "result"]))));
  return [h("h1", problemChip(problem), problem.name), paused, h(editorColumn ? "div.split" : "div.reading", text, editorColumn)];
}
