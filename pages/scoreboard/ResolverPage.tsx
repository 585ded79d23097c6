import { address } from "../api/client";
import { useLive } from "../api/live";
import { useContest } from "../api/session";
import { Unavailable } from "../app/Unavailable";
import { Heading, Paragraphs } from "../components/layout";
import { Resolver } from "./Resolver";

export function ResolverPage(): JSX.Element | null {
  // The topic "board" also reloads every few seconds, and the server makes the jury's response anew each time.
  const topic = useContest().role === "jury" ? "own" : "board";
  const { data, error } = useLive(address("/site/reveal"), topic);
  if (data === undefined) return <Unavailable error={error} />;
  if (!("waiting" in data)) return <Resolver resolution={data} />;
  return (
    <>
      <Heading title="Resolver" />
      <div className="card waiting">
        <h2>The resolver can start when every result is known</h2>
        <Paragraphs texts={data.waiting} />
      </div>
    </>
  );
}
