// What the server sends about a course. responses.ts lists the routes.

/** One student's work on one problem. */
export interface Work {
  id: string;
  label: string;
  name: string;
  set: string;
  /** The full mark. */
  points: number;
  opens: number | null;
  /** With the student's extension. */
  due: number | null;
  extended: boolean;
  /** Such as "10%/day". */
  late_penalty: string;
  /** What a submission would lose if it were sent now. */
  late_percent_now: number;
  mark: number;
  /** What the submissions give, even if the teacher has overridden the mark. */
  earned: number;
  late_percent: number;
  overridden: boolean;
  /** A submission that has no verdict yet may change the mark. */
  provisional: boolean;
  solved: boolean;
  submissions: number;
  /** These two are ids of submissions. */
  counted: string | null;
  latest: string | null;
  comment: string;
  hints_seen: number;
  hint_count: number;
  editorial_read: number | null;
  /** The student read the editorial without having solved the problem, so later work earns nothing. */
  gave_up: boolean;
  counts_last: boolean;
}

export interface ProblemSet {
  name: string;
  next_opening: number | null;
  /** A student gets only those that have opened. */
  problems: Work[];
}

export interface Course {
  /** The student's. */
  name: string;
  count: "best" | "last";
  sets: ProblemSet[];
}

export interface CourseProblem extends Work {
  lesson_html: string;
  /** The HTML of those that the student has seen. */
  hints: string[];
  editorial: "none" | "locked" | "available" | "costly" | "open";
  editorial_html: string;
  editorial_pdf: boolean;
}

/** The flags are letters: solved, stuc(k), provisional, late, overridden, comment, editorial and e(x)tension. An empty cell is 0. */
export type GridCell = [mark: number, submissions: number, flags: string] | 0;

export interface GridProblem {
  id: string;
  label: string;
  name: string;
  set: string;
  points: number;
}

export interface GridStudent {
  id: string;
  name: string;
  username: string;
  groups: string[];
  /** It is false for a hidden or disqualified student. */
  ranked: boolean;
  cells: GridCell[];
}

export interface Grid {
  problems: GridProblem[];
  students: GridStudent[];
}

export interface ExportedMark {
  name: string;
  username: string;
  mark: number | null;
  note: string;
}

export interface MarksExport {
  full_mark: number;
  problems: string[];
  students: ExportedMark[];
  /** The students who are in no row of the roster. */
  unplaced: ExportedMark[];
  warnings: string[];
  /** How many failures in the feedback have no explanation, and how many of those wait for one. */
  unexplained: number;
  being_explained: number;
  files: { name: string; base64: string }[];
}
