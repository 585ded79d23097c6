// The clock, the problems and the judging queue.
import { address, juryAction, loadState } from "../api/client";
import { useLive } from "../api/live";
import type { Problem, Queue } from "../api/responses";
import { contest, contestOrCourse, contestStore, useContest } from "../api/session";
import { pathTo } from "../app/router";
import { formatSeconds } from "../components/format";
import { Button } from "../components/forms";
import { Badge, Card, Table } from "../components/layout";
import { toast } from "../components/Toasts";
import { BookletButton } from "../problems/BookletButton";
import { ProblemLink } from "../problems/problems";
import { SubmissionTable } from "../submissions/SubmissionTable";
import { ClockCard } from "./ClockCard";
import { confirmEffects, previewOf } from "./previews";
import { CheckBadge } from "./TimeLimitsTab";

/** The alert "reload" stands while the server reloads, and stays if that fails. */
function announceReload(): void {
  const check = (): void => {
    if (contest().alerts?.reload !== undefined) return;
    unsubscribe();
    toast("The files were reloaded", "good");
  };
  const unsubscribe = contestStore.subscribe(check);
  check();
}

async function reloadFiles(): Promise<void> {
  const { effects, moves, warnings } = await previewOf("reload");
  if (effects.length + moves.length > 0 && !(await confirmEffects("Reload files", effects, moves))) return;
  const isAnnounced = contest().alerts?.reload !== undefined;
  await juryAction("reload");
  warnings.slice(0, 3).forEach((text) => toast(text));
  await loadState();
  if (!isAnnounced) announceReload();
}

function ProblemsCard({ outdated }: { outdated: Queue["outdated"] }): JSX.Element {
  const { problems } = useContest();
  const limits = useLive(address("/site/jury/time-limits")).data ?? [];
  const limitCell = ({ id, time_limit: limit }: Problem): JSX.Element => {
    const entry = limits.find(({ problem }) => problem === id);
    return (
      <span className="number">
        {formatSeconds(limit)}
        {entry && (
          <a className="mark plain" href={pathTo("juryTab", "time-limits")}>
            <CheckBadge entry={entry} />
          </a>
        )}
      </span>
    );
  };
  const judgingCell = ({ id, paused }: Problem): JSX.Element => (
    <>
      {paused ? <Badge tone="warning">Paused</Badge> : "On"}
      {id in outdated && (
        <a className="mark" href={pathTo("juryTab", "rejudging", { problem: id, outdated: "on" })}>
          {outdated[id]} judged before a change
        </a>
      )}
    </>
  );
  const pauseCell = ({ id, paused }: Problem): JSX.Element => (
    <Button className="small" subject={id} action={() => juryAction("pause", { problem: id, on: !paused })}>
      {paused ? "Resume" : "Pause"}
    </Button>
  );
  return (
    <Card title="Problems">
      <Table
        items={problems}
        itemKey={({ id }) => id}
        columns={[
          ["Problem", ({ id }) => <ProblemLink id={id} />],
          ["Time limit", limitCell],
          ["Judging", judgingCell],
          ["", pauseCell],
        ]}
      />
      <div className="actions">
        <small>
          {contestOrCourse(
            "After you fix a problem or the contest's files:",
            "After you edit the sets in contest.yaml, or the problems in problems.yaml:",
          )}
        </small>
        <Button action={reloadFiles}>Reload files</Button>
      </div>
      <div className="actions">
        <small>{contestOrCourse("All statements", "The statements that have opened")}, to print:</small>
        <BookletButton />
      </div>
    </Card>
  );
}

export function OverviewTab(): JSX.Element {
  const { course } = useContest();
  const queue = useLive(address("/site/jury/queue")).data;
  return (
    <div className="split">
      <div className="stack">
        {!course && <ClockCard late={queue?.late ?? 0} competing={queue?.competing ?? []} />}
        <ProblemsCard outdated={queue?.outdated ?? {}} />
      </div>
      {queue && (
        <div className="stack">
          {queue.errors.length > 0 && (
            <Card title="Judging errors">
              <SubmissionTable submissions={queue.errors} columns={["id", "time", "team", "problem", "result"]} />
            </Card>
          )}
          <Card title={`Queue: ${queue.count}`}>
            <p className="dim">Parallel jobs on the server: {queue.judges}</p>
            <SubmissionTable
              submissions={queue.waiting}
              columns={["id", "time", "team", "problem", "judging"]}
              ifEmpty="Nothing is waiting."
            />
          </Card>
        </div>
      )}
    </div>
  );
}
