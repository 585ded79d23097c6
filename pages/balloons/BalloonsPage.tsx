// The balloons that are to be delivered, and those that have been.
import { useState } from "react";
import { address, post } from "../api/client";
import { refresh, useLive } from "../api/live";
import type { Balloon } from "../api/responses";
import { Unavailable } from "../app/Unavailable";
import { showDialog } from "../components/Dialog";
import { Button } from "../components/forms";
import { Card, Heading } from "../components/layout";
import { ProblemChip } from "../components/ProblemChip";
import { findProblem } from "../problems/problems";

const balloonKey = ({ team, problem }: Balloon): string => `${team} ${problem}`;

function BalloonRow({ balloon }: { balloon: Balloon }): JSX.Element {
  const { team, name, delivered } = balloon;
  const problem = findProblem(balloon.problem);
  const toggle = async (): Promise<void> => {
    const warning = (
      <p>
        The balloon of {name} for problem {problem.label} will be marked as not delivered.
      </p>
    );
    if (delivered && !(await showDialog("Undo this delivery?", warning, "Undo"))) return;
    await post("/site/balloons", { team, problem: problem.id, on: !delivered });
    refresh("board");
  };
  return (
    <li className="balloon">
      <ProblemChip problem={problem} />
      <span className="name">
        <b>{name}</b>
        <small>
          {[
            problem.color,
            `team ${team}`,
            balloon.seat && `seat ${balloon.seat}`,
            `minute ${balloon.minute}`,
            balloon.first && "★ first",
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
      <Button className={delivered ? "quiet" : "primary"} subject={balloonKey(balloon)} action={toggle}>
        {delivered ? "Delivered; undo" : "Mark delivered"}
      </Button>
    </li>
  );
}

export function BalloonsPage(): JSX.Element | null {
  const { data: balloons, error } = useLive(address("/site/balloons"), "board");
  // A balloon that has been shown as waiting keeps its row, so that no other row moves under a finger.
  const [keptRows, setKeptRows] = useState<string[]>([]);
  if (balloons === undefined) return <Unavailable error={error} />;
  const newRows = balloons
    .filter(({ delivered }) => !delivered)
    .map(balloonKey)
    .filter((key) => !keptRows.includes(key));
  if (newRows.length > 0) setKeptRows([...keptRows, ...newRows]);
  const places = new Map(keptRows.map((key, place) => [key, place]));
  const place = (balloon: Balloon): number => places.get(balloonKey(balloon)) ?? places.size;
  const sorted = [...balloons].sort((left, right) => place(left) - place(right));
  return (
    <div className="reading">
      <Heading title="Balloons">
        <Button className="small" action={() => setKeptRows([])}>
          Move the delivered ones down
        </Button>
      </Heading>
      <Card>
        <p className="dim">Problems solved during the freeze appear only when the scoreboard is unfrozen.</p>
        {sorted.length === 0 && <p className="empty">None yet.</p>}
        <ul className="balloons">
          {sorted.map((balloon) => (
            <BalloonRow key={balloonKey(balloon)} balloon={balloon} />
          ))}
        </ul>
      </Card>
    </div>
  );
}
