// The start of a contest's pages.
import { createRoot } from "react-dom/client";
import { loadState, sleep } from "../api/client";
import { listenForUpdates } from "../api/live";
import { followOtherTabs } from "../api/session";
import { ignoreDoubleTaps } from "../components/forms";
import { followTheme } from "../components/theme";
import { App } from "./App";
import { followLinks } from "./router";
import "../templates/statement.css";
import "../styles/base.css";
import "../styles/explanations.css";
import "../styles/course.css";
import "../styles/printing.css";
import "../styles/problems.css";
import "../styles/scoreboard.css";

const tryToLoadState = (): Promise<boolean> =>
  loadState().then(
    () => true,
    () => false,
  );

async function start(element: HTMLElement): Promise<void> {
  const root = createRoot(element);
  followTheme();
  while (!(await tryToLoadState())) {
    root.render(
      <p className="banner" role="alert">
        The server cannot be reached. This page will load when it is back.
      </p>,
    );
    await sleep(2000);
  }
  followOtherTabs();
  followLinks();
  ignoreDoubleTaps();
  listenForUpdates();
  root.render(<App />);
}

void start(document.getElementById("root") ?? document.body);
