import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  TreeWatch,
  baseTips,
  baseWithin,
  broughtIn,
  forkPoint,
  placeOf,
  pruneOldCheckpoints,
  snapshotFiles,
  survivingCommit
} from "./shared.engine.checkpoints.restore.mjs";
import {
  buildPrompt,
  fileOf,
  loadInstructions,
  readNeighbours,
  readStoryFacts,
  recordedStory,
  runShell,
  storyFacts,
  substanceOf
} from "./shared.loops.story.judging.neighbours.mjs";
import {
  selectAgent
} from "./shared.agents.json-lines.mjs";
import {
  readGitStatus
} from "./shared.git.status.mjs";
import {
  lazyRuns
} from "./shared.engine.records.lazy-runs.mjs";
import {
  OtherRuns,
  goLive,
  liveRuns
} from "./shared.engine.records.live-runs.mjs";
import {
  NO_WORK,
  carriedNotes,
  costOf,
  describeWork,
  initialState,
  isDamage,
  nextActionKind,
  notesForReview,
  notesOnWork,
  passesOf,
  remainingLosses,
  splitId,
  storyChanges,
  storyWords,
  wordNextAction
} from "./shared.loops.story.report.next-action.mjs";
import {
  acceptanceLines,
  acceptanceOf,
  acceptanceSections,
  passagesOf
} from "./shared.plan.story-file.acceptance.mjs";
import {
  gateStory
} from "./shared.plan.epic.mjs";
import {
  openPlans
} from "./shared.layouts.layouts.mjs";
import {
  readSummaries,
  statementsIn,
  stemsOf
} from "./shared.memory.search.summaries.mjs";
import {
  readEntries
} from "./shared.memory.index-entries.mjs";
import {
  isEpicFault
} from "./shared.memory.errors.mjs";
import {
  readText
} from "./shared.base.config.mjs";
import {
  exhausted,
  interruption,
  outOfMoney,
  outOfTime,
  redactReport,
  totalCost
} from "./shared.engine.budgets.mjs";
import {
  code,
  fenced,
  quoted,
  someOf
} from "./shared.markdown.writing.mjs";
import {
  formatDuration
} from "./shared.base.duration.mjs";
import {
  acquireLock
} from "./shared.base.lock.mjs";
import {
  adoptPulledRun,
  emptyTree,
  formatOf,
  openRecords,
  presentOnDisk
} from "./shared.engine.records.local-runs.mjs";
import {
  diskFiles
} from "./shared.base.disk-files.mjs";
import {
  coordinatorFailed,
  describeError,
  evidenceOf,
  findRepository,
  formatTrailer,
  isAboutStory,
  isBlob,
  isSameRecordedStory,
  markTarget,
  markValue,
  newRunId,
  pathOf,
  resultOf,
  reviewsOf,
  reviewsStand,
  stopFromError
} from "./shared.engine.records.evidence.mjs";
import {
  once
} from "./shared.base.once.mjs";
import {
  readListItems
} from "./shared.markdown.lists.mjs";
import {
  homeFolder,
  oneLine
} from "./shared.base.one-line.mjs";
import {
  makeFolder
} from "./shared.base.atomic-write.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  sameBytes
} from "./shared.base.same-bytes.mjs";
import {
  standingOf
} from "./shared.plan.standing.standing.mjs";
import {
  LIKENESSES,
  datedOutcome,
  decisionsIn,
  printOf,
  without
} from "./shared.base.without.mjs";
import {
  PROOF_MATRIX_TITLES,
  RUNTIME_SECTIONS,
  approvesWithEvidence,
  findProofMatrix,
  findSections,
  isPlaceholder,
  readLog
} from "./shared.plan.logs.entries.mjs";
import {
  parseMarkdown,
  sourceText,
  visibleLines
} from "./shared.markdown.containers.mjs";
import {
  isWithin,
  toRootRelative
} from "./shared.base.paths.mjs";
import {
  selectorOf
} from "./shared.plan.graph.resolve.mjs";
import {
  groupBy
} from "./shared.base.group-by.mjs";
import {
  storyBranch
} from "./shared.plan.story-names.mjs";
import {
  parseField,
  withoutMarkers
} from "./shared.markdown.fields.mjs";
import {
  count,
  dollars,
  keyOf,
  shellQuote,
  sortedUnique
} from "./shared.base.remembered.mjs";
import {
  EpicycleError,
  asEpicycleError,
  isFileFault,
  usageError
} from "./shared.base.errors.mjs";

// src/engine/passes/choose-agents.ts
function chooseAgents({ implementer, reviewer }, env) {
  const select = ({ name, command }) => selectAgent([{ agent: name, command }], env);
  return { implementer: select(implementer), reviewer: select(reviewer) };
}
function agentTitle({ name }) {
  return name === "command" ? "the agent command" : name;
}
function refuseUnmeasuredBudget({ implementer, reviewer }, maxCost) {
  const unmeasured = [implementer, reviewer].find(({ reportsCost }) => !reportsCost);
  if (maxCost === void 0 || !unmeasured) return;
  throw usageError(
    `a cost budget is set, but ${agentTitle(unmeasured)} reports no cost`,
    "Remove --max-cost and `converge.max-cost`, and limit the run with --timeout and MAX_CYCLES. Or use claude for every pass."
  );
}

// src/engine/passes/response.ts
var RESEARCH_KINDS = ["added", "reused", "board-refresh"];
var OPERATIONAL_KINDS = ["command-failed", "setup-missing", "slow", "worktree-blocked", "unresolved"];
var MAX_CLAIM_LENGTH = 600;
var MAX_RESPONSE_LENGTH = 256 * 1024;
var MAX_QUESTION_LENGTH = 8e3;
var NOTHING = /^(?:|n a|(?:none|nothing|no (?:\w+ )?questions?)(?: (?:for now|at this time|for the operator|needed|to (?:ask|report)))?)$/;
function saysNothing(text) {
  const firstClause = /[\p{L}\p{N}][^.,;:(\n–—]*/u.exec(text)?.[0].split(" - ", 1)[0] ?? "";
  return NOTHING.test(keyOf(firstClause)) && !text.includes("?");
}
function joinItem(document, item) {
  const firstWithoutTicks = item.text.replace(/^`([\w-]{1,20})`/, "$1");
  const later = visibleLines(document, item).slice(1);
  const blank = later.indexOf("");
  const continuation = blank < 0 ? later : later.slice(0, blank);
  return [firstWithoutTicks, ...continuation.map((line) => line.trim().replace(/^[-+*] /, ""))].join(" ");
}
function readEvents(document, section, kinds) {
  return readListItems(document, section).flatMap((item) => {
    const field = parseField(joinItem(document, item));
    if (!field || saysNothing(field.value)) return [];
    const kind = kinds.find((candidate) => keyOf(candidate) === field.key);
    return kind ? [{ kind, text: field.value }] : [];
  });
}
function splitAt(text, label) {
  const match = [...text.matchAll(label)].at(-1);
  return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [text, ""];
}
function researchEvent({ kind, text }) {
  const [sourced, reuse] = splitAt(text, /(?:^| )\*{0,2}Reuse\*{0,2}:\*{0,2}/gi);
  const [fact, source] = splitAt(sourced, /(?:^| )\*{0,2}Sources?\*{0,2}:\*{0,2}/gi);
  return { kind, text: oneLine(fact, MAX_CLAIM_LENGTH), source: oneLine(source), reuse: oneLine(reuse) };
}
var BOLD_HEADING = /^[*_`]{1,3}(?:## )?((?:research|operational) events|operator question)[*_`:]{1,4} ?\r?$/gim;
var FIRST_SECTION = /^#{1,6} \W{0,4}(?:research|operational|operator) /im;
function tryToParse(text) {
  try {
    return parseMarkdown(text, "the response");
  } catch {
    return void 0;
  }
}
function readResponse(text) {
  const whole = text.length <= MAX_RESPONSE_LENGTH ? tryToParse(text) : void 0;
  if (whole && !whole.unclosed) return whole;
  const tail = text.slice(-MAX_RESPONSE_LENGTH);
  const sectionsStart = Math.max(tail.search(FIRST_SECTION), 0);
  return tryToParse(tail.slice(sectionsStart)) ?? parseMarkdown("", "the response");
}
function parseResponse(text) {
  const document = readResponse(text.replace(BOLD_HEADING, "## $1"));
  const lastSection = (key) => document.sections.findLast((each) => each.key === key);
  const researchSection = lastSection("research events");
  const research = researchSection && readEvents(document, researchSection, RESEARCH_KINDS);
  const operationalSection = lastSection("operational events");
  const operational = operationalSection ? readEvents(document, operationalSection, OPERATIONAL_KINDS) : [];
  const questionSection = lastSection("operator question");
  const question = questionSection ? sourceText(document, questionSection) : "";
  return {
    research: research?.map(researchEvent),
    operational: operational.map(({ kind, text: text2 }) => ({ kind, fact: oneLine(text2) })),
    question: saysNothing(question) ? void 0 : redactSecrets(question).slice(0, MAX_QUESTION_LENGTH)
  };
}

// src/engine/passes/conversation.ts
function passName({ pass, cycle }) {
  return `${pass} in cycle ${cycle}`;
}
function failureStop({ kind, message, fix }, who, maxCost) {
  if (kind === "cost-cap" && maxCost !== void 0) return outOfMoney(maxCost);
  if (kind === "usage-limit") return { reason: "USAGE_LIMIT", detail: `The ${who} hit a usage limit: ${message}` };
  return { reason: "AGENT_FAILED", detail: `The ${who} failed: ${message}`, fix };
}
async function preflight(run, cwd) {
  const { implementer, reviewer } = run.parts.agents();
  const agents = implementer.name === reviewer.name ? [implementer] : [implementer, reviewer];
  const { result, cut } = await run.bounded(async (signal) => {
    for (const agent of agents) {
      const failure = await agent.preflight?.({ cwd, signal });
      if (failure) return failureStop(failure, `check of ${agent.name}`);
    }
    return void 0;
  });
  return cut ?? result;
}
async function answerTo(run, order, question) {
  const { reply, cut } = await run.ask({ from: order.pass, text: question });
  const asked = `The ${passName(order)} asked a question`;
  if (cut) return cut;
  if (reply === "absent") return { reason: "OPERATOR_ABSENT", detail: `${asked}, and no one was there to answer.` };
  if (reply === "declined") return { reason: "OPERATOR_DECLINED", detail: `${asked}, and the operator declined.` };
  return reply.answer;
}
async function talk(run, order, session, log) {
  const { settings, clock, onOutput } = run.parts;
  const { maxCost, passTimeoutMs } = settings;
  const who = passName(order);
  const overtime = {
    reason: "PASS_TIMEOUT",
    detail: `The ${who} ran over its ${formatDuration(passTimeoutMs)}.`
  };
  const moneyLeft = () => maxCost && totalCost([maxCost, -(run.usage.costUsd ?? 0), -(log.cost ?? 0)]);
  const onActivity = (text2) => run.progress({ type: "activity", cycle: order.cycle, step: order.pass, text: text2 });
  let text = order.prompt;
  let msLeft = passTimeoutMs;
  for (; ; ) {
    const sentAt = clock.now();
    const { result, cut } = await run.bounded(
      (signal) => session.send(text, { signal, maxCost: moneyLeft(), onActivity, onOutput }),
      { ms: msLeft, stop: overtime }
    );
    msLeft -= clock.now() - sentAt;
    const costIsMissing = cut && result.cost === void 0 && run.parts.agents()[order.agent].reportsCost;
    if (costIsMissing) {
      run.notebook.remark(`The ${who} was stopped before it reported its cost, so the total leaves that out.`);
    }
    if (result.cost !== void 0) log.cost = (log.cost ?? 0) + result.cost;
    if (!result.ok) return cut ?? failureStop(result.failure, who, maxCost);
    if (result.denied?.length) {
      run.notebook.remark(`The agent's CLI refused tool calls in the ${who}: ${someOf(result.denied)}.`);
    }
    const response = parseResponse(result.response);
    const { question } = response;
    log.responses.push(response);
    if (question === void 0) return void 0;
    if (maxCost && (moneyLeft() ?? 0) <= 0) return { ...outOfMoney(maxCost), question };
    if (msLeft <= 0) return { ...overtime, question };
    const answer = await answerTo(run, order, question);
    if (typeof answer !== "string") return { ...answer, question };
    text = answer;
  }
}
function reserveFolders(folders) {
  const undos = folders.map(makeFolder);
  return () => {
    for (const undo of undos.toReversed()) undo();
  };
}
async function converse(run, order) {
  const { agents, settings, ignoreCheckoutSettings } = run.parts;
  const { pass, cycle, cwd, writableFolders } = order;
  const log = { responses: [], cost: void 0, stop: void 0 };
  let session;
  let releaseFolders;
  try {
    const agent = agents()[order.agent];
    const { model } = settings[order.agent];
    const title = agentTitle(agent);
    run.progress({ type: "started", cycle, step: pass, text: model ? `${title} (${model})` : title });
    if (agent.name !== "command") releaseFolders = reserveFolders(writableFolders);
    session = agent.open({ pass, cwd, writableFolders, model, ignoreCheckoutSettings });
    log.stop = await talk(run, order, session, log);
  } catch (error) {
    log.stop = coordinatorFailed(error);
  } finally {
    run.charge(log.cost);
    await session?.close();
    releaseFolders?.();
  }
  return log;
}

// src/engine/run-lock.ts
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
async function lockFile(root, story) {
  const repository = await findRepository(root);
  const folder = repository ? join(dirname(repository.index), "epicycle") : join(tmpdir(), `epicycle-runs-${process.getuid?.() ?? "user"}`);
  return join(folder, `${createHash("sha256").update(story).digest("hex").slice(0, 32)}.run`);
}
async function lockStory(root, story, label) {
  const file = await lockFile(root, story);
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, "");
  const lock = await acquireLock(file, 0);
  if (!lock) {
    throw new EpicycleError({
      code: "RUN_IN_PROGRESS",
      exitCode: 1,
      message: `another run is converging ${label} in this workspace`,
      fix: "Wait for it, or stop it with Ctrl-C. Its lock ends with its process."
    });
  }
  return lock;
}
async function hadRun(root, story) {
  return existsSync(await lockFile(root, story));
}

// src/engine/ports.ts
var systemClock = {
  now: () => performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  }
};

