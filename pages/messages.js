// Questions, answers and announcements.
import {attempt, button, card, field, h, replace, select, toast, valuesOf} from "./dom.js";
import {markMessagesSeen} from "./header.js";
import {api, get, live, post, state} from "./server.js";
import {moment, problemLink, problemOptions} from "./words.js";

function composer(names) {
  const isJury = state.role === "jury";
  const text = h("textarea", {name: "text", rows: 5, required: true, maxlength: 2000});
  const problem = select("problem_id", problemOptions("General"));
  const to = select("to_team_id", [["", "Everyone"], ...names]);
  const heading = h("h2");
  let question = null;
  const answer = (message) => {
    question = message;
    replace(heading, message ? `Answer ${names.get(message.from_team_id)}` : isJury ? "Announce" : "Ask the jury");
    form.reset();
    if (!message) return;
    to.value = message.from_team_id;
    problem.value = message.problem_id || "";
    text.focus();
  };
  const send = async () => {
    const message = {...valuesOf(form), reply_to_id: question && question.id};
    // The others have not seen the question.
    if (question && !to.value) message.text = `${question.text.slice(0, 500).replace(/^/gm, "> ")}\n\n${message.text}`;
    await post(api("clarifications"), message);
    toast("Sent");
    answer(null);
  };
  const stock = (words) => button(words, () => { text.value = words; }, "small");
  const form = h("form.stack", {onsubmit: attempt(send)}, h("div.row", field("About", problem), isJury && field("To", to)), field("Message", text),
    isJury && h("div.actions", ["Yes.", "No.", "No comment; read the statement."].map(stock)),
    h("div.actions", isJury && button("Clear", () => answer(null)), h("button.primary", "Send")));
  answer(null);
  return {node: card("", heading, form), answer};
}

export async function messagesView() {
  const isJury = state.role === "jury";
  const names = new Map(isJury ? (await get(api("teams"))).map((team) => [team.id, team.name]) : []);
  const writer = (isJury || state.team) && composer(names);
  const nameOf = (id) => (isJury ? names.get(id) || id : "you");

  const message = (one, all) => {
    const replies = all.filter((other) => other.reply_to_id === one.id);
    const route = one.from_team_id ? `From ${nameOf(one.from_team_id)}` : `The jury to ${one.to_team_id ? nameOf(one.to_team_id) : "everyone"}`;
    return h(one.reply_to_id ? "div.reply" : "article.card",
      h("p.meta", h("b", route), one.problem_id && !one.reply_to_id && problemLink(one.problem_id), h("small", moment(one.time)),
        one.from_team_id && replies.length === 0 && h("span.badge.pending", "Not answered")),
      h("p.prose", one.text),
      isJury && one.from_team_id && button("Answer", () => writer.answer(one), "small", `answer ${one.id}`),
      replies.map((reply) => message(reply, all)));
  };
  const list = await live(() => get(api("clarifications")), (all) => {
    markMessagesSeen();
    const threads = all.filter((one) => !one.reply_to_id).reverse();
    return threads.length > 0 ? h("div.stack", threads.map((one) => message(one, all))) : h("p.card.empty", "No messages yet.");
  });
  return [h("h1", "Messages"), h(writer ? "div.split" : "div.reading", list, writer && writer.node)];
}
