import type { Award, Resolution, Row } from "../api/responses";
import { formatScore } from "../components/format";
import { awardsOf, type Frame, isFirstSolve, medalOf, shownStep } from "./resolverFrames";

function firstSolveCitation(labels: string[]): string {
  const list =
    labels.length === 1 ? labels.join("") : `${labels.slice(0, -1).join(", ")} and ${labels.slice(-1).join("")}`;
  return `★ First to solve ${labels.length === 1 ? "problem" : "problems"} ${list}`;
}

/** One line for each award, except that all first solves share the last line. */
function citationsOf({ problems }: Resolution, row: Row, awards: Award[]): string[] {
  const citations = awards.filter(({ id }) => !id.startsWith("first-to-solve-")).map(({ citation }) => citation);
  const labels = problems.filter((_, index) => isFirstSolve(row.cells[index])).map(({ label }) => label);
  return labels.length === 0 ? citations : [...citations, firstSolveCitation(labels)];
}

interface AnnouncementProps {
  resolution: Resolution;
  frame: Frame;
  row: Row;
}

/** A team's final rank with its awards, or a first solve that has just been revealed. */
export function Announcement({ resolution, frame, row }: AnnouncementProps): JSX.Element {
  const isFinal = frame.kind === "final";
  const awards = isFinal ? awardsOf(resolution, row.id) : [];
  const label = resolution.problems[shownStep(resolution, frame)?.problem ?? -1]?.label ?? "";
  const citations = isFinal ? citationsOf(resolution, row, awards) : [firstSolveCitation([label])];
  const total = resolution.scoring ? `${formatScore(row.score)} points` : `${row.score} solved, penalty ${row.penalty}`;
  return (
    <section className={`announcement ${medalOf(awards) ?? ""}`} role="status">
      {isFinal && <span className="place">{row.rank}</span>}
      <div>
        <h2>{row.name}</h2>
        <p>{[row.organization, isFinal && total].filter(Boolean).join(" · ")}</p>
      </div>
      <ul>
        {citations.map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
    </section>
  );
}
