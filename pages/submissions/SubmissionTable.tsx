import type { Submission } from "../api/responses";
import { contest, contestOrCourse } from "../api/session";
import { pathTo } from "../app/router";
import { formatDuration, formatScore, formatShortMoment, formatTime } from "../components/format";
import { type Column, Table } from "../components/layout";
import { languageName, ProblemLink } from "../problems/problems";
import { ResultBadge } from "./verdicts";

function ResultCell({ submission }: { submission: Submission }): JSX.Element {
  return (
    <>
      <a className="plain" href={pathTo("submission", submission.id)} tabIndex={-1}>
        <ResultBadge result={submission.result} />
      </a>
      {submission.ignored && <small className="mark">ignored</small>}
      {submission.practice && <small className="mark">unofficial</small>}
      {submission.late_percent !== undefined && (
        <small className="mark">late, {formatScore(submission.late_percent)}% off</small>
      )}
      {submission.after_editorial && <small className="mark">after the editorial, no points</small>}
      {submission.outdated && <small className="mark">problem changed since</small>}
    </>
  );
}

export type ColumnName = "id" | "time" | "team" | "problem" | "language" | "result" | "proposed" | "judging";

const allColumns: Record<ColumnName, Column<Submission>> = {
  id: ["#", ({ id }) => <a href={pathTo("submission", id)}>{id}</a>],
  time: [
    "Time",
    (one) => (
      <span className="number" title={formatTime(one.time)}>
        {contest().course ? formatShortMoment(one.time) : formatDuration(one.contest_time)}
      </span>
    ),
  ],
  team: ["Team", (one) => <span className="name">{one.team_name}</span>],
  problem: ["Problem", ({ problem }) => <ProblemLink id={problem} />],
  language: ["Language", ({ language }) => languageName(language)],
  result: ["Verdict", (one) => <ResultCell submission={one} />],
  proposed: ["Would be", ({ proposed }) => <ResultBadge result={proposed} />],
  judging: ["State", ({ judging }) => (judging ? "Being judged" : "Waiting")],
};

interface SubmissionTableProps {
  submissions: Submission[];
  columns: ColumnName[];
  ifEmpty?: string;
}

export function SubmissionTable({ submissions, columns, ifEmpty }: SubmissionTableProps): JSX.Element {
  return (
    <Table
      items={submissions}
      itemKey={({ id }) => id}
      columns={columns.map((name) =>
        name === "team" ? [contestOrCourse("Team", "Student"), allColumns.team[1]] : allColumns[name],
      )}
      ifEmpty={ifEmpty}
    />
  );
}
