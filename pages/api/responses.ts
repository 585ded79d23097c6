// What the server sends. Times are milliseconds, since 1970 or since the contest's start. A test compiles real responses
// against these types, so each key that the server sends must be here.
import type { Explanation, Mistakes } from "./explanationResponses";

import type { Course, CourseProblem, Grid, MarksExport } from "./courseResponses";

export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RTE" | "CE" | "JE";

export interface ProblemLabel {
  id: string;
  label: string;
  name: string;
  rgb: string;
}

export interface Problem extends ProblemLabel {
  color: string;
  time_limit: number;
  language_time_limits: Record<string, number>;
  memory_mib: number;
  /** The name of one output file. It is empty unless the task is output-only. */
  output_example: string;
  paused: boolean;
  /** It changes whenever the problem is loaded again. */
  revision: number;
  progress?: "solved" | "tried";
  /** Only if there is a cap. */
  submissions_left?: number;
}

export interface Language {
  id: string;
  name: string;
  extensions: string[];
}

export interface ContestState {
  id: string;
  name: string;
  zone: string;
  created: number;
  now: number;
  start: number | null;
  duration: number;
  freezes_at: number | null;
  scoring: boolean;
  adds_subtasks: boolean;
  penalty: number;
  virtual: boolean;
  started: boolean;
  ended: boolean;
  frozen: boolean;
  thawed: boolean;
  finalized: boolean;
  role: "visitor" | "team" | "staff" | "jury";
  username: string;
  token: string;
  problems: Problem[];
  languages: Language[];
  printing: boolean;
  team_count: number;
  /** For the jury, the questions that have no answer. For others, the jury's messages. */
  messages: number;
  /** Only a course has this. */
  course?: { leaderboard: boolean };
  alerts?: Record<string, string>;
  errors?: number;
  /** Those that wait for the jury. */
  sign_ups?: number;
  team?: {
    id: string;
    name: string;
    own_start: number | null;
    extra_time: number;
    has_submitted: boolean;
    disqualified: boolean;
  };
}

export interface ProblemDetails {
  html: string;
  downloads: string[];
  samples: number;
  title: string;
  limits: string;
  language: string;
  languages: string[];
  form: { languages: string[]; templates: Record<string, string>; own_input: boolean };
  warnings?: string[];
}

export interface Result {
  verdict: Verdict;
  partial: boolean;
  score?: number;
  subtasks?: Record<string, number>;
}

export interface Submission {
  id: string;
  team: string;
  team_name: string;
  problem: string;
  language: string;
  time: number;
  contest_time: number;
  practice: boolean;
  ignored: boolean;
  result: Result | null;
  /** In a course, for a submission after the due time: the share of its points that it loses. */
  late_percent?: number;
  /** The student had read the editorial without solving the problem, so this earns nothing. */
  after_editorial?: boolean;
  proposed?: Result | null;
  outdated?: boolean;
  judging?: boolean;
}

export interface Excerpt {
  line: number;
  before: string;
  focus: string;
  after: string;
}

export interface TestCase {
  name: string;
  verdict: Verdict;
  ordinal?: number;
  /** A team may be told only the verdict. */
  cpu_ms?: number;
  memory_kib?: number;
  score?: number;
  fraction?: number;
  message?: string;
  expected?: Excerpt;
  got?: Excerpt;
  input?: string;
  answer?: string;
  interaction?: string;
  output?: string;
  errors?: string;
  hint?: string;
  downloads?: string[];
  /** For the jury: what the team sees of this test case. */
  team?: TestCase;
}

export interface Subtask {
  name: string;
  score: number;
  max_score?: number | null;
  verdict?: Verdict;
  partial?: boolean;
  message?: string;
}

export interface Report {
  message: string;
  cases: TestCase[];
  subtasks?: Subtask[];
  work_ms?: number;
  worker?: string;
}

export interface SubmissionDetails extends Submission {
  /** A program's files have their text, and output files only their size. */
  files: { name: string; text?: string; size?: string }[];
  /** The id of the team's previous submission to the same problem. */
  previous: string | null;
  report?: Report;
  proposed_report?: Report;
}

