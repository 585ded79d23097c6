import { address } from "../api/client";
import { useLive } from "../api/live";
import { useContest } from "../api/session";
import { useStore } from "../api/store";
import { pathTo } from "../app/router";
import { Unavailable } from "../app/Unavailable";
import { Card, Heading } from "../components/layout";
import { ProblemChip } from "../components/ProblemChip";
import { HelpCards } from "../course/HelpCards";
import { LessonCard } from "../course/LessonCard";
import { WorkCard } from "../course/WorkCard";
import { SubmissionTable } from "../submissions/SubmissionTable";
import { SubtaskTable } from "../submissions/SubtaskTable";
import { OutputsCard } from "./OutputsCard";
import { SolutionCard } from "./SolutionCard";
import { Statement } from "./Statement";
import { statementLanguage } from "./statementLanguage";

function OwnResults({ problem }: { problem: string }): JSX.Element {
  const addsSubtasks = useContest().adds_subtasks;
  const submissions = useLive(address("/site/submissions", "", { problem })).data?.submissions;
  const best = useLive(addsSubtasks ? address("/site/best/{}", problem) : null).data ?? [];
  return (
    <>
      {best.length > 0 && (
        <Card title="Your best score on each subtask">
          <SubtaskTable subtasks={best} hasTotal />
        </Card>
      )}
      <Card title="Your submissions">
        {submissions && <SubmissionTable submissions={submissions} columns={["id", "time", "result"]} />}
      </Card>
    </>
  );
}

export function ProblemPage({ parameter: id }: { parameter: string }): JSX.Element | null {
  const state = useContest();
  const problem = state.problems.find((known) => known.id === id);
  const revision = problem?.revision ?? 0;
  const language = useStore(statementLanguage);
  const { data: details, error } = useLive(address("/site/problems/{}", id, { language }), { revision });
  const work = useLive(state.course ? address("/site/course/{}", id) : null).data;
  if (details === undefined || problem === undefined) return <Unavailable error={error} />;
  return (
    <>
      <Heading title={problem.name} icon={<ProblemChip problem={problem} />}>
        {state.role === "jury" && (
          <a className="button small" href={pathTo("mistakes", id)}>
            Common mistakes
          </a>
        )}
      </Heading>
      {problem.paused && (
        <p className="note">The jury has paused judging of this problem. You can still submit, and your time counts.</p>
      )}
      <div className={state.team ? "split" : "reading"}>
        <div className="stack">
          {work?.lesson_html && <LessonCard html={work.lesson_html} />}
          <Statement problem={id} revision={revision} details={details} />
          {work && <HelpCards work={work} />}
        </div>
        {state.team && (
          <div className="stack">
            {work && <WorkCard work={work} />}
            {problem.submissions_left !== undefined && (
              <p className="note">Submissions left for this problem: {problem.submissions_left}</p>
            )}
            {problem.output_example ? (
              <OutputsCard problem={problem} />
            ) : (
              <SolutionCard problem={problem} details={details} />
            )}
            <OwnResults problem={id} />
          </div>
        )}
      </div>
    </>
  );
}
