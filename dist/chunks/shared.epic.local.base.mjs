import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  doubtAbout
} from "./shared.loops.story.accepting.doubted-done.mjs";
import {
  findRemoteWork
} from "./shared.epic.local.remote-work.mjs";
import {
  withCommitFiles
} from "./shared.git.commit-reader.mjs";
import {
  OWN_MARKER,
  mergeFiles,
  repositoryMerger
} from "./shared.git.merge.mjs";
import {
  statusEditsOf
} from "./shared.plan.gate.done-refusals.mjs";
import {
  buildEpicReport,
  countOpen,
  haltsEpic,
  isEpicBuilt,
  lastingInputs,
  runCommand,
  schedule,
  setbackFromError,
  surveyEpic
} from "./shared.epic.report.commands.mjs";
import {
  SIDE_LABELS,
  conflictNote,
  describeFailure,
  failureNote,
  failureWithOutput,
  markersNote,
  readLandings,
  storyMessage,
  verifyLine
} from "./shared.epic.landing.landings.mjs";
import {
  runEnding
} from "./shared.plan.standing.wording.mjs";
import {
  planSummary
} from "./shared.memory.summarize.mjs";
import {
  listEpics
} from "./shared.memory.index.index-update.mjs";
import {
  memorySettings
} from "./shared.memory.extract.facts.slug.mjs";
import {
  converge,
  judgeCutOffRun,
  loadInstructions
} from "./shared.loops.story.converge.mjs";
import {
  runShell
} from "./shared.loops.story.judging.neighbours.mjs";
import {
  checkBudgets,
  chooseAgents,
  parseResponse,
  systemClock
} from "./shared.engine.checkpoints.disk-history.mjs";
import {
  deleteBranch,
  findBranch,
  mayHaveBranch,
  moveBranch,
  unlockBranch
} from "./shared.git.branches.mjs";
import {
  exhausted,
  totalCost
} from "./shared.engine.budgets.mjs";
import {
  forkPoint
} from "./shared.engine.checkpoints.restore.mjs";
import {
  resolveSettings
} from "./shared.loops.story.settings.mjs";
import {
  wordNextAction
} from "./shared.loops.story.report.next-action.mjs";
import {
  raisedLimit,
  spendMore,
  twiceAsLong
} from "./shared.engine.report.raised-limit.mjs";
import {
  instructionPaths
} from "./shared.engine.oversteps.settings.mjs";
import {
  terminalRemedies
} from "./shared.engine.report.terminal-commands.mjs";
import {
  code,
  someOf
} from "./shared.markdown.writing.mjs";
import {
  acquireLock
} from "./shared.base.lock.mjs";
import {
  indexPath
} from "./shared.memory.conventions.mjs";
import {
  formatDuration
} from "./shared.base.duration.mjs";
import {
  isNewerThanRecord,
  openRecords,
  presentOnDisk
} from "./shared.engine.records.local-runs.mjs";
import {
  describeError,
  formatTrailer,
  newestTrailer,
  readCommits,
  trailerStory
} from "./shared.engine.records.logged-runs.mjs";
import {
  diskShelf
} from "./shared.engine.records.shelf.mjs";
import {
  applyEdits
} from "./shared.base.atomic-write.mjs";
import {
  GITLINK_MODE,
  PLAIN_DIFF,
  commitTree,
  descendsFrom,
  findCommit,
  findRepository,
  hashedName,
  isAbsent,
  isBlob,
  pathOf,
  snapshotTree,
  stage,
  treeDifferences,
  treeOf,
  withEntries,
  withScratchIndex
} from "./shared.engine.records.state-folder.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  CONFIG_PATH,
  NO_HOOKS,
  areFinished,
  askGit,
  atMost,
  count,
  diskFiles,
  dollars,
  epicBranch,
  git,
  gitBytes,
  groupBy,
  isWithin,
  lazyRecords,
  loadStory,
  memoryFiles,
  openPlans,
  shellQuote,
  storyBranch,
  tryGit,
  userStateFolder,
  wipBranch
} from "./shared.base.at-most.mjs";
import {
  EXIT,
  EpicycleError,
  configError,
  refusal,
  usageError
} from "./shared.base.errors.mjs";

// src/epic/settings.ts
var MOST_PARALLEL = 64;
function parallelOf(value) {
  if (/^\d+$/.test(String(value)) && Number(value) >= 1 && Number(value) <= MOST_PARALLEL) return Number(value);
  throw usageError(`--parallel ${value} is not allowed`, `Give a whole number from 1 to ${MOST_PARALLEL}.`);
}
function resolveEpicSettings(inputs, { converge: converge2, run }) {
  const { stories = [], parallel, base, setup, pr, "no-verify": noVerifyFlag, ...shared } = inputs;
  if (noVerifyFlag && shared.verify) {
    throw usageError("--verify and --no-verify are both given", "Leave one of them out.");
  }
  if (shared.answer && stories.length !== 1) {
    throw usageError("--answer needs the one story that asked", "Write `epicycle run <epic> <story> --answer TEXT`.");
  }
  const { "max-cost": _, ...withoutCost } = converge2;
  const whole = resolveSettings(shared, { ...withoutCost, ...run });
  const story = resolveSettings({ ...shared, timeout: void 0, "max-cost": void 0 }, converge2);
  const noVerify = noVerifyFlag ?? (run["no-verify"] && !shared.verify);
  return {
    story: { ...story, verify: noVerify ? void 0 : story.verify, requireReview: true, waitForLimit: true },
    stories,
    parallel: parallelOf(parallel ?? Math.min(converge2["max-parallel"], MOST_PARALLEL)),
    base: base || void 0,
    setup: (setup ?? run.setup)?.trim() || void 0,
    copy: run.copy,
    noVerify,
    pr: pr ?? false,
    maxCost: whole.maxCost,
    timeoutMs: whole.timeoutMs,
    given: inputs
  };
}
var NO_VERIFY_COMMAND = {
  message: "there is no verify command, and nobody reads a story before it lands",
  fix: "Give the project's tests with --verify or `converge.verify`. To land stories on their review alone, give --no-verify."
};
function lacksVerify({ story, noVerify }) {
  return story.verify === void 0 && !noVerify;
}

// src/epic/local/run-epic.ts
import { appendFileSync, mkdirSync } from "node:fs";
import { join as join9 } from "node:path";

// src/epic/landing/merge-base.ts
import { posix } from "node:path";

// src/epic/landing/summary.ts
var NO_SUMMARY = "The epic's summary was not committed";
var AFTER_EPIC_NAME = ": summarize the epic";
function summaryMessage(epic) {
  return epic + AFTER_EPIC_NAME;
}
function isSummaryMessage(subject) {
  return subject.endsWith(AFTER_EPIC_NAME);
}
async function planEpicSummary(files, { epic, config, env }) {
  const settings = memorySettings(config, {}, env);
  const { folder, name } = await openPlans(files, config).load(epic, { exact: true });
  const home = (await listEpics(files, settings)).find(
    ({ trackers }) => trackers.some((plan) => plan.folder === folder && plan.name === name)
  );
  const open = home?.trackers.find(({ stories }) => !areFinished(stories));
  if (open) return { postponed: `${NO_SUMMARY}, because it also covers ${open.name}, which is not finished.` };
  const { result, edits } = await planSummary(files, settings, home?.id ?? epic);
  return { path: result.summaryPath, edits: result.changed ? edits : [] };
}

// src/epic/landing/merge-base.ts
async function isChangedOnlyBySummaries(repo, { tip, base }, path) {
  const log = ["log", "--no-show-signature", "--full-history", "--no-merges", "--format=%s", `${base}..${tip}`];
  const subjects = await git(repo, [...log, "--", `:(top,literal)${path}`]);
  return subjects.split("\n").every(isSummaryMessage);
}
async function mergeBase(repo, sides, merger) {
  const { mergeFile, config, prefix } = merger;
  const merged = await mergeFiles(repo, { ours: sides.tip, theirs: sides.base, mergeFile });
  const index = posix.join(prefix, indexPath(config["out-dir"]));
  if (!merged.conflicts.includes(index) || !await isChangedOnlyBySummaries(repo, sides, index)) return merged;
  const ofBase = (await treeDifferences(repo, merged.tree, sides.base)).find(({ after }) => pathOf(after) === index);
  if (!ofBase || !isBlob(ofBase.after)) return merged;
  const tree = await withEntries(repo, merged.tree, [ofBase.after]);
  return { ...merged, tree, conflicts: merged.conflicts.filter((path) => path !== index) };
}

// src/epic/landing/join-base.ts
async function keepsDropped(repo, tip, base, earlier) {
  if (await descendsFrom(repo, base, earlier)) return false;
  if (!await descendsFrom(repo, tip, earlier)) return false;
  const wasMergedByHand = await descendsFrom(repo, tip, base) && !await descendsFrom(repo, earlier, base);
  return !wasMergedByHand;
}
async function joinBase(repo, { tip, base, earlier }, merger) {
  if (tip === earlier || await descendsFrom(repo, base, tip)) return { kind: "restart" };
  if (earlier && await keepsDropped(repo, tip, base, earlier)) return { kind: "rewritten" };
  if (await descendsFrom(repo, tip, base)) return { kind: "current" };
  const { tree, conflicts } = await mergeBase(repo, { tip, base }, merger);
  return conflicts.length > 0 ? { kind: "conflict", conflicts } : { kind: "merge", tree };
}

