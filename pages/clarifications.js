// Clarifications: the teams' questions, and the jury's answers and announcements.
import {apiPath, get, liveView, post, state} from "./api.js";
import {asyncHandler, button, card, field, formValues, h, replace, toast} from "./dom.js";
import {draftKey, keepDraft} from "./drafts.js";
import {formatTime, problemLink, problemOptions} from "./format.js";
import {markClarificationsSeen} from "./header.js";

const everyone = "*";  // no team has this id

function setOptions(control, options, chosen) {
  const text = JSON.stringify(options);
  if (control.shownOptions !== text) replace(control, options.map(([value, label]) => h("option", {value}, label)));
  control.shownOptions = text;
  control.value = options.some(([value]) => value === chosen) ? chosen : options[0][0];
}

// The form for a message. Each question that is being answered has a draft of its own, as does a new message.
function clarificationForm(teams) {
  const isJury = state.role === "jury";
  const text = h("textarea", {name: "text", rows: 5, required: true});
  const problem = h("select", {name: "problem"});
  const to = h("select", {name: "to", required: true, onfocus: () => teams.load().then(draw)});
  const heading = h("h2");
  const sendButton = h("button.primary");
  let drafts;
  let question = JSON.parse(sessionStorage.getItem(draftKey("answering")));
  const place = () => (question ? question.id : "new");

  const draw = () => {
    const values = drafts[place()] || {text: "", problem: question && question.problem_id};
    const asker = question && teams.nameOf(question.from_team_id);
    replace(heading, question ? `Answer ${asker}` : isJury ? "Announce" : "Ask the jury");
    setOptions(problem, problemOptions("General"), values.problem);
    setOptions(to, question ? [[question.from_team_id, `Only ${asker}`], [everyone, "Everyone, with the question"]]
      : [["", "Choose…"], [everyone, "Everyone"], ...teams.names], values.to);
    if (text.value !== values.text) text.value = values.text;
    replace(sendButton, to.value === everyone ? "Send to everyone" : "Send");
  };
  const keep = () => {
    drafts[place()] = formValues(form);
    save(drafts);
    draw();
  };
  const answer = (message) => {
    question = message;
    sessionStorage.setItem(draftKey("answering"), JSON.stringify(message));
    draw();
    if (message) text.focus();
  };
  const send = async () => {
    const values = formValues(form);
    const sent = place();
    // The others have not seen the question.
    const quote = question && values.to === everyone ? `${question.text.slice(0, 500).replace(/^/gm, "> ")}\n\n` : "";
    await post(apiPath("clarifications"), {
      text: quote + values.text, problem_id: values.problem, reply_to_id: question && question.id,
      to_team_id: values.to === everyone ? null : values.to,
    });
    toast("Sent");
    if (drafts[sent] && drafts[sent].text !== values.text) return;  // more has been typed meanwhile
    delete drafts[sent];
    save(drafts);
    if (place() === sent) answer(null);
  };
  const cannedAnswerButton = (words) => button(words, () => {
    text.value = text.value.trim() ? `${text.value.trimEnd()} ${words}` : words;
    keep();
  }, "small");
  const form = h("form.stack", {onsubmit: asyncHandler(send), oninput: keep, onchange: keep},
    h("div.row", field("About", problem), isJury && field("To", to)), field("Message", text),
    isJury && h("div.actions", ["Yes.", "No.", "No comment; read the statement."].map(cannedAnswerButton)),
    h("div.actions", isJury && button("New announcement", () => answer(null)), sendButton));
  const save = keepDraft("messages", form, (stored) => {
    drafts = stored || {};
    draw();
  });
  return {node: card("", heading, form), answer, draw};
}

export async function clarificationsView() {
  const isJury = state.role === "jury";
  const teams = {
    names: new Map(),
    nameOf: (id) => (isJury ? teams.names.get(id) || id : "you"),
    load: async () => { teams.names = new Map((await get(apiPath("teams"))).map((team) => [team.id, team.name])); },
  };
  if (isJury) await teams.load();
  const composer = (isJury || state.team) && clarificationForm(teams);

  const message = (clarification, all) => {
    const replies = all.filter((other) => other.reply_to_id === clarification.id);
    const route = clarification.from_team_id ? `From ${teams.nameOf(clarification.from_team_id)}`
      : `The jury to ${clarification.to_team_id ? teams.nameOf(clarification.to_team_id) : "everyone"}`;
    return h(clarification.reply_to_id ? "div.reply" : "article.card",
      h("p.meta", h("b", route), clarification.problem_id && !clarification.reply_to_id && problemLink(clarification.problem_id),
        h("small", formatTime(clarification.time)),
        clarification.from_team_id && replies.length === 0 && h("span.badge.pending", "Not answered")),
      h("p.prose", clarification.text),
      isJury && clarification.from_team_id && button("Answer", () => composer.answer(clarification), "small", `answer ${clarification.id}`),
      replies.map((reply) => message(reply, all)));
  };
  const load = async () => {
    const all = await get(apiPath("clarifications"));
    if (isJury && all.some((item) => item.from_team_id && !teams.names.has(item.from_team_id))) await teams.load();
    return {all, problems: problemOptions("")};
  };
  const list = await liveView(load, ({all}) => {
    markClarificationsSeen();
    if (composer) composer.draw();
    const threads = all.filter((item) => !item.reply_to_id).reverse();
    return threads.length > 0 ? h("div.stack", threads.map((item) => message(item, all))) : h("p.card.empty", "No clarifications yet.");
  });
  return [h("h1", "Clarifications"), h(composer ? "div.split" : "div.reading", list, composer && composer.node)];
}
