// The teacher's dialogs about one student's work. Each one asks again if the server refuses what was typed.
import type { ReactNode } from "react";
import { juryAction } from "../api/client";
import type { Work } from "../api/courseResponses";
import { contest } from "../api/session";
import { showDialog } from "../components/Dialog";
import { formatMoment, formatScore } from "../components/format";
import { errorMessage, Field } from "../components/forms";

async function askAndSave(
  title: string,
  field: (value: string) => ReactNode,
  firstValue: string,
  save: (value: string) => Promise<unknown>,
): Promise<void> {
  for (let value = firstValue, failure = ""; ; ) {
    const content = (
      <div className="stack" key={failure}>
        {field(value)}
        <p className="error" role="alert">
          {failure}
        </p>
      </div>
    );
    const values = await showDialog(title, content, "Save");
    if (values === null) return;
    value = values.value ?? "";
    try {
      await save(value);
      return;
    } catch (error) {
      failure = errorMessage(error);
    }
  }
}

export function overrideMark(team: string, work: Work): Promise<void> {
  const field = (value: string): JSX.Element => (
    <>
      <Field label={`The mark, out of ${formatScore(work.points)}`}>
        <input name="value" type="number" min={0} step="any" defaultValue={value} autoFocus />
      </Field>
      <small>
        Your mark stays whatever the student submits later. Leave it empty to use what the submissions have earned,
        which is now {formatScore(work.earned)}.
      </small>
    </>
  );
  return askAndSave(`The mark for ${work.name}`, field, work.overridden ? String(work.mark) : "", (value) =>
    juryAction("override-mark", { team, problem: work.id, mark: value === "" ? null : Number(value) }),
  );
}

export function writeComment(team: string, work: Work): Promise<void> {
  const field = (value: string): JSX.Element => (
    <Field label="The student sees this on the problem's page, and in the feedback file">
      <textarea name="value" rows={6} defaultValue={value} autoFocus />
    </Field>
  );
  return askAndSave(`A comment on ${work.name}`, field, work.comment, (text) =>
    juryAction("comment", { team, problem: work.id, text }),
  );
}

/** "2030-03-28 23:59", in the course's time zone. */
const asTyped = (time: number): string =>
  new Date(time).toLocaleString("sv", { timeZone: contest().zone || "UTC" }).slice(0, 16);

/** `target` names a set or a problem, and `problems` has the work on it. */
export function extend(
  team: string,
  title: string,
  target: { set: string } | { problem: string },
  problems: Work[],
): Promise<void> {
  const work = problems.find(({ due }) => due !== null);
  if (work === undefined) return Promise.resolve();
  const gaveUp = problems.filter((one) => one.gave_up).map(({ name }) => name);
  const field = (value: string): JSX.Element => (
    <>
      <Field label={`The new due time in ${contest().zone || "UTC"}, or only a date`}>
        <input name="value" defaultValue={value} placeholder={asTyped(work.due ?? 0)} autoFocus />
      </Field>
      <small>It is now due {formatMoment(work.due ?? 0)}. Leave the time empty to remove an extension.</small>
      {gaveUp.length > 0 && (
        <p className="note">
          The student has read the editorial of {gaveUp.join(", ")}. Work after that earns nothing, unless you override
          the mark.
        </p>
      )}
    </>
  );
  return askAndSave(`An extension for ${title}`, field, work.extended ? asTyped(work.due ?? 0) : "", (due) =>
    juryAction("extend-due", { team, ...target, due }),
  );
}
