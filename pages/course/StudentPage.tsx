// One student's work, as the teacher sees it.
import { address, RequestError } from "../api/client";
import type { ProblemSet, Work } from "../api/courseResponses";
import { useLive } from "../api/live";
import { useContest } from "../api/session";
import { pathTo, useQuery } from "../app/router";
import { Unavailable } from "../app/Unavailable";
import { formatMoment, formatShortMoment, pluralize } from "../components/format";
import { Button } from "../components/forms";
import { Card, type Column, Heading, Table } from "../components/layout";
import { ProblemLink } from "../problems/problems";
import { SubmissionTable } from "../submissions/SubmissionTable";
import { extend, overrideMark, writeComment } from "./teacherActions";
import { describeMark, formatMark, formatTotal, setTitle, WorkBadge } from "./work";

function describeHelp({ hints_seen: hints, editorial_read: editorial }: Work): string {
  return [hints > 0 && pluralize(hints, "hint"), editorial !== null && `editorial on ${formatShortMoment(editorial)}`]
    .filter(Boolean)
    .join(", ");
}

function WorkActions({ team, work }: { team: string; work: Work }): JSX.Element {
  return (
    <div className="actions">
      <Button className="small" subject={work.id} action={() => writeComment(team, work)}>
        Comment
      </Button>
      <Button className="small" subject={work.id} action={() => overrideMark(team, work)}>
        Override
      </Button>
      {work.due !== null && (
        <Button
          className="small"
          subject={work.id}
          action={() => extend(team, work.name, { problem: work.id }, [work])}
        >
          Extend
        </Button>
      )}
    </div>
  );
}

const workColumns = (team: string): Column<Work>[] => [
  [
    "Problem",
    ({ id, comment }) => (
      <>
        <ProblemLink id={id} />
        {comment && <p className="note prose comment">{comment}</p>}
      </>
    ),
  ],
  [
    "Mark",
    (work) => (
      <>
        <span className="number">{formatMark(work.mark, work.points)}</span> <WorkBadge work={work} />{" "}
        <small>{describeMark(work)}</small>
      </>
    ),
  ],
  [
    "Submissions",
    ({ id, submissions, counted }) =>
      submissions > 0 && (
        <>
          <a href={pathTo("submissions", "", { team, problem: id })}>{submissions}</a>
          {counted !== null && (
            <a className="mark" href={pathTo("submission", counted)}>
              #{counted} counts
            </a>
          )}
        </>
      ),
  ],
  ["Has read", describeHelp],
  [
    "Due",
    ({ due, extended }) =>
      due !== null && (
        <span title={formatMoment(due)}>
          {formatShortMoment(due)} {extended && <small>extended</small>}
        </span>
      ),
  ],
  ["", (work) => <WorkActions team={team} work={work} />],
];

function SetCard({ team, set: { name, problems } }: { team: string; set: ProblemSet }): JSX.Element {
  const hasDueTime = problems.some(({ due }) => due !== null);
  return (
    <Card>
      <div className="title">
        <h2>
          {setTitle(name)} <small className="mark">{formatTotal(problems)}</small>
        </h2>
        {hasDueTime && (
          <Button className="small" subject={name} action={() => extend(team, setTitle(name), { set: name }, problems)}>
            Extend the set
          </Button>
        )}
      </div>
      <Table items={problems} itemKey={({ id }) => id} columns={workColumns(team)} />
    </Card>
  );
}

function ChosenWork({ team, work }: { team: string; work: Work }): JSX.Element {
  const submissions = useLive(address("/site/submissions", "", { team, problem: work.id })).data?.submissions;
  return (
    <Card title={work.name}>
      <Table items={[work]} columns={workColumns(team)} />
      {submissions && (
        <SubmissionTable
          submissions={submissions}
          columns={["id", "time", "language", "result"]}
          ifEmpty="No submissions."
        />
      )}
    </Card>
  );
}

export function StudentPage({ parameter: team }: { parameter: string }): JSX.Element {
  const [{ problem }] = useQuery();
  const isJury = useContest().role === "jury";
  const { data: course, error } = useLive(address("/site/course", "", { team }));
  if (course === undefined) return <Unavailable error={error} />;
  if (!isJury) return <Unavailable error={new RequestError("Only the teacher can see this.", 403)} />;
  const chosen = course.sets.flatMap(({ problems }) => problems).find(({ id }) => id === problem);
  return (
    <>
      <Heading title={course.name} />
      <div className="stack">
        {chosen && <ChosenWork team={team} work={chosen} />}
        {course.sets.map((set) => (
          <SetCard key={set.name} team={team} set={set} />
        ))}
      </div>
    </>
  );
}
