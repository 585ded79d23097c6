// The table of students by problems.
import { memo } from "react";
import type { GridCell, GridProblem, GridStudent } from "../api/courseResponses";
import { pathTo } from "../app/router";
import { formatScore, pluralize } from "../components/format";
import { sum } from "./work";

const flagNames: Record<string, string> = {
  s: "solved",
  k: "stuck",
  p: "waits for a verdict",
  l: "late",
  o: "overridden",
  c: "has a comment",
  e: "gave up and read the editorial",
  x: "has an extension",
};
const flagSigns: Record<string, string> = { k: "!", p: "?", l: "L", o: "✎", c: "C", e: "R", x: "E" };

export const gridLegend = Object.entries(flagSigns)
  .map(([flag, sign]) => `${sign} ${flagNames[flag]}`)
  .join(" · ");

export const hasFlag = (cell: GridCell | undefined, flag: string): boolean => Boolean(cell && cell[2].includes(flag));

function cellTone(cell: GridCell): string {
  if (hasFlag(cell, "s")) return "good";
  if (hasFlag(cell, "k")) return "bad";
  return cell !== 0 && cell[1] > 0 ? "warning" : "";
}

interface RowProps {
  student: GridStudent;
  problems: GridProblem[];
}

const StudentRow = memo(
  function StudentRow({ student, problems }: RowProps) {
    return (
      <tr>
        <th scope="row" title={`${student.name} (${student.username})`}>
          <a href={pathTo("student", student.id)}>{student.name}</a>
          <small>{student.ranked ? student.username : `${student.username}, not ranked`}</small>
        </th>
        <td className="total">{formatScore(sum(student.cells.map((cell) => (cell ? cell[0] : 0))))}</td>
        {problems.map(({ id, name }, index) => {
          const cell = student.cells[index] ?? 0;
          const [mark, submissions, flags] = cell || [0, 0, ""];
          const facts = [pluralize(submissions, "submission"), ...[...flags].map((flag) => flagNames[flag])];
          return (
            <td key={id} className={cellTone(cell)}>
              <a href={pathTo("student", student.id, { problem: id })} title={`${name}: ${facts.join(", ")}`}>
                {submissions > 0 || mark > 0 ? formatScore(mark) : "·"}
                {flags && <sup>{[...flags].map((flag) => flagSigns[flag])}</sup>}
              </a>
            </td>
          );
        })}
      </tr>
    );
  },
  // Each verdict loads the whole grid again, but changes only one row.
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

/** Each student has a cell for each of `problems`. */
export function MarksGrid({ problems, students }: { problems: GridProblem[]; students: GridStudent[] }): JSX.Element {
  const countSolved = (index: number): number => students.filter(({ cells }) => hasFlag(cells[index], "s")).length;
  return (
    <div className="grid" role="region" aria-label="Marks" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Student</th>
            <th scope="col">
              Total<small>of {formatScore(sum(problems.map(({ points }) => points)))}</small>
            </th>
            {problems.map(({ id, label, name, set, points }, index) => (
              <th
                key={id}
                scope="col"
                title={`${name} (${[set, `${formatScore(points)} points`].filter(Boolean).join(", ")})`}
              >
                <a href={pathTo("problem", id)}>{problems.length <= 8 ? `${label}. ${name}` : label}</a>
                <small>{countSolved(index)} solved</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {students.map((student) => (
            <StudentRow key={student.id} student={student} problems={problems} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
