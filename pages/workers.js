// The jury's view of the machines that judge.
import {card, h, table} from "./dom.js";
import {get, live} from "./server.js";

const stages = {
  preparing: ["Preparing", "part"],
  ready: ["Ready", "AC"],
  offline: ["Cannot reach NATS", "WA"],
  leaving: ["Stopping", "part"],
};

const link = (id) => [" ", id === 0 ? "a try" : h("a", {href: `/submissions/${id}`}, `#${id}`)];

function stateOf({stage, judging, trouble}) {
  if (!stage) return h("span.badge.AC", "Ready");
  return [h(`span.badge.${stages[stage][1]}`, stages[stage][0]), judging.map(link), trouble && h("p.dim", trouble)];
}

function row(one) {
  const compilers = Object.entries(one.languages).map(([id, {version}]) => h("div", h("code", id), " ", h("small", version)));
  return [[one.name, one.address && h("div", h("small", one.address))], stateOf(one), one.judges,
    one.stage && [String(one.judged), one.failed > 0 && h("small.mark", `${one.failed} failed`)],
    `${one.sandbox}, ${one.architecture}`, one.speed, compilers];
}

function machines({enabled, server, workers}) {
  if (!enabled) {
    return h("p", "The server judges alone. To add machines, serve the contest with ", h("code", "--nats"), ", and run ",
      h("code", "judge worker"), " on each.");
  }
  return [table(["Machine", "State", "At once", "Judged", "Sandbox", "Speed", "Compilers"], [server, ...workers].filter(Boolean).map(row),
    "No worker is connected."),
  h("p.dim", "Speed is in millions of steps a second of a fixed loop. To add a machine, copy worker.yaml from the contest's folder to it, and run ",
    h("code", "judge worker worker.yaml"), ".")];
}

export const workersTab = async () => card("Machines that judge", await live(() => get("/site/jury/workers"), machines));
