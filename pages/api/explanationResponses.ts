// The responses about the explanations of failures.
import type { Verdict } from "./responses";

/** A line of the submission, and what is wrong there. The line is 0 if it is not known. */
export interface ExplainedLine {
  file: string;
  line: number;
  code: string;
  message: string;
}

export interface Timing {
  tokens: number;
  cpu_ms: number;
  cut_off: boolean;
}

export interface ExplanationReport {
  outcome: "counterexample" | "large_input" | "slow" | "nothing";
  verdict: Verdict | "";
  input: string;
  is_sample: boolean;
  expected: string | null;
  has_other_answers: boolean;
  output: string;
  message: string;
  errors: string;
  crash: ExplainedLine | null;
  timings: Timing[];
  growth: string;
  warnings: ExplainedLine[];
  notes: string[];
}

export type Explanation =
  | { status: "none" | "unsupported" | "offered" | "waiting" }
  | { status: "failed"; error: string }
  | { status: "done"; report: ExplanationReport };

export interface MistakeGroup {
  kind: ExplanationReport["outcome"] | "waiting" | "failed" | "unexplained";
  input?: string;
  expected?: string | null;
  growth?: string;
  submissions: { id: string; team_name: string; verdict: Verdict; output: string }[];
}

export interface Mistakes {
  supported: boolean;
  groups: MistakeGroup[];
}
