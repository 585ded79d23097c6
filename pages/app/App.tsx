import { PasswordPage } from "../account/PasswordPage";
import { SignInPage } from "../account/SignInPage";
import { SignUpPage } from "../account/SignUpPage";
import { useContest } from "../api/session";
import { BalloonsPage } from "../balloons/BalloonsPage";
import { ClarificationsPage } from "../clarifications/ClarificationsPage";
import { Dialogs } from "../components/Dialog";
import { ContestName } from "../components/layout";
import { Toasts } from "../components/Toasts";
import { MistakesPage } from "../explanations/MistakesPage";
import { CoursePage } from "../course/CoursePage";
import { MarksPage } from "../course/MarksPage";
import { ReturnMarksPage } from "../course/ReturnMarksPage";
import { StudentPage } from "../course/StudentPage";
import { JuryPage } from "../jury/JuryPage";
import { PrintingPage } from "../printing/PrintingPage";
import { PrintoutPage } from "../printing/PrintoutPage";
import { ProblemPage } from "../problems/ProblemPage";
import { ProblemsPage } from "../problems/ProblemsPage";
import { ResolverPage } from "../scoreboard/ResolverPage";
import { ScoreboardPage } from "../scoreboard/ScoreboardPage";
import { SubmissionPage } from "../submissions/SubmissionPage";
import { SubmissionsPage } from "../submissions/SubmissionsPage";
import { Header } from "./Header";
import { Notifications } from "./Notifications";
import { findPage, focusContent, type PageName, usePath } from "./router";

const HomePage = (): JSX.Element => (useContest().course ? <CoursePage /> : <ProblemsPage />);

const pages: Record<PageName, (props: { parameter: string }) => JSX.Element | null> = {
  problems: HomePage,
  signIn: SignInPage,
  signUp: SignUpPage,
  problem: ProblemPage,
  submissions: SubmissionsPage,
  submission: SubmissionPage,
  submissionAsInDomjudge: SubmissionPage,
  mistakes: MistakesPage,
  scoreboard: ScoreboardPage,
  resolver: ResolverPage,
  clarifications: ClarificationsPage,
  password: PasswordPage,
  marks: MarksPage,
  student: StudentPage,
  returnMarks: ReturnMarksPage,
  balloons: BalloonsPage,
  printing: PrintingPage,
  printout: PrintoutPage,
  jury: JuryPage,
  juryTab: JuryPage,
};

export function App(): JSX.Element {
  const path = usePath();
  const { page, parameter } = findPage(path) ?? { page: "problems" as const, parameter: "" };
  const Page = pages[page];
  return (
    <ContestName.Provider value={useContest().name}>
      <button className="skip" onClick={focusContent}>
        Skip to the content
      </button>
      <Header page={page} />
      <main tabIndex={-1}>
        <Page key={path} parameter={parameter} />
      </main>
      <Notifications />
      <Toasts />
      <Dialogs />
    </ContestName.Provider>
  );
}
