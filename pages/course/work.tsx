// How a student's work on a problem is put into words.
import type { Work } from "../api/courseResponses";
import { formatMoment, formatScore } from "../components/format";
import { Badge } from "../components/layout";

export const setTitle = (name: string): string => name || "Other problems";

export const formatMark = (mark: number, points: number): string => `${formatScore(mark)} / ${formatScore(points)}`;

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export const formatTotal = (problems: Work[]): string =>
  formatMark(sum(problems.map(({ mark }) => mark)), sum(problems.map(({ points }) => points)));

const relativeFormat = new Intl.RelativeTimeFormat("en");

/** "in 3 days" or "2 hours ago". It never says that there is more time than there is. */
export function formatFromNow(time: number, now: number): string {
  const minutes = Math.trunc((time - now) / 60_000);
  if (minutes === 0) return time >= now ? "in less than a minute" : "just now";
  if (Math.abs(minutes) < 120) return relativeFormat.format(minutes, "minute");
  if (Math.abs(minutes) < 48 * 60) return relativeFormat.format(Math.trunc(minutes / 60), "hour");
  return relativeFormat.format(Math.trunc(minutes / 60 / 24), "day");
}

export function describeDue({ due, extended }: Work, now: number): string {
  if (due === null) return "For practice, with no due time.";
  const extension = extended ? ", with an extension" : "";
  return `${due >= now ? "Due" : "Was due"} ${formatMoment(due)} (${formatFromNow(due, now)})${extension}.`;
}

export function describePenalty({ due, late_penalty: penalty }: Work): string {
  if (due === null) return "";
  if (penalty === "100%") return "Late work earns no points.";
  const [percent, period] = penalty.split("/");
  return `Late work loses ${percent} of its points${period ? ` for each ${period} that has begun` : ""}.`;
}

export function WorkBadge({ work }: { work: Work }): JSX.Element | null {
  if (work.solved) return <Badge tone="good">Solved</Badge>;
  if (work.provisional) return <Badge tone="pending">Judging…</Badge>;
  return work.submissions > 0 ? <Badge tone="warning">Tried</Badge> : null;
}

/** Why the mark is not simply the score. It may be empty. */
export function describeMark({ overridden, late_percent: late, gave_up: gaveUp }: Work): string {
  if (overridden) return "set by the teacher";
  if (gaveUp) return "no more points after the editorial";
  return late > 0 ? `late, ${formatScore(late)}% off` : "";
}
