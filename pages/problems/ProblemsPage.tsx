import { post } from "../api/client";
import type { ContestState, Problem } from "../api/responses";
import { useContest } from "../api/session";
import { pathTo } from "../app/router";
import { isOver, mayStartVirtualContest, ownDuration, startTime, useNow } from "../app/schedule";
import { showDialog } from "../components/Dialog";
import { formatDuration, formatSeconds, formatTime } from "../components/format";
import { Button } from "../components/forms";
import { Badge, Heading } from "../components/layout";
import { ProblemChip } from "../components/ProblemChip";
import { BookletButton } from "./BookletButton";

function VirtualStart({ duration }: { duration: number }): JSX.Element {
  const start = async (): Promise<void> => {
    const warning = <p>You will have {formatDuration(duration)}, and the clock cannot be stopped.</p>;
    if (await showDialog("Start your contest?", warning, "Start")) await post("/site/own-start");
  };
  return (
    <div className="card waiting">
      <h2>Take part in this contest virtually</h2>
      <p>The scoreboard will show the other teams as they stood at the same point in their contest.</p>
      <Button className="primary" action={start}>
        Start my virtual contest
      </Button>
    </div>
  );
}

function describeLimits(problem: Problem): string {
  if (problem.output_example) return "Output only";
  const more = Object.keys(problem.language_time_limits).length > 0 ? " (more in some languages)" : "";
  return `${formatSeconds(problem.time_limit)}${more} · ${problem.memory_mib} MiB`;
}

function ProblemCard({ problem }: { problem: Problem }): JSX.Element {
  return (
    <a className="card task" href={pathTo("problem", problem.id)}>
      <ProblemChip problem={problem} />
      <span>
        <b>{problem.name}</b>
        <small>{describeLimits(problem)}</small>
      </span>
      {problem.paused && <Badge tone="warning">Paused</Badge>}
      {problem.progress === "solved" && <Badge tone="good">Solved</Badge>}
      {problem.progress === "tried" && <Badge tone="pending">Tried</Badge>}
    </a>
  );
}

function describeRules(state: ContestState): string {
  const start = startTime(state);
  const period =
    start === null
      ? `The contest lasts ${formatDuration(ownDuration(state))}.`
      : `${formatTime(start)} to ${formatTime(start + ownDuration(state))}.`;
  if (!state.scoring) return `${period} Each rejected submission adds ${state.penalty} penalty minutes.`;
  return `${period} The best ${state.adds_subtasks ? "score on each subtask" : "submission to each problem"} counts.`;
}

function NoProblemsYet({ state }: { state: ContestState }): JSX.Element {
  const isForEachTeam = state.virtual && state.start === null;
  return (
    <div className="card waiting">
      <h2>{isForEachTeam ? "Each team starts this contest for itself" : "The contest has not started"}</h2>
      {!isForEachTeam && <p>The problems will appear here automatically.</p>}
      {state.role === "visitor" && (
        <a className="button primary" href={pathTo("signIn")}>
          Sign in
        </a>
      )}
    </div>
  );
}

export function ProblemsPage(): JSX.Element {
  const state = useContest();
  const now = useNow(1000);
  return (
    <>
      <Heading title="Problems" />
      {mayStartVirtualContest(state) ? (
        <VirtualStart duration={ownDuration(state)} />
      ) : (
        <>
          <p className="dim">{describeRules(state)}</p>
          {state.team && state.team.extra_time > 0 && (
            <p className="note">
              The jury has given your team {formatDuration(state.team.extra_time)} of extra time. Your clock includes
              it.
            </p>
          )}
          {state.team && isOver(state, now) && (
            <p className="note">The contest is over. You can keep solving, but it does not count on the scoreboard.</p>
          )}
          {state.problems.length === 0 && <NoProblemsYet state={state} />}
          <div className="tasks">
            {state.problems.map((problem) => (
              <ProblemCard key={problem.id} problem={problem} />
            ))}
          </div>
          {state.problems.length > 0 && (
            <p className="actions">
              <BookletButton />
            </p>
          )}
        </>
      )}
    </>
  );
}
