import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  columnsOf,
  printable
} from "./shared.cli.terminal.mjs";
import {
  openTrackers,
  problemText
} from "./shared.cli.handlers.open-trackers.mjs";
import {
  askGit,
  boardResults,
  epicBranch,
  isOutstanding,
  listed,
  loadBoard,
  mayBeInGit,
  readyOnly,
  shellQuote,
  wipBranch
} from "./shared.base.at-most.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/epic/local/branch-work.ts
async function ownBranches(root) {
  if (!mayBeInGit(root)) return /* @__PURE__ */ new Set();
  const patterns = ["refs/heads/epicycle/", "refs/remotes/*/epicycle/**"];
  const listing = await askGit(root, ["for-each-ref", "--format=%(refname)", ...patterns]).catch(() => void 0);
  const nameOf = (ref) => ref.replace(/^refs\/heads\//, "").replace(/^refs\/remotes\/[^/]+\//, "remote:");
  return new Set(listing?.split("\n").map(nameOf));
}
async function runningElsewhere(root, epic, env) {
  const { findStateFolder } = await import("./engine.records.state-folder.mjs");
  const { liveRuns } = await import("./engine.records.live-runs.mjs");
  const folder = await findStateFolder(root, env);
  const runs = (await liveRuns(folder)).filter((run) => run.epic === epic && run.root !== folder.root);
  return new Set(runs.map(({ slug }) => slug));
}
async function workOn(root, epic, branches, env) {
  const { readLandings } = await import("./epic.landing.landings.mjs");
  const { findRemoteWork } = await import("./epic.local.remote-work.mjs");
  const branch = epicBranch(epic.name);
  const prefix = (await askGit(root, ["rev-parse", "--show-prefix"]))?.replace(/\/$/, "") ?? ".";
  const base = { name: await askGit(root, ["symbolic-ref", "--quiet", "--short", "HEAD"]) ?? "HEAD", commit: "HEAD" };
  const local = branches.has(branch) ? `refs/heads/${branch}` : void 0;
  const checkout = { root, prefix, epic: epic.name, base, local, loadEpic: async () => epic };
  const { ahead, obstacle } = await findRemoteWork(checkout);
  const landings = await readLandings(checkout, {
    epic: epic.name,
    base: "HEAD",
    tip: ahead?.commit ?? local ?? "HEAD"
  });
  const open = epic.stories.filter(({ status: status2 }) => status2 !== "DONE");
  const landed = open.filter(({ slug }) => landings.has(slug));
  const live = await runningElsewhere(root, epic.name, env);
  const running = open.filter(({ slug }) => !landings.has(slug) && live.has(slug));
  const saved = open.filter(
    ({ slug }) => !landings.has(slug) && !live.has(slug) && branches.has(wipBranch({ epic: epic.name, slug }))
  );
  return {
    epic: epic.name,
    branch: ahead?.name ?? branch,
    landed: landed.map(({ step }) => step),
    running: running.map(({ step }) => step),
    saved: saved.map(({ step }) => step),
    isFinished: open.filter(isOutstanding).every((story) => landed.includes(story)),
    obstacle: obstacle && {
      error: obstacle.error,
      landed: open.filter(({ slug }) => obstacle.landed.includes(slug)).map(({ step }) => step)
    }
  };
}
async function branchWork(root, epics, branches, env) {
  const hasBranch = ({ name }) => [epicBranch(name), `remote:${epicBranch(name)}`, `remote:${epicBranch(name, "run")}`].some(
    (each) => branches.has(each)
  );
  const found = [];
  for (const epic of epics.filter(hasBranch)) {
    if (epic.stories.every(({ status: status2 }) => status2 === "DONE")) continue;
    found.push(await workOn(root, epic, branches, env));
  }
  return found.filter(
    ({ landed, running, saved, obstacle }) => obstacle || landed.length + running.length + saved.length > 0
  );
}

// src/cli/branch-work.ts
function advice({ epic, branch, running, isFinished, obstacle }) {
  if (obstacle) return `${obstacle.error.message}. ${obstacle.error.fix}`;
  if (running.length > 0) return "Wait for that run to end.";
  if (isFinished) return `Accept it with \`git merge ${shellQuote(branch)}\`.`;
  return `Continue with \`epicycle run ${shellQuote(epic)}\`.`;
}
function branchWorkText(work) {
  const { epic, branch, landed, running, saved } = work;
  const facts = [
    landed.length > 0 && `landed on ${branch} and not merged here: ${listed(landed)}`,
    running.length > 0 && `being built now: ${listed(running)}`,
    saved.length > 0 && `begun and not landed: ${listed(saved)}`
  ].filter(Boolean);
  const details = facts.length > 0 ? ` (${facts.join("; ")})` : "";
  return `${epic} has work that this checkout lacks${details}. ${advice(work)}`;
}
function flightOf({ landed, running, saved, obstacle }, step) {
  if (landed.includes(step) || obstacle?.landed.includes(step)) return "landed: not merged here";
  if (running.includes(step)) return "being built now";
  return saved.includes(step) ? "begun: not landed" : void 0;
}
function withFlight(row, work) {
  const inFlight = flightOf(work, row.story.step);
  if (!inFlight || row.next.kind === "accept") return row;
  return { ...row, inFlight, result: { ...row.result, nextAction: advice(work) } };
}
function withBranchWork(board, works) {
  const epics = board.epics.map((each) => {
    const work = works.find(({ epic }) => epic === each.epic.name);
    return work ? { ...each, stories: each.stories.map((row) => withFlight(row, work)) } : each;
  });
  return { ...board, epics };
}

// src/cli/handlers/status.ts
var FORMATS = /* @__PURE__ */ new Map([
  ["table", async (board, look) => (await import("./cli.board-table.mjs")).boardTable(board, look)],
  ["markdown", async (board) => printable((await import("./plan.status-board.markdown.mjs")).boardMarkdown(board))],
  ["mermaid", async (board) => (await import("./plan.status-board.mermaid.mjs")).boardMermaid(board)]
]);
var status = async (invocation) => {
  const { format = "table", ready } = invocation.flags;
  const render = FORMATS.get(format);
  if (!render)
    throw usageError(
      `there is no format ${JSON.stringify(format)}`,
      "Use --format table, markdown or mermaid, or --json."
    );
  const { files, config, plans, trackersDir, runs } = await openTrackers(invocation, { isOneLook: true });
  const branches = ownBranches(invocation.root);
  const whole = await loadBoard(plans, invocation.args[0], { runs });
  const epics = whole.epics.map(({ epic }) => epic);
  const works = await branchWork(invocation.root, epics, await branches, process.env);
  const shown = invocation.json ? whole : withBranchWork(whole, works);
  const board = ready ? readyOnly(shown) : shown;
  const foldsFinished = process.stdout.isTTY === true && invocation.args[0] === void 0;
  const columns = columnsOf(process.stdout);
  const text = invocation.json ? "" : await render(board, { colors: invocation.colors, foldsFinished, columns });
  invocation.print(boardResults(board), () => text);
  for (const work of works) {
    const isForPeople = !invocation.json && format === "table";
    if (isForPeople) invocation.print(void 0, () => `
${printable(branchWorkText(work))}`);
    else invocation.warn(branchWorkText(work));
  }
  if (invocation.json || format === "mermaid")
    for (const problem of board.problems) invocation.warn(problemText(problem));
  if (board.epics.length + board.problems.length === 0) {
    const { explainNoPlan } = await import("./layouts.no-plan.mjs");
    invocation.warn(await explainNoPlan(files, { ...config, "trackers-dir": trackersDir }));
  }
  return 0;
};
export {
  status
};
