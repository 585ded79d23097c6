// What the jury solutions take here, and fitting the limits to that.
import { address, juryAction, post } from "../api/client";
import { useLive } from "../api/live";
import type { CheckedSolution, TimeLimit } from "../api/responses";
import { useContest } from "../api/session";
import { showDialog } from "../components/Dialog";
import { formatSeconds } from "../components/format";
import { Button } from "../components/forms";
import { Badge, Card, type Column, Paragraphs, Table, type Tone } from "../components/layout";
import { ProblemLink } from "../problems/problems";

const statuses: Record<CheckedSolution["status"], [text: string, tone: Tone]> = {
  ok: ["As expected", "good"],
  skipped: ["Not run", "pending"],
  near_limit: ["Near the limit", "warning"],
  passes: ["Passes", "bad"],
  too_slow: ["Too slow", "bad"],
  fails: ["Fails", "bad"],
};

export function CheckBadge({ entry: { check, is_changing: isChanging } }: { entry: TimeLimit }): JSX.Element {
  if (check === null || isChanging) return <Badge tone="pending">Checking…</Badge>;
  if (check.has_warnings) return <Badge tone="warning">Warnings</Badge>;
  return check.fitted_limit ? <Badge tone="good">Checked</Badge> : <Badge tone="pending">No solution to run</Badge>;
}

/** `limits` has the milliseconds by problem id. Once teams have begun, the jury first sees what will happen. */
async function changeLimits(limits: Record<string, number | null | undefined>): Promise<void> {
  const body = { time_limits: limits };
  const { effects, has_begun: hasBegun } = await post("/site/jury/preview/fit", body);
  if (hasBegun && !(await showDialog("Change the time limit?", <Paragraphs texts={effects} />, "Change it"))) return;
  await juryAction("fit", body);
}

function describeTime({ time, status }: CheckedSolution): string {
  if (time !== null) return formatSeconds(time);
  return status === "skipped" || status === "fails" ? "" : "Stopped";
}

const solutionColumns: Column<CheckedSolution>[] = [
  ["Solution", ({ name }) => <code className="name">{name}</code>],
  ["Must be", ({ expected }) => expected],
  ["Time on the server", describeTime],
  ["Limit", (solution) => formatSeconds(solution.time_limit)],
  [
    "Result",
    ({ status, message }) => (
      <>
        <Badge tone={statuses[status][1]}>{statuses[status][0]}</Badge>
        {message && (
          <div className="prose">
            <small>{message}</small>
          </div>
        )}
      </>
    ),
  ],
];

function ProblemCard({ entry }: { entry: TimeLimit }): JSX.Element {
  const { problem, time_limit: limit, check } = entry;
  const mayChange = !useContest().finalized && !entry.is_changing;
  const choice = (text: string, other: number | null | undefined, className: string): JSX.Element | null =>
    mayChange && other && other !== limit ? (
      <Button className={className} subject={problem} action={() => changeLimits({ [problem]: other })}>
        {text} {formatSeconds(other)}
      </Button>
    ) : null;
  return (
    <Card>
      <div className="meta">
        <ProblemLink id={problem} />
        <b>{formatSeconds(limit)}</b>
        <small>{entry.origin}</small>
        <CheckBadge entry={entry} />
        {choice("Fit to", check?.fitted_limit, check?.is_fit_better ? "small primary" : "small")}
        {choice("Go back to", entry.stated_limit, "small")}
      </div>
      {check?.error && (
        <p className="error prose">
          The check could not be finished: {check.error}
          {"\n"}To try again, press Reload files on the Overview.
        </p>
      )}
      {check?.has_warnings && check.fitted_limit !== null && !check.is_fit_better && (
        <p className="dim">A fitted limit would not remove these warnings.</p>
      )}
      {check !== null && check.solutions.length > 0 && (
        <details open={check.has_warnings}>
          <summary className="dim">Jury solutions</summary>
          <Table items={check.solutions} columns={solutionColumns} />
        </details>
      )}
    </Card>
  );
}

export function TimeLimitsTab(): JSX.Element {
  const { finalized } = useContest();
  const entries = useLive(address("/site/jury/time-limits")).data ?? [];
  const better = entries.filter((entry) => entry.check?.is_fit_better && !entry.is_changing && !finalized);
  const fitAll = (): Promise<void> =>
    changeLimits(Object.fromEntries(better.map(({ problem, check }) => [problem, check?.fitted_limit])));
  return (
    <div className="stack">
      <div className="actions">
        <small>
          The server runs the jury solutions on cores that no submission needs. Once the problems have opened, a fitted
          limit never changes by itself.
        </small>
        {better.length > 1 && (
          <Button className="primary" action={fitAll}>
            Fit these {better.length} limits
          </Button>
        )}
      </div>
      {entries.map((entry) => (
        <ProblemCard key={entry.problem} entry={entry} />
      ))}
    </div>
  );
}
