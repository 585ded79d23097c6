// Adding, editing, disqualifying and removing teams, giving them extra time, and resetting passwords.
import { useState } from "react";
import { address, juryAction, post } from "../api/client";
import { useLive } from "../api/live";
import type { Account, Password } from "../api/responses";
import { contestOrCourse, useContest } from "../api/session";
import { pathTo } from "../app/router";
import { showDialog } from "../components/Dialog";
import { formatDuration, matchesSearch, naturalOrder } from "../components/format";
import { Button, Checkbox, Field, Form, type FormValues, SearchBox } from "../components/forms";
import { Badge, Card, type Column, Table } from "../components/layout";
import { previewAndAct } from "./previews";
import { SignUpCard } from "./SignUpCard";

const maxAccountsShown = 200;

async function showPassword({ username, password }: Password): Promise<void> {
  await showDialog(
    "A new password",
    <p>
      It is shown only now. Username <code>{username}</code>, password <code>{password}</code>
    </p>,
  );
}

function TeamFields({ account }: { account?: Account }): JSX.Element {
  const { course } = useContest();
  return (
    <>
      <Field label="Name">
        <input name="name" defaultValue={account?.name} required />
      </Field>
      {course && !account && (
        <Field label="Username">
          <input name="username" required autoCapitalize="none" />
        </Field>
      )}
      {course && (
        <Field label="Email address or student number, as your roster has it">
          <input name="identifiers" defaultValue={account?.identifiers?.join(" ")} />
        </Field>
      )}
      {course ? (
        <input name="organization" type="hidden" value={account?.organization ?? ""} />
      ) : (
        <Field label="Organization">
          <input name="organization" defaultValue={account?.organization} />
        </Field>
      )}
      <Field label="Groups, with ; between them">
        <input name="groups" defaultValue={account?.groups?.join("; ")} />
      </Field>
      {!course && (
        <Field label="Seat">
          <input name="seat" defaultValue={account?.seat} />
        </Field>
      )}
    </>
  );
}

const teamRequest = (values: FormValues): object => ({ ...values, groups: (values.groups ?? "").split(";") });

async function addTeam(values: FormValues, form: HTMLFormElement): Promise<void> {
  const password = await post("/site/jury/teams", { ...teamRequest(values), hidden: "hidden" in values });
  form.reset();
  await showPassword(password);
}

async function resetPassword({ username }: Account): Promise<void> {
  const warning = <p>The account will be signed out everywhere.</p>;
  if (!(await showDialog(`Reset the password of ${username}?`, warning, "Reset"))) return;
  await showPassword(await post("/site/jury/password", { username }));
}

async function edit(account: Account): Promise<void> {
  const values = await showDialog(
    contestOrCourse("Edit the team", "Edit the student"),
    <div className="stack">
      <TeamFields account={account} />
    </div>,
    "Save",
  );
  if (values) await juryAction("edit-team", { ...teamRequest(values), team: account.team });
}

async function giveExtraTime({ team, name, extra_time: extraTime }: Account): Promise<void> {
  const field = (
    <Field label="How much longer than the others it may submit, such as 30m, or 0">
      <input name="extra" required defaultValue={extraTime ? formatDuration(extraTime) : ""} />
    </Field>
  );
  const values = await showDialog(`Extra time for ${name}`, field, "Next");
  if (values) await previewAndAct("Set the extra time", "extend-team", { ...values, team });
}

async function toggleDisqualified({ team, name, disqualified }: Account): Promise<void> {
  const title = disqualified ? "Reinstate" : "Disqualify";
  if (await showDialog(`${title}?`, <p>{name}</p>, title)) await juryAction("disqualify", { team, on: !disqualified });
}

async function remove({ team, name }: Account): Promise<void> {
  const warning = (
    <p>{contestOrCourse(`The team ${name} and its accounts`, `The account of ${name}`)} will be removed.</p>
  );
  if (await showDialog(contestOrCourse("Remove the team?", "Remove the student?"), warning, "Remove"))
    await juryAction("remove-team", { team });
}

function AccountActions({ account }: { account: Account }): JSX.Element {
  const { username, finalized, course } = useContest();
  const button = (text: string, action: (target: Account) => Promise<void>): JSX.Element => (
    <Button className="small" subject={account.username} action={() => action(account)}>
      {text}
    </Button>
  );
  return (
    <div className="actions">
      {account.username === username ? <small>This is your account</small> : button("Reset password", resetPassword)}
      {account.team !== undefined && button("Edit", edit)}
      {account.team !== undefined && !finalized && !course && button("Extra time", giveExtraTime)}
      {account.team !== undefined &&
        !finalized &&
        button(account.disqualified ? "Reinstate" : "Disqualify", toggleDisqualified)}
      {account.submissions === 0 && !finalized && button("Remove", remove)}
    </div>
  );
}

const columns: Column<Account>[] = [
  ["Username", ({ username }) => <span className="name">{username}</span>],
  ["Id", ({ team }) => team],
  [
    "Name",
    ({ name, type, organization, hidden, disqualified, extra_time: extraTime = 0 }) => (
      <span className="name">
        {name ?? type}
        {organization && <small className="mark">{organization}</small>}
        {hidden && <small className="mark">hidden</small>}
        {extraTime > 0 && <small className="mark">{formatDuration(extraTime)} of extra time</small>}
        {disqualified && (
          <span className="mark">
            <Badge tone="bad">Disqualified</Badge>
          </span>
        )}
      </span>
    ),
  ],
  ["Groups", ({ groups = [] }) => groups.length > 0 && <span className="name">{groups.join("; ")}</span>],
  ["Seat", ({ seat }) => seat],
  [
    "Submissions",
    ({ team, submissions }) => team !== undefined && <a href={pathTo("submissions", "", { team })}>{submissions}</a>,
  ],
  ["", (account) => <AccountActions account={account} />],
];

export function TeamsTab(): JSX.Element {
  const { course } = useContest();
  const [search, setSearch] = useState("");
  const accounts = useLive(address("/site/jury/teams")).data ?? [];
  const found = accounts
    .filter(({ username, name, organization, groups = [] }) =>
      matchesSearch(search, username, name, organization, ...groups),
    )
    .sort((left, right) => naturalOrder(left.username, right.username));
  return (
    <div className="stack">
      <Card title={contestOrCourse("Add a team", "Add a student")}>
        <Form className="row" action={addTeam}>
          <TeamFields />
          <Checkbox name="hidden">Hidden from the {contestOrCourse("scoreboard", "leaderboard")}</Checkbox>
          <button className="primary">Add</button>
        </Form>
      </Card>
      <SignUpCard />
      <Card title="Accounts">
        <SearchBox label="Find an account" value={search} onChange={setSearch} />
        <Table
          items={found.slice(0, maxAccountsShown)}
          itemKey={({ username }) => username}
          columns={columns.filter(([heading]) => !course || heading !== "Seat")}
          ifEmpty="No account matches."
        />
        {found.length > maxAccountsShown && (
          <p className="empty">
            These are the first {maxAccountsShown} of {found.length}. Search to find the others.
          </p>
        )}
      </Card>
    </div>
  );
}
