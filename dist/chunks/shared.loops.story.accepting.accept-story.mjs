import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  doubtedDoneRefusal
} from "./shared.loops.story.accepting.doubted-done.mjs";
import {
  planDone,
  verifyRefusal
} from "./shared.plan.gate.done-refusals.mjs";
import {
  runShell,
  withEpicLocked
} from "./shared.loops.story.judging.neighbours.mjs";
import {
  resolveSettings
} from "./shared.loops.story.settings.mjs";
import {
  formatDuration
} from "./shared.base.duration.mjs";
import {
  localRuns,
  openRecords,
  presentOnDisk
} from "./shared.engine.records.local-runs.mjs";
import {
  markValue
} from "./shared.engine.records.evidence.mjs";
import {
  applyEdits
} from "./shared.base.atomic-write.mjs";
import {
  findRepository
} from "./shared.engine.records.state-folder.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  CONFIG_PATH,
  homeFolder,
  isWithin,
  loadStory,
  readActiveClaim
} from "./shared.base.at-most.mjs";
import {
  EpicycleError
} from "./shared.base.errors.mjs";

// src/plan/gate/mark-done.ts
async function withLockedPlan(disk, plans, request, use) {
  return withEpicLocked(disk, await plans.load(request.epic), async () => {
    const plan = await planDone(plans, request);
    if (plan.refusal) throw plan.refusal;
    use(plan);
    return plan;
  });
}
async function markDone(disk, plans, request) {
  const { verify, force } = request;
  const needsVerify = ({ standing }) => !!verify && !force && standing?.name === "changed-since";
  const plan = await withLockedPlan(disk, plans, request, (first) => {
    if (!needsVerify(first)) applyEdits(disk, first.edits);
  });
  if (!verify || !plan.standing || !needsVerify(plan)) return plan;
  const failure = await verify(plan);
  if (failure) throw verifyRefusal(plan, plan.standing, failure);
  return withLockedPlan(disk, plans, request, ({ edits }) => applyEdits(disk, edits));
}

// src/loops/story/accepting/trusted-config.ts
function hasRewritten({ open, root, oversteps }, config, present) {
  const isUnjudged = open && !open.neighboursJudged && root === present.root;
  if (isUnjudged && present.isTouchedSince(open, CONFIG_PATH)) return true;
  const says = markValue(JSON.stringify(config));
  return oversteps.some(({ marks }) => marks.some(({ target, value }) => target === CONFIG_PATH && value === says));
}
function requireTrustedConfig(unsettled, config, present) {
  const run = unsettled.find((each) => hasRewritten(each, config, present));
  if (!run) return;
  throw new EpicycleError({
    code: "RUN_NOT_APPROVED",
    exitCode: 1,
    message: `the story has changed since its approval, and cannot be verified with a config that run ${run.id} may have rewritten`,
    fix: `Put the config back, or run \`epicycle converge\` on the story, which says how. To accept the story anyway, use --force.`,
    file: CONFIG_PATH
  });
}

// src/loops/story/accepting/verify-story.ts
import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
function existingWorktrees(file, { root, env }) {
  const named = readActiveClaim(file)?.worktrees ?? [];
  const withHome = named.map(({ path }) => path.replace(/^~(?=\/)/, () => homeFolder(env)));
  const folders = new Set(withHome.map((path) => resolve(root, path)));
  return [...folders].filter((folder) => !isWithin(folder, root) && existsSync(join(folder, ".git")));
}
async function verifyFolders(root, worktrees) {
  const home = await findRepository(root);
  if (!home || worktrees.length === 0) return [root];
  const folders = /* @__PURE__ */ new Set();
  for (const worktree of worktrees) {
    const isTwin = (await findRepository(worktree))?.commonDir === home.commonDir;
    folders.add(isTwin ? join(worktree, relative(home.top, root)) : root);
  }
  return [...folders];
}
async function verifyStory(file, options) {
  const { command, root, timeoutMs } = options;
  const worktrees = existingWorktrees(file, options);
  const env = { ...options.env, EPICYCLE_WORKTREES: worktrees.join("\n") };
  const overtime = AbortSignal.timeout(timeoutMs);
  const signal = options.signal ? AbortSignal.any([options.signal, overtime]) : overtime;
  for (const cwd of await verifyFolders(root, worktrees)) {
    const { exitCode, aborted, lastLines } = await runShell(command, { cwd, env, signal });
    if (exitCode === 0 && !aborted) continue;
    let ending = `exited with ${exitCode}`;
    if (aborted) ending = overtime.aborted ? `ran over its ${formatDuration(timeoutMs)}` : "was interrupted";
    const place = cwd === root ? "" : ` in ${cwd}`;
    return { what: `\`${oneLine(command)}\` ${ending}${place}`, lastLines };
  }
  return void 0;
}

// src/loops/story/accepting/accept-story.ts
function doneResult({ edits, ready, standing, warnings }) {
  return { changed: edits.map(({ path }) => path), ready, standing: standing?.name ?? null, warnings };
}
function verifierFor({ files, config, env, signal, verify, onVerify }) {
  const { verify: command, passTimeoutMs } = resolveSettings({ verify }, config.converge);
  return async ({ file }) => {
    if (verify === void 0) {
      const { folder, ledger } = await openRecords(files.root, env);
      requireTrustedConfig(ledger.unsettled(), config, presentOnDisk(folder.root));
    }
    if (command === void 0) return void 0;
    onVerify?.();
    return verifyStory(file, { command, root: files.root, env, timeoutMs: passTimeoutMs, signal });
  };
}
async function acceptStory(request) {
  const { files, plans, env, epic, story, force } = request;
  const runs = localRuns(files.root, env);
  const marking = markDone(files, plans, { epic, story, force, runs: runs.lookup, verify: verifierFor(request) });
  const plan = await marking.catch(async (error) => {
    if (!(error instanceof EpicycleError) || error.code !== "ALREADY_DONE") throw error;
    const { ledger } = await openRecords(files.root, env);
    throw doubtedDoneRefusal(ledger, await loadStory(plans, request)) ?? error;
  });
  await runs.accepted({ epic: plan.epic.name, step: plan.story.step, slug: plan.story.slug });
  return plan;
}

export {
  doneResult,
  acceptStory
};
