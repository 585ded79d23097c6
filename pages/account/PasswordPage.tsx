// Changing one's own password, in a course.
import { useState } from "react";
import { loadState, post } from "../api/client";
import { useContest } from "../api/session";
import { errorMessage, Field, Form, type FormValues } from "../components/forms";
import { Card, Heading } from "../components/layout";
import { toast } from "../components/Toasts";
import { SignInPage } from "./SignInPage";

export function PasswordPage(): JSX.Element {
  const { role, username } = useContest();
  const [failure, setFailure] = useState("");
  if (role === "visitor") return <SignInPage />;
  const change = async ({ again, ...values }: FormValues, form: HTMLFormElement): Promise<void> => {
    try {
      if (again !== values.password) throw new Error("The two new passwords differ.");
      await post("/site/password", values);
      await loadState();
      form.reset();
      setFailure("");
      toast("Your password has been changed", "good");
    } catch (error) {
      setFailure(errorMessage(error));
    }
  };
  return (
    <div className="narrow">
      <Heading title="Change your password" />
      <Card>
        <Form className="stack" action={change}>
          <Field label="Username">
            <input readOnly value={username} autoComplete="username" />
          </Field>
          <Field label="Your present password">
            <input name="old_password" type="password" required autoComplete="current-password" />
          </Field>
          <Field label="The new password, of at least 8 characters">
            <input name="password" type="password" required minLength={8} autoComplete="new-password" />
          </Field>
          <Field label="The new password again">
            <input name="again" type="password" required autoComplete="new-password" />
          </Field>
          <p className="error" role="alert">
            {failure}
          </p>
          <button className="primary">Change the password</button>
          <small>This signs you out on your other devices.</small>
        </Form>
      </Card>
    </div>
  );
}
