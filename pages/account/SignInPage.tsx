import { useState } from "react";
import { address, get, post } from "../api/client";
import { changeAccount } from "../api/session";
import { findPage, pathTo } from "../app/router";
import { errorMessage, Field, Form, type FormValues } from "../components/forms";
import { Card, Heading } from "../components/layout";

const homePages = { jury: "jury", staff: "balloons", team: "problems", visitor: "problems" } as const;
const courseHomePages = { ...homePages, jury: "marks", staff: "problems" } as const;

/** It also stands in for any page that needs an account, and then leads back to that page. */
export function SignInPage(): JSX.Element {
  const [failure, setFailure] = useState("");
  const signIn = async (values: FormValues): Promise<void> => {
    try {
      await post("/site/sign-in", values);
      const { role, username, course } = await get(address("/site/state"));
      const home = pathTo((course ? courseHomePages : homePages)[role]);
      changeAccount(username, findPage(location.pathname)?.page === "signIn" ? home : undefined);
    } catch (error) {
      setFailure(errorMessage(error));
    }
  };
  return (
    <div className="narrow">
      <Heading title="Sign in" />
      <Card>
        <Form className="stack" action={signIn}>
          <Field label="Username">
            <input name="username" required autoFocus autoComplete="username" autoCapitalize="none" />
          </Field>
          <Field label="Password">
            <input name="password" type="password" required autoComplete="current-password" />
          </Field>
          <p className="error" role="alert">
            {failure}
          </p>
          <button className="primary">Sign in</button>
        </Form>
      </Card>
    </div>
  );
}
