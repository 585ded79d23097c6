// Questions, answers and announcements.
import {attempt, button, card, field, h, replace, toast, valuesOf} from "./dom.js";
import {draftKey, keepDraft} from "./drafts.js";
import {markMessagesSeen} from "./header.js";
import {api, get, live, post, state} from "./server.js";
import {moment, problemLink, problemOptions} from "./words.js";

const everyone = "*";  // no team has this id

function setOptions(control, options, chosen) {
  const text = JSON.stringify(options);
  if (control.shownOptions !== text) replace(control, options.map(([value, label]) => h("option", {value}, label)));
  control.shownOptions = text;
  control.value = options.some(([value]) => value === chosen) ? chosen : options[0][0];
}

// The form for a message. Each question that is being answered has a draft of its own, as does a new message.
function composer(teams) {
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
    drafts[place()] = valuesOf(form);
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
    const values = valuesOf(form);
    const sent = place();
    // The others have not seen the question.
    const quote = question && values.to === everyone ? `${question.text.slice(0, 500).replace(/^/gm, "> ")}\n\n` : "";
    await post(api("clarifications"), {
      text: quote + values.text, problem_id: values.problem, reply_to_id: question && question.id,
      to_team_id: values.to === everyone ? null : values.to,
    });
    toast("Sent");
    if (drafts[sent] && drafts[sent].text !== values.text) return;  // more has been typed meanwhile
    delete drafts[sent];
    save(drafts);
    if (place() === sent) answer(null);
  };
  const stock = (words) => button(words, () => {
    text.value = text.value.trim() ? `${text.value.trimEnd()} ${words}` : words;
    keep();
  }, "small");
  const form = h("form.stack", {onsubmit: attempt(send), oninput: keep, onchange: keep},
    h("div.row", field("About", problem), isJury && field("To", to)), field("Message", text),
    isJury && h("div.actions", ["Yes.", "No.", "No comment; read the statement."].map(stock)),
    h("div.actions", isJury && button("New message", () => answer(null)), sendButton));
  const save = keepDraft("messages", form, (stored) => {
    drafts = stored || {};
    draw();
  });
  return {node: card("", heading, form), answer, draw};
}

export async function messagesView() {
  const isJury = state.role === "jury";
  const teams = {
    names: new Map(),
    nameOf: (id) => (isJury ? teams.names.get(id) || id : "you"),
    load: async () => { teams.names = new Map((await get(api("teams"))).map((team) => [team.id, team.name])); },
  };
  if (isJury) await teams.load();
  const writer = (isJury || state.team) && composer(teams);

  const message = (one, all) => {
    const replies = all.filter((other) => other.reply_to_id === one.id);
    const route = one.from_team_id ? `From ${teams.nameOf(one.from_team_id)}`
      : `The jury to ${one.to_team_id ? teams.nameOf(one.to_team_id) : "everyone"}`;
    return h(one.reply_to_id ? "div.reply" : "article.card",
      h("p.meta", h("b", route), one.problem_id && !one.reply_to_id && problemLink(one.problem_id), h("small", moment(one.time)),
        one.from_team_id && replies.length === 0 && h("span.badge.pending", "Not answered")),
      h("p.prose", one.text),
      isJury && one.from_team_id && button("Answer", () => writer.answer(one), "small", `answer ${one.id}`),
      replies.map((reply) => message(reply, all)));
  };
  const load = async () => {
    const all = await get(api("clarifications"));
    if (isJury && all.some((one) => one.from_team_id && !teams.names.has(one.from_team_id))) await teams.load();
    return {all, problems: problemOptions("")};
  };
  const list = await live(load, ({all}) => {
    markMessagesSeen();
    if (writer) writer.draw();
    const threads = all.filter((one) => !one.reply_to_id).reverse();
    return threads.length > 0 ? h("div.stack", threads.map((one) => message(one, all))) : h("p.card.empty", "No messages yet.");
  });
  return [h("h1", "Messages"), h(writer ? "div.split" : "div.reading", list, writer && writer.node)];
}
