// The teacher's first page: who is stuck on what, and the grid of marks.
import { useState } from "react";
import { address } from "../api/client";
import type { Grid, GridProblem, GridStudent } from "../api/courseResponses";
import { useLive } from "../api/live";
import { pathTo, useQuery } from "../app/router";
import { Unavailable } from "../app/Unavailable";
import { matchesSearch } from "../components/format";
import { type Options, SearchBox, Select } from "../components/forms";
import { Card, Heading, Table } from "../components/layout";
import { ProblemLink } from "../problems/problems";
import { gridLegend, hasFlag, MarksGrid } from "./MarksGrid";

const maxStuckProblems = 5;
const maxStuckNames = 8;

/** A problem that is in no set can be seen only among all the problems. */
export function setOptions(names: string[], first: string): Options {
  return [["", first], ...[...new Set(names)].filter(Boolean).map((name): [string, string] => [name, name])];
}

function narrowGrid({ problems, students }: Grid, set: string, search: string): Grid {
  const isShown = (index: number): boolean => set === "" || problems[index]?.set === set;
  return {
    problems: problems.filter((_, index) => isShown(index)),
    students: students
      .filter(({ name, username, groups }) => matchesSearch(search, name, username, ...groups))
      .map((student) => ({ ...student, cells: student.cells.filter((_, index) => isShown(index)) })),
  };
}

interface StuckProblem {
  problem: GridProblem;
  students: GridStudent[];
}

function StuckNames({ problem, students }: StuckProblem): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <span className="names">
      {students.slice(0, showsAll ? undefined : maxStuckNames).map(({ id, name }) => (
        <a key={id} className="name" href={pathTo("student", id, { problem: problem.id })}>
          {name}
        </a>
      ))}
      {!showsAll && students.length > maxStuckNames && (
        <button className="small" onClick={() => setShowsAll(true)}>
          {students.length - maxStuckNames} more
        </button>
      )}
    </span>
  );
}

function StuckCard({ grid }: { grid: Grid }): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const stuck = grid.problems
    .map((problem, index) => ({ problem, students: grid.students.filter(({ cells }) => hasFlag(cells[index], "k")) }))
    .filter(({ students }) => students.length > 0)
    .sort((left, right) => right.students.length - left.students.length);
  if (stuck.length === 0) return null;
  return (
    <Card title="Who is stuck">
      <Table
        items={stuck.slice(0, showsAll ? undefined : maxStuckProblems)}
        itemKey={({ problem }) => problem.id}
        columns={[
          ["Problem", ({ problem }) => <ProblemLink id={problem.id} />],
          ["Stuck", ({ students }) => students.length],
          ["Students", (item) => <StuckNames {...item} />],
          [
            "",
            ({ problem }) => (
              <a className="button small" href={pathTo("mistakes", problem.id)}>
                Common mistakes
              </a>
            ),
          ],
        ]}
      />
      <div className="actions">
        <small>These students have three or more rejected submissions, and have not solved the problem.</small>
        {!showsAll && stuck.length > maxStuckProblems && (
          <button className="small" onClick={() => setShowsAll(true)}>
            Show all {stuck.length} problems
          </button>
        )}
      </div>
    </Card>
  );
}

export function MarksPage(): JSX.Element {
  const [{ set = "", search = "" }, changeQuery] = useQuery();
  const { data: wholeGrid, error } = useLive(address("/site/jury/grid"));
  if (wholeGrid === undefined) return <Unavailable error={error} />;
  const grid = narrowGrid(wholeGrid, set, search);
  return (
    <>
      <Heading title="Marks">
        <div className="actions">
          <Select
            className="search"
            aria-label="Set"
            value={set}
            options={setOptions(
              wholeGrid.problems.map((problem) => problem.set),
              "All sets",
            )}
            onChoose={(chosen) => changeQuery({ set: chosen })}
          />
          <SearchBox label="Name or group" value={search} onChange={(text) => changeQuery({ search: text })} />
          <a className="button primary" href={pathTo("returnMarks", "", { set })}>
            Return marks
          </a>
        </div>
      </Heading>
      {wholeGrid.students.length === 0 ? (
        <div className="card waiting">
          <h2>There are no students yet</h2>
          <a className="button primary" href={pathTo("juryTab", "teams")}>
            Add students, or get a sign-up link
          </a>
        </div>
      ) : (
        <div className="stack">
          <StuckCard grid={grid} />
          <MarksGrid {...grid} />
          <small>Choose a cell to see the work, and to comment, extend or override. {gridLegend}</small>
        </div>
      )}
    </>
  );
}
