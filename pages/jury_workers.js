// The jury's view of the machines that judge.
import {get, liveView} from "./api.js";
import {card, h, table} from "./dom.js";

const stages = {
  preparing: ["Preparing", "part"],
  ready: ["Ready", "AC"],
  offline: ["Cannot reach NATS", "WA"],
  leaving: ["Stopping", "part"],
};

const link = (id) => [" ", id === 0 ? "a sample run" : h("a", {href: `/submissions/${id}`}, `#${id}`)];

function machineState({stage, judging, trouble}) {
  if (!stage) return h("span.badge.AC", "Ready");
  return [h(`span.badge.${stages[stage][1]}`, stages[stage][0]), judging.map(link), trouble && h("p.dim", trouble)];
}

function row(machine) {
  const compilers = Object.entries(machine.languages).map(([id, {version}]) => h("div", h("code", id), " ", h("small", version)));
  return [[machine.name, machine.address && h("div", h("small", machine.address))], machineState(machine), machine.judges,
    machine.stage && [String(machine.judged), machine.failed > 0 && h("small.mark", `${machine.failed} failed`)],
    `${machine.sandbox}, ${machine.architecture}`, machine.speed, compilers];
}

function machineTable({enabled, server, workers}) {
  if (!enabled) {
    return h("p", "Only the server is judging. To add machines, serve the contest with ", h("code", "--nats"), ", and run ",
      h("code", "judge worker"), " on each.");
  }
  return [table(["Machine", "State", "Parallel jobs", "Judged", "Sandbox", "Speed", "Compilers"], [server, ...workers].filter(Boolean).map(row),
    "No worker is connected."),
  h("p.dim", "Speed is in millions of steps per second of a fixed loop. To add a machine, copy worker.yaml from the contest's folder to it, and run ",
    h("code", "judge worker worker.yaml"), ".")];
}

export const workersTab = async () => card("Judging machines", await liveView(() => get("/site/jury/workers"), machineTable));