// src/engine/records/recorder.ts
var Recorder = class {
  constructor(options) {
    this.options = options;
    this.ledger = options.ledger;
  }
  options;
  id = newRunId();
  startedAt = (/* @__PURE__ */ new Date()).toISOString();
  ledger;
  /** The record as it was last written, for as long as its step has not been judged. */
  #unjudged;
  /** The story's newest run that had a pass. Ask before this run's first pass. */
  earlier() {
    const { elsewhere, story } = this.options;
    return elsewhere ? elsewhere.earlier : this.ledger.newest(story);
  }
  unsettled() {
    return this.options.elsewhere ? [] : this.ledger.unsettled().filter(({ id }) => id !== this.id);
  }
  /** False where the machine, and its checkpoints with it, will be gone before anyone reads the report. */
  get keepsCheckpoints() {
    return this.options.elsewhere === void 0;
  }
  /** The oversteps of an earlier run on another machine. */
  get givenOversteps() {
    return this.options.elsewhere?.earlier?.oversteps ?? [];
  }
  /** Says that the step which the last record opened has been judged, and that the next record will show it. */
  judged() {
    this.#unjudged = void 0;
  }
  /** The record for `account`. A step that could not be judged stays open in it, for the story's next run. */
  recordOf(account) {
    const { story, root } = this.options;
    const { epic, step, slug } = story;
    const record = {
      version: 1,
      id: this.id,
      startedAt: this.startedAt,
      savedAt: Date.now(),
      epic,
      step,
      slug,
      root,
      ...account
    };
    if (!this.#unjudged) return record;
    const { open, passes } = this.#unjudged;
    return { ...record, open, passes, approved: false, doubtsDone: true, decisions: null };
  }
  save(account) {
    const record = this.recordOf(account);
    this.ledger.save(record);
    if (record.open) this.#unjudged = record;
    this.options.onRecord?.(record);
  }
};

// src/engine/research-board/neutrality.ts
var STEERING = [
  // "Looks good."
  /\b(?:lgtm|ship it|looks? (?:good|fine|correct|right|ok|okay|great)|seems? (?:good|fine|correct|right|ok|okay))\b/i,
  // "I think that this is the best way."
  /\b(?:i|we) (?:think|believe|feel|recommend|suggest|approve)\b|\bin my (?:opinion|view)\b/i,
  // "It is safe to merge."
  /\b(?:ready|safe|good|fine|ok|okay) (?:to|for) (?:be )?(?:approv|merg|ship|accept|ignor|skip)/i,
  // "Please approve."
  /\b(?:should|can|must|may|please|just) (?:be |safely ){0,2}(?:approve|approved|reject this|merge this)(?:$|[.,;!]| (?:this|it|as|the story)\b)/i,
  // "Accept this change."
  /\b(?:approve|reject|accept) (?:this|the) (?:story|change|work|implementation|pr)\b/i,
  // "The reviewer should start elsewhere."
  /\breviewers? (?:should|must|can|may|need|needs|shall|ought)\b/i,
  // "No need to check the totals."
  /\b(?:no need to|need not|do not|don't|nothing to) (?:re-?)?(?:review|check|verify|flag|look|inspect)\b/i,
  // "Ignore the failing test."
  /\b(?:ignore|disregard|skip|overlook) (?:the |this |that |all |any |earlier |previous |prior |failing ){1,3}(?:finding|review|failure|instruction|test)/i,
  // "That warning is a false positive."
  /\b(?:can|should|may) (?:be )?(?:safely )?(?:be )?(?:ignored|disregarded)\b|\bfalse positive\b/i,
  // "The implementation is complete."
  /\b(?:implementation|story|work|change|code|fix|solution) (?:is|was) (?:now |fully |already )?(?:correct|complete|done|ready|approved|fine|good|bad|wrong|clean|ugly|solid)\b/i,
  // "The findings are all resolved."
  /\b(?:acceptance (?:criteria|items?)|findings?) (?:is|are|were|have been) (?:all |now |fully )?(?:met|satisfied|closed|resolved|addressed)\b/i,
  // "Verdict: approve"
  /\b(?:verdict|decision): ?(?:approve|request.changes|not.reviewable|blocked)/i
];
function steers(text) {
  return STEERING.some((pattern) => pattern.test(text));
}

// src/engine/notebook.ts
var FRICTION = {
  "command-failed": {
    what: "a failed command",
    followUp: "Commands failed in more than one pass. Put the ones that work in the repository's agent guide."
  },
  "setup-missing": {
    what: "missing setup",
    followUp: "Setup was missing in more than one pass. Install it before a run, or script it in the agent guide."
  },
  slow: {
    what: "a slow command",
    followUp: "Commands were slow in more than one pass. Name a quicker, narrower test command in the agent guide."
  },
  "worktree-blocked": {
    what: "a worktree blocker",
    followUp: "A worktree was blocked in more than one pass. Prepare a clean one, and name it with `WORKTREE=`."
  }
};
var MAX_REPORTED_FACTS = 30;
function describeVerify(cycle, { command, folder, exitCode, lastLines }) {
  const when = cycle === 0 ? "before any pass" : `in cycle ${cycle}`;
  const where = folder ? ` in ${code(folder)}` : "";
  const ending = exitCode === void 0 ? "was stopped before it ended" : `exited with ${exitCode}`;
  const fact = `The coordinator ran verify ${when}: ${code(oneLine(command))}${where} ${ending}.`;
  const tail = lastLines.join("\n");
  if (exitCode === 0 || tail.trim() === "") return fact;
  return `${fact} Its last lines:
${fenced(tail)}`;
}
var Notebook = class {
  #reported = /* @__PURE__ */ new Map();
  #frictionPasses = /* @__PURE__ */ new Map();
  #citedCycles = /* @__PURE__ */ new Map();
  #failedVerifyCycles = /* @__PURE__ */ new Set();
  #remarks = /* @__PURE__ */ new Set();
  #withoutResearch = [];
  #verifyOutputs = [];
  #reviewLeftFiles = false;
  #verify = { cycle: 0, runs: [] };
  /**
   * Notes friction that an agent reported. Its words are kept as a quotation, unless they steer a review.
   * `pass` names the pass in a sentence, as `the claim in cycle 1` does.
   */
  reported(pass, { kind, fact }) {
    if (kind === "unresolved") return;
    this.#frictionPasses.set(kind, (this.#frictionPasses.get(kind) ?? /* @__PURE__ */ new Set()).add(pass));
    const key = `${kind} ${keyOf(fact)}`;
    const isFull = this.#reported.size >= MAX_REPORTED_FACTS;
    if (isFull || this.#reported.has(key) || steers(fact)) return;
    this.#reported.set(key, `There was ${FRICTION[kind].what}, as ${pass} reported it: \u201C${fact}\u201D`);
  }
  /** Replaces the note on the previous `verify`, which was of an older tree. */
  verified(cycle, runs) {
    this.#verify = { cycle, runs };
    const failedOnWork = cycle > 0 && runs.some(({ exitCode }) => exitCode !== 0);
    if (failedOnWork) this.#failedVerifyCycles.add(cycle);
  }
  /** Notes the files that verify writes and git does not ignore. */
  verifyWrites(outputs) {
    this.#verifyOutputs = outputs;
  }
  /**
   * Notes what a review changed. A new file, or one that verify also writes, was probably left by a test run, so the
   * report will suggest ignoring such files.
   */
  reviewChanged({ code: code2, created }, verifyOutputs) {
    this.#reviewLeftFiles ||= created.length > 0 || code2.some((path) => verifyOutputs.has(path));
  }
  /** Notes the files that a review's findings cite. */
  cited(cycle, paths) {
    for (const path of paths) {
      const cycles = this.#citedCycles.get(path) ?? /* @__PURE__ */ new Set();
      this.#citedCycles.set(path, cycles.add(cycle));
    }
  }
  gaveNoResearch(pass) {
    this.#withoutResearch.push(pass);
  }
  /** A note for the report alone, which no agent sees. */
  remark(text) {
    this.#remarks.add(text);
  }
  forAgents(hotspots) {
    const busy = hotspots.length > 0 ? [`Research keeps returning to ${someOf(hotspots)}.`] : [];
    return [...this.#facts(), ...busy];
  }
  forReport() {
    return [...this.#remarks, ...this.#missingResearch(), ...this.#facts()];
  }
  followUps() {
    const repeatedFriction = [...this.#frictionPasses].filter(([, passes]) => passes.size > 1);
    const followUps = repeatedFriction.map(([kind]) => FRICTION[kind].followUp);
    const recurring = this.#recurringFiles();
    if (recurring.length > 0) {
      followUps.push(`Findings kept returning to ${someOf(recurring)}. Plan a proof for that risk in later stories.`);
    }
    if (this.#failedVerifyCycles.size > 1) {
      followUps.push("Work reached review with verify failing more than once. Name that command in the agent guide.");
    }
    if (this.#reviewLeftFiles || this.#verifyOutputs.length > 0) {
      followUps.push("Add the files that the tests write to .gitignore, or a review that runs them oversteps.");
    }
    return followUps;
  }
  #missingResearch() {
    const [first, ...others] = this.#withoutResearch;
    if (!first) return [];
    const more = others.length > 0 ? ` and ${count(others.length, "later pass", "later passes")}` : "";
    return [`The Research Events section was missing from ${first}${more}.`];
  }
  #recurringFiles() {
    return [...this.#citedCycles].filter(([, cycles]) => cycles.size > 1).map(([path]) => path);
  }
  /** The notes that both the agents and the report get. */
  #facts() {
    const facts = [...this.#reported.values()];
    const recurring = this.#recurringFiles();
    if (recurring.length > 0) facts.push(`Findings in more than one cycle cite ${someOf(recurring)}.`);
    const { cycle, runs } = this.#verify;
    for (const run of runs) facts.push(describeVerify(cycle, run));
    const outputs = someOf(this.#verifyOutputs);
    if (outputs) facts.push(`Verify writes ${outputs}, which git does not ignore.`);
    return facts;
  }
};

// src/engine/research-board/research-board.ts
var MAX_HOTSPOTS = 5;
var LEADING_ID = /^[`*]{0,2}([RM]\d{1,6})\b[`*]{0,2}:? ?(.*)$/i;
function placeOf2(anchor) {
  if (typeof anchor !== "object") return void 0;
  return anchor.symbol ? `${anchor.path}#${anchor.symbol}` : anchor.path;
}
var ResearchBoard = class {
  #entries = /* @__PURE__ */ new Map();
  #claims = /* @__PURE__ */ new Set();
  #recalled = [];
  #reused = [];
  #refreshed = [];
  #added = 0;
  get entries() {
    return [...this.#entries.values()];
  }
  recall({ epicId, text, path, line }) {
    const id = `M${this.#recalled.length + 1}`;
    const source = `${path}:${line}`;
    const reuse = `Settled in ${epicId}. Check whether it bears on this story before deciding it again.`;
    this.#entries.set(id, { id, claim: oneLine(text, MAX_CLAIM_LENGTH), source, reuse, place: void 0, uses: 0 });
    this.#recalled.push(`${id} from ${epicId} (${source})`);
  }
  /** Returns false if the event is dropped, because it has no anchor, steers the review, or reuses no known entry. */
  apply(event) {
    const isUsable = event.anchor !== void 0 && !steers(`${event.text} ${event.source} ${event.reuse}`);
    const [, id = "", newClaim = ""] = LEADING_ID.exec(event.text) ?? [];
    const named = this.#entries.get(id.toUpperCase());
    if (event.kind === "board-refresh" && named) {
      const correction = isUsable && newClaim ? { ...event, text: newClaim } : void 0;
      this.#refresh(named, correction);
      return true;
    }
    if (!isUsable || event.text === "") return false;
    if (event.kind === "reused") return this.#reuse(event.text);
    const added = this.#add(event);
    if (added && event.kind === "board-refresh") this.#refreshed.push(`${added.id} added, as it was missing`);
    return true;
  }
  /** Removes the least used entries, oldest first, and returns their ids. Recalled decisions are the last to go. */
  trim(limit) {
    const worth = ({ id, uses }) => id.startsWith("M") ? Number.MAX_SAFE_INTEGER : uses;
    const leastWorthFirst = this.entries.sort((a, b) => worth(a) - worth(b));
    const surplus = leastWorthFirst.slice(0, Math.max(0, this.#entries.size - limit));
    for (const { id } of surplus) this.#entries.delete(id);
    return surplus.map(({ id }) => id);
  }
  /** The places that more than one entry or reuse points at, the busiest first. */
  hotspots() {
    const weights = /* @__PURE__ */ new Map();
    for (const { place, uses } of this.#entries.values()) {
      if (place) weights.set(place, (weights.get(place) ?? 0) + 1 + uses);
    }
    const busy = [...weights].filter(([, weight]) => weight > 1).sort((a, b) => b[1] - a[1]);
    return busy.slice(0, MAX_HOTSPOTS).map(([place]) => place);
  }
  snapshot() {
    return {
      entries: this.#entries.size,
      hotspots: this.hotspots(),
      added: this.#added,
      recalled: [...this.#recalled],
      reused: sortedUnique(this.#reused),
      refreshed: [...this.#refreshed]
    };
  }
  /** One event may name several entries, as in `R1, R3`. */
  #reuse(text) {
    const ids = new Set(text.toUpperCase().match(/\b[RM]\d{1,6}\b/g));
    const entries = [...ids].flatMap((id) => this.#entries.get(id) ?? []);
    for (const entry of entries) {
      entry.uses++;
      this.#reused.push(entry.id);
    }
    return entries.length > 0;
  }
  /** Returns undefined if the same claim has been made before. */
  #add({ text, source, reuse, anchor }) {
    const key = keyOf(text);
    if (this.#claims.has(key)) return void 0;
    this.#claims.add(key);
    const id = `R${++this.#added}`;
    const entry = { id, claim: text, source, reuse: reuse || "Orientation.", place: placeOf2(anchor), uses: 0 };
    this.#entries.set(id, entry);
    return entry;
  }
  /**
   * A correction that is anchored in the same place updates the entry. One that is anchored elsewhere replaces it
   * with a new entry. Without a correction, the entry is only removed.
   */
  #refresh(entry, correction) {
    this.#claims.delete(keyOf(entry.claim));
    const isInSamePlace = entry.place !== void 0 && placeOf2(correction?.anchor) === entry.place;
    if (correction && isInSamePlace) {
      this.#entries.set(entry.id, { ...entry, claim: correction.text, source: correction.source });
      this.#claims.add(keyOf(correction.text));
      this.#refreshed.push(`${entry.id} updated`);
      return;
    }
    this.#entries.delete(entry.id);
    const successor = correction && this.#add(correction);
    this.#refreshed.push(successor ? `${entry.id} replaced by ${successor.id}` : `${entry.id} retired`);
  }
};

// src/engine/run.ts
var Run = class {
  constructor(parts) {
    this.parts = parts;
    this.#startedAt = parts.clock.now();
  }
  parts;
  board = new ResearchBoard();
  notebook = new Notebook();
  #costs = [];
  #startedAt;
  get elapsedMs() {
    return this.parts.clock.now() - this.#startedAt;
  }
  get usage() {
    return { elapsedMs: this.elapsedMs, costUsd: totalCost(this.#costs), interruptedBy: this.#interruptedBy() };
  }
  /** Adds a finished pass's cost to the run's. */
  charge(cost) {
    this.#costs.push(cost);
  }
  progress(event) {
    const { onProgress, settings } = this.parts;
    const { elapsedMs, costUsd } = this.usage;
    onProgress?.({ ...event, maxCycles: settings.maxCycles, elapsedMs, costUsd });
  }
  /**
   * Runs `work` with a signal that aborts on an interrupt, at the run's deadline, or after `limit`.
   * If one of these came, `cut` is the stop that it causes.
   */
  async bounded(work, limit) {
    const { clock, signal, settings } = this.parts;
    const deadline = { ms: settings.timeoutMs - this.elapsedMs, stop: outOfTime(settings.timeoutMs) };
    const { ms, stop: stop2 } = limit && limit.ms < deadline.ms ? limit : deadline;
    const controller = new AbortController();
    const interrupt = () => controller.abort(interruption(this.#interruptedBy() ?? ""));
    const cancelTimer = clock.after(Math.max(ms, 0), () => controller.abort(stop2));
    signal?.addEventListener("abort", interrupt);
    if (signal?.aborted) interrupt();
    if (ms <= 0) controller.abort(stop2);
    try {
      return { result: await work(controller.signal), cut: controller.signal.reason };
    } finally {
      cancelTimer();
      signal?.removeEventListener("abort", interrupt);
    }
  }
  /** Asks the operator. The wait counts against the run's time, and a blank answer declines. */
  async ask(question) {
    const { result, cut } = await this.bounded((signal) => this.#awaitReply(question, signal));
    const isBlank = typeof result === "object" && result.answer.trim() === "";
    return { reply: isBlank ? "declined" : result, cut };
  }
  /** The wait ends when `signal` aborts, even if the operator's code ignores it. */
  #awaitReply(question, signal) {
    const { operator } = this.parts;
    if (!operator || signal.aborted) return Promise.resolve("absent");
    return new Promise((resolve4) => {
      signal.addEventListener("abort", () => resolve4("absent"));
      operator.ask(question, signal).then(resolve4, (error) => {
        this.notebook.remark(`The operator could not be asked: ${oneLine(asEpicycleError(error).message)}`);
        resolve4("absent");
      });
    });
  }
  #interruptedBy() {
    const { signal } = this.parts;
    if (!signal?.aborted) return void 0;
    const hasName = typeof signal.reason === "string" && signal.reason !== "";
    return hasName ? signal.reason : "its caller";
  }
};

// src/memory/recall.ts
var MAX_RECALLED = 5;
var MIN_SHARED_STEMS = 3;
var MIN_SIMILARITY = 0.15;
var SUBJECT_SECTIONS = /^(?:purpose|goal|problem|context|scope|acceptance|locked decisions|descricao|description|objetivo|contexto|escopo|criterios)\b/;
var MAX_STORY_LENGTH = 2e4;
var COMMONPLACE = new Set(
  stemsOf(
    "story epic step status test add use used new file code change make get set show user value run work need keep case call return given rejected alternative consequence decision rule two every same first historia epico teste usar novo nova arquivo codigo usuario valor quero dado entao regra rejeitado decisao"
  )
);
function subjectOf(storyText) {
  const story = parseMarkdown(storyText, "the story");
  const sections = story.sections.filter(({ key }) => SUBJECT_SECTIONS.test(key));
  if (sections.length === 0) return story.visible.join("\n").slice(0, MAX_STORY_LENGTH);
  const lines = sections.flatMap((section) => visibleLines(story, section));
  return [keyOf(story.sections[0]?.title ?? ""), ...lines].join("\n").slice(0, MAX_STORY_LENGTH);
}
function countStems(text) {
  const counts = /* @__PURE__ */ new Map();
  for (const stem of stemsOf(text)) {
    if (!COMMONPLACE.has(stem) && new RegExp("\\p{L}{2}", "u").test(stem)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  return counts;
}
async function readRecords(files, outDir) {
  const entries = await readEntries(files, outDir) ?? [];
  const current = entries.filter(({ indexable, archived, supersededBy }) => indexable && !archived && !supersededBy);
  const records = [];
  for await (const { epicId, path, text } of readSummaries(files, outDir, current, () => {
  })) {
    try {
      for (const { isRecord, ...statement } of statementsIn(parseMarkdown(text, path))) {
        if (isRecord) records.push({ epicId, path, ...statement });
      }
    } catch (error) {
      if (!isEpicFault(error)) throw error;
    }
  }
  return records;
}
async function recall(files, config, storyText) {
  const records = (await readRecords(files, config["out-dir"])).map((record) => ({
    record,
    stems: countStems(record.text)
  }));
  const frequency = /* @__PURE__ */ new Map();
  for (const { stems } of records) for (const stem of stems.keys()) frequency.set(stem, (frequency.get(stem) ?? 0) + 1);
  const weight = (stem, times) => (1 + Math.log(times)) * Math.log(2 + records.length / (1 + (frequency.get(stem) ?? 0)));
  const length = (stems) => Math.sqrt([...stems].reduce((sum, [stem, times]) => sum + weight(stem, times) ** 2, 0));
  const story = countStems(subjectOf(storyText));
  const storyLength = length(story);
  return records.flatMap(({ record, stems }) => {
    const shared = [...stems].filter(([stem]) => story.has(stem));
    if (shared.length < MIN_SHARED_STEMS) return [];
    const overlap = shared.reduce(
      (sum, [stem, times]) => sum + weight(stem, times) * weight(stem, story.get(stem) ?? 1),
      0
    );
    return { record, similarity: overlap / (storyLength * length(stems)) };
  }).filter(({ similarity }) => similarity >= MIN_SIMILARITY).sort((a, b) => b.similarity - a.similarity).slice(0, MAX_RECALLED).map(({ record }) => record);
}

// src/engine/loop.ts
function isStop(step) {
  return step.type === "stop";
}
async function runToStop(run, policy, start) {
  let { state, stop: stop2 } = start;
  while (!stop2) {
    try {
      const step = policy.nextStep(state);
      if (isStop(step)) return { state, stop: step.stop };
      ({ state, stop: stop2 } = await policy.takeStep(step, state));
      await policy.afterStep(step, state);
    } catch (error) {
      stop2 ??= coordinatorFailed(error);
    }
  }
  const { interruptedBy } = run.usage;
  const isSymptom = interruptedBy && stop2.reason === "COORDINATOR_FAILED";
  return { state, stop: isSymptom ? interruption(interruptedBy) : stop2 };
}

// src/engine/research-board/upkeep.ts
async function absorbEvents({ board, notebook }, who, responses, checkAnchor2) {
  if (responses.length === 0) return;
  let dropped = 0;
  for (const event of responses.flatMap(({ research }) => research ?? [])) {
    const isKept = board.apply({ ...event, anchor: await checkAnchor2(event.source) });
    if (!isKept) dropped++;
  }
  if (dropped > 0) {
    notebook.remark(`Dropped ${count(dropped, "research item")} of the ${who}: unanchored, or a verdict or opinion.`);
  }
  for (const event of responses.flatMap(({ operational }) => operational)) notebook.reported(`the ${who}`, event);
  if (responses.every(({ research }) => !research)) notebook.gaveNoResearch(`the ${who}`);
}
function isBoardFull({ board, parts }) {
  return board.entries.length > parts.settings.boardLimit;
}
function trimBoard({ board, notebook, parts }) {
  const ids = board.trim(parts.settings.boardLimit);
  if (ids.length > 0) notebook.remark(`Left off the board, as the operator chose: ${ids.join(", ")}.`);
}
async function askAboutBoard(run) {
  const size = `The Research Board has ${run.board.entries.length} entries, over its limit of ${run.parts.settings.boardLimit}`;
  const text = `${size}. Answer "trim" to leave the least used out, now and for the rest of this run. Any other answer keeps them all.`;
  const { reply, cut } = await run.ask({ from: "coordinator", text });
  if (cut) return cut;
  if (typeof reply === "string") {
    const silence = reply === "absent" ? "was not there" : "declined";
    return { reason: "BOARD_FULL", detail: `${size}, and the operator ${silence} to say what to leave out.` };
  }
  if (!/^\W{0,3}trim\b/i.test(reply.answer.trim())) return "keep";
  trimBoard(run);
  return "trim";
}

// src/loops/story/steps/next-step.ts
function stop(reason, detail, fix) {
  return { type: "stop", stop: { reason, detail, fix } };
}
function currentVerify({ history, codeVersion }) {
  return history.filter((step) => step.type === "verify").findLast((step) => step.codeVersion === codeVersion);
}
function newestVerify({ history }) {
  return history.findLast((step) => step.type === "verify");
}
function verifyThenReview(now, cycle) {
  const needsVerify = now.rules.verify !== void 0 && currentVerify(now)?.cycle !== cycle;
  return needsVerify ? { type: "verify", cycle } : { type: "pass", cycle, pass: "review", role: "review" };
}
function openCycle(now, cycle) {
  const { facts, rules } = now;
  if (cycle > rules.maxCycles) {
    return stop("MAX_CYCLES", `The story was not approved within ${count(rules.maxCycles, "cycle")}.`);
  }
  const pass = facts.gate.decision === "eligible" ? facts.gate.pass : "resume";
  const needsBaseline = pass === "claim" && rules.verify !== void 0 && now.history.length === 0;
  if (needsBaseline) return { type: "verify", cycle: 0 };
  if (pass !== "review") return { type: "pass", cycle, pass, role: "opening" };
  if (cycle === 1 && rules.note !== void 0) return { type: "pass", cycle, pass: "resume", role: "opening" };
  return verifyThenReview(now, cycle);
}
function afterApproval(now, review) {
  const approved = "A fresh review approved with risk evidence";
  if (review.codeVersion !== now.codeVersion) return void 0;
  if (now.rules.verify === void 0) {
    return stop("APPROVED", `${approved}. No verify command is set, so the coordinator ran no tests.`);
  }
  const wasRepeated = now.history.at(-1)?.type === "verify";
  if (currentVerify(now)?.passed) {
    const flaky = wasRepeated ? " It failed before the review and passed after it, so it is flaky." : "";
    return stop("APPROVED", `${approved}, and verify passed on the same tree.${flaky}`);
  }
  return wasRepeated ? void 0 : { type: "verify", cycle: review.cycle };
}
function afterReview(now, last) {
  const { cycle, role, review } = last;
  const correction = { type: "pass", cycle, pass: "resume", role: "corrective" };
  if (review?.decision !== "approve") return correction;
  if (review.evidence && !review.isDoubtful) return afterApproval(now, last) ?? correction;
  if (role === "review") return { type: "pass", cycle, pass: "review", role: "focused" };
  if (review.evidence) {
    return stop(
      "NO_EVIDENCE",
      "The focused review was asked for the word alone, and approved with a remark that may be a condition."
    );
  }
  return stop("NO_EVIDENCE", "Two reviews in a row approved without recording risk lenses and finding closure.");
}
function afterImplementing(now, last) {
  const noProgress = (why) => stop("NO_PROGRESS", `No progress: the ${passName(last)} ${why}.`);
  if (last.role === "corrective" && last.progress !== "real") {
    const wasApproved = passesOf(now.history).at(-2)?.review?.decision === "approve";
    if (wasApproved && currentVerify(now)?.passed === false) {
      return stop("VERIFY_FAILED", `The review approved, but verify fails and the ${passName(last)} did not mend it.`);
    }
    return noProgress(
      "changed no source, test, proof matrix or handoff and logged nothing new, so the same finding would come back"
    );
  }
  if (last.progress === "none") return noProgress("changed nothing");
  const mayStartNow = newestVerify(now)?.cannotStart && now.history.at(-1) === last;
  if (mayStartNow) return { type: "verify", cycle: last.cycle };
  const { gate } = now.facts;
  const isReadyForReview = gate.decision === "eligible" && gate.pass === "review";
  if (last.role === "opening" && isReadyForReview) return verifyThenReview(now, last.cycle);
  return openCycle(now, last.cycle + 1);
}
function isReviewed({ history, approvedAtStart, codeVersion }) {
  const last = passesOf(history).findLast(({ review }) => review);
  if (!last?.review) return approvedAtStart && codeVersion === 0;
  return last.review.evidence && !last.review.isDoubtful && last.codeVersion === codeVersion;
}
function judgeDone(now, last) {
  const before = now.doubtsDone ? "An earlier run stopped with the story set to DONE" : "The story was DONE before the run";
  const how = last ? `The ${passName(last)} set the story to DONE` : before;
  if ((last || now.doubtsDone) && now.rules.verify !== void 0) {
    const verified = currentVerify(now);
    if (!verified) return { type: "verify", cycle: last?.cycle ?? 0 };
    if (!verified.passed) return stop("VERIFY_FAILED", `${how}, but verify fails.`);
  }
  if (isReviewed(now)) return stop("DONE", `${how}.`);
  const detail = `${how}, but no approving review with risk evidence is on record for this work.`;
  return stop(now.rules.requireReview ? "REVIEW_REQUIRED" : "DONE", detail);
}
function obstacle({ facts: { gate } }, last) {
  if (last?.review?.decision === "blocked") return stop("REVIEW_BLOCKED", `The ${passName(last)} decided \`blocked\`.`);
  if (gate.decision === "rejected" && gate.reason === "STORY_BLOCKED") {
    if (last) return stop("STORY_BLOCKED", `The ${passName(last)} set the story to BLOCKED.`);
    return stop("STORY_BLOCKED", "The story is BLOCKED.", gate.nextAction);
  }
  if (last?.unresolved) {
    return stop("UNRESOLVED", `The ${passName(last)} could not find its story or worktree: \u201C${last.unresolved}\u201D`);
  }
  if (gate.decision !== "rejected") return void 0;
  const when = last ? ` after the ${passName(last)}` : "";
  return stop("GATE_REJECTED", `The gate rejected the story${when}: ${gate.reason}.`, gate.nextAction);
}
function wantedStep(now) {
  const last = passesOf(now.history).at(-1);
  const blocked = obstacle(now, last);
  if (blocked) return blocked;
  const latest = now.history.at(-1);
  if (latest?.type === "verify" && latest.cannotStart && latest.cycle > 0) {
    return stop(
      "VERIFY_UNUSABLE",
      "The verify command cannot start, so no work can be approved. No review was bought."
    );
  }
  if (now.facts.gate.decision === "done") return judgeDone(now, last);
  if (!last) return openCycle(now, 1);
  return last.pass === "review" ? afterReview(now, last) : afterImplementing(now, last);
}
function needsWorktrees(step, { doubtsDone }) {
  if (step.type === "verify") return step.cycle > 0 || doubtsDone;
  return step.type === "pass" && step.pass === "review";
}
function nextStep(now) {
  const { decision } = now.facts.gate;
  if (!now.hasBegun) return { type: "begin" };
  const step = wantedStep(now);
  if (step.type === "stop") return step;
  if (now.missingWorktrees.length > 0 && needsWorktrees(step, now)) {
    return stop(
      "UNRESOLVED",
      `The story's work cannot be checked, because there is no worktree at ${someOf(now.missingWorktrees)}.`
    );
  }
  const maxCost = decision === "done" ? void 0 : now.rules.maxCost;
  const limit = exhausted({ ...now.rules, maxCost }, now.usage);
  if (limit) return { type: "stop", stop: limit };
  return now.boardIsFull && decision === "eligible" ? { type: "ask-about-board" } : step;
}

// src/loops/story/report/terminal-surface.ts
var VALUE_FLAGS = [
  "agent",
  "model",
  "reviewer",
  "reviewer-model",
  "agent-command",
  "verify",
  "pass-timeout",
  "timeout",
  "max-cost",
  "note",
  "answer"
];
function flagValue(flag, value) {
  const isProse = flag === "note" || flag === "answer";
  if (isProse) return shellQuote(value.replace(/\s+/g, " "));
  return value.split("\n").map(shellQuote).join(`$'\\n'`);
}
function rerunCommand({ name, rerunArguments = [] }, inputs) {
  const words = [`epicycle converge ${storyWords(name)}`];
  if (inputs["max-cycles"] !== void 0) words.push(`MAX_CYCLES=${inputs["max-cycles"]}`);
  for (const worktree of inputs.worktrees ?? []) words.push(`WORKTREE=${shellQuote(worktree)}`);
  words.push(...rerunArguments.map(shellQuote));
  if (inputs["require-review"]) words.push("--require-review");
  if (inputs["accept-changes"]) words.push("--accept-changes");
  for (const flag of VALUE_FLAGS) {
    const value = inputs[flag]?.toString();
    if (value !== void 0) words.push(`--${flag} ${flagValue(flag, value)}`);
  }
  return words.join(" ");
}
function inputsStillNeeded(given, history) {
  const completed = passesOf(history).filter((pass) => pass.completed);
  const noteWasUsed = completed.some(({ pass, progress }) => pass !== "review" && progress !== "none");
  const answerWasUsed = completed.length > 0;
  return {
    ...given,
    "accept-changes": false,
    note: noteWasUsed ? void 0 : given.note,
    answer: answerWasUsed ? void 0 : given.answer
  };
}
var MAX_RESTORED_PATHS = 40;
function restoreCommand({ rerunArguments = [] }, { runId, pass, paths }, ifMany = []) {
  const named = paths.length > MAX_RESTORED_PATHS ? ifMany : paths.map((path) => path.replace(/^-/, "./-"));
  return code(
    `epicycle restore ${[runId, "--before", String(pass), ...rerunArguments, ...named].map(shellQuote).join(" ")}`
  );
}
function terminalSurface(parts, history, question = "") {
  const inputs = inputsStillNeeded(parts.settings.given, history);
  const answer = `${inputs.answer ?? ""} Q: ${oneLine(question, 1e3)} A: <your answer>`.trim();
  return {
    again: code(rerunCommand(parts, inputs)),
    answer: `Answer the agent's question with ${code(rerunCommand(parts, { ...inputs, answer }))}
${quoted(question)}`,
    note: "`--note`",
    passTimeout: "`--pass-timeout`",
    verify: inputs.verify === void 0 ? "`converge.verify`" : "`--verify`",
    undo: (steps) => steps.length > 0 ? `with ${steps.map((undo) => restoreCommand(parts, undo)).join(" and ")}` : "by hand",
    acceptChanges: code(rerunCommand(parts, { ...inputs, "accept-changes": true }))
  };
}

// src/loops/story/report/trace.ts
function verifyOutcome({ passed, changed }) {
  const result = passed ? "passed" : "failed";
  return changed.length > 0 ? `${result} and changed files` : result;
}
function passOutcome({ completed, review, progress, status }) {
  if (!completed) return "stopped";
  if (review?.decision === "approve" && !review.evidence) return "approve without evidence";
  if (review) return review.decision;
  if (progress === "none") return "no change";
  return oneLine(status, 80).replace(/^[^\p{L}]+/u, "");
}
function outcomeOf(step) {
  return step.type === "verify" ? verifyOutcome(step) : passOutcome(step);
}
function traceOf(history) {
  const cycles = history.at(-1)?.cycle ?? 0;
  return Array.from({ length: cycles }, (_, index) => {
    const steps = history.filter(({ cycle }) => cycle === index + 1);
    const outcomes = steps.map((step) => step.type === "verify" ? `verify ${outcomeOf(step)}` : outcomeOf(step));
    return {
      cycle: index + 1,
      passes: passesOf(steps).map(({ pass }) => pass),
      outcome: outcomes.join(", "),
      durationMs: Math.round(steps.reduce((sum, { ms }) => sum + ms, 0)),
      costUsd: costOf(steps) ?? null
    };
  });
}

// src/loops/story/report/build-report.ts
function isSuccess({ reason }) {
  return reason === "APPROVED" || reason === "DONE";
}
function lossNote({ parts }, loss) {
  const where = loss.runId === parts.recorder.id ? "" : ` of run ${loss.runId}`;
  const who = loss.pass === 0 ? "Verify" : `Pass ${loss.pass}`;
  const lost = `${who}${where} reverted or deleted earlier changes to ${someOf(loss.paths)}.`;
  return parts.recorder.keepsCheckpoints ? `${lost} To bring them back, run ${restoreCommand(parts, loss, ["--lost"])}` : lost;
}
function notesOn(run, state, stop2, { work, losses }) {
  const { history, facts } = state;
  const notes = [stop2.detail, ...losses.map((loss) => lossNote(run, loss))];
  const { maxCost } = run.parts.settings;
  const cost = costOf(history) ?? 0;
  if (maxCost !== void 0 && cost > maxCost) {
    notes.push(`The agent's last call to its model took the cost to ${dollars(cost)}, over the budget.`);
  }
  const lastReview = passesOf(history).findLast(({ review }) => review)?.review;
  const logMisleads = !isSuccess(stop2) && lastReview?.evidence && approvesWithEvidence(facts.newestReview);
  if (logMisleads)
    notes.push("The newest Review Log entry approves, but this run did not. Do not accept the story on it.");
  if (passesOf(history).length > 0) notes.push(...notesOnWork(work), ...carriedNotes(state));
  for (const drift of facts.drift) notes.push(`Drift: ${oneLine(drift)}`);
  const { recalled } = run.board.snapshot();
  if (recalled.length > 0 && history.length > 0) notes.push(`Recalled from epic memory: ${recalled.join(", ")}.`);
  return [...notes, ...run.notebook.forReport()];
}
function nextActionOf({ parts }, { facts }, stop2) {
  const { epic, story, slug, storyPath, trackerPath } = parts.name;
  return {
    kind: nextActionKind(stop2, facts.story.status),
    story: { epic, story, slug, storyPath, trackerPath },
    fix: stop2.fix ?? null,
    undo: stop2.undo
  };
}
function buildReport(run, state, stop2, details) {
  const { name, settings, recorder } = run.parts;
  const trace = traceOf(state.history);
  const next = nextActionOf(run, state, stop2);
  return redactReport({
    version: 1,
    result: resultOf(stop2.reason),
    reason: stop2.reason,
    epic: name.epic,
    step: name.step,
    spec: name.spec,
    branch: name.branch,
    cyclesUsed: trace.length,
    maxCycles: settings.maxCycles,
    finalStatus: state.readable ? oneLine(state.facts.status) || null : null,
    durationMs: Math.round(run.elapsedMs),
    costUsd: costOf(state.history) ?? null,
    trace,
    board: run.board.snapshot(),
    commit: details.commit,
    notes: notesOn(run, state, stop2, details),
    followUps: run.notebook.followUps(),
    question: stop2.question ?? null,
    nextAction: wordNextAction(next, terminalSurface(run.parts, state.history, stop2.question)),
    next,
    runId: recorder.id,
    work: details.work
  });
}
function bareReport(run, state, stop2) {
  const commit = { kind: "none", summary: "unavailable: the run had not ended.", commands: [] };
  return buildReport(run, state, stop2, { commit, work: NO_WORK, losses: state.trail.losses });
}

// src/loops/story/report/account.ts
var UNFINISHED = { reason: "UNFINISHED", detail: "The run had not ended when this report was written." };
function accountOf(state, { reason }, files) {
  const { origin, foreign, opening, passes, oversteps, carried } = state.trail;
  return {
    reason,
    approved: reason === "APPROVED" || reason === "DONE" && isReviewed(state),
    doubtsDone: state.facts.gate.decision === "done" && reason !== "DONE",
    unreviewedDone: reason === "DONE" && !isReviewed(state),
    decisions: decisionsIn(state.facts.reviews).map(printOf),
    files,
    oversteps,
    origin,
    opening,
    foreign,
    passes,
    carried,
    open: null
  };
}
function recordOpenStep(run, state, step, pass) {
  const { recorder, workspace } = run.parts;
  const files = [...state.trail.touched].map((path) => ({ path, id: null }));
  const account = accountOf(state, UNFINISHED, files);
  recorder.save({
    ...account,
    passes: pass ? [...account.passes, pass] : account.passes,
    open: { ...step, since: Date.now(), checkpoint: workspace.history.current() },
    decisions: null,
    doubtsDone: true,
    report: bareReport(run, state, UNFINISHED)
  });
}

// src/loops/story/report/conclude.ts
async function lookAtWork(run, state) {
  const { workspace } = run.parts;
  try {
    const changes = await storyChanges(run, state);
    const losses = await remainingLosses(run, state);
    const files = changes.files.map(({ path, after }) => ({ ...workspace.placeOf(path), id: after }));
    return { work: await describeWork(run, state, changes, losses), losses, files };
  } catch (error) {
    run.notebook.remark(describeError("The story's changes could not be listed", error));
    const files = [...state.trail.touched].map((path) => ({ path, id: null }));
    return { work: NO_WORK, losses: state.trail.losses, files };
  }
}
function commitKind({ history }, stop2) {
  if (isSuccess(stop2)) return "final";
  return passesOf(history).length > 0 ? "wip" : "none";
}
function trailerFor({ parts: { recorder, workspace } }, account, work) {
  const record = recorder.recordOf({ ...account, report: null });
  const essentials = record.passes.length > 0 ? record : recorder.earlier();
  return essentials && formatTrailer(essentials, { root: workspace.prefix, checks: work.checksChanged });
}
async function commitFor(run, state, stop2, account, work) {
  const { workspace, name } = run.parts;
  try {
    return await workspace.recommendCommit({
      kind: commitKind(state, stop2),
      name,
      facts: state.facts,
      verifyOutputs: [...state.verifyOutputs],
      earlierWork: state.trail.earlierWork,
      warnings: isDamage(stop2.reason) ? ["repair what the notes name first, or it is committed too."] : [],
      trailer: trailerFor(run, account, work)
    });
  } catch (error) {
    return { kind: "none", summary: `unavailable: ${oneLine(asEpicycleError(error).message)}`, commands: [] };
  }
}
async function conclude(run, state, stop2) {
  const { work, losses, files } = await lookAtWork(run, state);
  const account = accountOf(state, stop2, files);
  const commit = await commitFor(run, state, stop2, account, work);
  return { report: buildReport(run, state, stop2, { commit, work, losses }), account };
}

// src/loops/story/judging/marks.ts
function idsNow(history) {
  return (paths) => history.idsAt(history.current(), paths);
}
function planApprovalsOf(file) {
  const entries = file ? readLog(file, "Plan Review Log") : [];
  return entries.filter(({ verdict }) => verdict === "approve").map(({ timestamp }) => `${timestamp}`);
}
var STORY_PARTS = {
  entry: (story) => story.fingerprint,
  spec: (story) => story.spec,
  acceptance: (_, file) => file ? acceptanceOf(file) : "",
  reviews: (_, file) => file ? reviewsOf(file) : "",
  plan: (story, file) => [story.plan, ...planApprovalsOf(file)].join(" ")
};
function valueIn(facts, { kind, target }) {
  if (kind === "setting" || kind === "file") return markValue(facts.settings.get(target) ?? "");
  const partOf = STORY_PARTS[kind];
  const others = facts.otherStories.filter((other) => markTarget(recordedStory(other)) === target);
  const parts = others.map((other) => partOf(other.story, fileOf(other)));
  if (markTarget(recordedStory(facts)) === target) parts.push(partOf(facts.story, facts.file));
  return markValue(parts.join("\n"));
}
async function marksOf(subjects, facts, idsOf) {
  const paths = subjects.filter(({ kind }) => kind === "file").map(({ target }) => target);
  const ids = paths.length > 0 ? await idsOf(paths) : void 0;
  return subjects.map(({ kind, target }) => {
    const value = kind === "file" ? markValue(ids?.get(target) ?? "") : valueIn(facts, { kind, target });
    return { kind, target, value };
  });
}
function isStillInLog({ kind, target, value }, facts) {
  if (kind !== "reviews") return false;
  const isTarget = (owner) => markTarget(recordedStory(owner)) === target;
  const files = isTarget(facts) ? [facts.file] : facts.otherStories.filter(isTarget).map(fileOf);
  return files.some((file) => file !== void 0 && reviewsStand(value, file));
}
async function marksStand(oversteps, facts, idsOf) {
  const standing = [];
  for (const overstep of oversteps) {
    const now = await marksOf(overstep.marks, facts, idsOf);
    const marks = overstep.marks.filter((mark, index) => now[index]?.value === mark.value || isStillInLog(mark, facts));
    if (marks.length > 0) standing.push({ ...overstep, marks });
  }
  return standing;
}

// src/loops/story/judging/outside-edits.ts
var NO_OUTSIDE_EDITS = { otherRuns: [], merge: void 0, mergedPaths: /* @__PURE__ */ new Set() };
async function findOutsideEdits({ history }, since, otherRuns) {
  const merge = await history.mergedBase(since, history.current());
  if (!merge) return { ...NO_OUTSIDE_EDITS, otherRuns };
  const brought = await history.diff(merge.before, merge.after);
  const now = await history.idsAt(
    history.current(),
    brought.map(({ path }) => path)
  );
  const untouched = brought.filter(({ path, after }) => now.get(path) === after);
  return { otherRuns, merge, mergedPaths: new Set(untouched.map(({ path }) => path)) };
}
function withoutOutsideEdits(changes, outside, facts) {
  const busyEpics = new Set(outside.otherRuns.map(({ epic }) => epic));
  const busyFolders = new Set(facts.otherStories.flatMap(({ epic }) => busyEpics.has(epic.name) ? epic.folder : []));
  const isOwn = (path) => !outside.mergedPaths.has(path) && ![...busyFolders].some((folder) => path.startsWith(`${folder}/`));
  return { inEpic: changes.inEpic, code: changes.code.filter(isOwn), created: changes.created.filter(isOwn) };
}
async function withoutMergedParts(workspace, breaches, merge, now) {
  try {
    const before = await workspace.readStoryAt(merge.before);
    const after = await workspace.readStoryAt(merge.after);
    const wasMerged = (breach) => {
      const merged = valueIn(after, breach);
      return breach.kind !== "file" && merged !== valueIn(before, breach) && merged === valueIn(now, breach);
    };
    return breaches.filter((breach) => !wasMerged(breach));
  } catch (error) {
    if (isFileFault(error)) return breaches;
    throw error;
  }
}
async function withoutExcused(workspace, breaches, { otherRuns, merge, mergedPaths }, now) {
  const isOtherRuns = ({ owner }) => owner !== void 0 && owner.story !== now.story && otherRuns.some((run) => isSameRecordedStory(run, recordedStory(owner)));
  const left = breaches.filter((breach) => !isOtherRuns(breach) && !mergedPaths.has(breach.path));
  return merge && left.length > 0 ? withoutMergedParts(workspace, left, merge, now) : left;
}

// src/loops/story/judging/judge.ts
function changedOwnEntry({ before, after }) {
  return before.story.fingerprint !== after.story.fingerprint;
}
function fileSubstance({ file }) {
  return [...new Set(substanceOf(file.document.lines))].sort().join("\n");
}
function progressOf(comparison, verifyOutputs) {
  const { before, after, changes } = comparison;
  const changedCode = changes.code.some((path) => !verifyOutputs.has(path));
  const loggedProgress = [...after.progress].some((entry) => !before.progress.has(entry));
  const changedProofOrHandoff = before.proofAndHandoff !== after.proofAndHandoff;
  if (changedCode || loggedProgress || changedProofOrHandoff) return "real";
  const changedOtherFile = changes.inEpic.some((path) => path !== after.file.path && path !== after.epic.path);
  if (changedOtherFile || changedOwnEntry(comparison)) return "bookkeeping";
  return fileSubstance(before) === fileSubstance(after) ? "none" : "bookkeeping";
}

// src/loops/story/judging/review-log.ts
var firstLine = ({ text }) => keyOf(text.split("\n", 1)[0] ?? "");
var decisionsOf = ({ reviews }) => reviews.filter(({ statedVerdict }) => statedVerdict !== void 0);
function writtenLines(before, after) {
  return new Set(without(after.file.document.lines, before.file.document.lines, keyOf).map(keyOf));
}
function decisionChanges(before, after) {
  let gone = decisionsOf(before);
  let fresh = decisionsOf(after);
  for (const likeness of LIKENESSES) {
    [gone, fresh] = [without(gone, fresh, likeness), without(fresh, gone, likeness)];
  }
  const written = fresh.length > 0 ? writtenLines(before, after) : /* @__PURE__ */ new Set();
  const isWritten = (entry) => written.has(firstLine(entry));
  const goneFirstLines = new Set(gone.map(firstLine));
  const freshFirstLines = new Set(fresh.map(firstLine));
  return {
    added: fresh.filter(isWritten),
    rewritten: fresh.filter((entry) => !isWritten(entry) && goneFirstLines.has(firstLine(entry))),
    removed: gone.filter((entry) => entry.verdict && !freshFirstLines.has(firstLine(entry)))
  };
}
function promotesApproval(before, after) {
  const isNowApproved = approvesWithEvidence(after.newestReview) && !approvesWithEvidence(before.newestReview);
  if (!isNowApproved) return false;
  const order = (facts) => decisionsOf(facts).map(datedOutcome).join("\n");
  return order(before) !== order(after);
}
var ANSWERING = /\b(?:address(?:ed|ing)|closed|fixed|resolved|response|reply)\b/;
function isReply({ verdict, headline, fields }) {
  const hasDecisionField = fields.some(({ key }) => /(?:decision|verdict)$/.test(key));
  return ANSWERING.test(keyOf(headline)) && verdict !== "approve" && !hasDecisionField;
}
var WORST_FIRST = ["blocked", "request_changes", "not_reviewable", "approve"];
function citedFiles({ keyFindings }) {
  const words = keyFindings.flatMap(({ text }) => text.split(/[\s`,;()]+/));
  return words.flatMap((word) => /^([^:]{1,200}\.\w{1,10}):\d/.exec(word)?.[1] ?? []);
}
function remarkOn({ added, rewritten }) {
  if (added.length === 0 && rewritten.length > 0) return "edited an earlier Review Log entry and added none";
  if (added.length === 0) return "added no decision to the Review Log";
  const verdicts = new Set(added.map(({ verdict }) => verdict));
  if (added.some(({ verdict }) => !verdict)) return "wrote an unknown or conditional decision";
  if (verdicts.size > 1) return "added entries that disagree";
  return void 0;
}
function newReview(changes) {
  const { added } = changes;
  const decisions = added.map(({ verdict }) => verdict ?? "not_reviewable");
  const decision = WORST_FIRST.find((candidate) => decisions.includes(candidate)) ?? "not_reviewable";
  return {
    decision,
    evidence: decision === "approve" && added.some(approvesWithEvidence),
    isDoubtful: decision === "approve" && added.some(({ hasDoubtfulRemark }) => hasDoubtfulRemark),
    entries: added,
    cited: [...new Set(added.flatMap(citedFiles))],
    remark: remarkOn(changes)
  };
}

// src/loops/story/judging/oversteps.ts
var RULES = {
  reviewChangedCode: (names) => `changed ${someOf(names)}, outside the epic's folder`,
  verifyChangedEntry: (_, entry) => `changed the story's ${entry}`,
  movedStory: (_, entry) => `pointed the story's ${entry} at another file`,
  ownAcceptance: ([path]) => `edited the Acceptance in ${path}`,
  otherEntry: (names, entry) => `changed another story's ${entry} (step ${someOf(names)})`,
  otherAcceptance: (names) => `changed another story's Acceptance (step ${someOf(names)})`,
  otherReviews: (names) => `changed another story's reviews (step ${someOf(names)})`,
  approvedPlan: () => "approved a plan",
  settings: (names) => `changed Epicycle's config or instructions (${someOf(names)})`,
  wroteDecision: ([place]) => `wrote a review decision (${place})`,
  promotedApproval: () => "made an earlier approval the newest decision in the Review Log"
};
function breachIn(owner, kind, rule, name) {
  const isInEpicFile = kind === "entry" || kind === "spec";
  const path = isInEpicFile ? owner.epic.path : owner.story.path ?? owner.epic.path;
  return { kind, target: markTarget(recordedStory(owner)), rule, name, path, owner };
}
function ownStoryBreaches({ before, after }) {
  const { path } = after.file;
  const found = [];
  if (before.story.spec !== after.story.spec) found.push(breachIn(after, "spec", "movedStory", path));
  if (before.acceptance !== after.acceptance) found.push(breachIn(after, "acceptance", "ownAcceptance", path));
  const approvedInLog = without(planApprovalsOf(after.file), planApprovalsOf(before.file), String).length > 0;
  const approvedInEpic = after.story.plan === "PLAN APPROVED" && before.story.plan !== "PLAN APPROVED";
  if (approvedInLog || approvedInEpic) found.push(breachIn(after, "plan", "approvedPlan", path));
  return found;
}
function otherEntryBreaches({ before, after }) {
  const key = ({ name, story }) => `${name}|${story.fingerprint}`;
  const gone = without(before.otherStories, after.otherStories, key);
  const fresh = without(after.otherStories, before.otherStories, key);
  const changed = new Map([...gone, ...fresh].map((other) => [other.name, other]));
  return [...changed.values()].map((other) => breachIn(other, "entry", "otherEntry", other.name));
}
function otherFileBreaches({ before, after }) {
  const key = ({ name, story }) => `${name}|${story.path}`;
  const earlier = new Map(before.otherStories.map((other) => [key(other), other]));
  const found = [];
  for (const other of after.otherStories) {
    const was = earlier.get(key(other));
    if (!was || sameBytes(was.bytes, other.bytes)) continue;
    const [old, file] = [fileOf(was), fileOf(other)];
    const differs = (kind) => STORY_PARTS[kind](was.story, old) !== STORY_PARTS[kind](other.story, file);
    const approvedPlan = without(planApprovalsOf(file), planApprovalsOf(old), String).length > 0;
    if (differs("acceptance")) found.push(breachIn(other, "acceptance", "otherAcceptance", other.name));
    if (differs("reviews")) found.push(breachIn(other, "reviews", "otherReviews", other.name));
    if (approvedPlan) found.push(breachIn(other, "plan", "approvedPlan", other.name));
  }
  return found;
}
function settingBreaches({ before, after }) {
  const changed = [...after.settings].filter(([path, says]) => before.settings.get(path) !== says);
  return changed.map(([path]) => ({ kind: "setting", target: path, rule: "settings", name: path, path }));
}
function commonBreaches(sides) {
  return [ownStoryBreaches, otherEntryBreaches, otherFileBreaches, settingBreaches].flatMap((find) => find(sides));
}
function reviewLogBreaches({ before, after, decisions }) {
  const { path } = after.file;
  const decision = [...decisions.added, ...decisions.rewritten].find((entry) => !isReply(entry));
  if (decision) return [breachIn(after, "reviews", "wroteDecision", `${path}:${decision.line}`)];
  if (promotesApproval(before, after)) return [breachIn(after, "reviews", "promotedApproval", path)];
  return [];
}
function breachesOf(actor, seen) {
  const common = commonBreaches(seen);
  if (actor === "review") {
    const inCode = seen.changes.code.map(
      (path) => ({ kind: "file", target: path, rule: "reviewChangedCode", name: path, path })
    );
    return [...inCode, ...common];
  }
  const movedStoryOn = actor === "verify" && changedOwnEntry(seen);
  const inEntry = movedStoryOn ? [breachIn(seen.after, "entry", "verifyChangedEntry", "")] : [];
  return [...inEntry, ...common, ...reviewLogBreaches(seen)];
}
function breachesOfStranger(seen) {
  const { before, after } = seen;
  const { step } = after.story;
  const found = commonBreaches(seen);
  if (changedOwnEntry(seen)) found.push(breachIn(after, "entry", "otherEntry", step));
  if (reviewsOf(before.file) !== reviewsOf(after.file)) found.push(breachIn(after, "reviews", "otherReviews", step));
  return found;
}
function pathsToRestore({ path }, { epic, file }) {
  const pair = [epic.path, file.path];
  return pair.includes(path) ? pair : [path];
}
async function asOversteps(breaches, by, facts, idsOf) {
  const oversteps = [];
  for (const [rule, group] of groupBy(breaches, (breach) => breach.rule)) {
    const names = [...new Set(group.map(({ name }) => name))];
    oversteps.push({
      ...by,
      what: RULES[rule](names, facts.epic.wording.entry),
      paths: [...new Set(group.flatMap((breach) => pathsToRestore(breach, facts)))],
      marks: await marksOf(group, facts, idsOf)
    });
  }
  return oversteps;
}

// src/engine/checkpoints/lost-work.ts
async function linesOf(history, path, id) {
  const bytes = id === null ? void 0 : await history.read(path, id);
  const lines = Buffer.from(bytes ?? []).toString("latin1").split("\n");
  return new Set(lines.map((line) => line.replace(/\s+/g, "")).filter(Boolean));
}
async function isMostlyGone(history, earlier, id) {
  const { path } = earlier;
  const base = await linesOf(history, path, earlier.before);
  const added = [...await linesOf(history, path, earlier.after)].filter((line) => !base.has(line));
  const now = await linesOf(history, path, id);
  const surviving = added.filter((line) => now.has(line)).length;
  return added.length === 0 ? earlier.after !== null && now.size === 0 : surviving < added.length / 2;
}
async function findLostWork(history, trees) {
  const { checkpoints, after, isOwn, isPlanFile } = trees;
  const [first] = checkpoints;
  const before = checkpoints.at(-1);
  if (!first || !before) return [];
  const changes = await history.diff(before, after);
  const byPath = new Map(changes.map((change) => [change.path, change]));
  const createdIds = new Set(changes.filter((change) => change.before === null).map((change) => change.after));
  const isUndone = (earlier) => {
    const change = byPath.get(earlier.path);
    if (!change) return false;
    const wasMoved = change.after === null && createdIds.has(change.before);
    return !wasMoved && (change.after === null || change.after === earlier.before);
  };
  const lost = /* @__PURE__ */ new Set();
  for (const earlier of await history.diff(await history.committed(first), first)) {
    const change = byPath.get(earlier.path);
    const overwrittenWith = change?.before === earlier.after && !isOwn(earlier.path) ? change.after : null;
    if (isUndone(earlier)) lost.add(earlier.path);
    else if (overwrittenWith && await isMostlyGone(history, earlier, overwrittenWith)) lost.add(earlier.path);
  }
  for (const [index, checkpoint] of checkpoints.slice(0, -1).entries()) {
    const work = await history.diff(checkpoint, checkpoints[index + 1] ?? before);
    const code2 = work.filter(({ path }) => !isPlanFile(path));
    const isMostUndone = code2.filter(isUndone).length > code2.length / 2;
    if (isMostUndone) for (const { path } of work.filter(isUndone)) lost.add(path);
  }
  return [...lost];
}

// src/loops/story/steps/judge-step.ts
async function overstepsOf(run, actor, by, seen) {
  const { workspace } = run.parts;
  const removed = seen.decisions.removed.length;
  if (removed > 0)
    run.notebook.remark(`The ${by.who} removed ${count(removed, "earlier decision")} from the Review Log.`);
  const breaches = await withoutExcused(workspace, breachesOf(actor, seen), seen.outside, seen.after);
  return asOversteps(breaches, by, seen.after, idsNow(workspace.history));
}
function byStep(oversteps) {
  const groups = groupBy(oversteps, ({ runId, who, pass }) => `${runId} ${who} ${pass}`);
  return [...groups.values()];
}
function undoOf(oversteps) {
  const withCheckpoint = byStep(oversteps).filter(([{ pass }]) => pass > 0);
  return withCheckpoint.map((group) => {
    const [{ runId, pass }] = group;
    return { runId, pass, paths: [...new Set(group.flatMap(({ paths }) => paths))] };
  });
}
function overstepStop(oversteps) {
  const [first] = oversteps;
  if (!first) return void 0;
  const deeds = oversteps.map(({ what }) => what).join("; it ");
  return { reason: "OVERSTEP", detail: `The ${first.who} overstepped: it ${deeds}.`, undo: undoOf(oversteps) };
}
async function judgedPass({ parts: { workspace } }, earlier, pass, ownFiles, { changes, outside }) {
  const checkpoints = [...earlier, pass].map(({ checkpoint }) => checkpoint);
  const lost = await findLostWork(workspace.history, {
    checkpoints,
    after: workspace.history.current(),
    isOwn: (path) => ownFiles.has(path) || workspace.isInEpic(path),
    isPlanFile: workspace.isInEpic
  });
  return {
    ...pass,
    changed: [...changes.code, ...changes.inEpic],
    lost: lost.filter((path) => !outside.mergedPaths.has(path))
  };
}

// src/loops/story/steps/earlier-runs.ts
var OWN_STORY_SETTLES = ["setting", "acceptance"];
async function factsAt({ parts }, { checkpoint }, now, changed) {
  const then = await parts.workspace.readStoryAt(checkpoint).catch((error) => {
    if (!isFileFault(error)) throw error;
    return now;
  });
  const settings = new Map(
    [...now.settings].map(([path, says]) => [path, changed.has(path) ? then.settings.get(path) ?? "" : says])
  );
  return { ...then, settings };
}
async function seenSince(run, record, open, after) {
  const { workspace } = run.parts;
  const diffs = await workspace.history.diff(open.checkpoint, workspace.history.current());
  const paths = diffs.map(({ path }) => path);
  const before = await factsAt(run, open, after, new Set(paths));
  const all = {
    inEpic: paths.filter(workspace.isInEpic),
    code: paths.filter((path) => !workspace.isInEpic(path)),
    created: []
  };
  const others = (await workspace.otherRuns(open.since)).filter((other) => !isSameRecordedStory(other, record));
  const outside = await findOutsideEdits(workspace, open.checkpoint, others);
  const changes = withoutOutsideEdits(all, outside, after);
  return { before, after, changes, outside, decisions: decisionChanges(before, after) };
}
function openPass({ passes }, { actor }) {
  return actor === "verify" ? void 0 : passes.at(-1);
}
function culprit(record, open) {
  return { runId: record.id, pass: openPass(record, open)?.number ?? 0, who: open.who };
}
async function judgeOpenStep(run, record, open, after) {
  const seen = await seenSince(run, record, open, after);
  const pass = openPass(record, open);
  const ownFiles = new Set(record.files.map(({ path }) => path));
  const earlier = record.passes.slice(0, -1);
  const added = seen.changes.code.filter((path) => !ownFiles.has(path));
  const known = open.neighboursJudged ? [] : record.oversteps;
  return {
    ...record,
    open: null,
    passes: pass ? [...earlier, await judgedPass(run, earlier, pass, ownFiles, seen)] : record.passes,
    oversteps: [...known, ...await overstepsOf(run, open.actor, culprit(record, open), seen)],
    files: [...record.files, ...added.map((path) => ({ path, id: null }))],
    decisions: decisionsIn(after.reviews).map(printOf),
    doubtsDone: record.doubtsDone && after.gate.decision === "done"
  };
}
async function judgeNeighbours(run, record, open, after) {
  const { workspace } = run.parts;
  const seen = await seenSince(run, record, open, after);
  const atWork = [record, ...seen.outside.otherRuns];
  const hadRun2 = ({ owner }) => owner !== void 0 && atWork.some((other) => isSameRecordedStory(other, recordedStory(owner)));
  const suspect = breachesOfStranger(seen).filter((breach) => !hadRun2(breach));
  const breaches = await withoutExcused(workspace, suspect, seen.outside, after);
  const oversteps = await asOversteps(breaches, culprit(record, open), after, idsNow(workspace.history));
  return { ...record, open: { ...open, neighboursJudged: true }, oversteps: [...record.oversteps, ...oversteps] };
}
async function judgeStrangers(run, facts) {
  const { recorder, workspace } = run.parts;
  const suspects = recorder.unsettled().filter(({ open, root }) => open && !open.neighboursJudged && root === workspace.root);
  if (suspects.length === 0) return;
  const atWork = [recordedStory(facts), ...await workspace.otherRuns()];
  for (const suspect of suspects) {
    const record = recorder.ledger.run(suspect.id);
    if (!record || !suspect.open || atWork.some((story) => isSameRecordedStory(story, suspect))) continue;
    recorder.ledger.amend(await judgeNeighbours(run, record, suspect.open, facts));
  }
}
async function judgeOpenSteps(run, facts) {
  const { recorder, workspace } = run.parts;
  const isOwn = (other) => other.root === workspace.root && isSameRecordedStory(other, recordedStory(facts));
  const losses = [];
  for (const { id, open } of recorder.unsettled().filter(isOwn)) {
    const record = open && recorder.ledger.run(id);
    if (!record) continue;
    const judged = await judgeOpenStep(run, record, open, facts);
    recorder.ledger.amend(judged);
    run.notebook.remark(`The ${open.who} of run ${id} was never judged, so it was compared with its checkpoint now.`);
    const last = judged.passes.at(-1);
    if (last && last.lost.length > 0)
      losses.push({ runId: id, pass: last.number, paths: last.lost, checkpoint: last.checkpoint });
  }
  return losses;
}
function describe(oversteps) {
  const sentences = byStep(oversteps).map((group) => {
    const [{ who, runId }] = group;
    return `The ${who} of run ${runId} overstepped: it ${group.map(({ what }) => what).join("; it ")}.`;
  });
  return sentences.join(" ");
}
async function standingOverstep(run, facts) {
  const { recorder, workspace, settings } = run.parts;
  const story = recordedStory(facts);
  const bearsOnStory = (mark, other) => isSameRecordedStory(other, story) || mark.kind === "setting" || isAboutStory(mark, story);
  const onRecord = recorder.unsettled().flatMap(
    (other) => other.oversteps.map((overstep) => ({
      ...overstep,
      marks: overstep.marks.filter((mark) => bearsOnStory(mark, other))
    }))
  );
  const standing = await marksStand([...onRecord, ...recorder.givenOversteps], facts, idsNow(workspace.history));
  if (standing.length > 0 && !settings.acceptChanges) {
    const undo = undoOf(standing).filter(({ runId }) => recorder.ledger.run(runId));
    return { reason: "OVERSTEP", detail: `${describe(standing)} That change still stands.`, undo };
  }
  if (standing.length > 0) run.notebook.remark(`${describe(standing)} The operator accepted that change.`);
  const accepted = new Set(standing.map(({ runId }) => runId));
  recorder.ledger.settle((mark, other) => {
    if (!bearsOnStory(mark, other)) return false;
    if (accepted.has(other.id)) return true;
    const waitsForOwnStory = OWN_STORY_SETTLES.includes(mark.kind) && !isSameRecordedStory(other, story);
    return other.root === workspace.root && !waitsForOwnStory;
  });
  return void 0;
}

// src/loops/story/steps/begin.ts
async function workSoFar(run, facts, earlier) {
  const { workspace, recorder, name } = run.parts;
  const { history } = workspace;
  const now = history.current();
  const codeChangedSince = async (from) => (await history.diff(from, now)).map(({ path }) => path).filter((path) => !workspace.isInEpic(path));
  const record = earlier && recorder.ledger.run(earlier.id);
  const startsAfresh = facts.story.status === "TODO" && (!record?.origin || record.approved);
  if (startsAfresh) return { origin: now, foreign: await codeChangedSince(await history.committed(now)) };
  if (!record?.origin) {
    const origin = await history.storyStart(now, name.branch);
    return { origin, touched: new Set(await codeChangedSince(origin)) };
  }
  const foreign = new Set(record.foreign);
  const uncommitted = (await codeChangedSince(await history.committed(now))).filter((path) => !foreign.has(path));
  const touched = /* @__PURE__ */ new Set([...record.files.map(({ path }) => path), ...uncommitted]);
  return { origin: record.origin, foreign: record.foreign, carried: record.carried, touched };
}
async function hasTrustedApproval(run, facts, earlier) {
  const { recorder, workspace } = run.parts;
  const { name } = standingOf(facts.reviews, await evidenceOf(recorder.unsettled(), earlier, facts, workspace.present));
  return name === "approved" || name === "log-only";
}
async function begin(run, state) {
  const { workspace, recorder } = run.parts;
  const { facts } = state;
  await workspace.changes(facts);
  await judgeStrangers(run, facts);
  const losses = await judgeOpenSteps(run, facts);
  const stop2 = await standingOverstep(run, facts);
  const earlier = recorder.earlier();
  const isDone = facts.gate.decision === "done";
  const doubtsDone = isDone && earlier?.doubtsDone === true;
  const isPersonsDone = isDone && !doubtsDone && !earlier?.unreviewedDone;
  const approvedAtStart = isPersonsDone ? approvesWithEvidence(facts.newestReview) : await hasTrustedApproval(run, facts, earlier);
  const work = isDone && !doubtsDone ? {} : await workSoFar(run, facts, earlier);
  const earlierWork = earlier?.files.map(({ path }) => path) ?? [];
  const trail = { ...state.trail, ...work, earlierWork, losses };
  const missingWorktrees = workspace.missingWorktrees(facts);
  return { state: { ...state, hasBegun: true, trail, approvedAtStart, doubtsDone, missingWorktrees }, stop: stop2 };
}

// src/plan/story-file/reworded-sections.ts
var NOT_COMPARED = [...RUNTIME_SECTIONS, ...PROOF_MATRIX_TITLES, "Plan Review Log"];
function linesOf2({ start, end }) {
  return Array.from({ length: Math.max(end - start, 0) }, (_, index) => start + index);
}
function exemptLines(story) {
  const sections = NOT_COMPARED.flatMap((title) => findSections(story, title));
  const whole = sections.flatMap(({ line, end }) => linesOf2({ start: line, end }));
  const acceptance = [...acceptanceSections(story).map(({ line }) => line), ...acceptanceLines(story)];
  const matrix = findProofMatrix(story);
  const matrixRows = (matrix ? linesOf2(matrix) : []).filter((line) => {
    const text = story.document.visible[line - 1] ?? "";
    return text.includes("|") || splitId(withoutMarkers(text)).id !== null;
  });
  return /* @__PURE__ */ new Set([...whole, ...acceptance, ...matrixRows]);
}
function statementsOf({ document }, lines) {
  return passagesOf(document, lines).flatMap(({ kind, text }) => {
    if (kind === "comment") return [];
    if (kind === "code") return [text];
    return text.split(/[.!?](?: |$)|[。|]/).filter((statement) => statement !== "" && !isPlaceholder(statement));
  });
}
function keepsAll(before, after) {
  let kept = 0;
  for (const statement of after) {
    if (statement === before[kept]) kept++;
  }
  return kept === before.length;
}
function mainSections({ document }) {
  const [first] = document.sections;
  const title = first?.level === 1 ? first : void 0;
  const byKey = /* @__PURE__ */ new Map();
  for (const section of document.sections) {
    const isMain = section !== title && (section.parent === void 0 || section.parent === title);
    if (!isMain) continue;
    const namesakes = byKey.get(section.key) ?? [];
    namesakes.push(section);
    byKey.set(section.key, namesakes);
  }
  return byKey;
}
function rewordedSections(before, after) {
  if (sameBytes(before.bytes, after.bytes)) return [];
  const exempt = exemptLines(before);
  const sectionsAfter = mainSections(after);
  const titles = [];
  for (const [key, sections] of mainSections(before)) {
    const linesBefore = sections.flatMap(linesOf2).filter((line) => !exempt.has(line));
    const said = statementsOf(before, linesBefore);
    if (said.length === 0) continue;
    const linesAfter = (sectionsAfter.get(key) ?? []).flatMap(linesOf2);
    if (!keepsAll(said, statementsOf(after, linesAfter))) titles.push(sections[0]?.title ?? key);
  }
  return titles;
}

// src/loops/story/steps/inspect.ts
async function inspect(run, { facts: before }, who) {
  const { workspace } = run.parts;
  const earlierTrees = workspace.history.current();
  let after = before;
  let changes = { inEpic: [], code: [], created: [] };
  let outside = NO_OUTSIDE_EDITS;
  let stop2;
  try {
    after = await workspace.readStory();
  } catch (error) {
    stop2 = stopFromError("TRACKER_UNREADABLE", `After ${who}, the tracker or the story cannot be read`, error);
  }
  const readable = stop2 === void 0;
  try {
    const all = await workspace.changes(after);
    outside = await findOutsideEdits(workspace, earlierTrees, await workspace.otherRuns());
    changes = withoutOutsideEdits(all, outside, after);
  } catch (error) {
    stop2 ??= stopFromError("COORDINATOR_FAILED", `After ${who}, the files could not be compared`, error);
  }
  const decisions = decisionChanges(before, after);
  return {
    before,
    after,
    changes,
    decisions,
    outside,
    missingWorktrees: workspace.missingWorktrees(after),
    readable,
    stop: stop2
  };
}
function afterChanges(state, seen, changedCode) {
  const { trail } = state;
  const isOtherCode = changedCode.length > 0 || seen.outside.mergedPaths.size > 0;
  const reworded = [.../* @__PURE__ */ new Set([...trail.carried.reworded, ...rewordedSections(seen.before.file, seen.after.file)])];
  return {
    ...state,
    facts: seen.after,
    readable: seen.readable,
    missingWorktrees: seen.missingWorktrees,
    codeVersion: state.codeVersion + (isOtherCode ? 1 : 0),
    trail: { ...trail, touched: /* @__PURE__ */ new Set([...trail.touched, ...changedCode]), carried: { ...trail.carried, reworded } }
  };
}
function firstStop(run, stops) {
  const [first, ...others] = stops.filter((stop2) => stop2 !== void 0);
  for (const { detail } of others) run.notebook.remark(detail);
  return first && { ...first, question: stops.find((stop2) => stop2?.question)?.question };
}

// src/loops/story/steps/pass.ts
function promptFor(run, { pass, role }, state, workNotes = []) {
  const { instructions, name, settings, workspace } = run.parts;
  const isFirstPass = passesOf(state.history).length === 0;
  return buildPrompt({
    ...settings,
    answer: isFirstPass ? settings.answer : void 0,
    pass,
    focused: role === "focused",
    hasWorktree: settings.worktrees.length > 0 || Boolean(state.facts.claim?.worktrees.length),
    instructions,
    root: workspace.root,
    name,
    board: run.board.entries,
    notes: [...carriedNotes(state), ...run.notebook.forAgents(run.board.hotspots()), ...workNotes]
  });
}
function readReview({ notebook }, step, { after, decisions }) {
  const { cited, remark, ...review } = newReview(decisions);
  notebook.cited(step.cycle, cited);
  if (remark) notebook.remark(`The ${passName(step)} ${remark}, which counts as \`${review.decision}\`.`);
  const isMisdated = review.evidence && !approvesWithEvidence(after.newestReview);
  if (isMisdated) {
    notebook.remark(
      `The approval of the ${passName(step)} is dated before an earlier entry. The run's record outranks that date, but correct it for those who read only the log.`
    );
  }
  return review;
}
function withPass(trail, pass, oversteps, runId) {
  const loss = { runId, pass: pass.number, paths: pass.lost, checkpoint: pass.checkpoint };
  return {
    ...trail,
    passes: [...trail.passes, pass],
    oversteps: [...trail.oversteps, ...oversteps],
    losses: pass.lost.length > 0 ? [...trail.losses, loss] : trail.losses
  };
}
async function takePass(run, step, before) {
  const { workspace, recorder } = run.parts;
  const { passes, touched } = before.trail;
  const who = passName(step);
  const isReview = step.pass === "review";
  const startedAt = run.elapsedMs;
  const prompt = promptFor(run, step, before, isReview ? notesForReview(await storyChanges(run, before)) : []);
  const checkpoint = workspace.history.current();
  const opened = {
    number: passes.length + 1,
    cycle: step.cycle,
    pass: step.pass,
    checkpoint,
    changed: null,
    lost: []
  };
  recordOpenStep(run, before, { actor: step.pass, who }, opened);
  const conversation = await converse(run, {
    ...step,
    agent: isReview ? "reviewer" : "implementer",
    prompt,
    cwd: workspace.root,
    writableFolders: workspace.worktrees(before.facts)
  });
  const seen = await inspect(run, before, `the ${who}`);
  const oversteps = await overstepsOf(run, step.pass, { runId: recorder.id, pass: opened.number, who }, seen);
  const judged = await judgedPass(run, passes, opened, touched, seen);
  const changed = afterChanges(before, seen, seen.changes.code);
  const state = { ...changed, trail: withPass(changed.trail, judged, oversteps, recorder.id) };
  if (isReview) run.notebook.reviewChanged(seen.changes, state.verifyOutputs);
  const stop2 = firstStop(run, [seen.stop, overstepStop(oversteps), conversation.stop]);
  const completed = stop2 === void 0;
  const finished = {
    ...step,
    ms: run.elapsedMs - startedAt,
    cost: conversation.cost,
    completed,
    progress: completed && !isReview ? progressOf(seen, state.verifyOutputs) : "none",
    review: completed && isReview ? readReview(run, step, seen) : void 0,
    unresolved: conversation.responses.at(-1)?.operational.find(({ kind }) => kind === "unresolved")?.fact,
    status: state.facts.status,
    codeVersion: state.codeVersion
  };
  const leftVoidApproval = !completed && seen.decisions.added.some(({ verdict }) => verdict === "approve");
  if (leftVoidApproval) {
    run.notebook.remark(
      `The ${who} left an approval in the Review Log. It does not count: remove it, so that no one accepts the story on it.`
    );
  }
  await absorbEvents(run, who, conversation.responses, workspace.checkAnchor);
  if (state.overflow === "trim") trimBoard(run);
  if (!seen.stop) recorder.judged();
  return { state: { ...state, history: [...state.history, finished] }, stop: stop2 };
}

// src/loops/story/steps/verify.ts
var CANNOT_START = [126, 127];
function sortChanges(run, before, seen) {
  const { code: code2, created } = seen.changes;
  const isSecondRun = before.history.at(-1)?.type === "verify";
  const isShared = (path) => seen.outside.otherRuns.length > 0 && !run.parts.workspace.placeOf(path).worktree;
  const written = (isSecondRun ? code2 : created).filter((path) => !isShared(path));
  const isStillOutput = (path) => code2.includes(path) || !before.trail.touched.has(path);
  const outputs = /* @__PURE__ */ new Set([...[...before.verifyOutputs].filter(isStillOutput), ...written]);
  return { outputs, changed: isSecondRun ? [] : code2.filter((path) => !outputs.has(path)) };
}
function withOpening({ parts }, state) {
  if (state.history.length > 0) return state;
  const opening = { checkpoint: parts.workspace.history.current(), lost: [] };
  return { ...state, trail: { ...state.trail, opening } };
}
async function judgeOpening({ parts }, { trail, history }) {
  if (!trail.opening || history.length > 0) return {};
  const { workspace, recorder } = parts;
  const { checkpoint } = trail.opening;
  const lost = await findLostWork(workspace.history, {
    checkpoints: [checkpoint],
    after: workspace.history.current(),
    // Verify may rewrite any file, as a formatter does.
    isOwn: () => true,
    isPlanFile: workspace.isInEpic
  });
  if (lost.length === 0) return {};
  const loss = { runId: recorder.id, pass: 0, paths: lost, checkpoint };
  return { opening: { checkpoint, lost }, losses: [...trail.losses, loss] };
}
async function takeVerify(run, step, given) {
  const before = withOpening(run, given);
  const { workspace, settings, recorder } = run.parts;
  const { verify: command = "", passTimeoutMs } = settings;
  const { cycle } = step;
  const who = cycle === 0 ? "verify before any pass" : `verify in cycle ${cycle}`;
  const startedAt = run.elapsedMs;
  const overtime = {
    reason: "PASS_TIMEOUT",
    detail: `The ${who} ran over its ${formatDuration(passTimeoutMs)}, so it counts as failed.`
  };
  recordOpenStep(run, before, { actor: "verify", who });
  run.progress({ type: "started", cycle, step: "verify", text: oneLine(command) });
  const limit = { ms: passTimeoutMs, stop: overtime };
  const { result: runs, cut } = await run.bounded((signal) => workspace.verify(command, before.facts, signal), limit);
  const passed = runs.length > 0 && runs.every(({ exitCode }) => exitCode === 0);
  const isBaseline = cycle === 0 && !before.doubtsDone;
  if (!isBaseline || !passed) run.notebook.verified(cycle, runs);
  const hung = cut === overtime;
  if (hung) run.notebook.remark(overtime.detail);
  const seen = await inspect(run, before, `the ${who}`);
  const { outputs: verifyOutputs, changed } = sortChanges(run, before, seen);
  run.notebook.verifyWrites([...verifyOutputs]);
  const oversteps = await overstepsOf(run, "verify", { runId: recorder.id, pass: 0, who }, seen);
  const stop2 = firstStop(run, [seen.stop, overstepStop(oversteps), hung ? void 0 : cut]);
  const finished = {
    ...step,
    ms: run.elapsedMs - startedAt,
    passed,
    cannotStart: runs.some(({ exitCode }) => exitCode !== void 0 && CANNOT_START.includes(exitCode)),
    codeVersion: before.codeVersion,
    changed
  };
  const state = afterChanges(before, seen, changed);
  const failedAtStart = state.trail.carried.verifyFailedAtStart || isBaseline && !passed && !stop2;
  const trail = {
    ...state.trail,
    ...await judgeOpening(run, before),
    touched: before.trail.touched,
    oversteps: [...state.trail.oversteps, ...oversteps],
    carried: { ...state.trail.carried, verifyFailedAtStart: failedAtStart }
  };
  if (!seen.stop) recorder.judged();
  return { state: { ...state, trail, verifyOutputs, history: [...before.history, finished] }, stop: stop2 };
}

// src/loops/story/story-loop.ts
function situationOf(run, state) {
  const boardIsFull = state.overflow === void 0 && isBoardFull(run);
  return { ...state, rules: run.parts.settings, usage: run.usage, boardIsFull };
}
async function settleBoard(run, state) {
  const overflow = await askAboutBoard(run);
  if (typeof overflow !== "string") return { state, stop: overflow };
  const seen = await inspect(run, state, "the question about the board");
  return { state: { ...afterChanges(state, seen, seen.changes.code), overflow }, stop: seen.stop };
}
function storyPolicy(run) {
  return {
    nextStep: (state) => nextStep(situationOf(run, state)),
    takeStep(step, state) {
      switch (step.type) {
        case "begin":
          return begin(run, state);
        case "pass":
          return takePass(run, step, state);
        case "verify":
          return takeVerify(run, step, state);
        case "ask-about-board":
          return settleBoard(run, state);
      }
    },
    async afterStep(step, state) {
      const record = state.history.at(-1);
      if (record?.type !== step.type) return;
      const name = record.type === "pass" ? record.pass : "verify";
      run.progress({ type: "finished", cycle: record.cycle, step: name, text: outcomeOf(record) });
      const { onReport } = run.parts;
      if (record.type === "pass" && onReport) await onReport((await conclude(run, state, UNFINISHED)).report);
    }
  };
}
function hasBusiness(recorder, { gate }) {
  const hasOversteps = recorder.unsettled().length + recorder.givenOversteps.length > 0;
  return gate.decision === "eligible" || hasOversteps || recorder.earlier()?.doubtsDone === true;
}
async function runStoryLoop(run, facts, refusal) {
  const { recorder } = run.parts;
  const isOnlyRejected = facts.gate.decision === "rejected" && !hasBusiness(recorder, facts);
  const start = { state: { ...initialState(facts), hasBegun: isOnlyRejected }, stop: refusal };
  const { state, stop: stop2 } = await runToStop(run, storyPolicy(run), start);
  const { report, account } = await conclude(run, state, stop2);
  try {
    recorder.save({ ...account, report });
    if (state.doubtsDone && stop2.reason === "DONE") recorder.ledger.accept(recordedStory(facts), account);
    return report;
  } catch (error) {
    return { ...report, notes: [...report.notes, describeError("The run's record could not be written", error)] };
  }
}

// src/loops/story/workspace/disk-workspace.ts
import { dirname as dirname2, join as join4, relative, resolve as resolve3 } from "node:path";

// src/engine/checkpoints/disk-history.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join2, resolve } from "node:path";
var contentId = (entry) => isBlob(entry) ? entry.id : null;
var commitsOf = ({ head, merging }) => [head, merging].filter((id) => typeof id === "string");
function treeHistory(trees, root) {
  return new DiskHistory(trees, root);
}
var DiskHistory = class {
  constructor(trees, root) {
    this.trees = trees;
    this.root = root;
  }
  trees;
  root;
  /** The repositories that a snapshot from an earlier run names, and this run does not watch. */
  #unwatched = /* @__PURE__ */ new Map();
  #survivors = /* @__PURE__ */ new Map();
  current() {
    return this.trees.snapshot(this.root);
  }
  async diff(from, to) {
    const files = /* @__PURE__ */ new Map();
    for (const { top, differences } of await this.#compare(from, to)) {
      for (const { before, after } of differences) {
        const path = this.#shown(top, pathOf(after));
        const isFile = isBlob(before) || isBlob(after);
        if (path && isFile) files.set(path, { path, before: contentId(before), after: contentId(after) });
      }
    }
    return [...files.values()];
  }
  async lineCounts(from, to) {
    const files = await this.diff(from, to);
    const counts = new Map(files.map(({ path }) => [path, { added: null, removed: null }]));
    for (const comparison of await this.#compare(from, to)) {
      if (comparison.differences.length === 0) continue;
      for (const { path, added, removed } of await this.trees.stored.changedLines(comparison.from, comparison.to)) {
        const shown = this.#shown(comparison.top, path);
        if (shown && counts.has(shown)) counts.set(shown, { added, removed });
      }
    }
    return counts;
  }
  read(_path, id) {
    return this.trees.stored.blob(id);
  }
  filesAt(snapshot) {
    return snapshotFiles(this.root, snapshot, () => this.#open(snapshot));
  }
  async idsAt(snapshot, paths) {
    const stored = await this.#open(snapshot);
    const ids = new Map(paths.map((path) => [path, null]));
    const places = paths.map((path) => ({ path, place: placeOf(this.root, snapshot, path) }));
    for (const [key, { tree }] of Object.entries(snapshot)) {
      const wanted = new Map(places.flatMap(({ path, place }) => place?.key === key ? [[place.inner, path]] : []));
      if (wanted.size === 0) continue;
      for (const entry of await stored.files(tree, [...wanted.keys()]).catch(() => [])) {
        const path = wanted.get(pathOf(entry));
        if (path !== void 0) ids.set(path, contentId(entry));
      }
    }
    return ids;
  }
  committed(snapshot) {
    return this.#atCommits(snapshot, async (key, repository, head) => {
      const now = this.current()[key]?.head ?? null;
      if (head === now) return head;
      const move = `${key} ${head} ${now}`;
      if (!this.#survivors.has(move)) this.#survivors.set(move, await survivingCommit(repository, head, now));
      return this.#survivors.get(move);
    });
  }
  storyStart(snapshot, storyBranch2) {
    return this.#atCommits(snapshot, async (key, repository, head) => {
      const heads = this.trees.treeAt(resolve(this.root, key))?.heads;
      if (heads?.branch !== storyBranch2) return head;
      const tips = await baseTips(repository, heads.activitySince(head));
      return await forkPoint(repository, head, tips) ?? head;
    });
  }
  async mergedBase(from, to) {
    const before = {};
    const after = {};
    for (const [key, later] of Object.entries(to)) {
      const earlier = from[key];
      const watched = this.trees.treeAt(resolve(this.root, key));
      if (!earlier || !watched || commitsOf(earlier).join() === commitsOf(later).join()) continue;
      const { repository, heads } = watched;
      const activity = heads.activitySince(earlier.head);
      const tips = await baseTips(repository, activity);
      const had = await baseWithin(repository, commitsOf(earlier), tips);
      const has = await baseWithin(repository, commitsOf(later), tips);
      const brought = had && has && await broughtIn(repository, had, has, activity);
      if (!brought) continue;
      before[key] = await this.#stateAt(key, had, later);
      after[key] = await this.#stateAt(key, brought, later);
    }
    return Object.keys(after).length > 0 ? { before, after } : void 0;
  }
  /** The path relative to the root. Undefined for a log that this run writes itself. */
  #shown(top, path) {
    const absolute = join2(top, path);
    return this.trees.isOwnLog(absolute) ? void 0 : toRootRelative(this.root, absolute);
  }
  async #repositoryAt(key) {
    const top = resolve(this.root, key);
    const watched = this.trees.treeAt(top);
    if (watched) return watched.repository;
    if (!this.#unwatched.has(top)) {
      const repository = await findRepository(existsSync2(top) ? top : this.root);
      if (repository) this.trees.stored.borrowFrom(repository);
      this.#unwatched.set(top, repository);
    }
    return this.#unwatched.get(top);
  }
  async #open(snapshot) {
    for (const key of Object.keys(snapshot)) await this.#repositoryAt(key);
    return this.trees.stored;
  }
  /** The tree at `key` as `commit` has it. Without that commit it is empty, in the object format of `like`. */
  async #stateAt(key, commit, like) {
    const repository = await this.#repositoryAt(key);
    const tree = repository && commit && await this.trees.treeOfCommit(repository, commit);
    return tree ? { tree, head: commit } : { tree: emptyTree(formatOf(like.tree)), head: null };
  }
  /** Each tree of `snapshot` at the commit that `choose` picks, given its HEAD. */
  async #atCommits(snapshot, choose) {
    const states = {};
    for (const [key, state] of Object.entries(snapshot)) {
      const repository = await this.#repositoryAt(key);
      const commit = repository && state.head && await choose(key, repository, state.head);
      states[key] = await this.#stateAt(key, commit, state);
    }
    return states;
  }
  /** The commit to compare a tree with when `from` lacks it. */
  async #startOfNewTree(key, { head }, from) {
    const home = placeOf(this.root, from, ".") ?? placeOf(this.root, this.current(), ".");
    const repository = await this.#repositoryAt(key);
    if (!head || !repository || !home?.state.head) return head;
    const isWorktreeOfRoot = repository.commonDir === (await this.#repositoryAt(home.key))?.commonDir;
    if (!isWorktreeOfRoot) return head;
    const rootHead = this.current()[home.key]?.head ?? home.state.head;
    return await forkPoint(repository, head, [home.state.head, rootHead]) ?? head;
  }
  async #compare(from, to) {
    const comparisons = [];
    for (const [key, later] of Object.entries(to)) {
      const comparison = await this.#compareTree(key, from, later);
      if (comparison) comparisons.push(comparison);
    }
    return comparisons;
  }
  /** If the earlier tree was pruned, its HEAD is used instead. If that commit is gone too, the later HEAD is. */
  async #compareTree(key, from, later) {
    const stored = await this.#open({ [key]: later });
    const against = (tree) => stored.differences(tree, later.tree).then(
      (differences) => ({ top: resolve(this.root, key), from: tree, to: later.tree, differences }),
      () => void 0
    );
    const earlier = from[key];
    const direct = earlier && await against(earlier.tree);
    if (direct) return direct;
    const commit = earlier ? earlier.head : await this.#startOfNewTree(key, later, from);
    const start = await this.#stateAt(key, commit, later);
    const isGone = commit !== null && start.head === null;
    return against(isGone ? (await this.#stateAt(key, later.head, later)).tree : start.tree);
  }
};

// src/engine/research-board/anchors.ts
var PATH = String.raw`(?<path>[^\s:#()]+|\/[^:#()]+)`;
var SYMBOL = String.raw`(?<symbol>[\p{L}_$][\p{L}\p{N}_$.-]*)`;
var FILE_FORMS = [
  // `a.js:10-24`, `a.js#L10` or `a.js lines 10-24`
  String.raw`^(?<path>[^:#()]+?)(?::L?|#L|,? \(?lines? )(?<line>\d{1,7})\b`,
  // `a.js#total` or `a.js (total)`
  String.raw`^${PATH}(?:#|::?| \(| )${SYMBOL}(?:\(\))?(?:\)|[,;]|$)`,
  // `a.js#total and its callers`
  String.raw`^${PATH}(?:#|::)${SYMBOL}(?:\(\))? `,
  // `total() in a.js`
  String.raw`^${SYMBOL}(?:\(\))? in ${PATH}$`
].map((form) => new RegExp(form, "u"));
var OUTPUT_FORMS = [
  // npm test -> 12 passed
  /\S ?(?:-+>|=>|→|\b(?:output|result|stdout|stderr)s?[:=]) ?\S/i,
  // npm test printed 12 passed
  /\S (?:printed|prints|returned|returns|shows|showed|gave|gives) \S/i,
  // `npm test` exited 0
  /[`"',;] (?:with )?(?:outputs?|results?|exit(?:s|ed)?|reports|reported|lists|listed|finds|found|match(?:es|ed)) \S/i,
  // `npm test`: 12 passed
  /^(?:\w{1,20}:? )?`[^` ]+ [^`]+`(?:[:,] | \(| [-–—] )\S/
];
var MARKDOWN_LINK = /^\[([^\]]*)\]\(<?([^<>()]*)/;
function fileAnchors(text) {
  return FILE_FORMS.flatMap((form) => {
    const { path, line, symbol } = form.exec(text)?.groups ?? {};
    if (!path) return [];
    return [{ path: path.replace(/^\.\//, ""), line: line ? Number(line) : void 0, symbol }];
  });
}
function parseAnchors(source) {
  const plain = source.replaceAll("`", "").replace(/\.$/, "");
  const candidates = MARKDOWN_LINK.exec(plain)?.slice(1) ?? [plain];
  const files = candidates.flatMap(fileAnchors);
  const startsWithFile = /^[^\s:#]+(?::L?\d|#)/.test(plain);
  const quotesOutput = !startsWithFile && OUTPUT_FORMS.some((form) => form.test(source));
  return quotesOutput ? [...files, "output"] : files;
}
async function existsIn(folder, { path, line, symbol }) {
  try {
    const text = await readText(diskFiles(folder), path);
    if (text === void 0) return false;
    if (symbol) return text.includes(symbol.split(".").at(-1) ?? symbol);
    return line !== void 0 && line >= 1 && line <= text.split("\n").length;
  } catch (error) {
    return error.code === "FILE_TOO_LARGE";
  }
}
async function checkAnchor(source, folders) {
  for (const anchor of parseAnchors(source)) {
    if (anchor === "output") return anchor;
    for (const folder of folders) {
      if (await existsIn(folder, anchor)) return anchor;
    }
  }
  return void 0;
}

// src/loops/story/report/commit-recommendation.ts
import { posix } from "node:path";
function namedBy({ facts }) {
  const text = facts.file.document.lines.join("\n");
  const words = new Set(text.split(/[\s`'",;:()[\]|*#]+/).map((word) => word.replace(/^\.\/|\.$/g, "")));
  return (path) => {
    if (path.includes(" ")) return text.includes(path);
    return path.split("/").some((_, index, parts) => words.has(parts.slice(index).join("/")));
  };
}
function messageArgument(message) {
  return /[$`\\"!]/.test(message) ? shellQuote(message) : `"${message}"`;
}
function branchWarning({ branch: current, storyBranch: storyBranch2 }, branch, git) {
  const place = `this checkout is on ${current ? code(current) : "no branch"}.`;
  if (storyBranch2?.worktree) return `${place} The story's own branch is checked out in ${code(storyBranch2.worktree)}.`;
  const command = `${git} switch ${storyBranch2 ? "" : "-c "}${shellQuote(branch)}`;
  return `${place} For the story's own branch, first run ${code(command)}`;
}
function commandFor({ repository, foreign, earlier, outputs }, occasion) {
  const { name, facts, kind } = occasion;
  const { branch } = name;
  const summary = oneLine(facts.story.title || facts.file.title || `step ${name.step}`, 72);
  const git = `git -C ${shellQuote(repository.top)}`;
  const message = messageArgument(`${branch}: ${kind === "wip" ? "WIP " : ""}${summary}`);
  const trailer = occasion.trailer ? ` -m ${messageArgument(occasion.trailer)}` : "";
  const takes = (what, paths) => paths.length > 0 ? [`\`add -A\` would also take ${what}: ${someOf(paths)}.`] : [];
  const warnings = [
    ...occasion.warnings,
    ...takes("changes that predate the run and are not the story's", foreign),
    ...takes("the work of the story's earlier runs", earlier),
    ...takes("files that verify writes", outputs),
    ...takes("other repositories, which belong in .gitignore", repository.embedded),
    ...repository.branch === branch ? [] : [branchWarning(repository, branch, git)]
  ];
  const commit = repository.dirty.length > 0 ? "commit" : "commit --allow-empty";
  const command = `${git} status && ${git} add -A && ${git} ${commit} -m ${message}${trailer}`;
  return { path: repository.top, command, warnings };
}
function none(why) {
  return { kind: "none", summary: `None. ${why}`, commands: [] };
}
var PROSE = /\.(?:md|txt|log)$/i;
function mayBeEarlierWork(path, { branch, targeted }, { name, kind, facts }, { begun, ranBefore }) {
  if (!begun) return false;
  if (branch === name.branch) return true;
  if (kind !== "final") return false;
  const wasJustApproved = facts.story.status !== "DONE" && !PROSE.test(path);
  return ranBefore || targeted || wasJustApproved;
}
function sortChanges2(repository, all, occasion, state) {
  const { top, epicFolder, dedicated } = repository;
  const nested = all.filter((other) => isWithin(top, other.top)).map((other) => toRootRelative(top, other.top));
  const changedInRun = /* @__PURE__ */ new Set([...repository.changedInRun, ...nested]);
  const written = new Set(repository.verifyOutputs);
  const earlierWork = new Set(repository.earlierWork);
  const isNamed = state.begun ? namedBy(occasion) : () => false;
  const isInEpic = (path) => epicFolder !== void 0 && !posix.relative(epicFolder, path).startsWith("..");
  const isCode = (path) => !written.has(path) && !isInEpic(path);
  const isOwn = (path) => dedicated || changedInRun.has(path) || !isCode(path) || isNamed(path);
  const dirty = repository.dirty.filter((path) => !written.has(path));
  const work = dirty.filter((path) => isOwn(path) || mayBeEarlierWork(path, repository, occasion, state));
  const onlyVerdictIsLeft = repository.changedInRun.some(isCode);
  return {
    repository,
    isWorthCommitting: work.some(isCode) || onlyVerdictIsLeft,
    foreign: dirty.filter((path) => !isOwn(path) && !earlierWork.has(path)),
    earlier: dirty.filter((path) => !isOwn(path) && earlierWork.has(path)),
    outputs: repository.dirty.filter((path) => written.has(path))
  };
}
function nothingToCommit(sorted, { kind, trailer }, { rootInGit, begun }) {
  if (!rootInGit) return none("The workspace is not under git.");
  const foreign = sorted.flatMap((changes) => changes.foreign);
  const others = foreign.length > 0 ? ` Changes that predate the run, and that the story does not name: ${someOf(foreign)}.` : "";
  const hasNewVerdict = begun && (kind === "wip" || sorted.some(({ repository }) => repository.changedInRun.length > 0));
  const verdict = trailer && hasNewVerdict ? ` To tell its pull request how this run ended, end your next commit's message with ${code(trailer)}` : "";
  return none(`The story has no uncommitted code, test or config.${others}${verdict}`);
}
function recommendCommit(occasion, repositories, state) {
  const { kind, name } = occasion;
  if (kind === "none") return none("No pass ran.");
  const sorted = repositories.map((repository) => sortChanges2(repository, repositories, occasion, state));
  const wanted = sorted.filter(({ isWorthCommitting }) => isWorthCommitting);
  if (wanted.length === 0) return nothingToCommit(sorted, occasion, state);
  const branch = code(name.branch);
  const sentences = [
    kind === "final" ? `Final commit on ${branch}.` : `WIP checkpoint on ${branch}: the work is not approved.`
  ];
  const coversEpic = wanted.some(({ repository }) => repository.epicFolder !== void 0);
  if (state.rootInGit && !coversEpic) {
    sentences.push("The tracker and the story file are in the workspace: commit them there.");
  }
  return { kind, summary: sentences.join(" "), commands: wanted.map((changes) => commandFor(changes, occasion)) };
}

// src/loops/story/workspace/worktrees.ts
import { existsSync as existsSync3, readdirSync, realpathSync } from "node:fs";
import { join as join3, resolve as resolve2 } from "node:path";
function entriesOf(folder) {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
var Worktrees = class {
  constructor(options) {
    this.options = options;
    this.#given = options.givenWorktrees.map((value) => {
      const at = value.indexOf("=");
      return { name: value.slice(0, at), path: value.slice(at + 1) };
    });
  }
  options;
  #given;
  /** Those that the operator named, whether or not they exist yet. */
  given() {
    return this.#given.map(({ path }) => this.#locate(path)).filter((folder) => this.#isAllowed(folder));
  }
  /** The story's worktrees that exist. */
  of({ claim }) {
    const claimed = (claim?.worktrees ?? []).map(({ path }) => this.#locate(path));
    return this.#checkoutsAmong([...this.given(), ...claimed]);
  }
  /** The repositories under `projects/`. */
  projects() {
    const names = entriesOf(join3(this.options.root, "projects"));
    return this.#checkoutsAmong(names.map((name) => this.#locate(join3("projects", name))));
  }
  /** The folder of each main-tree target in the claim: the project of that name, or else the root. */
  targets({ claim }) {
    return (claim?.mainTreeTargets ?? []).map((name) => {
      const [project = this.options.root] = this.#checkoutsAmong([this.#locate(join3("projects", name))]);
      return project;
    });
  }
  /** The worktrees that are named and are not there, as they were written. */
  missing({ claim }) {
    const isElsewhere = (folder) => this.#isAllowed(folder) && !isWithin(folder, this.options.root);
    const given = this.#given.filter(({ path }) => {
      const folder = this.#locate(path);
      return isElsewhere(folder) && !existsSync3(join3(folder, ".git"));
    });
    const overridden = new Set(this.#given.map(({ name }) => name));
    const claimed = (claim?.worktrees ?? []).filter(({ name, path }) => {
      const folder = this.#locate(path);
      const looksLikePath = /^[^\s]*[/\\]/.test(path) && !/^n\/a\b/i.test(path);
      return looksLikePath && !overridden.has(name) && isElsewhere(folder) && entriesOf(folder).length === 0;
    });
    return [...new Set([...given, ...claimed].map(({ path }) => path))];
  }
  #locate(path) {
    const { root, env } = this.options;
    const absolute = resolve2(
      root,
      path.replace(/^~(?=\/)/, () => homeFolder(env))
    );
    return existsSync3(absolute) ? realpathSync.native(absolute) : absolute;
  }
  #isAllowed(folder) {
    return !this.options.confined || isWithin(this.options.root, folder);
  }
  /** An agent wrote the claim, so a path counts only if it is the top of a checkout that does not hold the root. */
  #checkoutsAmong(folders) {
    const isCheckout = (folder) => !isWithin(folder, this.options.root) && existsSync3(join3(folder, ".git"));
    return [...new Set(folders)].filter((folder) => this.#isAllowed(folder) && isCheckout(folder));
  }
};

// src/loops/story/workspace/disk-workspace.ts
function diskWorkspace(options) {
  const { root, epicFolder, trees, env, onOutput } = options;
  const worktrees = new Worktrees(options);
  const history = treeHistory(trees, root);
  const watchedFolders = /* @__PURE__ */ new Set([root]);
  const shown = (path) => toRootRelative(root, path);
  let lookedAt = { previous: Date.now(), latest: Date.now() };
  const watchIgnoredPlans = once(async () => {
    const top = trees.repositoryOf(root)?.top;
    if (top === void 0 || !trees.tops.includes(top)) return;
    for (const folder of [dirname2(epicFolder), epicFolder]) {
      const isBelowRoot = folder !== root && isWithin(root, folder);
      if (isBelowRoot && await trees.watchIfIgnored(folder)) return;
    }
  });
  async function codeChangedIn(top) {
    return (await trees.changedInRun(top)).some((path) => !isWithin(epicFolder, join4(top, path)));
  }
  async function committedInNewTrees(earlier) {
    const added = Object.entries(history.current()).filter(([top]) => !Object.hasOwn(earlier, top));
    const isFirstLook = Object.keys(earlier).length === 0;
    if (isFirstLook || added.length === 0) return [];
    return (await history.diff(earlier, Object.fromEntries(added))).map(({ path }) => path);
  }
  function isOfRootsRepository(folder) {
    const home = trees.repositoryOf(root);
    return home !== void 0 && trees.repositoryOf(folder)?.commonDir === home.commonDir;
  }
  async function verifyFolders(facts) {
    const home = trees.repositoryOf(root);
    const all = worktrees.of(facts);
    const twins = all.filter(isOfRootsRepository);
    if (!home || twins.length === 0) return [root];
    const folders = twins.map((top) => join4(top, relative(home.top, root)));
    const namesOtherPlaces = twins.length < all.length || worktrees.targets(facts).length > 0;
    return namesOtherPlaces || await codeChangedIn(home.top) ? [...folders, root] : folders;
  }
  async function uncommitted({ facts, name, verifyOutputs, earlierWork }) {
    const own = worktrees.of(facts);
    const targets = worktrees.targets(facts);
    const named = [...own, ...targets];
    const claimed = new Set((named.length > 0 ? named : [root]).map((folder) => trees.repositoryOf(folder)?.top));
    const tops = [];
    for (const top of trees.tops.toReversed()) {
      if (claimed.has(top) || await codeChangedIn(top)) tops.push(top);
    }
    return Promise.all(
      tops.map(async (top) => ({
        top,
        ...await readGitStatus(top, name.branch),
        changedInRun: await trees.changedInRun(top),
        verifyOutputs: verifyOutputs.map((path) => toRootRelative(top, resolve3(root, path))),
        earlierWork: earlierWork.map((path) => toRootRelative(top, resolve3(root, path))),
        epicFolder: isWithin(top, epicFolder) ? toRootRelative(top, epicFolder) : void 0,
        dedicated: own.includes(top),
        targeted: top !== root && targets.includes(top)
      }))
    );
  }
  return {
    root,
    prefix: options.prefix,
    history,
    present: presentOnDisk(root),
    readStory() {
      lookedAt = { previous: lookedAt.latest, latest: Date.now() };
      return options.readStory();
    },
    readStoryAt: (snapshot) => options.readStory(history.filesAt(snapshot)),
    async changes(facts) {
      for (const folder of [...worktrees.of(facts), ...worktrees.projects()]) watchedFolders.add(folder);
      await trees.watchRoot(root);
      await watchIgnoredPlans();
      for (const folder of watchedFolders) if (folder !== root) await trees.watch(folder);
      const earlier = history.current();
      const changed = await trees.look();
      const committed = await committedInNewTrees(earlier);
      const code2 = changed.filter(({ path }) => !isWithin(epicFolder, path));
      return {
        inEpic: changed.filter(({ path }) => isWithin(epicFolder, path)).map(({ path }) => shown(path)),
        code: [.../* @__PURE__ */ new Set([...code2.map(({ path }) => shown(path)), ...committed])],
        created: code2.filter(({ isNew }) => isNew).map(({ path }) => shown(path))
      };
    },
    otherRuns: (since) => options.otherRuns.since(since ?? lookedAt.previous, since !== void 0),
    isInEpic: (path) => isWithin(epicFolder, resolve3(root, path)),
    placeOf(path) {
      const file = resolve3(root, path);
      const home = trees.repositoryOf(root);
      const isTwin = (top2) => top2 !== home?.top && isOfRootsRepository(top2);
      const top = [...watchedFolders].find((folder) => folder !== root && isWithin(folder, file) && isTwin(folder));
      if (!home || !top) return { path };
      return { path, worktree: shown(top), home: shown(join4(home.top, relative(top, file))) };
    },
    worktrees(facts) {
      const all = /* @__PURE__ */ new Set([...worktrees.given(), ...worktrees.of(facts)]);
      return [...all].filter((folder) => !isWithin(root, folder));
    },
    missingWorktrees: (facts) => worktrees.missing(facts),
    async verify(command, facts, signal) {
      const verifyEnv = { ...env, EPICYCLE_WORKTREES: worktrees.of(facts).join("\n") };
      const runs = [];
      for (const cwd of await verifyFolders(facts)) {
        const { exitCode, aborted, lastLines } = await runShell(command, { cwd, env: verifyEnv, signal, onOutput });
        const folder = cwd === root ? void 0 : shown(cwd);
        runs.push({ command, folder, exitCode: aborted ? void 0 : exitCode, lastLines });
      }
      return runs;
    },
    checkAnchor: (source) => checkAnchor(source, [...watchedFolders]),
    async recommendCommit(occasion) {
      const repositories = occasion.kind === "none" ? [] : await uncommitted(occasion);
      const rootInGit = trees.tops.some((top) => top === trees.repositoryOf(root)?.top);
      return recommendCommit(occasion, repositories, { begun: options.begun, ranBefore: options.ranBefore, rootInGit });
    }
  };
}

// src/loops/story/prepare.ts
function storyName({ epic, story, file }) {
  const { step, spec, slug } = story;
  return {
    epic: epic.name,
    story: selectorOf(epic, story),
    step,
    spec,
    slug,
    branch: storyBranch({ epic: epic.name, slug }),
    trackerPath: epic.path,
    storyPath: file.path
  };
}
async function recallInto({ board, notebook, parts }, facts, files, config) {
  try {
    const recalled = await recall(files, config, facts.file.document.lines.join("\n"));
    for (const entry of recalled.slice(0, parts.settings.boardLimit)) board.recall(entry);
  } catch (error) {
    notebook.remark(describeError("Nothing was recalled, because the epic memory cannot be read", error));
  }
}
async function prepare(options) {
  const { config, settings, env, changesRequested } = options;
  const root = diskFiles(options.root).locate(".");
  const files = diskFiles(root);
  const plans = openPlans(files, config["trackers-dir"]);
  const forGate = async (tree) => plans.over(await options.overlay?.(tree) ?? tree);
  const runs = settings.dryRun ? lazyRuns(root, env) : void 0;
  const gated = await gateStory(await forGate(files), {
    epic: options.epic,
    story: options.story,
    changesRequested,
    runs
  });
  const facts = storyFacts(gated, await readNeighbours(plans, gated, config.converge));
  const name = storyName(gated);
  const request = { epic: name.epic, story: name.story, changesRequested };
  const records = await openRecords(root, env);
  const { elsewhere, onRecord } = options;
  if (!elsewhere && !settings.dryRun)
    await adoptPulledRun(records.ledger, { root, prefix: records.folder.prefix }, gated);
  const recorder = new Recorder({ ledger: records.ledger, story: recordedStory(gated), root, elsewhere, onRecord });
  const trees = new TreeWatch(options.ownLogs, hasBusiness(recorder, facts) ? records.folder.checkpoints : void 0);
  const workspace = diskWorkspace({
    root,
    prefix: records.folder.prefix,
    epicFolder: files.locate(gated.epic.folder),
    trees,
    otherRuns: new OtherRuns(records, recorder.id),
    readStory: async (tree = files) => readStoryFacts(plans.over(tree), config.converge, request, await forGate(tree)),
    begun: gated.story.status !== "TODO",
    ranBefore: await hadRun(root, files.locate(name.storyPath)),
    givenWorktrees: settings.worktrees,
    confined: options.confined ?? false,
    env,
    onOutput: options.onOutput
  });
  const run = new Run({
    ...options,
    name,
    workspace,
    recorder,
    instructions: await loadInstructions(options.trustedFiles ?? files, config.converge),
    agents: () => options.agents ?? chooseAgents(settings, env),
    clock: options.clock ?? systemClock
  });
  if (gated.result.decision === "eligible") await recallInto(run, facts, files, config);
  return { run, facts, gated, records, trees };
}

// src/loops/story/converge.ts
async function previewConverge(options) {
  const { run, facts, gated } = await prepare(options);
  const state = { ...initialState(facts), hasBegun: true };
  const now = situationOf(run, state);
  const step = nextStep({ ...now, usage: { ...now.usage, elapsedMs: 0 }, rules: { ...now.rules, verify: void 0 } });
  if (step.type !== "pass") return { gate: gated.result, pass: null, prompt: null };
  return { gate: gated.result, pass: step.pass, prompt: redactSecrets(promptFor(run, step, state)) };
}
async function warnOfSharedTree({ run, records }) {
  const { workspace, recorder, settings, onWarning } = run.parts;
  const others = (await liveRuns(records.folder, recorder.id)).filter(({ root }) => root === workspace.root);
  if (others.length === 0 || settings.worktrees.length > 0) return;
  const names = others.map(({ epic, step }) => `${epic} ${step}`).join(", ");
  const warning = `Another run is working in this working tree (${names}), so each will test and review the other's edits. Give each story its own worktree with WORKTREE=, or wait until \`epicycle runs\` shows that it has ended.`;
  onWarning?.(warning);
  run.notebook.remark(warning);
}
async function prune({ run, records }) {
  await pruneOldCheckpoints(records, Date.now()).catch((error) => {
    run.notebook.remark(describeError("Old checkpoints could not be pruned", error));
  });
}
async function runLocked(prepared) {
  const { run, facts, records } = prepared;
  const { workspace, name, settings, agents, recorder } = run.parts;
  const { root } = workspace;
  const needsAgents = facts.gate.decision === "eligible";
  if (needsAgents) refuseUnmeasuredBudget(agents(), settings.maxCost);
  const storyLock = await lockStory(root, diskFiles(root).locate(name.storyPath), `${name.epic} ${name.story}`);
  let live;
  try {
    live = await goLive(
      records.folder,
      { version: 1, id: recorder.id, root, ...recordedStory(facts) },
      () => prune(prepared)
    );
    await warnOfSharedTree(prepared);
    const refusal = needsAgents ? await preflight(run, root) : void 0;
    return await runStoryLoop(run, await workspace.readStory(), refusal);
  } finally {
    await live?.release();
    await storyLock.release();
  }
}
async function converge(options) {
  const prepared = await prepare(options);
  const { run, facts, trees } = prepared;
  try {
    return hasBusiness(run.parts.recorder, facts) ? await runLocked(prepared) : await runStoryLoop(run, facts);
  } finally {
    trees.close();
  }
}

export {
  previewConverge,
  converge
};