// src/epic/local/base.ts
var SECTION = "epics";
async function findBase({ root }, given) {
  const [head, branch] = await Promise.all([
    findCommit(root, "HEAD"),
    askGit(root, ["symbolic-ref", "--quiet", "--short", "HEAD"])
  ]);
  const commit = given === void 0 ? head : await findCommit(root, given);
  if (commit) return { name: given ?? branch ?? commit, commit, isCheckedOut: commit === head };
  if (given) throw usageError(`--base ${given} names no commit`, "Give a branch, such as `main`, or leave --base out.");
  const fix = "Commit the project with `git add -A && git commit -m Start`, then run the command again.";
  throw refusal("PLAN_NOT_COMMITTED", "the repository has no commit yet", fix);
}
function earlierBaseName({ shelf }, branch) {
  return shelf.read(SECTION, hashedName(branch))?.name;
}
function rememberBase({ shelf }, branch, { name, commit }) {
  shelf.write(SECTION, hashedName(branch), { version: 1, name, commit });
}
function howToMerge(branch, base) {
  const merge = code(`git switch ${shellQuote(branch)} && git merge ${shellQuote(base.name)}`);
  return `Merge it yourself with ${merge}, mend what is wrong, and commit. Then switch back, and run the command again.`;
}
function rewrittenBase(branch, base, earlier) {
  const old = earlier.commit.slice(0, 12);
  const rebase = code(`git rebase --onto ${shellQuote(base.name)} ${old} ${shellQuote(branch)}`);
  const keep = code(`--base ${earlier.name === base.name ? old : shellQuote(earlier.name)}`);
  return refusal(
    "BASE_REWRITTEN",
    `${branch} was built on commit ${old} of ${earlier.name}, which ${base.name} does not have`,
    `Move the epic's work with ${rebase}, switch back, and run the command again. To go on from the old base, give ${keep}.`
  );
}
function conflictingBase(branch, base, conflicts) {
  const message = `${base.name} has moved, and conflicts with ${branch} in ${someOf(conflicts)}`;
  const drop = code(`git branch -D ${shellQuote(branch)}`);
  const ifMerged = `If ${base.name} has all of its work already, as after a squash merge, delete it with ${drop} instead.`;
  return refusal("BASE_CONFLICT", message, `${howToMerge(branch, base)} ${ifMerged}`);
}
function requireOtherBase(branch, { name }) {
  if (name !== branch && !name.endsWith(`/${branch}`)) return;
  const fix = "Give --base the branch that the epic will be merged into. The run finds the epic's branch by itself.";
  throw usageError(`the base, ${name}, is the epic's own branch`, fix);
}
async function addsToBase({ root }, base, tip) {
  return tip !== base.commit && await treeOf(root, tip) !== await treeOf(root, base.commit);
}
async function tipWithBase(site, { branch, tip, base }, makeCommit) {
  requireOtherBase(branch, base);
  if (!tip) return { commit: base.commit, isMerge: false };
  const earlier = site.shelf.read(SECTION, hashedName(branch));
  const move = { tip, base: base.commit, earlier: earlier?.commit };
  const joined = await joinBase(site.repository.top, move, site);
  if (joined.kind === "rewritten" && earlier) throw rewrittenBase(branch, base, earlier);
  if (joined.kind === "conflict") throw conflictingBase(branch, base, joined.conflicts);
  if (joined.kind !== "merge") return { commit: joined.kind === "restart" ? base.commit : tip, isMerge: false };
  const commit = await makeCommit(joined.tree, [tip, base.commit], `Merge ${base.name} into ${branch}`);
  return { commit, isMerge: true };
}

// src/epic/local/begin-run.ts
import { setMaxListeners } from "node:events";

// src/git/user-commits.ts
var FALLBACK_IDENTITY = { name: "Epicycle", email: "epicycle@localhost" };
async function fallbackFor(role, repo, options) {
  const isKnown = await askGit(repo, ["var", `GIT_${role}_IDENT`], options);
  return isKnown ? {} : { [`GIT_${role}_NAME`]: FALLBACK_IDENTITY.name, [`GIT_${role}_EMAIL`]: FALLBACK_IDENTITY.email };
}
async function userCommits(repo, given) {
  const options = { env: { ...given } };
  const [author, committer, signs] = await Promise.all([
    fallbackFor("AUTHOR", repo, options),
    fallbackFor("COMMITTER", repo, options),
    askGit(repo, ["config", "--type=bool", "commit.gpgSign"], options)
  ]);
  const env = { ...given, ...author, ...committer };
  const command = ["commit-tree", signs === "true" ? "--gpg-sign" : "--no-gpg-sign"];
  if (signs === "true") {
    const { exitCode, stderr } = await tryGit(repo, [...command, await git(repo, ["mktree"])], {
      env,
      input: "Test\n"
    });
    if (exitCode !== 0) {
      const message = `git is set to sign commits, and cannot: ${oneLine(stderr)}`;
      const fix = "Make your signing key available, or turn `commit.gpgSign` off. Then run the command again.";
      throw new EpicycleError({ code: "SIGNING_FAILED", exitCode: EXIT.io, message, fix });
    }
  }
  return (tree, parents, message) => git(repo, [...command, tree, ...parents.flatMap((parent) => ["-p", parent])], { env, input: `${message}
` });
}

// src/epic/schedule/purse.ts
var LEAST_SHARE = 0.01;
function nextShare({ maxCost, spent, reserved, seats }) {
  const free = totalCost([maxCost, -spent, ...reserved.map((share) => -share)]) ?? 0;
  const least = Math.min(LEAST_SHARE, maxCost);
  if (free < least) return 0;
  const part = free / Math.max(seats - reserved.length, 1);
  return Math.max(Math.floor(part * 1e6) / 1e6, least);
}
var Purse = class {
  constructor(maxCost, seats) {
    this.maxCost = maxCost;
    this.seats = seats;
  }
  maxCost;
  seats;
  /** Undefined until a cost is known. */
  spent;
  #open = /* @__PURE__ */ new Set();
  #waiting = [];
  /** Whether no pass could start, even if the running ones cost nothing. */
  get isEmpty() {
    return this.#share([]) === 0;
  }
  /** Waits while all that is left is reserved. Returns undefined once the budget is spent. */
  async reserve(atMost2 = Number.POSITIVE_INFINITY) {
    while (!this.isEmpty) {
      const share = this.#share([...this.#open].map((open) => open.share ?? 0));
      if (share !== 0) return this.#hold(share && Math.min(share, atMost2));
      await new Promise((resolve) => this.#waiting.push(resolve));
    }
    return void 0;
  }
  #share(reserved) {
    const { maxCost, spent = 0 } = this;
    return maxCost && nextShare({ maxCost, spent, reserved, seats: this.seats });
  }
  #hold(share) {
    const reservation = {
      share,
      settle: (cost) => {
        const charged = cost ?? share;
        this.spent = totalCost([this.spent, charged]);
        this.#open.delete(reservation);
        for (const wake of this.#waiting.splice(0)) wake();
        return charged;
      }
    };
    this.#open.add(reservation);
    return reservation;
  }
};

// src/epic/local/story-setbacks.ts
import { join } from "node:path";
function againCommand(run, raised) {
  return code(runCommand(run, { ...lastingInputs(run.settings.given), ...raised }));
}
function surfaceFor(run, story, root, raised) {
  const inputs = lastingInputs(run.settings.given);
  const forStory = (given) => runCommand(run, { ...given, stories: [story.selector] });
  const answer = code(forStory({ ...inputs, answer: "<your answer>" }));
  return {
    ...terminalRemedies(forStory, inputs, "", ["--root", root], raised),
    again: againCommand(run, raised),
    answer: `Answer the question of story ${story.step} with ${answer}`,
    note: code(forStory({ ...inputs, note: "<what to change>" })),
    verify: inputs.verify === void 0 ? "`converge.verify`" : "`--verify`"
  };
}
function surfaceAfter(run, story, root, report) {
  if (report.reason === "RUN_TIMEOUT" || report.reason === "COST_BUDGET") {
    return { ...surfaceFor(run, story, root), limit: "in-config" };
  }
  const raised = raisedLimit(report, run.settings.story, run.finishedWork.has(story.step));
  return surfaceFor(run, story, root, raised);
}
function openQuestion(run, story, question) {
  const { answer } = surfaceFor(run, story, run.root);
  return { reason: "OPERATOR_ABSENT", detail: "It asked a question, which has no answer yet.", fix: answer, question };
}
var NEEDS_READING = /* @__PURE__ */ new Set([
  "read-then-continue",
  "review-yourself",
  "mend-verify",
  "replan",
  "undo-overstep"
]);
function whereToRead({ rerunArguments }, root, { runId }) {
  const show = ["epicycle runs show", runId, ...rerunArguments.map(shellQuote)].join(" ");
  return `Its files are in ${root}, and ${code(show)} prints its notes.`;
}
function setbackOfReport(run, story, root, report) {
  const { reason, next, notes, question } = report;
  const { storyPath, trackerPath } = next.story;
  const fix = next.kind === "fix" ? `In ${root}: ${next.fix} Then run ${againCommand(run)}` : next.fix;
  const placed = { ...next.story, storyPath: join(root, storyPath), trackerPath: join(root, trackerPath) };
  const advice = wordNextAction({ ...next, fix, story: placed }, surfaceAfter(run, story, root, report));
  return {
    reason,
    detail: oneLine(notes[0] ?? "", 600),
    fix: NEEDS_READING.has(next.kind) ? `${whereToRead(run, root, report)} ${advice}` : advice,
    question: question ?? void 0,
    haltsEpic: haltsEpic(report)
  };
}
function epicOutOfMoney(run) {
  const raised = raisedLimit(
    { reason: "COST_BUDGET" },
    { ...run.settings.story, maxCost: run.purse.maxCost },
    run.finishedWork.size > 0
  );
  return {
    reason: "COST_BUDGET",
    detail: `The epic's cost budget of ${dollars(run.purse.maxCost ?? 0)} is used up.`,
    fix: spendMore({ limit: raised ? "doubled" : "kept", again: againCommand(run, raised) }),
    haltsEpic: true
  };
}
function outOfCycles(run, why) {
  const cycles = count(run.settings.story.maxCycles, "cycle");
  return {
    reason: "MAX_CYCLES",
    detail: `${why} It has used its ${cycles}.`,
    fix: `Continue with ${againCommand(run)}`
  };
}
function submoduleWork(run, top, paths) {
  return {
    reason: "SUBMODULE_CHANGED",
    detail: `It changed the submodule ${someOf(paths)}, and a commit of this repository cannot hold that.`,
    fix: `Commit that work in the submodule below ${top}, and fetch the commit into your own checkout's submodule. Then run ${againCommand(run)}`
  };
}
function worktreeGone(run, { top, branch }) {
  return {
    reason: "WORKTREE_GONE",
    detail: `Its worktree, ${top}, was deleted while it ran. The work of its finished passes is on ${branch}.`,
    fix: `Continue from there with ${againCommand(run)}`
  };
}

