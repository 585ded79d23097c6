// The jury's Teams tab: adding a team, resetting a password, and disqualifying.
import {get, juryAction, liveView} from "./api.js";
import {asyncHandler, button, card, checkbox, field, formValues, h, showDialog, table} from "./dom.js";

const confirmButton = (text, warning, action, kind = "", body = {}) =>
  button(text, async () => await showDialog(`${text}?`, warning, text) && juryAction(action, body), kind, `${action} ${body.team || ""}`);

const showPassword = ({username, password}) =>
  showDialog("A new password", ["It is shown only now. Username ", h("code", username), ", password ", h("code", password)]);

export async function teamsTab() {
  const add = async (event) => {
    const values = formValues(event.target);
    const made = await juryAction("teams", {...values, hidden: Boolean(values.hidden)});
    event.target.reset();
    await showPassword(made);
  };
  const reset = ({username}) => button("Reset password", async () => {
    if (await showDialog(`Reset the password of ${username}?`, "The account will be signed out everywhere.", "Reset")) {
      await showPassword(await juryAction("password", {username}));
    }
  }, "small", `reset ${username}`);
  const disqualify = (account) =>
    confirmButton(account.disqualified ? "Reinstate" : "Disqualify", account.name, "disqualify", "small", {team: account.team, on: !account.disqualified});
  const row = (account) => [account.username, account.team, [account.name || account.type, account.organization && h("small.mark", account.organization),
    account.hidden && h("small.mark", "hidden"), account.disqualified && h("span.badge.WA.mark", "Disqualified")],
  account.submissions, h("div.actions", reset(account), account.team && disqualify(account))];
  const byName = (a, b) => a.username.localeCompare(b.username, [], {numeric: true});
  return h("div.stack",
    card("Add a team", h("form.row", {onsubmit: asyncHandler(add)}, field("Name", h("input", {name: "name", required: true})),
      field("Organization", h("input", {name: "organization"})), checkbox("hidden", "Hidden from the scoreboard"),
      h("button.primary", "Add"))),
    card("Accounts", await liveView(() => get("/site/jury/teams"),
      (all) => table(["Username", "Team id", "Name", "Submissions", ""], all.sort(byName).map(row)))));
}
