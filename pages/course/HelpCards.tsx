// The hints and the editorial, under a problem's statement.
import { post } from "../api/client";
import type { CourseProblem } from "../api/courseResponses";
import { useContest } from "../api/session";
import { showDialog } from "../components/Dialog";
import { Button } from "../components/forms";
import { Card } from "../components/layout";
import { Article } from "../problems/Article";
import { buildText } from "../problems/statementHtml";

function Hints({ work: { id, hints, hint_count: count } }: { work: CourseProblem }): JSX.Element | null {
  const isStudent = useContest().team !== undefined;
  const next = hints.length + 1;
  if (hints.length === 0 && (count === 0 || !isStudent)) return null;
  return (
    <Card title="Hints">
      {hints.map((html, index) => (
        <div key={index} className="hint">
          <h3>Hint {index + 1}</h3>
          <Article html={html} build={buildText} />
        </div>
      ))}
      {isStudent && next <= count && (
        <div className="actions">
          <small>A hint costs no points. Your teacher sees how many you have read.</small>
          <Button action={() => post("/site/course/{}/hint", { number: next }, { parameter: id })}>
            Show hint {next} of {count}
          </Button>
        </div>
      )}
    </Card>
  );
}

function Editorial({ work }: { work: CourseProblem }): JSX.Element | null {
  const { id, editorial, due } = work;
  const open = async (): Promise<void> => {
    const warning = (
      <p>
        After you read the editorial, your submissions to this problem earn no points, even if you get an extension.
      </p>
    );
    if (editorial === "costly" && !(await showDialog("Read the editorial?", warning, "Read it"))) return;
    await post("/site/course/{}/editorial", {}, { parameter: id });
  };
  if (editorial === "none") return null;
  return (
    <Card title="Editorial">
      {editorial === "locked" && (
        <p className="dim">
          The editorial explains the solution. You can read it when you have solved the problem
          {due !== null && ", or after the due time"}.
        </p>
      )}
      {(editorial === "available" || editorial === "costly") && <Button action={open}>Read the editorial</Button>}
      {work.editorial_html && <Article html={work.editorial_html} build={buildText} />}
      {work.editorial_pdf && (
        <a className="button small" href={`/site/course/${encodeURIComponent(id)}/editorial.pdf`}>
          editorial.pdf
        </a>
      )}
    </Card>
  );
}

/** A teacher's screen may be on a projector, so the teacher must ask for the texts too. */
export function HelpCards({ work }: { work: CourseProblem }): JSX.Element | null {
  const cards = (
    <>
      <Hints work={work} />
      <Editorial work={work} />
    </>
  );
  if (useContest().role !== "jury") return cards;
  if (work.hints.length === 0 && work.editorial === "none") return null;
  return (
    <details>
      <summary>The hints and the editorial</summary>
      <div className="stack">{cards}</div>
    </details>
  );
}
