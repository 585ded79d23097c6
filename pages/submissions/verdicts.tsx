import type { Result, Verdict } from "../api/responses";
import { contest } from "../api/session";
import { formatScore } from "../components/format";
import { Badge, type Tone } from "../components/layout";

export const verdictNames: Record<Verdict, string> = {
  AC: "Accepted",
  WA: "Wrong answer",
  TLE: "Time limit exceeded",
  MLE: "Memory limit exceeded",
  OLE: "Output limit exceeded",
  RTE: "Run-time error",
  CE: "Compile error",
  JE: "Judging error",
};

const hasNoScore = (verdict: Verdict): boolean => verdict === "CE" || verdict === "JE";

export function verdictTone(verdict: Verdict): Tone {
  if (verdict === "AC") return "good";
  return hasNoScore(verdict) ? "warning" : "bad";
}

export function resultText({ verdict, partial, score }: Result): string {
  const name = partial ? "Partially correct" : verdictNames[verdict];
  // A course's marks have their own scale, so there a score is shown only if the verdict does not tell it.
  const isImplied = contest().course !== undefined && !partial && (verdict === "AC" || score === 0);
  return contest().scoring && score !== undefined && !hasNoScore(verdict) && !isImplied
    ? `${formatScore(score)} · ${name}`
    : name;
}

export function VerdictBadge({ verdict, isPartial }: { verdict: Verdict; isPartial?: boolean }): JSX.Element {
  if (isPartial) return <Badge tone="warning">Partially correct</Badge>;
  return <Badge tone={verdictTone(verdict)}>{verdictNames[verdict]}</Badge>;
}

export function ResultBadge({ result }: { result: Result | null | undefined }): JSX.Element {
  if (!result) return <Badge tone="pending">Judging…</Badge>;
  const hasSomePoints = contest().scoring && (result.score ?? 0) > 0 && result.verdict !== "AC";
  return (
    <Badge tone={result.partial || hasSomePoints ? "warning" : verdictTone(result.verdict)}>{resultText(result)}</Badge>
  );
}
