// Turns the server's steps into the frames that the resolver shows, from the bottom of the scoreboard up.
import type { Award, Cell, Resolution, ResolverStep, Row } from "../api/responses";
import { withRanks } from "./rows";

/** Each of this many top teams is shown with its final rank, even if it has no award. */
const announcedRanks = 10;

export interface Frame {
  /**
   * - start and end: the frozen scoreboard and the final one.
   * - pending: a cell is about to be revealed.
   * - verdict: the cell has its verdict, and the row has not moved yet.
   * - move: the row goes to its new place, while the view stays.
   * - final: the row will not move again, and its team gets its awards.
   */
  kind: "start" | "pending" | "verdict" | "move" | "final" | "end";
  /** How many steps are complete. */
  stepsDone: number;
  /** The index of the row that the view is on. */
  place: number;
  /** Whether the resolver waits for a key here. */
  waits: boolean;
}

function moveRow(rows: Row[], from: number, to: number, row: Row): void {
  rows.splice(from, 1);
  rows.splice(to, 0, row);
}

export function rowsAfter({ rows: frozen, steps }: Resolution, stepsDone: number): Row[] {
  const rows = [...frozen];
  for (const { from, to, row } of steps.slice(0, stepsDone)) moveRow(rows, from, to, row);
  return withRanks(rows);
}

/** The rows from this index down have no more verdicts to come, and no row passes them. */
export function firstSettledPlace({ kind, place }: Frame): number {
  if (kind === "end") return 0;
  return kind === "final" ? place : place + 1;
}

/** A moving row rises by at most `maxRise` rows, so that it leaves the view slowly. The next frame has it in its place. */
export function rowsInFrame(resolution: Resolution, finalRows: Row[], frame: Frame, maxRise: number): Row[] {
  const { kind, stepsDone, place } = frame;
  // A settled row with a score may be announced. So it has its final rank, even if it still ties with a row above it.
  const settled = firstSettledPlace(frame);
  const rows = rowsAfter(resolution, stepsDone).map((row, index) =>
    index >= settled && row.score > 0 ? (finalRows[index] ?? row) : row,
  );
  const step = resolution.steps[kind === "move" ? stepsDone - 1 : stepsDone];
  if (step === undefined) return rows;
  if (kind === "verdict") rows[place] = { ...step.row, rank: rows[place]?.rank ?? step.row.rank };
  if (kind === "move") moveRow(rows, step.to, Math.max(step.to, step.from - maxRise), rows[step.to] ?? step.row);
  return rows;
}

/** The step whose cell stands out in the frame. */
export const shownStep = ({ steps }: Resolution, { kind, stepsDone }: Frame): ResolverStep | undefined =>
  kind === "pending" || kind === "verdict" ? steps[stepsDone] : undefined;

export const awardsOf = ({ awards }: Resolution, team: string): Award[] =>
  awards.filter((award) => award.team_ids.includes(team));

export const medalOf = (awards: Award[]): string | undefined =>
  awards.map(({ id }) => /^(gold|silver|bronze)-medal(-|$)/.exec(id)?.[1]).find(Boolean);

export const isFirstSolve = (cell: Cell | undefined): boolean => Array.isArray(cell) && cell[4] === 2;

export const isAnnouncement = ({ kind, waits }: Frame): boolean => kind === "final" || (kind === "verdict" && waits);

export function buildFrames(resolution: Resolution, finalRows: Row[]): Frame[] {
  const { steps } = resolution;
  const frames: Frame[] = [{ kind: "start", stepsDone: 0, place: finalRows.length - 1, waits: true }];
  let firstSettled = finalRows.length;
  const settleRowsBelow = (place: number, stepsDone: number): void => {
    for (; firstSettled > place + 1; --firstSettled) {
      const row = finalRows[firstSettled - 1];
      const isAnnounced =
        row && ((row.rank <= announcedRanks && row.score > 0) || awardsOf(resolution, row.id).length > 0);
      if (isAnnounced) frames.push({ kind: "final", stepsDone, place: firstSettled - 1, waits: true });
    }
  };
  steps.forEach(({ from, to, row, problem }, stepsDone) => {
    settleRowsBelow(from, stepsDone);
    frames.push({ kind: "pending", stepsDone, place: from, waits: true });
    frames.push({ kind: "verdict", stepsDone, place: from, waits: isFirstSolve(row.cells[problem]) });
    if (to !== from) frames.push({ kind: "move", stepsDone: stepsDone + 1, place: from, waits: false });
  });
  settleRowsBelow(-1, steps.length);
  frames.push({ kind: "end", stepsDone: steps.length, place: 0, waits: true });
  return frames;
}
