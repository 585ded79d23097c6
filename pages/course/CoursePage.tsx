// The first page of a course: what is due, and the sets with the student's progress.
import { address } from "../api/client";
import type { ProblemSet, Work } from "../api/courseResponses";
import { useLive } from "../api/live";
import { useContest } from "../api/session";
import { pathTo } from "../app/router";
import { useNow } from "../app/schedule";
import { Unavailable } from "../app/Unavailable";
import { formatMoment, formatScore } from "../components/format";
import { Badge, Card, Heading, Table } from "../components/layout";
import { ProblemChip } from "../components/ProblemChip";
import { ProblemLink } from "../problems/problems";
import {
  describeDue,
  describeMark,
  describePenalty,
  formatFromNow,
  formatMark,
  formatTotal,
  setTitle,
  WorkBadge,
} from "./work";

function DueCard({ problems, now }: { problems: Work[]; now: number }): JSX.Element | null {
  if (problems.every(({ due }) => due === null)) return null;
  const canEarnMore = ({ due, solved, overridden, points, mark, late_percent_now: late }: Work): boolean =>
    due !== null && !solved && !overridden && points * (1 - late / 100) > mark;
  const dueCell = ({ due, late_percent_now: late }: Work): JSX.Element => (
    <>
      {formatMoment(due ?? 0)}
      <span className="mark">
        <Badge tone={(due ?? 0) - now < 24 * 3_600_000 ? "bad" : "pending"}>
          {late > 0 ? `Late, ${formatScore(late)}% off` : formatFromNow(due ?? 0, now)}
        </Badge>
      </span>
    </>
  );
  return (
    <Card title="What is due">
      <Table
        items={problems.filter(canEarnMore).sort((left, right) => (left.due ?? 0) - (right.due ?? 0))}
        itemKey={({ id }) => id}
        columns={[
          ["Problem", ({ id }) => <ProblemLink id={id} />],
          ["Set", ({ set }) => <span className="name">{set}</span>],
          ["Due", dueCell],
          ["Mark", ({ mark, points }) => <span className="number">{formatMark(mark, points)}</span>],
        ]}
        ifEmpty="Nothing is due."
      />
    </Card>
  );
}

function WorkLink({ work, terms }: { work: Work; terms: string }): JSX.Element {
  const mark = useContest().team ? formatMark(work.mark, work.points) : `${formatScore(work.points)} points`;
  return (
    <a className="card task" href={pathTo("problem", work.id)}>
      <ProblemChip problem={{ ...work, rgb: "" }} />
      <span className="name">
        <b>{work.name}</b>
        <small>{[mark, describeMark(work), work.comment && "has a comment"].filter(Boolean).join(" · ")}</small>
        {terms && <small>{terms}</small>}
      </span>
      <WorkBadge work={work} />
    </a>
  );
}

function SetSection({ set, now }: { set: ProblemSet; now: number }): JSX.Element {
  const { name, problems, next_opening: nextOpening } = set;
  const terms = problems.map((work) => `${describeDue(work, now)} ${describePenalty(work)}`);
  const sharedTerms = new Set(terms).size === 1 ? terms[0] : undefined;
  const solved = problems.filter((work) => work.solved).length;
  const isStudent = useContest().team !== undefined;
  const opening = isStudent && problems.length > 0 ? "More problems open" : "Opens";
  return (
    <section className="set">
      <div className="title">
        <h2>{setTitle(name)}</h2>
        {isStudent && problems.length > 0 && (
          <span className="progress">
            <progress value={solved} max={problems.length} aria-label="Solved" />
            {solved} of {problems.length} solved · {formatTotal(problems)} points
          </span>
        )}
      </div>
      <p className="dim">
        {nextOpening !== null && `${opening} ${formatMoment(nextOpening)} (${formatFromNow(nextOpening, now)}). `}
        {sharedTerms}
      </p>
      <div className="tasks">
        {problems.map((work, index) => (
          <WorkLink key={work.id} work={work} terms={sharedTerms ? "" : (terms[index] ?? "")} />
        ))}
      </div>
    </section>
  );
}

export function CoursePage(): JSX.Element {
  const { team } = useContest();
  const now = useNow(10_000);
  const { data: course, error } = useLive(address("/site/course"));
  if (course === undefined) return <Unavailable error={error} />;
  return (
    <>
      <Heading title="Problems">
        <span className="dim">
          The {course.count} submission to each problem {course.count === "last" && "that has a due time "}counts.
        </span>
      </Heading>
      <div className="stack">
        {team && <DueCard problems={course.sets.flatMap(({ problems }) => problems)} now={now} />}
        {course.sets.map((set) => (
          <SetSection key={set.name} set={set} now={now} />
        ))}
      </div>
    </>
  );
}
