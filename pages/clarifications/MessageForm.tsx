import { useEffect, useRef } from "react";
import { post } from "../api/client";
import { useDraft } from "../api/drafts";
import type { Clarification } from "../api/responses";
import { contestOrCourse, useContest } from "../api/session";
import { Button, Field, Form, type Options, Select } from "../components/forms";
import { Card } from "../components/layout";
import { toast } from "../components/Toasts";
import { problemOptions } from "../problems/problems";

interface Message {
  text: string;
  problem?: string | null;
  to?: string;
}

/** Each question that is being answered has a draft under its id, and a new message has one under "new". */
const noDrafts: Partial<Record<string, Message>> = {};
/** No team has this id. */
const everyone = "*";
const usualAnswers = ["Yes.", "No.", "No comment; read the statement."];

interface MessageFormProps {
  /** That is being answered. */
  question: Clarification | undefined;
  teamNames: Map<string, string>;
  onStopAnswering: () => void;
}

const chosenOrFirst = (options: Options, chosen: string | null | undefined): string =>
  (options.find(([value]) => value === chosen) ?? options[0])?.[0] ?? "";

/** A team's question, or the jury's answer or announcement. */
export function MessageForm({ question, teamNames, onStopAnswering }: MessageFormProps): JSX.Element {
  const isJury = useContest().role === "jury";
  const [drafts, updateDrafts] = useDraft("messages", noDrafts);
  const textArea = useRef<HTMLTextAreaElement>(null);
  const place = question?.id ?? "new";
  useEffect(() => {
    if (place !== "new") textArea.current?.focus();
  }, [place]);

  const blank: Message = { text: "", problem: question?.problem_id };
  const message = drafts[place] ?? blank;
  const askerId = question?.from_team_id ?? "";
  const asker = teamNames.get(askerId) ?? askerId;
  const recipients: Options = question
    ? [
        [askerId, `Only ${asker}`],
        [everyone, "Everyone, with the question"],
      ]
    : [["", "Choose…"], [everyone, "Everyone"], ...teamNames];
  const problems = problemOptions("General");
  const to = chosenOrFirst(recipients, message.to);
  const problem = chosenOrFirst(problems, message.problem);

  const change = (changes: Partial<Message>): void =>
    updateDrafts((newest) => ({ ...newest, [place]: { ...(newest[place] ?? blank), ...changes } }));
  const append = (words: string): void => change({ text: `${message.text.trimEnd()} ${words}`.trimStart() });
  const send = async (): Promise<void> => {
    // The others have not seen the question.
    const quote = question && to === everyone ? `${question.text.slice(0, 500).replace(/^/gm, "> ")}\n\n` : "";
    const recipient = isJury && { to_team_id: to === everyone ? null : to, reply_to_id: question?.id };
    await post("/api/contests/{}/clarifications", { text: quote + message.text, problem_id: problem, ...recipient });
    toast("Sent");
    // More may have been typed meanwhile.
    updateDrafts((newest) => (newest[place]?.text === message.text ? { ...newest, [place]: undefined } : newest));
    onStopAnswering();
  };

  const newMessageTitle = isJury ? "Announce" : contestOrCourse("Ask the jury", "Ask the teacher");
  return (
    <Card title={question ? `Answer ${asker}` : newMessageTitle}>
      <Form className="stack" action={send}>
        {question && <p className="prose reply">{question.text}</p>}
        <div className="row">
          <Field label="About">
            <Select name="problem" options={problems} value={problem} onChoose={(id) => change({ problem: id })} />
          </Field>
          {isJury && (
            <Field label="To">
              <Select name="to" required options={recipients} value={to} onChoose={(id) => change({ to: id })} />
            </Field>
          )}
        </div>
        <Field label="Message">
          <textarea
            ref={textArea}
            name="text"
            rows={5}
            required
            value={message.text}
            onChange={({ target }) => change({ text: target.value })}
          />
        </Field>
        {question && (
          <div className="actions">
            {usualAnswers.map((words) => (
              <Button key={words} className="small" action={() => append(words)}>
                {words}
              </Button>
            ))}
          </div>
        )}
        <div className="actions">
          {question && <Button action={onStopAnswering}>New announcement</Button>}
          <button className="primary">{to === everyone ? "Send to everyone" : "Send"}</button>
        </div>
      </Form>
    </Card>
  );
}
