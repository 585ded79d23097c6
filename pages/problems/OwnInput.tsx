import { useDraft } from "../api/drafts";
import { Button, Field } from "../components/forms";

interface OwnInputProps {
  problem: string;
  onRun: (input: string) => Promise<void>;
}

/** A box for an input of the team's own, which is kept like a draft. */
export function OwnInput({ problem, onRun }: OwnInputProps): JSX.Element {
  const [input, updateInput] = useDraft(`input ${problem}`, "");
  return (
    <details className="own-input">
      <summary>Use your own input</summary>
      <Field label="Input">
        <textarea
          className="data"
          name="input"
          rows={5}
          spellCheck={false}
          value={input}
          onChange={({ target }) => updateInput(() => target.value)}
        />
      </Field>
      <div className="actions">
        <Button action={() => onRun(input)}>Run on this input</Button>
      </div>
    </details>
  );
}
