// Making an account through the jury's link.
import { useState } from "react";
import { address, post } from "../api/client";
import { useLive } from "../api/live";
import { changeAccount, contest, contestOrCourse } from "../api/session";
import { pathTo, useQuery } from "../app/router";
import { Unavailable } from "../app/Unavailable";
import { errorMessage, Field, Form, type FormValues } from "../components/forms";
import { Card, Heading } from "../components/layout";

function AwaitingApproval({ username }: { username: string }): JSX.Element {
  return (
    <Card title={`${contestOrCourse("The jury", "Your teacher")} must approve your sign-up`}>
      <p>
        After that, you can sign in with the username <code>{username}</code> and your password.
      </p>
      <a className="button" href={pathTo("signIn")}>
        Sign in
      </a>
    </Card>
  );
}

export function SignUpPage(): JSX.Element | null {
  const [{ key = "" }] = useQuery();
  const { data: form, error } = useLive(address("/site/sign-up", "", { key }), { revision: 0 });
  const [failure, setFailure] = useState("");
  const [waitingUser, setWaitingUser] = useState<string>();
  if (form === undefined) return <Unavailable error={error} />;
  const signUp = async ({ again, ...values }: FormValues): Promise<void> => {
    const username = values.username?.trim() ?? "";
    try {
      if (again !== values.password) throw new Error("The two passwords differ.");
      const { waiting } = await post("/site/sign-up", { ...values, key });
      if (waiting) return setWaitingUser(username);
      await post("/site/sign-in", { username, password: values.password });
      changeAccount(username, pathTo("problems"));
    } catch (reason) {
      setFailure(errorMessage(reason));
    }
  };
  return (
    <div className="narrow">
      <Heading title="Sign up" />
      {waitingUser !== undefined ? (
        <AwaitingApproval username={waitingUser} />
      ) : (
        <Card>
          <Form className="stack" action={signUp}>
            <Field
              label={contestOrCourse(
                "Team name, as the scoreboard will show it",
                "Your full name, as your school has it",
              )}
            >
              <input name="name" required autoFocus autoComplete="off" />
            </Field>
            {!contest().course && (
              <Field label="Organization (optional)">
                <input name="organization" />
              </Field>
            )}
            <Field label={contestOrCourse("Username", "Username, such as your school email address")}>
              <input name="username" required autoComplete="username" autoCapitalize="none" />
            </Field>
            <Field label="Password, of at least 8 characters">
              <input name="password" type="password" required minLength={8} autoComplete="new-password" />
            </Field>
            <Field label="The password again">
              <input name="again" type="password" required autoComplete="new-password" />
            </Field>
            <p className="error" role="alert">
              {failure}
            </p>
            <button className="primary">{form.mode === "approval" ? "Ask to take part" : "Sign up"}</button>
          </Form>
        </Card>
      )}
    </div>
  );
}
