// For the jury: a problem's wrong submissions, grouped by the small input that they fail.
import { address, post } from "../api/client";
import type { MistakeGroup } from "../api/explanationResponses";
import { refresh, useLive } from "../api/live";
import { useContest } from "../api/session";
import { pathTo } from "../app/router";
import { Unavailable } from "../app/Unavailable";
import { Button } from "../components/forms";
import { Card, type Column, Heading, Table } from "../components/layout";
import { ProblemChip } from "../components/ProblemChip";
import { Block } from "../submissions/JudgeReport";
import { VerdictBadge } from "../submissions/verdicts";
import { unsupportedText } from "./ExplanationCard";

type Member = MistakeGroup["submissions"][number];

/** What one submission of the group does, and what several do. */
const titles: Record<MistakeGroup["kind"], [one: string, several: string]> = {
  counterexample: ["fails this input", "fail this input"],
  slow: ["is too slow", "are too slow"],
  large_input: ["fails only a large input", "fail only a large input"],
  nothing: ["passes every input that was tried", "pass every input that was tried"],
  waiting: ["is being explained", "are being explained"],
  failed: ["could not be explained", "could not be explained"],
  unexplained: ["is not explained yet", "are not explained yet"],
};

const columns: Column<Member>[] = [
  ["Submission", ({ id, team_name: name }) => <a href={pathTo("submission", id)}>{`${name} (${id})`}</a>],
  ["Result", ({ verdict }) => <VerdictBadge verdict={verdict} />],
];
const outputColumn: Column<Member> = [
  "Output",
  ({ output }) => <span className="printed">{output || "(nothing)"}</span>,
];

function Group({ group: { kind, input, expected, growth, submissions } }: { group: MistakeGroup }): JSX.Element {
  const [one, several] = titles[kind];
  const title = submissions.length === 1 ? `1 submission ${one}` : `${submissions.length} submissions ${several}`;
  return (
    <Card title={growth ? `${title}: the time grows like ${growth}` : title}>
      {input !== undefined && (
        <div className="outputs">
          <Block label="Input">{input}</Block>
          {typeof expected === "string" && <Block label="A right output">{expected}</Block>}
        </div>
      )}
      <Table
        items={submissions}
        columns={input === undefined ? columns : [...columns, outputColumn]}
        itemKey={({ id }) => id}
      />
    </Card>
  );
}

export function MistakesPage({ parameter: id }: { parameter: string }): JSX.Element | null {
  const problem = useContest().problems.find((known) => known.id === id);
  const { data, error } = useLive(address("/site/mistakes/{}", id));
  if (data === undefined || problem === undefined) return <Unavailable error={error} />;
  const unexplained = data.groups
    .filter(({ kind }) => kind === "unexplained" || kind === "failed")
    .flatMap((group) => group.submissions).length;
  const explainAll = async (): Promise<void> => {
    await post("/site/mistakes/{}", {}, { parameter: id });
    refresh("own");
  };
  return (
    <>
      <Heading title={`Common mistakes: ${problem.name}`} icon={<ProblemChip problem={problem} />}>
        {data.supported && unexplained > 0 && (
          <Button className="primary" action={explainAll}>
            {`Explain the unexplained (${unexplained})`}
          </Button>
        )}
      </Heading>
      <div className="stack reading">
        <p className="dim">
          {data.groups.length === 0
            ? "Nobody has a wrong submission to this problem without having solved it."
            : "Everyone who has not solved this problem is counted once, with their latest wrong submission."}
        </p>
        {!data.supported && <p className="note">{unsupportedText}</p>}
        {data.groups.map((group) => (
          <Group key={JSON.stringify([group.kind, group.input, group.expected, group.growth])} group={group} />
        ))}
      </div>
    </>
  );
}
