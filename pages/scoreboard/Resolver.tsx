// The resolver reveals the frozen results one at a time. It needs no server, so an exported site uses it too.
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { Resolution, Row } from "../api/responses";
import { Heading } from "../components/layout";
import { Announcement } from "./Announcement";
import { enterFullScreen, useProjector } from "./projector";
import { ResolverControls } from "./ResolverControls";
import {
  awardsOf,
  buildFrames,
  firstSettledPlace,
  type Frame,
  isAnnouncement,
  medalOf,
  rowsAfter,
  rowsInFrame,
  shownStep,
} from "./resolverFrames";
import { usePosition } from "./resolverPosition";
import { measureRows, scrollToRow, showColumnOf } from "./rowGeometry";
import { defaultMoveMilliseconds, type RowMarks, ScoreboardTable } from "./ScoreboardTable";

/** Above this speed, a smooth scroll would end after the verdict is shown. */
const maxSmoothSpeed = 2;

function rowMarks(resolution: Resolution, frame: Frame, row: Row, place: number): RowMarks {
  const { kind, stepsDone } = frame;
  const step = shownStep(resolution, frame);
  const isCurrent =
    kind === "move"
      ? row.id === resolution.steps[stepsDone - 1]?.row.id
      : place === frame.place && (step !== undefined || kind === "final");
  const medal = place >= firstSettledPlace(frame) && medalOf(awardsOf(resolution, row.id));
  const className = [isCurrent && "current", medal].filter(Boolean).join(" ");
  if (!isCurrent || step === undefined) return { className };
  const newRank = kind === "verdict" ? rowsAfter(resolution, stepsDone + 1)[step.to]?.rank : undefined;
  return { className, problem: step.problem, newRank: newRank === row.rank ? undefined : newRank };
}

interface ResolverProps {
  resolution: Resolution;
  /** More buttons. */
  children?: ReactNode;
}

function Ceremony({ resolution, signature, children }: ResolverProps & { signature: string }): JSX.Element | null {
  const finalRows = useMemo(() => rowsAfter(resolution, resolution.steps.length), [resolution]);
  const frames = useMemo(() => buildFrames(resolution, finalRows), [resolution, finalRows]);
  const position = usePosition(frames, signature);
  const { index, speed } = position;
  const frame = frames[index];
  const [rowsInWindow, setRowsInWindow] = useState(0);
  const rows = useMemo(
    () => (frame ? rowsInFrame(resolution, finalRows, frame, rowsInWindow) : []),
    [resolution, finalRows, frame, rowsInWindow],
  );
  const [isProjected, setProjected] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  useProjector(isProjected, () => setProjected(false));
  const problem = frame && shownStep(resolution, frame)?.problem;
  // The row is kept low in the view, so that the audience sees the teams that it may pass.
  useLayoutEffect(() => {
    const scroller = element.current;
    if (scroller === null || frame === undefined) return undefined;
    const showRow = (): void => {
      const geometry = measureRows(scroller);
      const topRow = Math.max(0, frame.place - Math.floor(geometry.rowsInView * 0.7));
      const isNear = Math.abs(topRow - scroller.scrollTop / geometry.rowHeight) <= 2 * geometry.rowsInView;
      showColumnOf(scroller, problem);
      scrollToRow(scroller, topRow, isNear && speed <= maxSmoothSpeed);
      setRowsInWindow(Math.ceil(innerHeight / geometry.rowHeight));
    };
    const observer = new ResizeObserver(showRow);
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [frame, problem, speed]);
  if (frame === undefined) return null;

  const row = rows[frame.place];
  const toggleProjected = (): void => {
    setProjected(!isProjected);
    if (!isProjected) enterFullScreen();
  };
  return (
    <div className="screenful resolver">
      <Heading title="Resolver">
        <ResolverControls
          position={position}
          progress={frame.kind === "end" ? null : `${frame.stepsDone} of ${resolution.steps.length} · Space goes on`}
          isProjected={isProjected}
          toggleProjected={toggleProjected}
        >
          {children}
        </ResolverControls>
      </Heading>
      <ScoreboardTable
        board={resolution}
        rows={rows}
        frame={element}
        moveMilliseconds={frame.kind === "move" ? defaultMoveMilliseconds / speed : 0}
        marks={(one, place) => rowMarks(resolution, frame, one, place)}
      />
      {row && isAnnouncement(frame) && <Announcement key={index} resolution={resolution} frame={frame} row={row} />}
    </div>
  );
}

export function Resolver({ resolution, children }: ResolverProps): JSX.Element {
  const signature = useMemo(() => {
    const steps = resolution.steps.map(({ row, problem, to }) => [row.id, problem, to]);
    return JSON.stringify([resolution.rows.length, steps, resolution.awards.map((award) => award.team_ids)]);
  }, [resolution]);
  return (
    <Ceremony key={signature} resolution={resolution} signature={signature}>
      {children}
    </Ceremony>
  );
}