// src/epic/local/begin-run.ts
async function readInstructions({ root, config }) {
  const files = diskFiles(root);
  await loadInstructions(files, config.converge);
  const found = {};
  for (const path of Object.values(instructionPaths(config.converge))) {
    const bytes = await files.read(path);
    if (bytes) found[path] = bytes;
  }
  return memoryFiles(found);
}
function inTurns(operator) {
  const inTurn = atMost(1);
  return {
    ask: (question, signal) => inTurn(async () => {
      if (signal.aborted) return "absent";
      return new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => resolve("absent"), { once: true });
        operator.ask(question, signal).then(resolve, reject);
      });
    })
  };
}
function watchForStop({ settings, signal, clock = systemClock }, again) {
  const startedAt = clock.now();
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  let stop;
  function interrupt() {
    const cause = typeof signal?.reason === "string" ? signal.reason : "its caller";
    const detail = `The run was interrupted by ${cause}.`;
    stop ??= { reason: "INTERRUPTED", detail, fix: `Continue with ${again()}`, haltsEpic: true };
    controller.abort(cause);
  }
  const cancelTimer = clock.after(settings.timeoutMs, () => {
    const detail = `The epic's time budget of ${formatDuration(settings.timeoutMs)} is used up.`;
    const fix = `Continue, with twice the time, by running ${again({ timeout: twiceAsLong(settings.timeoutMs) })}`;
    stop ??= { reason: "RUN_TIMEOUT", detail, fix, haltsEpic: true };
    controller.abort("the end of the epic's time");
  });
  signal?.addEventListener("abort", interrupt);
  if (signal?.aborted) interrupt();
  return {
    signal: controller.signal,
    msLeft: () => settings.timeoutMs - (clock.now() - startedAt),
    stopped: () => stop,
    end() {
      cancelTimer();
      signal?.removeEventListener("abort", interrupt);
    }
  };
}
async function beginRun(site, epic, options) {
  const { settings, operator, clock = systemClock, rerunArguments = [] } = options;
  const [instructions, makeCommit] = await Promise.all([readInstructions(site), userCommits(site.root, site.env)]);
  const notes = /* @__PURE__ */ new Set();
  return {
    ...site,
    ...watchForStop(options, (raised) => againCommand({ epic, rerunArguments, settings }, raised)),
    epic,
    settings,
    instructions,
    rerunArguments,
    agents: () => options.agents ?? chooseAgents(settings.story, site.env),
    operator: operator && inTurns(operator),
    makeCommit,
    purse: new Purse(settings.maxCost, settings.parallel),
    finishedWork: /* @__PURE__ */ new Set(),
    clock,
    notes,
    warn(message) {
      if (!notes.has(message)) options.onWarning?.(message);
      notes.add(message);
    },
    emit(event) {
      try {
        options.onEvent?.(event);
      } catch (error) {
        notes.add(`A listener to the run's events failed: ${error}`);
      }
    }
  };
}

// src/epic/local/committed-plan.ts
async function statusOf(root, paths, ...flags) {
  return git(root, ["--literal-pathspecs", "status", "--porcelain", "--untracked-files=all", ...flags, "--", ...paths]);
}
async function changedPaths(root, { planPaths }) {
  if (await statusOf(root, planPaths) === "") return [];
  const changed = [];
  for (const path of planPaths) if (await statusOf(root, [path]) !== "") changed.push(path);
  return changed;
}
async function requireCommitted({ root }, epic) {
  const [status, changed] = await Promise.all([statusOf(root, [epic.path], "--ignored"), changedPaths(root, epic)]);
  const isIgnored = status.startsWith("!!");
  if (!isIgnored && changed.length === 0) return;
  const paths = (isIgnored ? [epic.folder] : changed).map(shellQuote).join(" ");
  const inRoot = root === process.cwd() ? "git" : `git -C ${shellQuote(root)}`;
  const add = `${inRoot} add ${isIgnored ? "--force " : ""}-- ${paths}`;
  const commit = `${inRoot} commit -m ${shellQuote(`Plan ${epic.name}`)} -- ${paths}`;
  const fix = `Commit it with ${code(`${add} && ${commit}`)}, then run the command again.`;
  throw refusal("PLAN_NOT_COMMITTED", `the plan of ${epic.name} is not committed, and a run builds from commits`, fix);
}
async function committedEpicName(site, base, name) {
  const { root, prefix, config } = site;
  const onDisk = openPlans(diskFiles(root), config);
  if (base.isCheckedOut) {
    const epic = await onDisk.load(name);
    await requireCommitted(site, epic);
    return epic.name;
  }
  try {
    const source = { commit: base.commit, prefix };
    return await withCommitFiles(root, source, async (files) => (await openPlans(files, config).load(name)).name);
  } catch (error) {
    const isMissing = error instanceof EpicycleError && error.code === "EPIC_NOT_FOUND";
    if (!isMissing || !await onDisk.find(name)) throw error;
    const fix = `Commit the plan on ${base.name}, or leave --base out to start from the current branch.`;
    throw refusal("PLAN_NOT_COMMITTED", `the plan of ${name} is not committed on ${base.name}`, fix);
  }
}

// src/epic/local/furnish.ts
import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join as join2 } from "node:path";

// src/epic/local/epic-run.ts
function afterOrOnStop({ clock, signal }, ms, end) {
  const cancelTimer = clock.after(signal.aborted ? 0 : ms, finish);
  signal.addEventListener("abort", finish);
  function cancel() {
    cancelTimer();
    signal.removeEventListener("abort", finish);
  }
  function finish() {
    cancel();
    end();
  }
  return cancel;
}

// src/epic/local/furnish.ts
async function checkCopies({ root, settings, warn }, commit) {
  for (const path of settings.copy) {
    const tracked = await git(root, ["--literal-pathspecs", "ls-tree", "--name-only", commit, "--", path]);
    if (tracked !== "") {
      const message = `\`run.copy\` lists ${path}, which git tracks`;
      throw configError({
        message,
        fix: "List only files that git ignores. A worktree has the rest.",
        file: CONFIG_PATH
      });
    }
    if (!existsSync(join2(root, path))) warn(`\`run.copy\` lists ${path}, which is not there.`);
  }
}
async function bringCopies({ root, prefix, settings }, top) {
  for (const path of settings.copy.filter((each) => existsSync(join2(root, each)))) {
    await cp(join2(root, path), join2(top, prefix, path), { recursive: true, dereference: true });
  }
}
async function runCheck(run, name, top) {
  const { settings, env, prefix } = run;
  const command = name === "verify" ? settings.story.verify : settings.setup;
  if (command === void 0) return void 0;
  const controller = new AbortController();
  const cancel = afterOrOnStop(run, settings.story.passTimeoutMs, () => controller.abort());
  const options = { cwd: join2(top, prefix), env, signal: controller.signal };
  const { exitCode, aborted, lastLines } = await runShell(command, options).finally(cancel);
  return exitCode === 0 ? void 0 : { name, command, exitCode: aborted ? void 0 : exitCode, lastLines };
}
function setupFailed(failure) {
  const ranOutOfTime = failure.exitCode === void 0;
  const remedy = ranOutOfTime ? "Correct --setup or `run.setup` if it hangs, or raise --pass-timeout if it needs longer." : "Correct --setup or `run.setup`, or list in `run.copy` the ignored files that it needs.";
  return {
    reason: "SETUP_FAILED",
    detail: `The set-up command ${failureWithOutput(failure)}.`,
    fix: `${remedy} Then run the command again.`,
    haltsEpic: true
  };
}
function setupNeeded(failure) {
  if (failure.name === "set-up") return setupFailed(failure);
  return {
    reason: "SETUP_NEEDED",
    detail: `It is approved, but on a clean checkout, which has no file that git ignores, ${failureWithOutput(failure)}.`,
    fix: "Give --setup or `run.setup` the command that prepares a checkout, such as `npm ci`, and run the command again. If the fault is the story's, say what to change with --note.",
    haltsEpic: true
  };
}

// src/epic/local/landing-tree.ts
import { basename as basename2, join as join6 } from "node:path";

// src/git/submodules.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join3 } from "node:path";
var isCheckout = (folder) => existsSync2(join3(folder, ".git"));
async function submodulesOf(top, tree) {
  if (!existsSync2(join3(top, ".gitmodules"))) return [];
  const entries = (await git(top, ["ls-tree", "-r", "-z", tree])).split("\0");
  return entries.filter((entry) => entry.startsWith(GITLINK_MODE)).map((entry) => ({ path: entry.slice(entry.indexOf("	") + 1), commit: entry.split(/[ \t]/)[2] ?? "" }));
}
async function checkOutSubmodules(source, top, tree) {
  for (const { path, commit } of await submodulesOf(top, tree)) {
    const [from, to] = [join3(source, path), join3(top, path)];
    if (!isCheckout(from)) continue;
    if (!isCheckout(to)) await git(top, [...NO_HOOKS, "clone", "--quiet", "--shared", "--no-checkout", from, to]);
    if (!await findCommit(to, commit)) {
      const message = `the submodule ${path} lacks commit ${commit.slice(0, 12)}`;
      const fix = `Run \`git fetch\` in ${from}, then run the command again.`;
      throw new EpicycleError({ code: "SUBMODULE_BEHIND", exitCode: EXIT.io, message, fix });
    }
    await git(to, [...NO_HOOKS, "checkout", "--quiet", "--detach", commit]);
    await checkOutSubmodules(from, to, commit);
  }
}
async function submodulesWithWork(source, top, tree) {
  const found = [];
  for (const { path, commit } of await submodulesOf(top, tree)) {
    const [from, own] = [join3(source, path), join3(top, path)];
    if (!isCheckout(own)) continue;
    const hasEdits = await git(own, ["status", "--porcelain"]) !== "";
    const isOnlyHere = isCheckout(from) && !await findCommit(from, commit);
    if (hasEdits || isOnlyHere) found.push(path);
  }
  return found;
}

