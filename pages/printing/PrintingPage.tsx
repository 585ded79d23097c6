// A team's form for printing, and the queue of print jobs.
import { useState } from "react";
import { address, post } from "../api/client";
import { useDraft } from "../api/drafts";
import { refresh, useLive } from "../api/live";
import type { PrintJob } from "../api/responses";
import { useContest } from "../api/session";
import { pathTo } from "../app/router";
import { Unavailable } from "../app/Unavailable";
import { Button, Field, Form } from "../components/forms";
import { Badge, Card, type Column, Heading, Table } from "../components/layout";
import { requestPrint } from "./requestPrint";

const badges = {
  waiting: <Badge tone="pending">Waiting</Badge>,
  printed: <Badge tone="warning">Printed</Badge>,
  failed: <Badge tone="bad">Printing failed</Badge>,
  delivered: <Badge tone="good">Delivered</Badge>,
};

function PrintForm(): JSX.Element {
  const [text, updateText] = useDraft("printing", "");
  const [file, setFile] = useState<File>();
  const send = async (_: unknown, form: HTMLFormElement): Promise<void> => {
    await requestPrint(file ?? new File([text], "pasted text"));
    if (file === undefined) updateText((newest) => (newest === text ? "" : newest));
    setFile(undefined);
    form.querySelectorAll("input").forEach((input) => (input.value = ""));
  };
  return (
    <Card title="Print a text file">
      <Form className="stack" action={send}>
        <Field label="A file">
          <input type="file" onChange={({ target }) => setFile(target.files?.[0])} />
        </Field>
        <Field label="Or paste the text">
          <textarea
            name="text"
            rows={8}
            disabled={file !== undefined}
            value={text}
            onChange={({ target }) => updateText(() => target.value)}
          />
        </Field>
        <div className="actions">
          <button className="primary">Print</button>
        </div>
      </Form>
    </Card>
  );
}

function StaffActions({ job: { id, status }, isAutomatic }: { job: PrintJob; isAutomatic: boolean }): JSX.Element {
  const button = (text: string, next: PrintJob["status"], className = "small"): JSX.Element => (
    <Button
      className={className}
      subject={String(id)}
      action={() => post("/site/printing/{}", { status: next }, { parameter: String(id) }).then(() => refresh("own"))}
    >
      {text}
    </Button>
  );
  return (
    <div className="actions">
      {isAutomatic && status !== "waiting" && button("Print again", "waiting")}
      {!isAutomatic && status === "waiting" && (
        <a className="button small" href={pathTo("printout", String(id))}>
          Open to print
        </a>
      )}
      {status === "delivered" ? button("Undo", "printed") : button("Mark delivered", "delivered", "small primary")}
    </div>
  );
}

const fileColumns: Column<PrintJob>[] = [
  [
    "File",
    ({ id, filename }) => (
      <a className="name" href={pathTo("printout", String(id))}>
        {filename || "No name"}
      </a>
    ),
  ],
  ["Pages", ({ pages }) => pages],
  [
    "Status",
    ({ status, error }) => (
      <span className="name">
        {badges[status]}
        {error && <small className="mark">{error}</small>}
      </span>
    ),
  ],
];

export function PrintingPage(): JSX.Element | null {
  const { team } = useContest();
  const { data, error } = useLive(address("/site/printing"));
  if (data === undefined) return <Unavailable error={error} />;
  const staffColumns: Column<PrintJob>[] = [
    ["Team", ({ name }) => <b className="name">{name}</b>],
    ["Seat", ({ seat }) => seat],
    ...fileColumns,
    ["", (job) => <StaffActions job={job} isAutomatic={data.automatic} />],
  ];
  return (
    <>
      <Heading title="Printing" />
      <div className={team ? "split" : "stack"}>
        {team && <PrintForm />}
        <Card title={team ? "Your print jobs" : undefined}>
          <Table
            items={data.jobs}
            itemKey={({ id }) => id}
            columns={[["Job", ({ id }) => id], ...(team ? fileColumns : staffColumns)]}
          />
        </Card>
      </div>
    </>
  );
}
