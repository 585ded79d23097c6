// On a submission's page: the offer to explain its failure, and then the explanation.
import { address, post } from "../api/client";
import type { Explanation } from "../api/explanationResponses";
import { refresh, useLive } from "../api/live";
import type { Submission } from "../api/responses";
import { useContest } from "../api/session";
import { pathTo } from "../app/router";
import { Button } from "../components/forms";
import { Badge, Card } from "../components/layout";
import { ExplanationView } from "./ExplanationView";

export const unsupportedText =
  "The judge cannot look for a failing input here. It does that only for problems with one input and one output, " +
  "and not for interactive or output-only ones.";

function Content({ id, explanation }: { id: string; explanation: Explanation }): JSX.Element {
  const ask = async (): Promise<void> => {
    await post("/site/submissions/{}/explanation", {}, { parameter: id });
    refresh("own");
  };
  switch (explanation.status) {
    case "done":
      return <ExplanationView report={explanation.report} />;
    case "waiting":
      return (
        <p role="status">
          <Badge tone="pending">Searching…</Badge> This waits for a free judge, and then takes some seconds.
        </p>
      );
    case "failed":
      return (
        <>
          <p>The judge could not finish the search. This is not a fault of the submission.</p>
          {explanation.error && <pre>{explanation.error}</pre>}
          <Button action={ask}>Try again</Button>
        </>
      );
    case "offered":
      return (
        <>
          <p>
            The judge can look for a small input that this program fails, the line where it crashes, or how its running
            time grows. It makes new inputs, and never shows a secret test case.
          </p>
          <Button className="primary" action={ask}>
            Explain this failure
          </Button>
        </>
      );
    default:
      return <p>{unsupportedText}</p>;
  }
}

export function ExplanationCard({ submission: { id, problem } }: { submission: Submission }): JSX.Element | null {
  const isJury = useContest().role === "jury";
  const explanation = useLive(address("/site/submissions/{}/explanation", id)).data;
  if (explanation === undefined || explanation.status === "none") return null;
  return (
    <Card title="Why does it fail?">
      <Content id={id} explanation={explanation} />
      {isJury && explanation.status === "done" && (
        <p>
          <a href={pathTo("mistakes", problem)}>Common mistakes on this problem</a>
        </p>
      )}
    </Card>
  );
}
