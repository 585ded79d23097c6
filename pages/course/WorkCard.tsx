// A student's due time, mark and comment, on a problem's page.
import { useEffect } from "react";
import type { Work } from "../api/courseResponses";
import { refresh } from "../api/live";
import { useNow } from "../app/schedule";
import { formatScore } from "../components/format";
import { Card } from "../components/layout";
import { describeDue, describeMark, describePenalty, formatMark, WorkBadge } from "./work";

const refreshInterval = 60_000;

export function WorkCard({ work }: { work: Work }): JSX.Element {
  const now = useNow(10_000);
  const isLate = work.due !== null && now > work.due;
  // The server sends no notice when an extension ends, or when a penalty grows.
  const period = isLate && work.late_percent_now < 100 ? Math.floor(now / refreshInterval) : 0;
  useEffect(() => {
    if (period > 0) refresh("own");
  }, [period]);
  return (
    <Card>
      <div className="title">
        <h2>
          Your mark: {formatMark(work.mark, work.points)}
          <small className="mark">{describeMark(work)}</small>
        </h2>
        <WorkBadge work={work} />
      </div>
      <p className="dim">
        {describeDue(work, now)} {work.late_percent_now === 0 && describePenalty(work)}
        {work.late_percent_now === 100 && "You can still submit for practice, but your mark will not change."}
        {work.late_percent_now % 100 > 0 &&
          `A submission now loses ${formatScore(work.late_percent_now)}% of its points.`}
      </p>
      {work.counts_last && work.mark > 0 && work.late_percent_now < 100 && !work.overridden && (
        <p className="note">Your last submission counts. A new one replaces this mark, even if it is worse.</p>
      )}
      {work.comment && (
        <p className="note prose">
          <b>Your teacher writes:</b> {work.comment}
        </p>
      )}
    </Card>
  );
}
