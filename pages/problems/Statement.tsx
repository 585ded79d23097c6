// A problem's statement, with its downloads.
import { useCallback } from "react";
import type { ProblemDetails } from "../api/responses";
import { Select } from "../components/forms";
import { Card } from "../components/layout";
import { Article } from "./Article";
import { buildStatement } from "./statementHtml";
import { chooseStatementLanguage } from "./statementLanguage";

type FileUrl = (name: string) => string;

const maxDownloadButtons = 5;
const mainDownloads = ["statement.pdf", "samples.zip", "attachments.zip"];

export const problemFilePath = (problem: string, name: string): string =>
  `/site/problems/${[problem, ...name.split("/")].map(encodeURIComponent).join("/")}`;

function nameInItself(code: string): string {
  if (code === "und") return "Other";
  try {
    return new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}

function Downloads({ names, fileUrl }: { names: string[]; fileUrl: FileUrl }): JSX.Element {
  const links = (some: string[]): JSX.Element => (
    <p className="actions">
      {some.map((name) => (
        <a key={name} className="button small" href={fileUrl(name)} target="_blank" rel="noreferrer">
          {name}
        </a>
      ))}
    </p>
  );
  if (names.length <= maxDownloadButtons) return links(names);
  return (
    <>
      {links(names.filter((name) => mainDownloads.includes(name)))}
      <details className="attachments">
        <summary>Single attachments</summary>
        {links(names.filter((name) => !mainDownloads.includes(name)))}
      </details>
    </>
  );
}

interface StatementProps {
  problem: string;
  revision: number;
  details: ProblemDetails;
}

export function Statement({ problem, revision, details }: StatementProps): JSX.Element {
  const { html, downloads, language, languages, warnings = [] } = details;
  // With the revision in its address, a corrected figure or PDF is loaded again.
  const fileUrl = useCallback(
    (name: string) => `${problemFilePath(problem, name)}?${new URLSearchParams({ language, revision: `${revision}` })}`,
    [problem, language, revision],
  );
  const build = useCallback((markup: string) => buildStatement(markup, fileUrl), [fileUrl]);
  const hasPdf = downloads.includes("statement.pdf");
  return (
    <Card>
      <div className="statement-head">
        <span className="dim">{details.limits}</span>
        {languages.length > 1 && (
          <Select
            aria-label="The statement's language"
            options={languages.map((code) => [code, nameInItself(code)])}
            value={language}
            onChoose={chooseStatementLanguage}
          />
        )}
      </div>
      {warnings.length > 0 && <p className="note prose">{["Only the jury sees this note.", ...warnings].join("\n")}</p>}
      {language !== languages[0] && <h2>{details.title}</h2>}
      {html && <Article html={html} build={build} language={language} />}
      {!html && hasPdf && (
        <iframe
          className="statement-pdf"
          title="The statement"
          src={`${fileUrl("statement.pdf")}#navpanes=0&view=FitH`}
        />
      )}
      {!html && !hasPdf && <p className="dim">There is no statement here.</p>}
      <Downloads names={downloads} fileUrl={fileUrl} />
    </Card>
  );
}
