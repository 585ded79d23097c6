// Writing or uploading a solution, running it on the samples, and submitting it.
import { useRef, useState } from "react";
import { newIdempotencyKey, post, submit } from "../api/client";
import { useDraft } from "../api/drafts";
import type { Language, Problem, ProblemDetails } from "../api/responses";
import { useContest } from "../api/session";
import { CodeEditor } from "../components/CodeEditor";
import { formatSeconds } from "../components/format";
import { Button, Field, Select, useAction } from "../components/forms";
import { Card } from "../components/layout";
import { toast } from "../components/Toasts";
import { requestPrint } from "../printing/requestPrint";
import { OwnInput } from "./OwnInput";
import { languageExtension } from "./problems";
import { SampleRunResult } from "./SampleRunResult";
import * as drafts from "./solutionDraft";
import { problemFilePath } from "./Statement";

const maxBytes = 1 << 20;

interface FileBarProps {
  draft: drafts.Draft;
  shown: number;
  onShow: (place: number) => void;
  onReplace: (solution: drafts.Solution) => void;
}

function FileBar({ draft, shown, onShow, onReplace }: FileBarProps): JSX.Element {
  const removeShown = (): void => onReplace({ files: draft.files.filter((_, place) => place !== shown) });
  return (
    <>
      {draft.files.length > 1 && (
        <>
          <small>All of these files will be submitted:</small>
          {draft.files.map(({ name }, place) => (
            <Button key={place} className={place === shown ? "small primary" : "small"} action={() => onShow(place)}>
              {name}
            </Button>
          ))}
          <Button className="small quiet" action={removeShown}>
            Remove this file
          </Button>
        </>
      )}
      {draft.replaced?.map((earlier, place) => (
        <Button key={place} className="small quiet" action={() => onReplace(earlier)}>
          {place === 0 ? "Restore what I typed" : `Restore earlier code (${place})`}
        </Button>
      ))}
    </>
  );
}

interface EditorProps {
  problem: Problem;
  details: ProblemDetails;
  languages: [Language, ...Language[]];
}

