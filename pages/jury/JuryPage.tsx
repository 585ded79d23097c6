import { RequestError } from "../api/client";
import { contestOrCourse, useContest } from "../api/session";
import { pathTo } from "../app/router";
import { Unavailable } from "../app/Unavailable";
import { Heading } from "../components/layout";
import { ChecklistTab } from "./ChecklistTab";
import { LogTab } from "./LogTab";
import { OverviewTab } from "./OverviewTab";
import { RejudgeTab } from "./RejudgeTab";
import { TeamsTab } from "./TeamsTab";
import { TimeLimitsTab } from "./TimeLimitsTab";
import { WorkersTab } from "./WorkersTab";

const overview = { name: "", title: "Overview", Content: OverviewTab };
const tabs = [
  overview,
  { name: "checklist", title: "Checklist", Content: ChecklistTab },
  { name: "time-limits", title: "Time limits", Content: TimeLimitsTab },
  { name: "teams", title: "Teams", Content: TeamsTab },
  { name: "rejudging", title: "Rejudge", Content: RejudgeTab },
  { name: "workers", title: "Workers", Content: WorkersTab },
  { name: "log", title: "Log", Content: LogTab },
];

export function JuryPage({ parameter }: { parameter: string }): JSX.Element | null {
  const { role, sign_ups: signUps = 0 } = useContest();
  if (role !== "jury")
    return (
      <Unavailable
        error={
          new RequestError(
            `Only the ${contestOrCourse("jury", "teacher")} can see this.`,
            role === "visitor" ? 401 : 403,
          )
        }
      />
    );
  const chosen = tabs.find(({ name }) => name === parameter) ?? overview;
  return (
    <>
      <Heading title={contestOrCourse("Jury", "Manage")}>
        <nav aria-label="The jury's pages">
          {tabs.map(({ name, title }) => (
            <a
              key={name}
              href={name ? pathTo("juryTab", name) : pathTo("jury")}
              aria-current={name === chosen.name ? "page" : undefined}
            >
              {name === "teams" ? contestOrCourse(title, "Students") : title}
              {name === "teams" && signUps > 0 && <span className="count">{signUps}</span>}
            </a>
          ))}
        </nav>
      </Heading>
      <chosen.Content />
    </>
  );
}
