// The result of running a solution on the samples or on the team's own input.
import { address } from "../api/client";
import { useLive } from "../api/live";
import { Badge } from "../components/layout";
import { JudgeReport, OwnInputReport } from "../submissions/JudgeReport";
import { VerdictBadge } from "../submissions/verdicts";

/** `isCurrent` says that the editor still has the code that was run. */
export function SampleRunResult({ problem, isCurrent }: { problem: string; isCurrent: boolean }): JSX.Element | null {
  const run = useLive(address("/site/try")).data;
  if (run?.problem !== problem) return null;
  if (run.result === undefined || run.report === undefined)
    return (
      <p>
        <Badge tone="pending">Running on {run.own_input ? "your input" : "the samples"}…</Badge>
      </p>
    );
  const report = run.own_input ? <OwnInputReport report={run.report} /> : <JudgeReport report={run.report} />;
  if (!isCurrent) {
    return (
      <details>
        <summary className="dim">The last {run.own_input ? "run" : "sample run"} was of other code</summary>
        {report}
      </details>
    );
  }
  const success = run.own_input ? (
    <Badge tone="pending">The program ended</Badge>
  ) : (
    <Badge tone="good">The samples pass</Badge>
  );
  return (
    <div>
      <p>
        {run.result.verdict === "AC" ? success : <VerdictBadge verdict={run.result.verdict} />}{" "}
        <small>
          {run.own_input ? "A run on your input. The output is not checked." : "Sample run, not submitted."}
        </small>
      </p>
      {report}
    </div>
  );
}
