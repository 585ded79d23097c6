// The pages of one print job, which the staff can print from the browser.
import { address, post } from "../api/client";
import { useLive } from "../api/live";
import { useContest } from "../api/session";
import { Unavailable } from "../app/Unavailable";
import { Button } from "../components/forms";
import { Heading } from "../components/layout";

export function PrintoutPage({ parameter: id }: { parameter: string }): JSX.Element | null {
  const { team } = useContest();
  const { data, error } = useLive(address("/site/printing/{}", id), { revision: 0 });
  if (data === undefined) return <Unavailable error={error} />;
  const printHere = async (): Promise<void> => {
    print();
    await post("/site/printing/{}", { status: "printed" }, { parameter: id });
  };
  return (
    <div className="printout reading">
      <Heading title={`Print job ${id}`}>
        {!team && (
          <Button className="primary" action={printHere}>
            Print from this browser
          </Button>
        )}
      </Heading>
      {data.pages.map((page, index) => (
        <pre key={index}>{page}</pre>
      ))}
    </div>
  );
}
