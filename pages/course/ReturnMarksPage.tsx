// Fills in a course site's roster with the marks, and offers it with the feedback files.
import { useRef, useState } from "react";
import { address, post } from "../api/client";
import type { MarksExport } from "../api/courseResponses";
import { useLive } from "../api/live";
import { useQuery } from "../app/router";
import { Unavailable } from "../app/Unavailable";
import { formatScore } from "../components/format";
import { Button, errorMessage, Field, Form, Select } from "../components/forms";
import { Card, Heading, Table } from "../components/layout";
import { findProblem } from "../problems/problems";
import { setOptions } from "./MarksPage";

function download({ name, base64 }: MarksExport["files"][number]): void {
  const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface ExportedMarksProps {
  exported: MarksExport;
  /** Prepares the files again, and asks for the explanations that are missing. */
  explain: () => Promise<void>;
}

function Unexplained({
  exported: { unexplained, being_explained: waiting },
  explain,
}: ExportedMarksProps): JSX.Element | null {
  if (unexplained === 0) return null;
  return (
    <p className="note">
      Failures that have no counterexample in the feedback yet: {unexplained}.{" "}
      {waiting > 0 && `The judge is working on ${waiting} of them, for a few seconds each. `}
      <Button className="small" action={explain}>
        {waiting === unexplained ? "Check again" : "Explain them"}
      </Button>
    </p>
  );
}

function ExportedMarks({ exported, explain }: ExportedMarksProps): JSX.Element {
  const { problems, students, unplaced, warnings, files, full_mark: fullMark } = exported;
  const marked = students.filter(({ mark }) => mark !== null).length;
  const notesFirst = [...unplaced, ...students].sort((left, right) => Number(!left.note) - Number(!right.note));
  return (
    <Card title={`Marks for ${marked} of ${students.length} students, out of ${formatScore(fullMark)}`}>
      <p className="dim">They are for {problems.map((id) => findProblem(id).name).join(", ")}.</p>
      {warnings.map((text) => (
        <p key={text} className="note">
          {text}
        </p>
      ))}
      <Unexplained exported={exported} explain={explain} />
      <div className="actions">
        <small>Read the notes below before you upload the files.</small>
        {files.map((file) => (
          <Button key={file.name} action={() => download(file)}>
            {file.name}
          </Button>
        ))}
      </div>
      <Table
        items={notesFirst}
        columns={[
          ["Name", ({ name }) => <span className="name">{name}</span>],
          ["Account", ({ username }) => <span className="name">{username}</span>],
          ["Mark", ({ mark }) => (mark === null ? "none" : formatScore(mark))],
          ["Note", ({ note }) => note],
        ]}
      />
    </Card>
  );
}

export function ReturnMarksPage(): JSX.Element {
  const [{ set = "" }, changeQuery] = useQuery();
  const { data: grid, error } = useLive(address("/site/jury/grid"), { revision: 0 });
  const [exported, setExported] = useState<MarksExport>();
  const request = useRef(new FormData());
  const [failure, setFailure] = useState("");
  if (grid === undefined) return <Unavailable error={error} />;
  const send = async (): Promise<void> => {
    try {
      setExported(await post("/site/jury/marks", request.current));
      setFailure("");
    } catch (reason) {
      setExported(undefined);
      setFailure(errorMessage(reason));
    }
  };
  const prepare = (_: unknown, form: HTMLFormElement): Promise<void> => {
    const data = (request.current = new FormData(form));
    if (set === "") data.delete("set");
    if (!(data.get("roster") as File).name) data.delete("roster");
    return send();
  };
  const explain = (): Promise<void> => {
    request.current.set("explain", "on");
    return send();
  };
  const forget = (): void => setExported(undefined);
  return (
    <>
      <Heading title="Return marks" />
      <div className="stack">
        <Card>
          <p className="dim">
            Give Moodle&apos;s grading worksheet, Canvas&apos;s gradebook export or a plain list, and you get it back
            filled in. Without a roster, you get only a gradebook and the feedback files.
          </p>
          <Form className="row" action={prepare}>
            <Field label="Set">
              <Select
                name="set"
                value={set}
                options={setOptions(
                  grid.problems.map((problem) => problem.set),
                  "All that is past due",
                )}
                onChoose={(chosen) => {
                  forget();
                  changeQuery({ set: chosen });
                }}
              />
            </Field>
            <Field label="Roster (optional)">
              <input name="roster" type="file" accept=".csv,.tsv,.txt" onChange={forget} />
            </Field>
            <Field label="Column, if Canvas has several assignments">
              <input name="column" onChange={forget} />
            </Field>
            <button className="primary">Prepare the files</button>
          </Form>
          <p className="error" role="alert">
            {failure}
          </p>
        </Card>
        {exported && <ExportedMarks exported={exported} explain={explain} />}
      </div>
    </>
  );
}
