import { memo, type RefObject, useLayoutEffect, useRef } from "react";
import type { Cell, Row, Scoreboard } from "../api/responses";
import { formatScore } from "../components/format";
import { ProblemChip } from "../components/ProblemChip";
import { measureRows, prefersNoMotion, useDrawnRange } from "./rowGeometry";

export const defaultMoveMilliseconds = 900;

const cellMeanings = {
  first: "First to solve",
  solved: "Solved",
  open: "Pending",
  some: "Partially correct",
  failed: "Not solved",
};

function cellKind([, pending, score, , mark]: Exclude<Cell, 0>): keyof typeof cellMeanings {
  if (mark !== 0) return mark === 2 ? "first" : "solved";
  if (pending > 0) return "open";
  return score > 0 ? "some" : "failed";
}

function CellContent({ cell, scoring }: { cell: Exclude<Cell, 0>; scoring: boolean }): JSX.Element {
  const [tries, pending, score, minute, mark] = cell;
  const kind = cellKind(cell);
  let value = kind === "open" ? "?" : "✕";
  if (mark !== 0) value = String(minute);
  if (scoring && tries > 0) value = formatScore(score) + (kind === "open" ? "?" : "");
  return (
    <div className={`cell ${kind}`} title={cellMeanings[kind]}>
      <b>
        {kind === "first" && "★"}
        {value}
      </b>
      <small>{kind === "open" ? `${tries} + ${pending}` : `${tries} ${tries === 1 ? "try" : "tries"}`}</small>
    </div>
  );
}

/** How one row stands out. */
export interface RowMarks {
  className?: string;
  /** The index of a problem whose cell stands out too. */
  problem?: number;
  /** The rank to which the row is about to move. */
  newRank?: number;
}

const TeamRow = memo(function TeamRow(props: { row: Row; scoring: boolean } & RowMarks) {
  const { row, scoring, className, problem, newRank } = props;
  return (
    <tr data-team={row.id} className={className}>
      <td className="rank">
        {row.rank}
        {newRank !== undefined && <b className="new-rank">↑{newRank}</b>}
      </td>
      <th className="team" scope="row" title={row.name}>
        <span>{row.name}</span>
        {(row.organization || row.guest) && (
          <small>{[row.guest && "Guest team", row.organization].filter(Boolean).join(" · ")}</small>
        )}
      </th>
      <td className="total">
        <b>{formatScore(row.score)}</b>
        {!scoring && <small>{row.penalty}</small>}
      </td>
      {row.cells.map((cell, index) => (
        <td key={index} className={index === problem ? "current" : undefined}>
          {cell !== 0 && <CellContent cell={cell} scoring={scoring} />}
        </td>
      ))}
    </tr>
  );
});

/** Slides each row from its earlier place to its new one. */
function useRowMoves(frame: RefObject<HTMLElement>, rows: Row[], duration: number): void {
  const earlierPlaces = useRef(new Map<string, number>());
  useLayoutEffect(() => {
    const earlier = earlierPlaces.current;
    const places = (earlierPlaces.current = new Map(rows.map(({ id }, place) => [id, place])));
    if (frame.current === null || earlier.size !== places.size || duration === 0 || prefersNoMotion()) return;
    const { rowHeight } = measureRows(frame.current);
    for (const element of frame.current.querySelectorAll<HTMLElement>("tr[data-team]")) {
      const id = element.dataset.team ?? "";
      const shift = (earlier.get(id) ?? NaN) - (places.get(id) ?? NaN);
      if (!shift) continue;
      const zIndex = shift > 0 ? 2 : 1; // a row that rises passes over the others
      const frames = [
        { transform: `translateY(${shift * rowHeight}px)`, zIndex },
        { transform: "none", zIndex },
      ];
      element.animate(frames, { duration, easing: "ease-in-out" });
    }
  }, [frame, rows, duration]);
}

interface ScoreboardTableProps {
  board: Pick<Scoreboard, "scoring" | "problems">;
  rows: Row[];
  /** Gets the element that scrolls. */
  frame: RefObject<HTMLDivElement>;
  marks?: (row: Row, place: number) => RowMarks;
  /** How long a row takes to reach its new place. */
  moveMilliseconds?: number;
}

/** It scrolls in a frame of its own, under a heading that stays. Of a long one, only the rows near the view are drawn. */
export function ScoreboardTable(props: ScoreboardTableProps): JSX.Element {
  const { board, rows, frame, marks, moveMilliseconds = defaultMoveMilliseconds } = props;
  const { first, end, rowHeight } = useDrawnRange(frame, rows.length);
  useRowMoves(frame, rows, moveMilliseconds);
  const space = (count: number): JSX.Element | false =>
    count > 0 && <tr className="space" aria-hidden style={{ height: count * rowHeight }} />;
  return (
    <div className="board-frame" ref={frame} tabIndex={0} role="region" aria-label="The scoreboard">
      <table className="board" aria-rowcount={rows.length + 1}>
        <thead>
          <tr>
            <th className="rank" scope="col">
              #
            </th>
            <th className="team" scope="col">
              Name
            </th>
            <th className="total" scope="col">
              {board.scoring ? "Score" : "Solved"}
              {!board.scoring && <small>penalty</small>}
            </th>
            {board.problems.map((problem) => (
              <th key={problem.id} scope="col" title={problem.name}>
                <ProblemChip problem={problem} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {space(first)}
          {rows.slice(first, end).map((row, index) => (
            <TeamRow key={row.id} row={row} scoring={board.scoring} {...marks?.(row, first + index)} />
          ))}
          {space(rows.length - end)}
        </tbody>
      </table>
    </div>
  );
}
