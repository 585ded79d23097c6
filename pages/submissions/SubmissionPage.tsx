// One submission, with its code and what the judge found.
import { useState } from "react";
import { address, juryAction } from "../api/client";
import { useLive } from "../api/live";
import type { SubmissionDetails, Subtask } from "../api/responses";
import { useContest } from "../api/session";
import { navigate, pathTo } from "../app/router";
import { Unavailable } from "../app/Unavailable";
import { CodeEditor } from "../components/CodeEditor";
import { naturalOrder } from "../components/format";
import { Button } from "../components/forms";
import { Card, Heading, Table } from "../components/layout";
import { ExplanationCard } from "../explanations/ExplanationCard";
import { outputsLanguage } from "../problems/OutputsCard";
import { languageExtension } from "../problems/problems";
import { Changes } from "./Changes";
import { JudgeReport } from "./JudgeReport";
import { SubmissionTable } from "./SubmissionTable";
import { SubtaskTable } from "./SubtaskTable";
import { ResultBadge } from "./verdicts";

/** The reports of version 0.1 do not list the subtasks, so only their scores are known. */
function subtasksOf({ result, report }: SubmissionDetails): Subtask[] {
  const scores = Object.entries(result?.subtasks ?? {}).sort(([left], [right]) => naturalOrder(left, right));
  return report?.subtasks ?? scores.map(([name, score]) => ({ name, score }));
}

function JuryActions({ submission: { id, ignored } }: { submission: SubmissionDetails }): JSX.Element {
  const rejudge = async (): Promise<void> => {
    await juryAction("rejudge", { submission: id });
    navigate(pathTo("juryTab", "rejudging"));
  };
  return (
    <div className="actions">
      <Button action={rejudge}>Rejudge</Button>
      <Button action={() => juryAction("ignore", { submission: id, on: !ignored })}>
        {ignored ? "Count it again" : "Ignore it"}
      </Button>
    </div>
  );
}

function Results({ submission }: { submission: SubmissionDetails }): JSX.Element {
  const isJury = useContest().role === "jury";
  const subtasks = subtasksOf(submission);
  return (
    <div className="stack">
      <Card>
        <SubmissionTable submissions={[submission]} columns={["time", "team", "problem", "language", "result"]} />
        {!isJury && submission.result?.verdict === "JE" && (
          <p className="note">The judge failed on this submission. There is no penalty, and the jury has been told.</p>
        )}
        {subtasks.length > 0 && <SubtaskTable subtasks={subtasks} />}
        {submission.report && <JudgeReport report={submission.report} submission={submission} />}
        {isJury && <JuryActions submission={submission} />}
      </Card>
      <ExplanationCard submission={submission} />
      {submission.proposed_report && (
        <Card title="In the rejudge that is not applied yet">
          <p>
            <ResultBadge result={submission.proposed} />
          </p>
          <JudgeReport report={submission.proposed_report} submission={submission} />
        </Card>
      )}
    </div>
  );
}

function Sources({ submission }: { submission: SubmissionDetails }): JSX.Element {
  const { id, files, language, previous } = submission;
  const [showsChanges, setShowsChanges] = useState(false);
  const isOutputs = language === outputsLanguage;
  const archive = `/api/contests/${useContest().id}/submissions/${id}/files`;
  return (
    <div className="stack">
      {previous !== null && showsChanges && (
        <Card title={`Changes since submission ${previous}`}>
          <Changes submission={submission} previous={previous} />
        </Card>
      )}
      {isOutputs && (
        <Card title="Output files">
          <Table
            items={files}
            columns={[
              ["File", ({ name }) => name],
              ["Size", ({ size }) => size],
            ]}
          />
        </Card>
      )}
      {!isOutputs &&
        !showsChanges &&
        files.map(({ name, text = "" }) => (
          <Card key={name} title={name}>
            <CodeEditor text={text} extension={languageExtension(language)} label={name} />
          </Card>
        ))}
      <p className="actions">
        {previous !== null && !isOutputs && (
          <Button className="small" action={() => setShowsChanges(!showsChanges)}>
            {showsChanges ? "Show the whole code" : `Compare with submission ${previous}`}
          </Button>
        )}
        <a className="button small" href={archive}>
          Download
        </a>
      </p>
    </div>
  );
}

export function SubmissionPage({ parameter: id }: { parameter: string }): JSX.Element | null {
  const { data: submission, error } = useLive(address("/site/submissions/{}", id));
  if (submission === undefined) return <Unavailable error={error} />;
  return (
    <>
      <Heading title={`Submission ${id}`} />
      <div className="split">
        <Results submission={submission} />
        <Sources submission={submission} />
      </div>
    </>
  );
}
