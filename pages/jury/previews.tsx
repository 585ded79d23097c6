// The jury's actions that first show their effect, and ask.
import { juryAction, post } from "../api/client";
import type { Preview, RankChange, Standing } from "../api/responses";
import { useContest } from "../api/session";
import { showDialog } from "../components/Dialog";
import { formatScore } from "../components/format";
import { Paragraphs, Table } from "../components/layout";

export function RankChanges({ moves }: { moves: RankChange[] }): JSX.Element | null {
  const { scoring, course } = useContest();
  const describe = ({ rank, score, penalty }: Standing): string =>
    course ? formatScore(score) : `#${rank}: ${formatScore(score)}${scoring ? "" : ` (${penalty})`}`;
  if (moves.length === 0) return null;
  return (
    <Table
      items={moves}
      columns={[
        [course ? "Student's total" : "Team", ({ name }) => <span className="name">{name}</span>],
        ["Now", ({ before }) => describe(before)],
        ["Would be", ({ after }) => describe(after)],
      ]}
    />
  );
}

export const previewOf = (action: string, body: object = {}): Promise<Preview> =>
  post("/site/jury/preview/{}", body, { parameter: action });

export async function confirmEffects(title: string, sentences: string[], moves: RankChange[]): Promise<boolean> {
  const content = (
    <>
      <Paragraphs texts={sentences} />
      <RankChanges moves={moves} />
    </>
  );
  return (await showDialog(`${title}?`, content, title)) !== null;
}

/** Resolves to whether the action was done. */
export async function previewAndAct(
  title: string,
  action: string,
  body: object = {},
  warnings: string[] = [],
): Promise<boolean> {
  const preview = await previewOf(action, body);
  if (!(await confirmEffects(title, [...preview.effects, ...preview.warnings, ...warnings], preview.moves)))
    return false;
  await juryAction(action, { ...body, previewed_duration: preview.duration });
  return true;
}