// src/git/worktrees.ts
import { existsSync as existsSync3, rmSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { dirname, join as join4 } from "node:path";
var oneAtATime = atMost(1);
async function findWorktree(home, folder) {
  const found = existsSync3(join4(folder, ".git")) ? await findRepository(folder) : void 0;
  return found?.top === folder && found.commonDir === home.commonDir ? found : void 0;
}
function unlockWorktree({ gitDir }) {
  for (const name of ["index.lock", "HEAD.lock"]) rmSync(join4(gitDir, name), { force: true });
}
async function addWorktree(home, folder, head) {
  await mkdir(dirname(folder), { recursive: true });
  const add = ["worktree", "add", "--quiet", "--force", "--force", "--no-checkout", folder, head];
  await oneAtATime(() => git(home.top, [...NO_HOOKS, ...add]));
  const added = await findRepository(folder);
  if (!added) throw new Error(`git added no worktree at ${folder}`);
  return added;
}
async function removeWorktree(home, folder) {
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  await oneAtATime(() => tryGit(home.top, [...NO_HOOKS, "worktree", "remove", "--force", "--force", folder]));
}
async function checkOutTree(folder, tree, from) {
  const readTree = [...NO_HOOKS, "read-tree", "--no-recurse-submodules", "--reset"];
  if (from) await git(folder, [...readTree, from]);
  await git(folder, [...readTree, "-u", tree]);
}
async function detachAt(folder, commit) {
  await git(folder, [...NO_HOOKS, "update-ref", "--no-deref", "HEAD", commit]);
  await git(folder, [...NO_HOOKS, "reset", "--quiet", "--no-recurse-submodules"]);
}

// src/epic/local/site.ts
import { existsSync as existsSync4, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname as dirname2, join as join5 } from "node:path";
var REDIRECTING_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"];
async function openSite(givenRoot, config, env) {
  const redirect = REDIRECTING_VARIABLES.find((name) => process.env[name] || env[name]);
  if (redirect) throw usageError(`${redirect} is set, so git would ignore the worktrees`, "Unset it for this command.");
  const [repository, records] = await Promise.all([findRepository(givenRoot), openRecords(givenRoot, env)]);
  if (!repository) {
    const fix = "Run `git init` and commit the project. Without git, `epicycle converge` runs one story at a time.";
    throw refusal("NOT_A_REPOSITORY", `${givenRoot} is not in a git repository`, fix);
  }
  const { root, prefix, path } = records.folder;
  const mergeFile = repositoryMerger({ prefix }, config);
  const site = { repository, root, prefix, config, env, records, shelf: diskShelf(path), mergeFile };
  if (dirname2(repository.top) === worktreesHome(site)) {
    const fix = "Run the command in your own checkout, which `git worktree list` shows first. Your edits here need no commit.";
    throw refusal("IN_STORY_WORKTREE", `${repository.top} is a worktree that \`epicycle run\` made`, fix);
  }
  return site;
}
function realPathOf(path) {
  return existsSync4(path) ? realpathSync.native(path) : join5(realPathOf(dirname2(path)), basename(path));
}
function plainName(text) {
  return text.replace(/[^\w-]+/g, "-").slice(0, 40);
}
function worktreesHome({ repository, env }) {
  const { top, commonDir } = repository;
  const state = realPathOf(userStateFolder(env));
  const outside = isWithin(top, state) ? realPathOf(join5(tmpdir(), "epicycle")) : state;
  const project = `${plainName(basename(dirname2(commonDir)))}-${hashedName(commonDir).slice(0, 8)}`;
  return join5(outside, "worktrees", project);
}
function worktreeFolder(site, epic, slug) {
  const unique = hashedName(JSON.stringify([site.prefix, epic, slug])).slice(0, 6);
  return join5(worktreesHome(site), `${plainName(epic)}-${plainName(slug ?? "landing")}-${unique}`);
}

// src/epic/local/landing-tree.ts
async function requireRoomForBranches({ root }, epic) {
  const names = await git(root, ["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads/epicycle"]);
  const needed = [epicBranch(epic), wipBranch({ epic, slug: "story" })];
  const blocker = names.split("\n").find((name) => needed.some((branch) => branch.startsWith(`${name}/`)));
  if (!blocker) return;
  const fix = `Rename it with \`git branch -m ${shellQuote(blocker)} <new name>\`, then run the command again.`;
  throw refusal(
    "BRANCH_IN_THE_WAY",
    `git cannot have both the branch ${blocker} and the run's branches below that name`,
    fix
  );
}
async function freeTip(site, epic) {
  const name = epicBranch(epic);
  const branch = await findBranch(site.root, name);
  if (!branch) await requireRoomForBranches(site, epic);
  const holder = branch?.checkedOutIn;
  if (!holder) return branch?.commit;
  if (basename2(holder) === basename2(worktreeFolder(site, epic))) {
    const isOfThisRepository = await findWorktree(site.repository, holder);
    if (isOfThisRepository) await removeWorktree(site.repository, holder);
    return branch.commit;
  }
  const fix = "Switch to the base branch there, then run the command again.";
  throw refusal("BRANCH_CHECKED_OUT", `${name} is checked out in ${holder}, and the run would move it`, fix);
}
var LandingTree = class _LandingTree {
  constructor(run, tip) {
    this.run = run;
    this.tip = tip;
    this.branch = epicBranch(run.epic);
    this.#top = worktreeFolder(run, run.epic);
  }
  run;
  tip;
  branch;
  #top;
  /** Makes the branch at `tip` if it does not exist. */
  static async open(run, tip) {
    const tree = new _LandingTree(run, tip);
    unlockBranch(run.repository, tree.branch);
    if (!await findBranch(run.root, tree.branch)) await moveBranch(run.root, tree.branch, void 0, tip);
    await tree.#renew();
    return tree;
  }
  /** The project in this worktree. */
  get files() {
    return diskFiles(join6(this.#top, this.run.prefix));
  }
  /** Gives the worktree the files of `tree`, and no others. What an earlier test built could hide a missing source. */
  async show(tree) {
    if (!await findWorktree(this.run.repository, this.#top)) await this.#renew();
    await checkOutTree(this.#top, tree);
    await git(this.#top, ["clean", "--quiet", "--force", "--force", "-d", "-x"]);
  }
  /** Applies the edits to what is shown, and returns the tree that results. */
  async edit(edits) {
    const { files } = this;
    applyEdits(files, edits);
    const paths = edits.map(({ path }) => files.locate(path));
    if (paths.length > 0) await git(this.#top, [...NO_HOOKS, "--literal-pathspecs", "add", "--force", "--", ...paths]);
    return git(this.#top, [...NO_HOOKS, "write-tree"]);
  }
  /** Runs the set-up and verify on `tree`, which must be shown. The set-up is repeated, since a story may add to it. */
  async test(tree) {
    const { run } = this;
    if (run.settings.story.verify === void 0) return void 0;
    await checkOutSubmodules(run.repository.top, this.#top, tree);
    await bringCopies(run, this.#top);
    return await runCheck(run, "set-up", this.#top) ?? await runCheck(run, "verify", this.#top);
  }
  /** This one step is what lands a commit, so a kill leaves it either landed or not. */
  async advance(commit) {
    const { root } = this.run;
    try {
      await moveBranch(root, this.branch, this.tip, commit);
    } catch (error) {
      const now = (await findBranch(root, this.branch))?.commit;
      if (now === this.tip) throw error;
      const fix = `See what happened with \`git reflog ${this.branch}\`. Running the command again goes on from where the branch is.`;
      if (now !== commit) throw refusal("BRANCH_MOVED", `something else moved ${this.branch} during the run`, fix);
    }
    this.tip = commit;
  }
  close() {
    return removeWorktree(this.run.repository, this.#top);
  }
  async #renew() {
    await this.close();
    await addWorktree(this.run.repository, this.#top, this.branch);
  }
};

// src/epic/drive.ts
var Driver = class {
  constructor(options) {
    this.options = options;
    this.#isBranchFailing = options.limits.isBranchFailing;
  }
  options;
  #halt;
  #isBranchFailing;
  /** The stories that stepped aside, each with the call that lets it go on. */
  #paused = /* @__PURE__ */ new Map();
  #wake = () => {
  };
  async run() {
    const { graph, positions, limits, crew } = this.options;
    for (; ; ) {
      const halt = this.#halt ?? this.options.halt();
      const stages = new Map([...positions].map(([key, { stage: stage2 }]) => [key, stage2]));
      const now = { ...limits, isBranchFailing: this.#isBranchFailing, isHalted: halt !== void 0 };
      const { start, land, isOver } = schedule(graph, stages, now);
      if (isOver) return halt;
      for (const story of start) this.#start(story);
      if (land) this.#follow(land, "landing", () => crew.land(land));
      await new Promise((resolve) => {
        this.#wake = resolve;
      });
    }
  }
  #move(story, position) {
    if (position.stage === "landed") this.#isBranchFailing = false;
    if (position.setback?.haltsEpic) this.#halt ??= position.setback;
    this.options.positions.set(story.key, position);
    this.#wake();
    this.options.onMove(story, position);
  }
  /** The work begins in a later turn, so that the loop is waiting by the time that anything changes. */
  #follow(story, stage2, work) {
    this.#move(story, { stage: stage2 });
    void Promise.resolve().then(work).catch((error) => ({ stage: "stuck", setback: setbackFromError(error) })).then((position) => {
      this.#paused.delete(story.key);
      this.#move(story, position);
    });
  }
  #start(story) {
    const goOn = this.#paused.get(story.key);
    if (!goOn) {
      this.#follow(story, "working", () => this.options.crew.work(story, (wait) => this.#stepAside(story, wait)));
      return;
    }
    this.#paused.delete(story.key);
    this.#move(story, { stage: "working" });
    goOn();
  }
  async #stepAside(story, wait) {
    this.#move(story, { stage: "asking" });
    try {
      return await wait();
    } finally {
      const isStillAside = this.options.positions.get(story.key)?.stage === "asking";
      if (isStillAside) {
        await new Promise((resolve) => {
          this.#paused.set(story.key, resolve);
          this.#move(story, { stage: "resuming" });
        });
      }
    }
  }
};
function drive(options) {
  return new Driver(options).run();
}

// src/epic/events.ts
function labelOf({ key, step, title }) {
  return { key, step, title };
}

// src/epic/landing/merge-story.ts
async function mergeOnto(repo, tip, work, mergeFile) {
  if (tip === work.base) return { tree: `${work.saved}^{tree}`, conflicts: [] };
  const ours = await commitTree(repo, `${tip}^{tree}`, [work.base], "The tip, on top of a story", FALLBACK_IDENTITY);
  const labels = { ours: SIDE_LABELS.epic, theirs: SIDE_LABELS.story };
  return mergeFiles(repo, { ours, theirs: work.saved, mergeFile, labels });
}
var ANY_MARKER = "^(<{7}|[|]{7}|={7}|>{7})([[:space:]]|$)";
var PROSE = /\.(md|markdown|rst|adoc)$/i;
async function markersIn(repo, commit, path) {
  const pattern = PROSE.test(path) ? ANY_MARKER.replace("|={7}", "") : ANY_MARKER;
  const { stdout } = await tryGit(repo, ["grep", "-h", "-c", "-E", pattern, commit, "--", `:(top,literal)${path}`]);
  return Number(stdout.toString()) || 0;
}
async function filesWithMarkers(repo, work, conflicts) {
  if (conflicts.length === 0) return [];
  const search = [...PLAIN_DIFF, "--name-only", "-z", "--diff-filter=d", `-G${OWN_MARKER}`, work.base, work.saved];
  const marked = new Set((await git(repo, search)).split("\0").filter(Boolean));
  for (const path of conflicts) {
    if (await markersIn(repo, work.saved, path) > await markersIn(repo, work.base, path)) marked.add(path);
  }
  return [...marked];
}

// src/epic/local/metered-agents.ts
var NO_MONEY = {
  ok: false,
  failure: { kind: "cost-cap", message: "the epic's cost budget is spent", fix: "Decide whether to spend more." },
  cost: 0
};
async function paidTurn(send, options, purse, hooks) {
  const reservation = await purse.reserve(options.maxCost);
  if (!reservation) {
    hooks.shareSpent();
    return NO_MONEY;
  }
  const maxCost = reservation.share ?? options.maxCost;
  const result = await send({ ...options, maxCost }).catch((error) => {
    reservation.settle(void 0);
    throw error;
  });
  const hitCap = !result.ok && result.failure.kind === "cost-cap";
  if (hitCap && maxCost !== options.maxCost) hooks.shareSpent();
  return { ...result, cost: reservation.settle(result.cost) };
}
function metered(agent, purse, hooks) {
  const { preflight: _, ...unchecked } = agent;
  return {
    ...unchecked,
    open(options) {
      const session = agent.open(options);
      return {
        close: () => session.close(),
        async send(text, turn = {}) {
          await hooks.beforeTurn();
          const send = (limits) => session.send(text, limits);
          const result = await (agent.reportsCost ? paidTurn(send, turn, purse, hooks) : send(turn));
          if (result.ok && parseResponse(result.response).question === void 0) hooks.passEnded(options.pass);
          return result;
        }
      };
    }
  };
}
function meteredAgents({ implementer, reviewer }, purse, hooks) {
  return { implementer: metered(implementer, purse, hooks), reviewer: metered(reviewer, purse, hooks) };
}

// src/epic/local/story-note.ts
import { posix as posix2 } from "node:path";
function isByproduct(byproducts, { before, after }) {
  const id = byproducts[pathOf(after)];
  return id === after.id || id === null && isAbsent(before);
}
function withVerifyOutputs(byproducts, record, prefix) {
  const inRepository = (path) => posix2.join(prefix, path);
  const edited = new Set(record.passes.flatMap(({ changed }) => changed ?? []).map(inRepository));
  const known = Object.entries(byproducts).filter(([path, id]) => id !== null || !edited.has(path));
  const outputs = (record.verifyOutputs ?? []).map((path) => [inRepository(path), null]);
  return Object.fromEntries([...known, ...outputs]);
}

// src/epic/local/story-runs.ts
var TIMER_MARGIN_MS = 250;
var CUT_SHORT = /* @__PURE__ */ new Set(["UNFINISHED", "INTERRUPTED", "COORDINATOR_FAILED"]);
function trailerOf(record, prefix) {
  return formatTrailer(record, { root: prefix, checks: record.report?.work.checksChanged });
}
var StoryRuns = class {
  constructor(run, story, tree) {
    this.run = run;
    this.story = story;
    this.tree = tree;
    const { note, answer, acceptChanges } = run.settings.story;
    this.given = { note, answer, acceptChanges };
  }
  run;
  story;
  tree;
  used = { cycles: 0, ms: 0, cost: void 0, tokens: 0 };
  /** What the operator gave for this run, until a pass has acted on it. */
  given;
  #record;
  /** A review that an earlier run paid for and did not act on, unless the plan or the operator now asks for other work. */
  get endedReview() {
    const { reviewed } = this.tree.note;
    const { note, answer } = this.given;
    return reviewed?.contract === this.story.contract && !note && !answer ? reviewed.review : void 0;
  }
  /** Call this before changing the worktree's files, or a pass that a kill cut short is blamed for the change. */
  async judgeCutOffPass() {
    const wasCutOff = this.run.records.ledger.unsettled().some(({ open, root }) => open && root === this.tree.root);
    if (wasCutOff) await judgeCutOffRun(this.#options());
  }
  /** Runs `converge` once, and saves the work. `spentShare` says that it stopped only for its share of the epic's budget. */
  async converge(operator) {
    const { run, story, tree, used } = this;
    let spentShare = false;
    let turns = 0;
    const agents = meteredAgents(run.agents(), run.purse, {
      beforeTurn: async () => {
        tree.remember({ reviewed: void 0 });
        if (turns++ > 0) await this.#save();
      },
      passEnded: (pass) => {
        if (pass !== "review") run.finishedWork.add(story.step);
        this.#passEnded(pass);
      },
      shareSpent: () => {
        spentShare = true;
      }
    });
    const report = await converge({
      ...this.#options(),
      agents,
      operator,
      endedReview: this.endedReview,
      onReviewEnded: (review) => tree.remember({ reviewed: { review, contract: story.contract } }),
      onProgress: (event) => run.emit({ type: "pass", story: labelOf(story), progress: this.#inWholeRun(event) }),
      onRecord: (record) => this.#noteRecord(record)
    });
    used.cycles += Math.max(report.cyclesUsed, 1);
    used.ms += report.durationMs;
    used.cost = totalCost([used.cost, report.costUsd ?? void 0]);
    used.tokens += report.tokens ?? 0;
    this.given.acceptChanges = false;
    if (tree.isGone && this.#record) run.records.ledger.amend({ ...this.#record, open: null, oversteps: [] });
    await this.#save();
    const isCapped = report.reason === "COST_BUDGET" || report.failure === "cost-cap";
    return { report, spentShare: spentShare && isCapped };
  }
  #options() {
    const { run, used, tree, given } = this;
    const { story: limits } = run.settings;
    const { config, env, signal, clock } = run;
    const settings = {
      ...limits,
      ...given,
      note: [tree.note.sentBack, given.note].filter(Boolean).join("\n\n") || void 0,
      dryRun: false,
      maxCycles: limits.maxCycles - used.cycles,
      timeoutMs: Math.min(limits.timeoutMs - used.ms, run.msLeft() + TIMER_MARGIN_MS),
      maxCost: limits.maxCost && limits.maxCost - (used.cost ?? 0),
      maxTokens: limits.maxTokens && limits.maxTokens - used.tokens
    };
    const name = { root: tree.root, epic: run.epic, exact: true, story: this.story.selector };
    return { ...name, config, env, signal, clock, settings, trustedFiles: run.instructions, confined: true };
  }
  /** What a pass has acted on is in the files now. Giving it again would repeat that pass. */
  #passEnded(pass) {
    this.given.answer = void 0;
    this.tree.remember({ question: void 0 });
    if (pass === "review") return;
    this.given.note = void 0;
    this.tree.remember({ sentBack: void 0 });
  }
  /** The note is written in the same moment as the record, so that a kill does not come between the two. */
  #noteRecord(record) {
    const { contract } = this.story;
    const { byproducts, question: earlier, reviewed } = this.tree.note;
    const text = record.report?.question;
    this.#record = record;
    this.tree.remember({
      byproducts: withVerifyOutputs(byproducts, record, this.run.prefix),
      question: text ? { text, contract } : earlier,
      reviewed: CUT_SHORT.has(record.reason) ? reviewed : void 0,
      approval: record.approved ? { runId: record.id, contract, verify: this.run.settings.story.verify } : void 0
    });
  }
  #save() {
    return this.tree.save(this.#record && trailerOf(this.#record, this.run.prefix));
  }
  #inWholeRun(event) {
    const { cycles, ms, cost } = this.used;
    return {
      ...event,
      cycle: event.cycle && event.cycle + cycles,
      maxCycles: this.run.settings.story.maxCycles,
      elapsedMs: event.elapsedMs + ms,
      costUsd: totalCost([cost, event.costUsd])
    };
  }
};

// src/epic/local/land.ts
function sendBack(job, reason, detail, note) {
  job.tree.remember({ approval: void 0, sentBack: note });
  job.whyAgain = detail;
  return { stage: "resuming", setback: { reason, detail } };
}
async function testTwice(run, landing, job, tree) {
  const first = await landing.test(tree);
  if (!first || run.stopped()) return first;
  await landing.show(tree);
  const second = await landing.test(tree);
  if (!second) {
    run.warn(`When story ${job.story.step} landed, ${describeFailure(first)} and then passed, so it is flaky.`);
  }
  return second;
}
async function lacksSetup(run, landing, { tree: { note } }) {
  const passedOnSameCode = note.base === landing.tip && note.approval?.verify === run.settings.story.verify;
  if (!passedOnSameCode) return false;
  await landing.show(landing.tip);
  return await landing.test(landing.tip) !== void 0;
}
async function afterFailure(run, landing, job, failure) {
  const isSetupFault = !run.stopped() && await lacksSetup(run, landing, job);
  const setback = run.stopped() ?? (isSetupFault ? setupNeeded(failure) : void 0);
  if (setback) return { stage: "stuck", setback };
  const detail = `On the epic's branch with this story, ${describeFailure(failure)}.`;
  return sendBack(job, "VERIFY_FAILED", detail, failureNote(failure));
}
async function landStory(run, landing, job) {
  const { epic, config, prefix } = run;
  const { top } = run.repository;
  const { story } = job;
  const { note } = job.tree;
  const record = note.approval && run.records.ledger.run(note.approval.runId);
  if (!record?.approved) throw new Error(`step ${story.step} was to land with no approval on record`);
  const marked = await filesWithMarkers(top, note, note.conflicts);
  if (marked.length > 0) {
    return sendBack(job, "MERGE_CONFLICT", `Conflict markers are left in ${someOf(marked)}.`, markersNote(marked));
  }
  const merged = await mergeOnto(top, landing.tip, note, run.mergeFile);
  if (merged.conflicts.length > 0) {
    return sendBack(job, "MERGE_CONFLICT", `It conflicts with the epic's branch in ${someOf(merged.conflicts)}.`);
  }
  await landing.show(merged.tree);
  const loaded = await loadStory(openPlans(landing.files, config), { epic, story: story.selector, exact: true });
  const tree = await landing.edit(await statusEditsOf(loaded, "DONE"));
  const failure = await testTwice(run, landing, job, tree);
  if (failure) return afterFailure(run, landing, job, failure);
  const trailers = `${verifyLine(run.settings.story.verify)}
${trailerOf(record, prefix)}`;
  const message = storyMessage({ epic, slug: story.slug }, story.title, trailers);
  const commit = await run.makeCommit(tree, [landing.tip], message);
  await landing.advance(commit);
  job.suggestions = record.report.work.suggestions;
  return { stage: "landed", commit };
}
async function commitSummary(run, landing) {
  await landing.show(landing.tip);
  const planned = await planEpicSummary(landing.files, run);
  if ("postponed" in planned) {
    run.warn(planned.postponed);
    return void 0;
  }
  const { path, edits } = planned;
  if (edits.length === 0) return path;
  run.emit({ type: "chore", story: null, text: `committing the summary, ${path}` });
  const tree = await landing.edit(edits);
  const failure = await landing.test(tree);
  if (failure) {
    run.warn(`${NO_SUMMARY}. ${run.stopped()?.detail ?? `With it, ${failureWithOutput(failure)}.`}`);
    return void 0;
  }
  await landing.advance(await run.makeCommit(tree, [landing.tip], summaryMessage(run.epic)));
  return path;
}
function landSummary(run, landing) {
  return commitSummary(run, landing).catch((error) => {
    run.warn(describeError(NO_SUMMARY, error));
    return void 0;
  });
}

// src/epic/local/story-tree.ts
import { existsSync as existsSync6, renameSync } from "node:fs";
import { join as join8, posix as posix3 } from "node:path";

// src/git/whole-tree.ts
import { existsSync as existsSync5 } from "node:fs";
import { join as join7 } from "node:path";
var MAX_DEPTH = 5;
async function submodulePaths(top) {
  const { stdout } = await tryGit(top, ["config", "--file", ".gitmodules", "-z", "--get-regexp", "\\.path$"]);
  const settings = stdout.toString("latin1").split("\0");
  return new Set(settings.map((setting) => setting.slice(setting.indexOf("\n") + 1)));
}
async function newRepositories(top, start, tree) {
  const linked = (await treeDifferences(top, start, tree)).filter(({ before, after }) => after.mode === GITLINK_MODE && before.mode !== GITLINK_MODE).map(({ after }) => after.path);
  if (linked.length === 0) return [];
  const submodules = await submodulePaths(top);
  return linked.filter((path) => !submodules.has(path) && existsSync5(join7(top, pathOf({ path }), ".git")));
}
function withFoldersOpened(repository, tree, linked) {
  const { top } = repository;
  return withScratchIndex(async (options, index) => {
    await git(top, [...NO_HOOKS, "read-tree", tree], options);
    const others = await gitBytes(top, ["ls-files", "--others", "--exclude-standard", "-z"], options);
    const unborn = others.toString("latin1").split("\0").filter((path) => path.endsWith("/"));
    const folders = [...linked.map((path) => `${path}/`), ...unborn];
    const id = await git(top, ["hash-object", "-w", "--stdin"]);
    const placeholders = folders.map((folder) => ({ path: `${folder}.epicycle-placeholder`, mode: "100644", id }));
    await stage(top, placeholders, options);
    return snapshotTree({ ...repository, index });
  });
}
async function wholeTree(repository, start) {
  const { top } = repository;
  let { tree, unborn } = await snapshotTree(repository);
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const linked = await newRepositories(top, start, tree);
    if (linked.length + unborn.length === 0) break;
    ({ tree, unborn } = await withFoldersOpened(repository, tree, linked));
  }
  return tree;
}

// src/epic/local/story-tree.ts
var SECTION2 = "epic-stories";
var StoryTree = class {
  constructor(run, slug) {
    this.run = run;
    this.#id = { epic: run.epic, slug };
    this.top = worktreeFolder(run, run.epic, slug);
    this.root = join8(this.top, run.prefix);
    this.branch = wipBranch(this.#id);
    this.#noteName = hashedName(storyBranch(this.#id));
  }
  run;
  top;
  /** The project in this worktree. */
  root;
  branch;
  #id;
  #noteName;
  #note;
  #repository;
  /** The note as an earlier run left it, if one did. */
  storedNote() {
    return this.run.shelf.read(SECTION2, this.#noteName);
  }
  get note() {
    if (!this.#note) throw new Error("the worktree has not been opened");
    return this.#note;
  }
  remember(changes) {
    const note = { ...this.note, ...changes };
    if (JSON.stringify(note) === JSON.stringify(this.#note)) return;
    this.run.shelf.write(SECTION2, this.#noteName, note);
    this.#note = note;
  }
  /** Finds the worktree as an earlier run left it, or makes it from the WIP branch or else from `tip`. */
  async open(tip) {
    const { repository } = this.run;
    const stored = this.storedNote();
    unlockBranch(repository, this.branch);
    this.#repository = stored && await findWorktree(repository, this.top);
    if (this.#repository) {
      this.#note = stored;
      unlockWorktree(this.#repository);
    } else {
      await this.#create(tip, stored);
    }
    if (this.note.checkingOut) await this.#finishCheckout();
    else if (this.note.setup === "running") await this.#noteSetupOutputs("needed");
    else await this.save();
  }
  /** Commits the worktree's files to the WIP branch, if they have changed. */
  async save(trailer) {
    const tree = await this.#withoutByproducts(await this.#wholeTree());
    if (tree === this.note.tree) return;
    const { saved: previous } = this.note;
    const message = storyMessage(this.#id, "work in progress", trailer);
    this.remember({ saved: await this.run.makeCommit(tree, [previous], message), tree });
    await this.publish(previous);
  }
  /** The tip of the WIP branch, if it has commits that the run did not make. */
  async foreignCommit() {
    const commit = (await this.#findBranch())?.commit;
    return commit && !await this.#holds(commit) ? commit : void 0;
  }
  /** Merges in what a person committed to the WIP branch. */
  async takeIn(commit) {
    const { repository, mergeFile } = this.run;
    const labels = { ours: SIDE_LABELS.story, theirs: SIDE_LABELS.wip };
    const merged = await mergeFiles(repository.top, { ours: this.note.saved, theirs: commit, mergeFile, labels });
    await this.#become(merged, commit, this.note.base);
  }
  /** Moves the work onto a newer tip of the epic's branch. Conflicts stay in the files, for the next resume. */
  async catchUp(tip) {
    const { repository, mergeFile } = this.run;
    await this.#become(await mergeOnto(repository.top, tip, this.note, mergeFile), tip, tip);
  }
  /** Whether the worktree was there when it was opened, and has been deleted since. */
  get isGone() {
    return this.#repository !== void 0 && !existsSync6(join8(this.top, ".git"));
  }
  /** Every run brings them again, since the operator may have corrected a file, or added one to the list. */
  async bringCopies() {
    const { copied = [] } = this.note;
    this.remember({ copied: [.../* @__PURE__ */ new Set([...copied, ...this.run.settings.copy])] });
    await bringCopies(this.run, this.top);
  }
  get needsSetup() {
    return this.note.setup !== "done" && this.run.settings.setup !== void 0;
  }
  async setUp() {
    this.remember({ setup: "running" });
    const failure = await runCheck(this.run, "set-up", this.top);
    await this.#noteSetupOutputs(failure ? "needed" : "done");
    return failure;
  }
  /** Removes the worktree and the WIP branch of a story that has landed. A branch with a person's commits stays. */
  async remove() {
    const { repository, root, shelf } = this.run;
    this.#note ??= this.storedNote();
    await removeWorktree(repository, this.top);
    unlockBranch(repository, this.branch);
    const branch = await this.#findBranch();
    const isSpent = branch && !branch.checkedOutIn && await this.#holds(branch.commit);
    if (isSpent) await deleteBranch(root, this.branch, branch.commit);
    shelf.remove(SECTION2, this.#noteName);
  }
  async #create(tip, stored) {
    const { repository, root, warn, shelf } = this.run;
    if (existsSync6(this.top) && !stored?.checkingOut) {
      const aside = `${this.top}.${Date.now()}`;
      renameSync(this.top, aside);
      warn(`${this.top} was no longer a worktree of this repository. Its files are now in ${aside}.`);
    }
    const wip = (await this.#findBranch())?.commit;
    const canGoOn = stored && wip && await findCommit(root, stored.saved);
    const note = canGoOn ? stored : await this.#firstNote(tip, wip);
    const approval = note.approval?.tree ? note.approval : void 0;
    this.#note = { ...note, checkingOut: {}, setup: "needed", approval };
    shelf.write(SECTION2, this.#noteName, this.#note);
    if (stored) await removeWorktree(repository, this.top);
    this.#repository = await addWorktree(repository, this.top, note.base);
  }
  async #firstNote(tip, wip) {
    const { repository, root } = this.run;
    const fork = wip && await forkPoint(repository, wip, [tip]);
    const [base, saved] = wip && fork ? [fork, wip] : [tip, tip];
    return { version: 1, base, saved, tree: await treeOf(root, saved), setup: "needed", byproducts: {}, conflicts: [] };
  }
  async #become({ tree, conflicts }, parent, base) {
    const before = this.note;
    const hasWork = before.saved !== before.base || parent !== base;
    const message = storyMessage(this.#id, "merge newer work", void 0);
    const saved = hasWork ? await this.run.makeCommit(tree, [before.saved, parent], message) : base;
    const notes = [before.sentBack, conflicts.length > 0 && conflictNote(conflicts)].filter(Boolean);
    this.remember({
      base,
      saved,
      tree: await treeOf(this.run.root, saved),
      checkingOut: { from: before.tree },
      setup: "needed",
      conflicts: [.../* @__PURE__ */ new Set([...before.conflicts, ...conflicts])],
      sentBack: notes.join("\n\n") || void 0
    });
    await this.#finishCheckout();
  }
  /** HEAD is left at the base, so that `git status` and `git diff` show an agent the story's own changes. */
  async #finishCheckout() {
    const { base, saved, checkingOut } = this.note;
    await checkOutTree(this.top, saved, checkingOut?.from);
    await checkOutSubmodules(this.run.repository.top, this.top, saved);
    const isNewAndBare = saved === base && checkingOut?.from === void 0;
    if (!isNewAndBare) {
      await detachAt(this.top, base);
      await this.publish();
    }
    this.remember({ checkingOut: void 0 });
  }
  /** Moves the WIP branch to the last save, unless someone has checked it out or added to it. The note has the commit all the same. */
  async publish(previous) {
    const { root } = this.run;
    const { saved } = this.note;
    const branch = await this.#findBranch();
    const isOurs = !branch || branch.commit === previous || await this.#holds(branch.commit);
    if (isOurs && !branch?.checkedOutIn && branch?.commit !== saved)
      await moveBranch(root, this.branch, branch?.commit, saved);
  }
  async #findBranch() {
    const { repository, root } = this.run;
    return mayHaveBranch(repository, this.branch) ? findBranch(root, this.branch) : void 0;
  }
  async #holds(commit) {
    return commit === this.note.saved || descendsFrom(this.run.root, this.note.saved, commit);
  }
  #wholeTree() {
    if (!this.#repository) throw new Error("the worktree has not been opened");
    return wholeTree(this.#repository, this.note.base);
  }
  async #withoutByproducts(tree) {
    const { repository, prefix, settings } = this.run;
    const { base, byproducts, copied = [] } = this.note;
    const copies = [...copied, ...settings.copy];
    if (copies.length === 0 && Object.keys(byproducts).length === 0) return tree;
    const isCopy = (path) => copies.some((copy) => `${path}/`.startsWith(`${posix3.join(prefix, copy)}/`));
    const changes = await treeDifferences(repository.top, base, tree);
    const unwanted = changes.filter((change) => isCopy(pathOf(change.after)) || isByproduct(byproducts, change));
    const asInBase = unwanted.map(({ before }) => before);
    return withEntries(repository.top, tree, asInBase);
  }
  /** Everything that differs from the last save is the set-up's doing, unless the story had changed that file too. */
  async #noteSetupOutputs(setup) {
    const { top } = this.run.repository;
    const { base, saved, byproducts } = this.note;
    const ownFiles = new Set((await treeDifferences(top, base, saved)).map(({ after }) => after.path));
    const changed = (await treeDifferences(top, saved, await this.#wholeTree())).map(({ after }) => after);
    const outputs = changed.filter(({ path }) => !ownFiles.has(path)).map((entry) => [pathOf(entry), entry.id]);
    const verifyOutputs = Object.entries(byproducts).filter(([, id]) => id === null);
    this.remember({ setup, byproducts: Object.fromEntries([...outputs, ...verifyOutputs]) });
  }
};

// src/epic/local/story-job.ts
var LIMIT_MARGIN_MS = 1e3;
var stuck = (setback) => ({ stage: "stuck", setback });
var StoryJob = class {
  constructor(run, story) {
    this.run = run;
    this.story = story;
    this.tree = new StoryTree(run, story.slug);
    this.runs = new StoryRuns(run, story, this.tree);
  }
  run;
  story;
  tree;
  runs;
  /** A sentence on why the story last needed another run of `converge`. */
  whyAgain = "";
  /** Those of the review that approved the story, once it has landed. */
  suggestions = [];
  /** `tip` gives the epic's branch as it is at that moment. */
  async work(tip, stepAside) {
    const { run, tree } = this;
    const operator = this.#operator(stepAside);
    const stopped = run.stopped();
    if (stopped) return stuck(stopped);
    try {
      await tree.open(tip());
      const foreign = await tree.foreignCommit();
      if (!foreign && await this.#isApproved()) return await this.#approved();
      const unanswered = foreign ? void 0 : await this.#askOpenQuestion(operator);
      const setback = unanswered ?? await this.#getReady(tip(), foreign);
      const position = setback ? stuck(setback) : await this.#convergeUntilSettled(operator);
      if (position.stage === "stuck") await tree.publish();
      return position;
    } catch (error) {
      if (tree.isGone) return stuck(worktreeGone(run, tree));
      const setback = setbackFromError(error);
      const fix = setback.haltsEpic ? setback.fix : `In ${tree.root}: ${setback.fix}`;
      return stuck(run.stopped() ?? { ...setback, fix });
    }
  }
  #operator(stepAside) {
    const { operator } = this.run;
    const story = labelOf(this.story);
    return operator && { ask: (question, signal) => stepAside(() => operator.ask({ ...question, story }, signal)) };
  }
  /** Whether an earlier run approved exactly what the worktree holds, against the plan as it is now. */
  async #isApproved() {
    const { approval, tree } = this.tree.note;
    const record = approval && this.run.records.ledger.run(approval.runId);
    if (!record || approval.contract !== this.story.contract || this.runs.given.note) return false;
    if (approval.tree) return approval.tree === tree;
    return (await presentOnDisk(this.tree.root).changedFiles(record.files)).length === 0;
  }
  async #approved() {
    const { run, tree } = this;
    const { approval, saved } = tree.note;
    tree.remember({ approval: approval && { ...approval, tree: tree.note.tree } });
    const submodules = await submodulesWithWork(run.repository.top, tree.top, saved);
    return submodules.length > 0 ? stuck(submoduleWork(run, tree.top, submodules)) : { stage: "approved" };
  }
  /** A pass that is started without the answer would only ask again. Returns the setback if there is still none. */
  async #askOpenQuestion(operator) {
    const { run, story } = this;
    const { given } = this.runs;
    const { question } = this.tree.note;
    if (question?.contract !== story.contract || given.note) return void 0;
    const asked = { from: "resume", text: question.text };
    const reply = given.answer ? { answer: given.answer } : await operator?.ask(asked, run.signal);
    const answer = typeof reply === "object" ? reply.answer.trim() : "";
    if (!answer) return openQuestion(run, story, question.text);
    given.answer = `Q: ${oneLine(question.text, 1e3)} A: ${answer}`;
    return void 0;
  }
  async #getReady(tip, foreign) {
    const { run, tree, story } = this;
    tree.remember({ approval: void 0 });
    const keepsReview = !foreign && this.runs.endedReview?.approves;
    const mustCatchUp = tree.note.base !== tip && !keepsReview;
    const willChangeFiles = foreign || mustCatchUp || tree.needsSetup || run.settings.copy.length > 0;
    if (willChangeFiles) await this.runs.judgeCutOffPass();
    if (foreign) await tree.takeIn(foreign);
    if (mustCatchUp) await tree.catchUp(tip);
    await tree.bringCopies();
    if (!tree.needsSetup) return void 0;
    run.emit({ type: "chore", story: labelOf(story), text: `set-up: ${oneLine(run.settings.setup ?? "")}` });
    const failure = await tree.setUp();
    if (!failure) return void 0;
    return run.stopped() ?? (tree.note.sentBack ? void 0 : setupFailed(failure));
  }
  /** The budget that forbids another run of `converge`, if one does. */
  #spentBudget() {
    const { run } = this;
    const { cycles, ms, cost, tokens } = this.runs.used;
    if (run.purse.isEmpty) return epicOutOfMoney(run);
    if (cycles >= run.settings.story.maxCycles) return outOfCycles(run, this.whyAgain);
    const stop = exhausted(run.settings.story, { elapsedMs: ms, costUsd: cost, tokens, interruptedBy: void 0 });
    return stop && { ...stop, detail: `${this.whyAgain} ${stop.detail}`, fix: `Continue with ${againCommand(run)}` };
  }
  async #convergeUntilSettled(operator) {
    const { run, story, tree } = this;
    for (; ; ) {
      const spent = run.stopped() ?? this.#spentBudget();
      if (spent) return stuck(spent);
      const { report, spentShare } = await this.runs.converge(operator);
      if (tree.note.approval) return this.#approved();
      const stopped = report.reason === "INTERRUPTED" && !report.question && run.stopped();
      if (stopped) return stuck(stopped);
      const goesOn = !report.question && (spentShare || await this.#waitOutLimit(report));
      if (!goesOn) return stuck(setbackOfReport(run, story, tree.root, report));
      this.whyAgain = spentShare ? "A pass used up its share of the epic's budget." : "It met a usage limit.";
    }
  }
  /** `converge` waits only within the story's own time. This waits for a limit that ends later, but within the epic's. */
  async #waitOutLimit({ reason, resetsAt }) {
    const { run } = this;
    const toReset = Date.parse(resetsAt ?? "") - (run.clock.date?.() ?? Date.now());
    const ms = toReset + LIMIT_MARGIN_MS;
    const endsInTime = toReset > 0 && ms < run.msLeft();
    if (reason !== "USAGE_LIMIT" || !endsInTime) return false;
    const text = `waiting ${formatDuration(ms)} for the usage limit to reset, until ${resetsAt}`;
    run.emit({ type: "chore", story: labelOf(this.story), text });
    await new Promise((resolve) => afterOrOnStop(run, ms, resolve));
    this.runs.used.cycles -= 1;
    return true;
  }
};

// src/epic/local/run-stories.ts
function warnOfUnusedReply({ settings, warn }) {
  const { note, answer } = settings.story;
  const unread = "no story is left to run. To change one that has landed, add a story to the plan.";
  if (note) warn(`--note was not used, because ${unread}`);
  if (answer) warn(`--answer was not used, because ${unread}`);
}
async function checkAgents(run) {
  const { settings, root, signal } = run;
  const agents = run.agents();
  const whole = { ...settings.story, maxCost: settings.maxCost, maxTokens: void 0, given: settings.given };
  const forEpic = checkBudgets(agents, whole).map((text) => text.replace("converge.max-cost", "run.max-cost"));
  for (const warning of [...forEpic, ...checkBudgets(agents, settings.story)]) run.warn(warning);
  const { implementer, reviewer } = agents;
  for (const agent of implementer.name === reviewer.name ? [implementer] : [implementer, reviewer]) {
    const failure = await agent.preflight?.({ cwd: root, signal });
    if (!failure) continue;
    const detail = `The check of ${agent.name} failed: ${failure.message}`;
    return run.stopped() ?? { reason: "AGENT_FAILED", detail, fix: failure.fix, haltsEpic: true };
  }
  return void 0;
}
async function takeBase(run, landing, base, next) {
  if (next.isMerge) {
    run.emit({ type: "chore", story: null, text: `merging ${base.name}, which has moved` });
    await landing.show(next.commit);
    const failure = await landing.test(next.commit);
    const stopped = failure && run.stopped();
    if (stopped) throw refusal(stopped.reason, `${base.name} was not merged in. ${stopped.detail}`, stopped.fix ?? "");
    if (failure) {
      const message = `${base.name} has moved, and with it merged into ${landing.branch}, ${failureWithOutput(failure)}`;
      throw refusal("BASE_FAILS_VERIFY", message, howToMerge(landing.branch, base));
    }
  }
  if (next.commit !== landing.tip) await landing.advance(next.commit);
  const earlier = earlierBaseName(run, landing.branch) ?? base.name;
  if (next.isMerge && earlier !== base.name) {
    const undo = `If you did not mean that, run the command with --base ${shellQuote(earlier)}, which says how to undo it.`;
    run.warn(`${landing.branch} was built on ${earlier}, and now has the commits of ${base.name} too. ${undo}`);
  }
  rememberBase(run, landing.branch, base);
}
async function testBranch(run, landing, stories) {
  const { parallel, story, setup } = run.settings;
  if (parallel === 1 || stories < 2 || story.verify === void 0) return true;
  const commands = setup ? `${setup}, then ${story.verify}` : story.verify;
  run.emit({ type: "chore", story: null, text: `verifying the branch: ${oneLine(commands)}` });
  await landing.show(landing.tip);
  const failure = await landing.test(landing.tip);
  if (!failure) return true;
  const halt = run.stopped() ?? (failure.name === "set-up" ? setupFailed(failure) : void 0);
  if (halt) return halt;
  const hint = run.settings.setup ? "" : " If a new checkout must be prepared first, such as with `npm ci`, give --setup.";
  run.warn(
    `Stories run one at a time until one lands, because on ${landing.branch} ${failureWithOutput(failure)}.${hint}`
  );
  return false;
}
async function tidy(run, tree) {
  await tree.remove().catch((error) => run.warn(describeError(`${tree.top} could not be removed`, error)));
}
function leftovers(run, { landings }) {
  return [...landings].flatMap(([slug, { trailer }]) => {
    const tree = new StoryTree(run, slug);
    return tree.storedNote()?.approval?.runId === trailer.id ? [tree] : [];
  });
}
function describeMove({ setback, commit }) {
  return setback?.detail ?? commit?.slice(0, 7) ?? "";
}
function announce(run, branch, { stories, positions }) {
  const listed = stories.map((story) => {
    const position = positions.get(story.key) ?? { stage: "queued" };
    return { ...labelOf(story), stage: position.stage, text: describeMove(position) };
  });
  run.emit({ type: "listed", branch, stories: listed });
}
async function runStories(run, landing, survey, isTipVerified) {
  const { graph, positions } = survey;
  const { parallel } = run.settings;
  const jobs = /* @__PURE__ */ new Map();
  const tidying = leftovers(run, survey).map((tree) => tidy(run, tree));
  function jobOf(story) {
    const job = jobs.get(story.key) ?? new StoryJob(run, story);
    jobs.set(story.key, job);
    return job;
  }
  const crew = {
    work: (story, stepAside) => jobOf(story).work(() => landing.tip, stepAside),
    async land(story) {
      try {
        const position = await landStory(run, landing, jobOf(story));
        if (position.stage === "landed") tidying.push(tidy(run, jobOf(story).tree));
        return position;
      } catch (error) {
        return { stage: "stuck", setback: run.stopped() ?? setbackFromError(error) };
      }
    }
  };
  function onMove(story, position) {
    run.purse.seats = Math.min(parallel, countOpen(positions));
    run.emit({ type: "stage", story: labelOf(story), stage: position.stage, text: describeMove(position) });
  }
  try {
    const tested = isTipVerified || await testBranch(run, landing, countOpen(positions));
    if (typeof tested === "object") return { halt: tested, jobs, summary: void 0 };
    const limits = { parallel, isBranchFailing: !tested };
    const halted = () => run.stopped() ?? (run.purse.isEmpty ? epicOutOfMoney(run) : void 0);
    const halt = await drive({ graph, crew, positions, limits, halt: halted, onMove });
    return { halt, jobs, summary: isEpicBuilt(positions) ? await landSummary(run, landing) : void 0 };
  } finally {
    await Promise.all(tidying);
  }
}

// src/epic/local/starting-tip.ts
async function startingTip({ root, prefix, config, env }, { epic, base, local }, warn) {
  const loadEpic = () => withCommitFiles(
    root,
    { commit: base.commit, prefix },
    (files) => openPlans(files, config, lazyRecords(root, env)).load(epic)
  );
  const { ahead, obstacle } = await findRemoteWork({ root, prefix, epic, base, local, loadEpic });
  if (obstacle) throw obstacle.error;
  if (!ahead) return local;
  warn(`The run continues from ${ahead.name}, as you last fetched it.`);
  return ahead.commit;
}

// src/epic/local/survey-branch.ts
function doubtFrom({ records, prefix }, trailers, epic, story) {
  const trailer = newestTrailer(trailers, trailerStory(prefix, { epic, story }));
  const isTrailerNewest = trailer && isNewerThanRecord(trailer, records.ledger.newest(trailer));
  if (isTrailerNewest) return trailer.doubtsDone ? runEnding(trailer) : void 0;
  return doubtAbout(records.ledger, { epic, story });
}
async function surveyBranch(site, request) {
  const { root, prefix, config, env } = site;
  const [landings, logged] = await Promise.all([readLandings(site, request), readCommits(root, request.tip)]);
  const trailers = groupBy(
    logged.flatMap((commit) => commit.trailers),
    ({ slug }) => slug
  );
  const doubt = (epic, story) => {
    const hasLanded = epic.name === request.epic && landings.has(story.slug);
    return hasLanded ? void 0 : doubtFrom(site, trailers.get(story.slug) ?? [], epic, story);
  };
  const survey = await withCommitFiles(
    root,
    { commit: request.tip, prefix },
    (files) => surveyEpic(openPlans(files, config, lazyRecords(root, env)), request.epic, { chosen: request.chosen, doubt })
  );
  for (const { key, slug } of survey.stories) {
    const isDone = survey.positions.get(key)?.stage === "done";
    if (isDone) survey.positions.set(key, { stage: "done", commit: landings.get(slug)?.commit });
  }
  return { ...survey, landings };
}

// src/epic/local/run-epic.ts
async function lockEpic({ repository }, epic) {
  const folder = join9(repository.commonDir, "epicycle");
  const file = join9(folder, `${hashedName(epicBranch(epic))}.epic`);
  mkdirSync(folder, { recursive: true });
  appendFileSync(file, "");
  const lock = await acquireLock(file, 0);
  if (lock) return lock;
  const fix = "Wait for it, or stop it with Ctrl-C. Its lock ends with its process.";
  throw refusal("RUN_IN_PROGRESS", `another \`epicycle run\` is working on ${epic}`, fix);
}
async function catchUpBranch(run, base) {
  const { epic, root, repository } = run;
  const local = await freeTip(run, epic);
  const tip = await startingTip(run, { epic, base, local }, run.warn);
  if (tip && tip !== local) {
    unlockBranch(repository, epicBranch(epic));
    await moveBranch(root, epicBranch(epic), local, tip);
  }
  return tip;
}
async function runLocked(run, base) {
  const { epic, settings } = run;
  const branch = epicBranch(epic);
  const found = await catchUpBranch(run, base);
  const next = await tipWithBase(run, { branch, tip: found, base }, run.makeCommit);
  const survey = await surveyBranch(run, { epic, chosen: settings.stories, base: base.commit, tip: next.commit });
  await checkCopies(run, next.commit);
  const hasWork = countOpen(survey.positions) > 0;
  const start = hasWork ? next.commit : void 0;
  const publish = settings.pr ? await (await import("./epic.local.pull-request.mjs")).preparePull(run, base, start) : void 0;
  let ran = { halt: hasWork ? await checkAgents(run) : void 0, jobs: /* @__PURE__ */ new Map(), summary: void 0 };
  let tip = found ?? base.commit;
  announce(run, branch, survey);
  if (!hasWork) warnOfUnusedReply(run);
  const needsBranch = !ran.halt && (hasWork || next.commit !== base.commit);
  if (needsBranch) {
    const landing = await LandingTree.open(run, found ?? next.commit);
    try {
      await takeBase(run, landing, base, next);
      ran = await runStories(run, landing, survey, next.isMerge);
      tip = landing.tip;
    } finally {
      await landing.close().catch((error) => run.warn(describeError("A worktree could not be removed", error)));
    }
  }
  const isAhead = await addsToBase(run, base, needsBranch ? tip : next.commit);
  const hasCommitted = isAhead && needsBranch && (next.isMerge || tip !== next.commit);
  const skippedVerify = settings.noVerify && (hasWork || hasCommitted);
  const reportWith = (pullRequest) => buildEpicReport({
    ...run,
    survey,
    branch,
    base: base.name,
    given: settings.given,
    verified: !skippedVerify && [...survey.landings.values()].every(({ verify }) => verify),
    halt: ran.halt,
    isAhead,
    summary: ran.summary ?? null,
    pullRequest,
    notes: [...run.notes],
    suggestions: survey.stories.flatMap(
      ({ key, step }) => (ran.jobs.get(key)?.suggestions ?? []).map((text) => ({ step, text }))
    ),
    durationMs: Math.round(settings.timeoutMs - run.msLeft()),
    costUsd: run.purse.spent ?? null,
    costOf: ({ key }) => ran.jobs.get(key)?.runs.used.cost
  });
  const wasInterrupted = run.stopped()?.reason === "INTERRUPTED";
  if (!publish || !isAhead || wasInterrupted) return reportWith(null);
  return reportWith(await publish(reportWith(null), survey, tip));
}
async function runEpic(options) {
  const { settings } = options;
  const site = await openSite(options.root, options.config, options.env);
  const base = await findBase(site, settings.base);
  const epic = await committedEpicName(site, base, options.epic);
  if (lacksVerify(settings)) throw usageError(NO_VERIFY_COMMAND.message, NO_VERIFY_COMMAND.fix);
  const lock = await lockEpic(site, epic);
  let run;
  try {
    run = await beginRun(site, epic, options);
    return await runLocked(run, base);
  } finally {
    run?.end();
    await lock.release();
  }
}

export {
  FALLBACK_IDENTITY,
  findBase,
  tipWithBase,
  committedEpicName,
  openSite,
  startingTip,
  surveyBranch,
  resolveEpicSettings,
  NO_VERIFY_COMMAND,
  lacksVerify,
  runEpic
};
