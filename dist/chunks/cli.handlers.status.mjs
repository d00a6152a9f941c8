import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  problemText
} from "./shared.plan.status-board.wording.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  boardResults,
  loadBoard,
  readyOnly
} from "./shared.plan.status-board.status-board.mjs";
import "./shared.plan.graph.cycles.mjs";
import "./shared.base.at-most.mjs";
import {
  askGit
} from "./shared.git.run-git.mjs";
import {
  openTrackers
} from "./shared.cli.handlers.open-trackers.mjs";
import {
  epicBranch,
  isOutstanding,
  listed,
  shellQuote,
  wipBranch
} from "./shared.base.config.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/epic/local/branch-work.ts
async function ownBranches(root) {
  const listing = askGit(root, ["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads/epicycle/"]);
  return new Set((await listing.catch(() => void 0))?.split("\n"));
}
async function workOn(root, epic, branches) {
  const { readLandings } = await import("./epic.local.survey-branch.mjs");
  const branch = epicBranch(epic.name);
  const prefix = (await askGit(root, ["rev-parse", "--show-prefix"]))?.replace(/\/$/, "") ?? ".";
  const landings = await readLandings({ root, prefix }, { epic: epic.name, base: "HEAD", tip: `refs/heads/${branch}` });
  const open = epic.stories.filter(({ status: status2 }) => status2 !== "DONE");
  const landed = open.filter(({ slug }) => landings.has(slug));
  const saved = open.filter(({ slug }) => !landings.has(slug) && branches.has(wipBranch({ epic: epic.name, slug })));
  return {
    epic: epic.name,
    branch,
    landed: landed.map(({ step }) => step),
    saved: saved.map(({ step }) => step),
    isFinished: open.filter(isOutstanding).every((story) => landed.includes(story))
  };
}
async function branchWork(root, epics, branches) {
  const found = [];
  for (const epic of epics.filter(({ name }) => branches.has(epicBranch(name)))) {
    found.push(await workOn(root, epic, branches));
  }
  return found.filter(({ landed, saved }) => landed.length + saved.length > 0);
}

// src/cli/branch-work.ts
function branchWorkText({ epic, branch, landed, saved, isFinished }) {
  const facts = [
    landed.length > 0 && `landed on ${branch} and not merged here: ${listed(landed)}`,
    saved.length > 0 && `begun and not landed: ${listed(saved)}`
  ];
  const advice = isFinished ? `Accept it with \`git merge ${shellQuote(branch)}\`.` : `Continue with \`epicycle run ${shellQuote(epic)}\`.`;
  return `${epic} has work that this checkout lacks (${facts.filter(Boolean).join("; ")}). ${advice}`;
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
  const { files, config, plans, trackersDir, runs } = await openTrackers(invocation);
  const branches = ownBranches(invocation.root);
  const whole = await loadBoard(plans, invocation.args[0], { runs });
  const board = ready ? readyOnly(whole) : whole;
  const foldsFinished = process.stdout.isTTY === true && invocation.args[0] === void 0;
  const text = invocation.json ? "" : await render(board, { colors: invocation.colors, foldsFinished });
  invocation.print(boardResults(board), () => text);
  const epics = whole.epics.map(({ epic }) => epic);
  for (const work of await branchWork(invocation.root, epics, await branches)) {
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
