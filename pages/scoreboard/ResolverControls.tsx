// The resolver's keys and buttons.
import { type FormEvent, type ReactNode, useEffect } from "react";
import { Button, formValues, Select } from "../components/forms";
import { type Position, speeds } from "./resolverPosition";

function useKeys({ next, back, skip, togglePlaying, speed, setSpeed }: Position, toggleProjected: () => void): void {
  useEffect(() => {
    const changeSpeed = (change: number) => () => setSpeed(speeds[speeds.indexOf(speed) + change] ?? speed);
    // End and Home would scroll to rows that the audience has not come to yet.
    const ignore = (): void => undefined;
    const actions: Record<string, () => void> = {
      " ": next,
      arrowright: next,
      pagedown: next,
      arrowleft: back,
      pageup: back,
      p: togglePlaying,
      s: skip,
      f: toggleProjected,
      "+": changeSpeed(1),
      "=": changeSpeed(1),
      "-": changeSpeed(-1),
      end: ignore,
      home: ignore,
    };
    const onKey = (event: KeyboardEvent): void => {
      const action = actions[event.key.toLowerCase()];
      if (action === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
      if (event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      // On a projector, the controls would stay visible while one of them has the focus.
      document.querySelector<HTMLElement>(".projector .controls :focus")?.blur();
      if (!event.repeat) action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [next, back, skip, togglePlaying, speed, setSpeed, toggleProjected]);
}

function RankBox({ goToRank }: Pick<Position, "goToRank">): JSX.Element {
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = event.currentTarget;
    goToRank(Number(formValues(form).rank));
    form.reset();
    form.querySelector("input")?.blur();
  };
  const label = "Go to rank";
  return (
    <form className="not-on-phones" onSubmit={submit}>
      <input className="search" name="rank" type="number" min={1} required aria-label={label} placeholder={label} />
    </form>
  );
}

interface ResolverControlsProps {
  position: Position;
  /** How far the resolver has come, or null at its end. */
  progress: string | null;
  isProjected: boolean;
  toggleProjected: () => void;
  /** More buttons. */
  children?: ReactNode;
}

export function ResolverControls(props: ResolverControlsProps): JSX.Element {
  const { position, progress, isProjected, toggleProjected, children } = props;
  useKeys(position, toggleProjected);
  return (
    <div className="actions controls">
      <small aria-live="polite">{progress ?? "All results are shown"}</small>
      {children}
      <RankBox goToRank={position.goToRank} />
      <Select
        className="search not-on-phones"
        aria-label="Speed"
        title="Keys: + and -"
        value={position.speed}
        options={speeds.map((speed) => [String(speed), `Speed ${speed}×`])}
        onChoose={(speed) => position.setSpeed(Number(speed))}
      />
      <Button title="Key: ←" action={position.back}>
        Back
      </Button>
      {progress === null ? (
        <Button action={position.restart}>Start again</Button>
      ) : (
        <>
          <Button title="Shows the next announcement at once. Key: S" action={position.skip}>
            Skip
          </Button>
          <Button title="Goes on by itself, up to the next announcement. Key: P" action={position.togglePlaying}>
            {position.isPlaying ? "Pause" : "Play"}
          </Button>
          <Button title="Key: Space or →" className="primary" action={position.next}>
            Next
          </Button>
        </>
      )}
      <Button title="Key: F" className="not-on-phones" action={toggleProjected}>
        {isProjected ? "Leave full screen" : "Full screen"}
      </Button>
    </div>
  );
}