function Editor({ problem, details, languages }: EditorProps): JSX.Element {
  const [draft, updateDraft] = useDraft(`solution ${problem.id}`, drafts.emptyDraft);
  // Each new view has its own history of edits.
  const [view, setView] = useState({ place: 0, number: 0 });
  const [isTrying, runTry] = useAction();
  const [, runUpload] = useAction();
  const upload = useRef<HTMLInputElement>(null);
  const actions = useRef<HTMLDivElement>(null);
  const lastId = useRef("");
  const { printing } = useContest();

  const preferred = [draft.language, localStorage.getItem("language")].map((id) =>
    languages.find((one) => one.id === id),
  );
  const language = (preferred[0] ?? preferred[1] ?? languages[0]).id;
  const extension = languageExtension(language);
  const shown = Math.min(view.place, draft.files.length - 1);
  const template = details.form.templates[language];
  const solutionText = drafts.solutionText(language, draft.files);

  const show = (place: number): void => setView(({ number }) => ({ place, number: number + 1 }));
  const replace = (solution: drafts.Solution): void => {
    updateDraft((newest) => drafts.withSolution({ ...newest, language }, solution));
    show(0);
  };
  const chooseLanguage = (id: string): void => {
    localStorage.setItem("language", id);
    updateDraft((newest) => ({ ...newest, language: id, key: undefined }));
  };
  const loadTemplate = async (name: string): Promise<void> => {
    const response = await fetch(problemFilePath(problem.id, name));
    if (!response.ok) throw new Error("The template could not be loaded.");
    replace({ files: [await drafts.readUpload(name.slice(name.lastIndexOf("/") + 1), await response.blob())] });
  };
  const loadUploads = async (input: HTMLInputElement): Promise<void> => {
    const picked = [...(input.files ?? [])];
    input.value = "";
    if (picked.length === 0) return;
    if (drafts.totalSize(picked) > maxBytes) throw new Error("A submission may have at most 1 MiB.");
    const guessed = drafts.guessLanguage(
      languages,
      picked.map(({ name }) => name),
      language,
    );
    replace({ files: await Promise.all(picked.map((file) => drafts.readUpload(file.name, file))), language: guessed });
    localStorage.setItem("language", guessed);
  };
  const form = (): FormData =>
    drafts.submissionForm(
      problem.id,
      language,
      draft.files.map((file) => drafts.toFile(file, extension)),
    );
  const run = (input?: string): Promise<void> =>
    runTry(async () => {
      const request = form();
      // A plain field would have its line ends changed.
      if (input !== undefined) request.append("input", new Blob([input]));
      await post("/site/try", request);
      updateDraft((newest) => ({ ...newest, tried: solutionText }));
    });
  const runSamples = (): Promise<void> => run();
  const send = async (): Promise<void> => {
    const key = draft.key ?? newIdempotencyKey();
    updateDraft((newest) => ({ ...newest, language, key }));
    const id = await submit(form(), key);
    updateDraft((newest) => (newest.key === key ? { ...newest, key: undefined } : newest));
    toast(
      id === lastId.current ? `You have already submitted this, as submission ${id}` : `Submission ${id} was received`,
    );
    lastId.current = id;
  };
  const title = ({ id, name }: Language): string => {
    const limit = problem.language_time_limits[id];
    return limit === undefined ? name : `${name} · ${formatSeconds(limit)}`;
  };

  return (
    <>
      <div className="row">
        <Field label="Language">
          <Select
            name="language"
            options={languages.map((one) => [one.id, title(one)])}
            value={language}
            onChoose={chooseLanguage}
          />
        </Field>
        <Field label="Upload, or write below">
          <input
            ref={upload}
            className="nameless"
            type="file"
            multiple
            onChange={({ target }) => runUpload(() => loadUploads(target))}
          />
        </Field>
        {printing && (
          <Button action={() => requestPrint(drafts.toFile(draft.files[shown] ?? {}, extension))}>Print</Button>
        )}
      </div>
      <div className="row">
        {template && (
          <Button className="small" action={() => loadTemplate(template)}>
            Start from the task&apos;s template
          </Button>
        )}
        <FileBar draft={draft} shown={shown} onShow={show} onReplace={replace} />
      </div>
      <CodeEditor
        key={view.number}
        text={drafts.editorText(draft.files[shown] ?? {})}
        extension={extension}
        label="Your code. Escape leaves the editor."
        editing={{
          onChange: (text) => updateDraft((newest) => drafts.withTypedText({ ...newest, language }, shown, text)),
          onRun: runSamples,
          onLeave: (direction) =>
            (direction === "back" ? upload.current : actions.current?.querySelector<HTMLElement>(".primary"))?.focus(),
        }}
      />
      <div className="actions" ref={actions}>
        <small className="keys">Ctrl+Enter runs; Esc leaves the editor</small>
        {details.samples > 0 && (
          <Button aria-busy={isTrying} action={runSamples}>
            Run on the samples
          </Button>
        )}
        <Button className="primary" action={send}>
          Submit
        </Button>
      </div>
      {details.form.own_input && <OwnInput problem={problem.id} onRun={run} />}
      <SampleRunResult problem={problem.id} isCurrent={draft.tried === solutionText} />
    </>
  );
}

export function SolutionCard({ problem, details }: { problem: Problem; details: ProblemDetails }): JSX.Element {
  const [first, ...others] = useContest().languages.filter(({ id }) => details.form.languages.includes(id));
  return (
    <Card title="Your solution">
      {first ? (
        <Editor problem={problem} details={details} languages={[first, ...others]} />
      ) : (
        <p className="note">This problem allows none of the contest&apos;s languages. Tell the jury.</p>
      )}
    </Card>
  );
}
