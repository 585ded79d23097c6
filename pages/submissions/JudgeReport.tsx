// What the judge found, test case by test case.
import type { ReactNode } from "react";
import type { Excerpt, Report, Submission, TestCase } from "../api/responses";
import { useContest } from "../api/session";
import { formatScore } from "../components/format";
import { Badge } from "../components/layout";
import { verdictTone } from "./verdicts";

const textParts = [
  ["input", "Input"],
  ["answer", "Expected output"],
  ["interaction", "Sample interaction"],
  ["output", "Output"],
  ["errors", "Standard error"],
  ["hint", "Hint"],
] as const;

export function Block({ label, children }: { label: string; children: ReactNode }): JSX.Element {
  return (
    <div className="block">
      <small>{label}</small>
      <pre>{children}</pre>
    </div>
  );
}

function ExcerptBlock({ label, excerpt }: { label: string; excerpt: Excerpt }): JSX.Element {
  return (
    <Block label={`${label}, line ${excerpt.line}`}>
      {excerpt.before}
      <mark>{excerpt.focus || "(the end)"}</mark>
      {excerpt.after}
    </Block>
  );
}

function describeRun({ score, fraction, cpu_ms: time, memory_kib: memory }: TestCase): string {
  if (time === undefined || memory === undefined) return "";
  const parts = [`${time} ms`, `${(memory / 1024).toFixed(1)} MiB`];
  if (fraction !== undefined) parts.unshift(`partly right: ${formatScore(100 * fraction)}%`);
  if (score !== undefined) parts.unshift(`${formatScore(score)} points`);
  return parts.join(" · ");
}

function downloads(testCase: TestCase, submission: Submission, isJury: boolean): [text: string, path: string][] {
  if (!isJury)
    return (testCase.downloads ?? []).map((name) => [name, `/site/submissions/${submission.id}/cases/${name}`]);
  const stem = `/site/jury/cases/${submission.problem}/${testCase.name}`;
  return [
    ["Input", `${stem}.in`],
    ["Answer", `${stem}.ans`],
  ];
}

/** What a run on the team's own input printed. No checker has seen it, so a run that ends well has no verdict. */
export function OwnInputReport({ report }: { report: Report }): JSX.Element {
  const [run] = report.cases;
  if (run === undefined) return <JudgeReport report={report} />;
  return (
    <>
      <small className="number">{describeRun(run)}</small>
      {run.message && <p className="prose">{run.message}</p>}
      <Block label="Output">{run.output || "(nothing)"}</Block>
      {run.errors && <Block label="Standard error">{run.errors}</Block>}
    </>
  );
}

function TestCaseDetails({ testCase, submission }: { testCase: TestCase; submission?: Submission }): JSX.Element {
  const isJury = useContest().role === "jury";
  const { verdict, message, expected, got } = testCase;
  const links = submission ? downloads(testCase, submission, isJury) : [];
  return (
    <details className="case" open={verdict !== "AC" && (!isJury || Boolean(message))}>
      <summary>
        <Badge tone={verdictTone(verdict)}>{verdict}</Badge>
        <span className="name">{testCase.name}</span>
        <small className="number">{describeRun(testCase)}</small>
      </summary>
      {message && <p className="prose">{message}</p>}
      {expected && got && (
        <div className="row">
          <ExcerptBlock label="Expected" excerpt={expected} />
          <ExcerptBlock label="Got" excerpt={got} />
        </div>
      )}
      {textParts.map(
        ([key, label]) =>
          testCase[key] && (
            <Block key={key} label={label}>
              {testCase[key]}
            </Block>
          ),
      )}
      {links.length > 0 && (
        <p className="actions">
          {links.map(([text, path]) => (
            <a key={path} className="button small" href={encodeURI(path)}>
              {text}
            </a>
          ))}
        </p>
      )}
    </details>
  );
}

/** With a `submission`, each test case links to the files that the reader may download. */
export function JudgeReport({ report, submission }: { report: Report; submission?: Submission }): JSX.Element {
  const isRepeated = report.cases.some(({ message }) => message === report.message);
  return (
    <>
      {report.message && !isRepeated && <pre>{report.message}</pre>}
      {report.cases.map((testCase) => (
        <TestCaseDetails key={testCase.name} testCase={testCase} submission={submission} />
      ))}
    </>
  );
}
