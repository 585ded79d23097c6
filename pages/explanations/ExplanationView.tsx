// A finished explanation: a small failing input, the line of a crash, or the growth of the running time.
import type { ExplainedLine, ExplanationReport } from "../api/explanationResponses";
import { Paragraphs } from "../components/layout";
import { Block } from "../submissions/JudgeReport";
import { VerdictBadge } from "../submissions/verdicts";

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function SourceLine({
  place: { file, line, code, message },
  label,
}: {
  place: ExplainedLine;
  label: string;
}): JSX.Element {
  if (line === 0) return <p className="prose">The cause: {message}.</p>;
  return (
    <>
      <p className="prose">
        {label} <strong>{`${file}, line ${line}`}</strong>: {message}.
      </p>
      <pre>{code}</pre>
    </>
  );
}

function Counterexample({ report }: { report: ExplanationReport }): JSX.Element {
  const { input, expected, has_other_answers: hasOtherAnswers, output, message } = report;
  return (
    <>
      <Block label="Input">{input}</Block>
      <div className="outputs">
        {expected !== null && (
          <Block label={hasOtherAnswers ? "One right output" : "Expected output"}>{expected || "(nothing)"}</Block>
        )}
        <Block label="The program's output">{output || "(nothing)"}</Block>
      </div>
      {message && !report.crash && <p className="prose">{capitalized(message)}</p>}
    </>
  );
}

function Growth({ report: { timings, growth } }: { report: ExplanationReport }): JSX.Element {
  const longest = Math.max(1, ...timings.map((timing) => timing.cpu_ms));
  return (
    <>
      {growth ? (
        <p>
          The running time grows like <strong>{growth}</strong>, where n is the size of the input.
        </p>
      ) : (
        <p>These are the running times on new inputs. They do not match a common complexity.</p>
      )}
      <table className="list timings">
        <thead>
          <tr>
            <th scope="col">Values in the input</th>
            <th scope="col" colSpan={2}>
              Time
            </th>
          </tr>
        </thead>
        <tbody>
          {timings.map(({ tokens, cpu_ms: time, cut_off: isCutOff }, index) => (
            <tr key={index}>
              <td className="number">{tokens.toLocaleString("en")}</td>
              <td className="number">{isCutOff ? `over ${time} ms` : `${time} ms`}</td>
              <td>
                <div className={isCutOff ? "bar cut-off" : "bar"} style={{ width: `${(100 * time) / longest}%` }} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Summary({
  report: { outcome, verdict, is_sample: isSample },
}: {
  report: ExplanationReport;
}): JSX.Element | null {
  if (outcome === "nothing") return <p>The judge found no input that this program fails.</p>;
  if (outcome === "slow" || verdict === "") return null;
  const small = isSample ? "on this sample." : "on this small input.";
  return (
    <p>
      <VerdictBadge verdict={verdict} />{" "}
      {outcome === "large_input" ? "on a new input that is too large to show. No small one was found." : small}
    </p>
  );
}

export function ExplanationView({ report }: { report: ExplanationReport }): JSX.Element {
  return (
    <>
      <Summary report={report} />
      {report.outcome === "counterexample" && <Counterexample report={report} />}
      {report.crash && <SourceLine place={report.crash} label="The program fails at" />}
      {report.errors && <Block label="Standard error">{report.errors}</Block>}
      {report.timings.length > 0 && <Growth report={report} />}
      <Paragraphs texts={report.notes} />
      {report.warnings.map((warning, index) => (
        <SourceLine key={index} place={warning} label="The compiler warns about" />
      ))}
    </>
  );
}