export interface SubmissionList {
  total: number;
  page: number;
  submissions: Submission[];
}

export interface SampleRun {
  problem: string;
  own_input: boolean;
  result?: Result;
  report?: Report;
}

/** `mark` is 1 if the problem is solved, and 2 if this team solved it first. An empty cell is 0. */
export type Cell = [tries: number, pending: number, score: number, minute: number, mark: 0 | 1 | 2] | 0;

export interface Row {
  id: string;
  name: string;
  organization: string;
  groups?: string[];
  guest?: boolean;
  rank: number;
  score: number;
  penalty: number;
  /** Teams with the same score, penalty and `last` share a rank. */
  last: number;
  cells: Cell[];
  /** Only the leaders of the contest and of each group have these. */
  gains?: [minute: number, gain: number][];
}

export interface Scoreboard {
  scoring: boolean;
  frozen: boolean;
  groups: string[];
  problems: ProblemLabel[];
  rows: Row[];
  /** Names this version, so that the next request can ask for the changes since it. */
  tag?: string;
}

/** The rows that have changed, from the top, each with its new index. The other rows keep their order. */
export interface ScoreboardChanges {
  tag: string;
  frozen: boolean;
  changes: { place: number; row: Omit<Row, "rank"> }[];
}

/** The team in the row `from` gets its verdicts for one problem. Its row becomes `row`, and moves to `to`. */
export interface ResolverStep {
  problem: number;
  from: number;
  to: number;
  row: Row;
}

/** As in the CLICS API. */
export interface Award {
  id: string;
  citation: string;
  team_ids: string[];
}

/** The frozen scoreboard, and the way to the final one. */
export interface Resolution extends Scoreboard {
  steps: ResolverStep[];
  awards: Award[];
}

export interface Balloon {
  team: string;
  name: string;
  seat: string;
  problem: string;
  minute: number;
  first: boolean;
  delivered: boolean;
}

export interface Clarification {
  id: string;
  from_team_id: string | null;
  to_team_id: string | null;
  reply_to_id: string | null;
  problem_id: string | null;
  text: string;
  time: string;
  contest_time: string;
}

export interface ApiTeam {
  id: string;
  name: string;
  label: string;
  organization_id: string | null;
  group_ids?: string[];
  hidden: boolean;
}

export interface Queue {
  judges: number;
  count: number;
  waiting: Submission[];
  errors: Submission[];
  outdated: Record<string, number>;
  late: number;
  /** After the end, a sentence for each team whose extra time is still running. */
  competing: string[];
}

export interface Standing {
  rank: number;
  score: number;
  penalty: number;
}

export interface RankChange {
  name: string;
  before: Standing;
  after: Standing;
}

export interface Rejudging {
  total: number;
  waiting: number;
  /** The paused problems for which it waits. */
  paused: string[];
  changed: number;
  changes: Submission[];
  moves: RankChange[];
}

export interface Account {
  username: string;
  type: string;
  team?: string;
  name?: string;
  organization?: string;
  groups?: string[];
  seat?: string;
  identifiers?: string[];
  extra_time?: number;
  hidden?: boolean;
  disqualified?: boolean;
  submissions?: number;
}

export type SignUpMode = "closed" | "approval" | "open";

export interface SignUp {
  username: string;
  name: string;
  organization: string;
}

export interface SignUps {
  mode: SignUpMode;
  key: string;
  /** The server's addresses for other computers. */
  urls: string[];
  waiting: SignUp[];
}

export interface PrintJob {
  id: number;
  team: string;
  name: string;
  seat: string;
  filename: string;
  pages: number;
  time: number;
  status: "waiting" | "printed" | "failed" | "delivered";
  error: string;
}

export interface ChecklistItem {
  title: string;
  status: "ok" | "warning" | "pending";
  texts: string[];
  /** The jury's tab that has the details. It may be empty. */
  tab: string;
}

export interface LogEntry {
  time: number;
  actor: string;
  kind: string;
  text: string;
}

