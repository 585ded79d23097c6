// The jury's control of the clock, from the start to the final results.
import { address, get, juryAction } from "../api/client";
import type { ContestState } from "../api/responses";
import { contest, useContest } from "../api/session";
import { pathTo } from "../app/router";
import { showDialog } from "../components/Dialog";
import { formatDuration, formatTime } from "../components/format";
import { Button, Checkbox, Field, Form, type FormValues } from "../components/forms";
import { Card, Paragraphs } from "../components/layout";
import { toast } from "../components/Toasts";
import { previewAndAct } from "./previews";

interface PreviewButtonProps {
  title: string;
  action: string;
  warnings?: string[];
  className?: string;
}

function PreviewButton({ title, action, warnings, className }: PreviewButtonProps): JSX.Element {
  return (
    <Button className={className} action={() => previewAndAct(title, action, {}, warnings)}>
      {title}
    </Button>
  );
}

async function finalize(late: number): Promise<void> {
  const { obstacles, outdated } = await get(address("/site/jury/outstanding"));
  if (obstacles.length > 0) {
    await showDialog("The results cannot be final yet", <Paragraphs texts={[...obstacles, ...outdated]} />);
    return;
  }
  const content = (
    <>
      <Paragraphs texts={outdated} />
      {outdated.length > 0 && <Checkbox name="keep_outdated">Keep those verdicts</Checkbox>}
      {late > 0 && <p>Submissions sent between an end and an extension, which will not count: {late}</p>}
      <p>After this, no result can be changed.</p>
      {contest().frozen && (
        <>
          <p>
            The scoreboard will be unfrozen, and everyone will see the final results. If you plan to use the resolver,
            do that first.
          </p>
          <Checkbox name="keep_frozen">Keep the scoreboard frozen until I unfreeze it</Checkbox>
        </>
      )}
    </>
  );
  const choices = await showDialog("Finalize?", content, "Finalize");
  if (choices === null) return;
  await juryAction("finalize", { keep_outdated: "keep_outdated" in choices, keep_frozen: "keep_frozen" in choices });
}

function describeStart({ start, virtual }: ContestState): string {
  if (start !== null) return formatTime(start);
  return virtual ? "Each team starts its own clock" : "Not set";
}

function describeFreeze({ freezes_at: time, thawed, frozen }: ContestState): string {
  if (time === null) return "None";
  if (thawed) return `Unfrozen; was frozen at ${formatDuration(time)}`;
  return `${frozen ? "Frozen since" : "At"} ${formatDuration(time)}`;
}

interface TimeFormProps {
  label: string;
  name: string;
  example: string;
  title: string;
  action: string;
}

function TimeForm({ label, name, example, title, action }: TimeFormProps): JSX.Element {
  const send = async (values: FormValues, form: HTMLFormElement): Promise<void> => {
    if (!(await previewAndAct(title, action, values))) return;
    form.reset();
    toast("Done");
  };
  return (
    <Form className="row" action={send}>
      <Field label={label}>
        <input name={name} placeholder={example} required />
      </Field>
      <button>{title}</button>
    </Form>
  );
}

/** `late` counts the submissions that were sent between the end and an extension. */
export function ClockCard({ late, competing }: { late: number; competing: string[] }): JSX.Element {
  const state = useContest();
  const { started, ended, frozen, thawed, finalized } = state;
  const isRunning = started && !ended;
  const hasSharedStart = state.start !== null || !state.virtual;
  const endWarnings = ["Later submissions will not count."];
  if (state.virtual) endWarnings.push("Once a team starts a virtual contest, the contest cannot be opened again.");
  return (
    <Card title="The clock">
      <dl>
        <dt>Start</dt>
        <dd>{describeStart(state)}</dd>
        <dt>Length</dt>
        <dd>{formatDuration(state.duration)}</dd>
        <dt>Freeze</dt>
        <dd>{describeFreeze(state)}</dd>
      </dl>
      {competing.length > 0 && (
        <div className="note">
          <Paragraphs texts={competing} />
        </div>
      )}
      {late > 0 && !finalized && (
        <div className="actions">
          <small>Submissions sent between the end and an extension, which do not count: {late}</small>
          <PreviewButton className="small" title="Count them" action="count-late" />
        </div>
      )}
      <div className="actions">
        {!started && (
          <a className="button" href={pathTo("juryTab", "checklist")}>
            Checklist
          </a>
        )}
        {!started && hasSharedStart && <PreviewButton className="primary" title="Start now" action="start" />}
        {isRunning && !frozen && <PreviewButton title="Freeze now" action="freeze" />}
        {isRunning && <PreviewButton title="End now" action="end" warnings={endWarnings} />}
        {ended && frozen && (
          <a className="button" href={pathTo("resolver")}>
            Resolver
          </a>
        )}
        {frozen && <PreviewButton title="Unfreeze" action="thaw" />}
        {(ended || !hasSharedStart) && !finalized && (
          <Button className="primary" action={() => finalize(late)}>
            Finalize
          </Button>
        )}
      </div>
      {!started && hasSharedStart && (
        <TimeForm
          label={`Start at (${state.zone || "with an offset"})`}
          name="start_time"
          example="2030-03-28 10:00"
          title="Schedule"
          action="schedule"
        />
      )}
      {!thawed && !finalized && <TimeForm label="Extend by" name="by" example="15m" title="Extend" action="extend" />}
    </Card>
  );
}
