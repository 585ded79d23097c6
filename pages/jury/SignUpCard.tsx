// The link through which teams sign up, and the sign-ups that wait for approval.
import { address, juryAction } from "../api/client";
import { useLive } from "../api/live";
import type { SignUp, SignUps } from "../api/responses";
import { contestOrCourse } from "../api/session";
import { pathTo } from "../app/router";
import { Button, Field, type Options, Select, useAction } from "../components/forms";
import { Card, type Column, Table } from "../components/layout";

const modes: Options = [
  ["closed", "Closed"],
  ["approval", "Open, and you approve each sign-up"],
  ["open", "Open to anyone who has the link"],
];

const decide = ({ username }: SignUp, approve: boolean): Promise<unknown> =>
  juryAction("decide-sign-up", { username, approve });

const columns: Column<SignUp>[] = [
  ["Name", ({ name }) => <span className="name">{name}</span>],
  ["Organization", ({ organization }) => <span className="name">{organization}</span>],
  ["Username", ({ username }) => <span className="name">{username}</span>],
  [
    "",
    (signUp) => (
      <div className="actions">
        <Button className="small" subject={signUp.username} action={() => decide(signUp, false)}>
          Reject
        </Button>
        <Button className="small primary" subject={signUp.username} action={() => decide(signUp, true)}>
          Approve
        </Button>
      </div>
    ),
  ],
];

/** The jury may be on the server's own computer, under an address that no other computer can use. */
function signUpLink({ key, urls }: SignUps): string {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return new URL(pathTo("signUp", "", { key }), (isLocal && urls[0]) || location.href).href;
}

export function SignUpCard(): JSX.Element | null {
  const signUps = useLive(address("/site/jury/sign-ups")).data;
  const [, run] = useAction();
  if (signUps === undefined) return null;
  const approveAll = async (): Promise<void> => {
    const failures: unknown[] = [];
    for (const signUp of signUps.waiting) await decide(signUp, true).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  };
  return (
    <Card title="Sign-up by a link">
      <div className="row">
        <Field label="Sign-up">
          <Select
            name="sign-up"
            options={modes}
            value={signUps.mode}
            onChoose={(mode) => run(() => juryAction("sign-ups", { mode }))}
          />
        </Field>
        {signUps.mode !== "closed" && (
          <Field label={`The link for the ${contestOrCourse("teams", "students")}. Closing the sign-up ends it.`}>
            <input name="link" readOnly value={signUpLink(signUps)} onFocus={({ target }) => target.select()} />
          </Field>
        )}
      </div>
      {signUps.waiting.length > 0 && (
        <Table items={signUps.waiting} itemKey={({ username }) => username} columns={columns} />
      )}
      {signUps.waiting.length > 1 && (
        <div className="actions">
          <Button action={approveAll}>Approve all {signUps.waiting.length}</Button>
        </div>
      )}
    </Card>
  );
}