export interface Machine {
  name: string;
  sandbox: string;
  architecture: string;
  speed: number;
  judges: number;
  languages: Record<string, { version: string; definition: string }>;
}

export interface Worker extends Machine {
  address: string;
  stage: "preparing" | "ready" | "offline" | "leaving";
  problems: number;
  trouble: string;
  /** The ids of submissions. A sample run is 0. */
  judging: number[];
  judged: number;
  failed: number;
}

export interface Workers {
  enabled: boolean;
  nats: boolean;
  /** It is measured only if there are workers to compare it with. */
  server: Machine | null;
  own_judges: number;
  /** What is being judged, on any machine. */
  in_progress: number[];
  workers: Worker[];
  differences: string[];
}

export interface CheckedSolution {
  name: string;
  language: string;
  expected: "fast" | "slow";
  time: number | null;
  time_limit: number;
  status: "ok" | "skipped" | "near_limit" | "passes" | "too_slow" | "fails";
  message: string;
}

export interface TimeLimit {
  problem: string;
  time_limit: number;
  origin: "stated" | "inferred" | "fitted";
  stated_limit: number | null;
  is_changing: boolean;
  check: {
    has_warnings: boolean;
    fitted_limit: number | null;
    is_fit_better: boolean;
    error: string;
    solutions: CheckedSolution[];
  } | null;
}

export interface Preview {
  effects: string[];
  warnings: string[];
  moves: RankChange[];
  duration: number;
}

export interface Password {
  username: string;
  password: string;
}

/** The response to GET, by the route's pattern. */
export interface GetResponses {
  "/site/state": ContestState;
  "/site/problems/{}": ProblemDetails;
  "/site/best/{}": Subtask[];
  "/site/submissions": SubmissionList;
  "/site/submissions/{}": SubmissionDetails;
  "/site/submissions/{}/explanation": Explanation;
  "/site/mistakes/{}": Mistakes;
  "/site/try": SampleRun | null;
  "/site/board": Scoreboard | ScoreboardChanges;
  "/site/reveal": Resolution | { waiting: string[] };
  "/site/course": Course;
  "/site/course/{}": CourseProblem;
  "/site/jury/grid": Grid;
  "/site/balloons": Balloon[];
  "/site/printing": { automatic: boolean; jobs: PrintJob[] };
  "/site/printing/{}": { pages: string[] };
  "/site/sign-up": { mode: SignUpMode };
  "/site/jury/sign-ups": SignUps;
  "/site/jury/checklist": ChecklistItem[];
  "/site/jury/queue": Queue;
  "/site/jury/outstanding": { obstacles: string[]; outdated: string[] };
  "/site/jury/rejudging": Rejudging;
  "/site/jury/teams": Account[];
  "/site/jury/log": LogEntry[];
  "/site/jury/workers": Workers;
  "/site/jury/time-limits": TimeLimit[];
  "/site/clarifications": Clarification[];
  "/api/contests/{}/teams": ApiTeam[];
}

/** The response to POST. It is `unknown` where the pages do not read it. */
export interface PostResponses {
  "/site/sign-in": unknown;
  "/site/sign-out": unknown;
  "/site/sign-up": { waiting: boolean };
  "/site/printing": { id: number };
  "/site/printing/{}": unknown;
  "/site/password": unknown;
  "/site/course/{}/hint": unknown;
  "/site/course/{}/editorial": unknown;
  "/site/jury/marks": MarksExport;
  "/site/own-start": unknown;
  "/site/submissions/{}/explanation": unknown;
  "/site/mistakes/{}": unknown;
  "/site/try": unknown;
  "/site/balloons": unknown;
  "/site/jury/{}": unknown;
  "/site/jury/teams": Password;
  "/site/jury/password": Password;
  "/site/jury/preview/{}": Preview;
  "/site/jury/preview/fit": { effects: string[]; has_begun: boolean };
  "/api/contests/{}/clarifications": unknown;
  "/api/contests/{}/submissions": { id: string; [key: string]: unknown };
}
