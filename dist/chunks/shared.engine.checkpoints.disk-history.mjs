import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  exhausted,
  interruption,
  outOfMoney,
  outOfTime,
  outOfTokens,
  totalCost
} from "./shared.engine.budgets.mjs";
import {
  baseTips,
  baseWithin,
  broughtIn,
  forkPoint,
  oldVersions,
  placeOf,
  pruneOldCheckpoints,
  snapshotFiles,
  survivingCommit
} from "./shared.engine.checkpoints.restore.mjs";
import {
  goLive
} from "./shared.engine.records.live-runs.mjs";
import {
  waitAfter
} from "./shared.agents.retries.mjs";
import {
  selectAgent
} from "./shared.agents.select-agent.mjs";
import {
  bullet,
  code,
  fenced,
  someOf
} from "./shared.markdown.writing.mjs";
import {
  contentsOf,
  ownWords,
  readSummaries,
  shownAlone,
  verdictOf
} from "./shared.memory.search.statements.mjs";
import {
  LOG_HEADINGS,
  readEntries,
  stemsOf
} from "./shared.memory.errors.mjs";
import {
  formatDuration
} from "./shared.base.duration.mjs";
import {
  emptyTree,
  formatOf
} from "./shared.engine.records.local-runs.mjs";
import {
  coordinatorFailed,
  describeError
} from "./shared.engine.records.logged-runs.mjs";
import {
  markValue,
  newRunId,
  reviewsOf,
  reviewsStand
} from "./shared.engine.records.evidence.mjs";
import {
  makeFolder
} from "./shared.base.atomic-write.mjs";
import {
  findRepository,
  isBlob,
  pathOf
} from "./shared.engine.records.state-folder.mjs";
import {
  contractWords
} from "./shared.plan.contract-words.mjs";
import {
  acceptanceOf
} from "./shared.plan.story-file.acceptance.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  readListItems
} from "./shared.markdown.lists.mjs";
import {
  LIKENESSES,
  approvesWithEvidence,
  count,
  decisionsIn,
  diskFiles,
  dollars,
  exactEntry,
  groupBy,
  isWithin,
  keyOf,
  parseField,
  parseMarkdown,
  parseStoryFile,
  readLog,
  readText,
  sortedUnique,
  sourceText,
  toRootRelative,
  visibleLines,
  without
} from "./shared.base.at-most.mjs";
import {
  asEpicycleError,
  ignoreFileFault,
  usageError
} from "./shared.base.errors.mjs";

// src/engine/passes/choose-agents.ts
function chooseAgents({ implementer, reviewer }, env) {
  const select = ({ name, command, acp }) => selectAgent([{ agent: name, command, acp }], env);
  return { implementer: select(implementer), reviewer: select(reviewer) };
}
function agentTitle({ name, title }) {
  return title ?? name;
}
var MEASURED_BUDGETS = [
  { key: "max-cost", setting: "maxCost", measure: "reportsCost", noun: "cost", unit: "cost" },
  { key: "max-tokens", setting: "maxTokens", measure: "reportsTokens", noun: "token", unit: "tokens" }
];
function chosenByFlag({ given, implementer, reviewer }) {
  const implementerIs = Boolean(given.agent ?? given["agent-command"] ?? given["agent-acp"]);
  const isSameAgent = implementer.name === reviewer.name && implementer.command === reviewer.command;
  return {
    implementer: implementerIs,
    reviewer: Boolean(given.reviewer ?? given["reviewer-command"]) || isSameAgent && implementerIs
  };
}
function checkBudgets(agents, settings) {
  const warnings = /* @__PURE__ */ new Set();
  for (const { key, setting, measure, noun, unit } of MEASURED_BUDGETS) {
    if (settings[setting] === void 0) continue;
    for (const role of ["implementer", "reviewer"]) {
      if (agents[role][measure]) continue;
      const gap = `${agentTitle(agents[role])} reports no ${unit}`;
      if (settings.given[key] !== void 0 || !chosenByFlag(settings)[role]) {
        const fix = `Give --${key} none, and limit the run with --timeout and MAX_CYCLES. Or choose an agent that reports ${unit} for every pass.`;
        throw usageError(`a ${noun} budget is set, but ${gap}`, fix);
      }
      warnings.add(`\`converge.${key}\` cannot limit every pass, because ${gap}. The time budgets still hold.`);
    }
  }
  return [...warnings];
}

// src/engine/passes/failure-stop.ts
function isoTime(date) {
  return new Date(date).toISOString().replace(/\.\d+Z$/, "Z");
}
function failureStop({ kind, message, fix, resetsAt }, who, { maxCost, maxTokens }) {
  if (kind === "cost-cap" && maxCost !== void 0) return outOfMoney(maxCost);
  if (kind === "token-cap" && maxTokens !== void 0) return outOfTokens(maxTokens);
  const isLimit = kind === "usage-limit" || kind === "rate-limit";
  if (!isLimit) return { reason: "AGENT_FAILED", detail: `The ${who} failed: ${message}`, fix, failure: kind };
  const time = resetsAt === void 0 ? void 0 : isoTime(resetsAt);
  const detail = `The ${who} hit a usage limit${time ? `, which resets at ${time}` : ""}: ${message}`;
  return { reason: "USAGE_LIMIT", detail, failure: kind, resetsAt: time };
}

// src/engine/passes/pass-order.ts
function passName({ pass, cycle }) {
  return `${pass} in cycle ${cycle}`;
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

// src/engine/passes/attempt.ts
function overtime(run, order) {
  const detail = `The ${passName(order)} ran over its ${formatDuration(run.parts.settings.passTimeoutMs)}.`;
  return { reason: "PASS_TIMEOUT", detail };
}
function allowance(run, attempt) {
  const { maxCost, maxTokens } = run.parts.settings;
  const { costUsd = 0, tokens = 0 } = run.usage;
  return {
    maxCost: maxCost && totalCost([maxCost, -costUsd, -(attempt.cost ?? 0)]),
    maxTokens: maxTokens && maxTokens - tokens - (attempt.tokens ?? 0)
  };
}
function usedUp(run, order, attempt) {
  const { maxCost, maxTokens } = run.parts.settings;
  const left = allowance(run, attempt);
  if (maxCost && (left.maxCost ?? 0) <= 0) return outOfMoney(maxCost);
  if (maxTokens && (left.maxTokens ?? 0) <= 0) return outOfTokens(maxTokens);
  return attempt.msLeft <= 0 ? overtime(run, order) : void 0;
}
async function answerTo(run, order, question) {
  const { reply, cut } = await run.ask({ from: order.pass, text: question });
  const asked = `The ${passName(order)} asked a question`;
  if (cut) return cut;
  if (reply === "absent") return { reason: "OPERATOR_ABSENT", detail: `${asked}, and no one was there to answer.` };
  if (reply === "declined") return { reason: "OPERATOR_DECLINED", detail: `${asked}, and the operator declined.` };
  return reply.answer;
}
async function watchedAnswer(run, order, question) {
  if (!order.waitForAnswer || !run.parts.operator) return answerTo(run, order, question);
  let answer = "";
  const stop = await order.waitForAnswer(async () => {
    const reply = await answerTo(run, order, question);
    if (typeof reply !== "string") return reply;
    answer = reply;
    return void 0;
  });
  return stop ?? answer;
}
function account(run, order, attempt, result, wasStopped) {
  const { settings, agents, onWarning } = run.parts;
  const { reportsCost, reportsTokens } = agents()[order.agent];
  attempt.cost = totalCost([attempt.cost, result.cost]);
  attempt.tokens = totalCost([attempt.tokens, result.tokens]);
  if (reportsTokens && result.tokens === void 0 && result.usedModel) attempt.spentUnknownTokens = true;
  const hasStarted = result.ok || result.failure.kind !== "not-installed";
  if (!hasStarted || !reportsCost || result.cost !== void 0) return;
  attempt.costIsMissing = true;
  if (result.tokens || result.usedModel) attempt.spentUnknownCost = true;
  const how = wasStopped ? "was stopped" : "ended";
  const remark = `The ${passName(order)} ${how} before it reported its cost, so the total leaves that out.`;
  run.notebook.remark(remark);
  if (result.ok && settings.maxCost !== void 0) onWarning?.(`${remark} The cost budget cannot count it.`);
}
async function takeTurn(run, order, session, text, attempt) {
  const { settings, clock, onOutput } = run.parts;
  const options = {
    ...allowance(run, attempt),
    timeLeftMs: Math.min(attempt.msLeft, settings.timeoutMs - run.elapsedMs),
    idleTimeoutMs: settings.idleTimeoutMs,
    onActivity: (activity) => run.progress({ type: "activity", cycle: order.cycle, step: order.pass, text: activity }),
    onOutput
  };
  const sentAt = clock.now();
  const limit = { ms: attempt.msLeft, stop: overtime(run, order) };
  const { result, cut } = await run.bounded((signal) => session.send(text, { ...options, signal }), limit);
  attempt.msLeft -= clock.now() - sentAt;
  account(run, order, attempt, result, cut !== void 0);
  return { result, cut };
}
async function talk(run, order, session, attempt) {
  const who = passName(order);
  for (let text = order.prompt; ; ) {
    const { result, cut } = await takeTurn(run, order, session, text, attempt);
    if (!result.ok) {
      if (cut) return cut;
      attempt.failure = result.failure;
      return failureStop(result.failure, who, run.parts.settings);
    }
    if (result.denied?.length) {
      run.notebook.remark(`The agent's CLI refused tool calls in the ${who}: ${someOf(result.denied)}.`);
    }
    const response = parseResponse(result.response);
    const { question } = response;
    attempt.responses.push(response);
    if (question === void 0) return void 0;
    const answer = usedUp(run, order, attempt) ?? await watchedAnswer(run, order, question);
    if (typeof answer !== "string") return { ...answer, question };
    attempt.exchanges.push({ question, answer });
    text = answer;
  }
}
async function attemptPass(run, order, msLeft) {
  const { agents, settings, ignoreCheckoutSettings } = run.parts;
  const { pass, subject, cwd, writableFolders } = order;
  const attempt = {
    responses: [],
    exchanges: [],
    cost: void 0,
    tokens: void 0,
    costIsMissing: false,
    spentUnknownCost: false,
    spentUnknownTokens: false,
    msLeft,
    stop: void 0,
    failure: void 0
  };
  let session;
  try {
    const { model } = settings[order.agent];
    session = agents()[order.agent].open({ pass, subject, cwd, writableFolders, model, ignoreCheckoutSettings });
    attempt.stop = await talk(run, order, session, attempt);
  } catch (error) {
    attempt.stop = coordinatorFailed(error);
  } finally {
    run.charge(attempt.cost, attempt);
    await session?.close();
  }
  return attempt;
}

// src/engine/passes/conversation.ts
async function preflight(run, cwd) {
  const { implementer, reviewer } = run.parts.agents();
  const agents = implementer.name === reviewer.name ? [implementer] : [implementer, reviewer];
  const { result, cut } = await run.bounded(async (signal) => {
    for (const agent of agents) {
      const failure = await agent.preflight?.({
        cwd,
        signal,
        ignoreCheckoutSettings: run.parts.ignoreCheckoutSettings
      });
      if (failure) return failureStop(failure, `check of ${agentTitle(agent)}`, run.parts.settings);
    }
    return void 0;
  });
  return cut ?? result;
}
var CUT_OFF = "An earlier attempt at this pass was cut off, through no fault of its own. Whatever it changed is in the files.";
var RETRY_NOTES = {
  implementer: `${CUT_OFF} Check that work, keep what is right, and finish the pass. Do not write a log entry that is already there a second time.`,
  reviewer: `${CUT_OFF} An approval that it logged does not count. Leave its entries as they are, do the whole review yourself, and add your own.`
};
async function retryOrder(order, exchanges) {
  const { pass, prompt } = await order.beforeRetry?.() ?? order;
  const answers = exchanges.map(({ question, answer }) => `It asked: ${question}
The operator answered: ${answer}`);
  return { ...order, pass, prompt: [RETRY_NOTES[order.agent], ...answers, prompt].join("\n\n") };
}
function dateOf({ parts }) {
  return parts.clock.date?.() ?? Date.now();
}
function budgetObjection(run, attempt, wait) {
  const { timeoutMs, maxCost, maxTokens } = run.parts.settings;
  if (run.elapsedMs + wait.ms >= timeoutMs) {
    return `a wait of ${formatDuration(wait.ms)} would outlast the run's time budget of ${formatDuration(timeoutMs)}`;
  }
  if (maxCost !== void 0 && attempt.spentUnknownCost) return "what is left of the cost budget is not known";
  if (maxTokens !== void 0 && attempt.spentUnknownTokens) return "what is left of the token budget is not known";
  return void 0;
}
function sitOut(run, order, { message }, wait) {
  const waitsUntil = isoTime(dateOf(run) + wait.ms);
  const length = formatDuration(wait.ms);
  const text = wait.cause === "failure" ? `trying again in ${length}, after: ${message}` : `waiting ${length} for the usage limit to reset, until ${waitsUntil}`;
  run.progress({ type: "activity", cycle: order.cycle, step: order.pass, text, waitsUntil });
  return run.sleep(wait.ms);
}
async function persevere(run, order, attempts) {
  const { settings } = run.parts;
  const who = passName(order);
  const waits = [];
  for (let next = order; ; ) {
    const attempt = await attemptPass(run, next, attempts.at(-1)?.msLeft ?? settings.passTimeoutMs);
    attempts.push(attempt);
    const { failure, stop } = attempt;
    const wait = failure && waitAfter(failure, settings, waits, dateOf(run));
    if (!failure || !wait) return stop;
    const usedUp2 = exhausted(settings, run.usage) ?? (attempt.msLeft <= 0 ? overtime(run, order) : void 0);
    if (usedUp2) {
      run.notebook.remark(`The ${who} failed, with no budget left to try it again: ${failure.message}`);
      return usedUp2;
    }
    const objection = budgetObjection(run, attempt, wait);
    if (objection) {
      run.notebook.remark(`The ${who} was not tried again, because ${objection}.`);
      return stop;
    }
    const sleep = () => sitOut(run, order, failure, wait);
    const cut = await (wait.cause === "limit" && order.waitOutLimit ? order.waitOutLimit(sleep) : sleep());
    if (cut) return { ...cut, resetsAt: stop?.resetsAt };
    waits.push(wait);
    run.notebook.remark(`The ${who} was tried again after ${formatDuration(wait.ms)}, having met: ${failure.message}`);
    next = await retryOrder(
      order,
      attempts.flatMap(({ exchanges }) => exchanges)
    );
  }
}
function reserveFolders(folders) {
  const undos = folders.map(makeFolder);
  return () => {
    for (const undo of undos.toReversed()) undo();
  };
}
async function converse(run, order) {
  const { agents, settings } = run.parts;
  const attempts = [];
  let stop;
  let releaseFolders;
  try {
    const agent = agents()[order.agent];
    const { model } = settings[order.agent];
    const title = agentTitle(agent);
    run.progress({
      type: "started",
      cycle: order.cycle,
      step: order.pass,
      text: model ? `${title} (${model})` : title
    });
    if (agent.needsFolders) releaseFolders = reserveFolders(order.writableFolders);
    stop = await persevere(run, order, attempts);
  } catch (error) {
    stop = coordinatorFailed(error);
  } finally {
    releaseFolders?.();
  }
  return {
    responses: attempts.flatMap(({ responses }) => responses),
    cost: totalCost(attempts.map(({ cost }) => cost)),
    costIsMissing: attempts.some(({ costIsMissing }) => costIsMissing),
    stop
  };
}

// src/engine/run-start.ts
function warnOfBudgets({ parts, notebook }) {
  for (const warning of checkBudgets(parts.agents(), parts.settings)) {
    parts.onWarning?.(warning);
    notebook.remark(warning);
  }
}
async function prune({ notebook }, records) {
  await pruneOldCheckpoints(records, Date.now()).catch((error) => {
    notebook.remark(describeError("Old checkpoints could not be pruned", error));
  });
}
async function whileLive(run, records, name, work) {
  const live = await goLive(records.folder, { version: 1, ...name }, () => prune(run, records));
  try {
    return await work();
  } finally {
    await live.release();
  }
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
  recordOf(account2) {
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
      ...account2
    };
    if (!this.#unjudged) return record;
    const { open, passes } = this.#unjudged;
    return { ...record, open, passes, approved: false, doubtsDone: true, decisions: null };
  }
  save(account2) {
    const record = this.recordOf(account2);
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

// src/memory/search/file-names.ts
import { posix } from "node:path";
var FILE_NAME = /(?<![\w./:@-])(?:[\w.@-]{1,80}\/){0,12}[\w-][\w.-]{0,80}\.[a-z][a-z\d]{0,5}(?![\w/(])/gi;
var ANY_FILE = /^(?:(?:index|main|mod|lib|app|utils?|types|config|readme|master|spec|plan|tasks|design|package|__init__|node|next|vue)\.\w+|\w\.\w|story-.*)$/i;
var MAX_RECORDS_OF_A_FILE = 8;
function filesNamedIn(text) {
  const names = text.replace(/\]\([^()]*\)/g, "]").match(FILE_NAME) ?? [];
  return names.map((name) => name.replace(/^(?:\.\.?\/)+/, ""));
}
function isSameFile(a, b) {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  return !ANY_FILE.test(shorter) && `/${longer}`.endsWith(`/${shorter}`);
}
function fileMatcher(ofStory, ofRecords) {
  const wanted = groupBy(ofStory, (path) => posix.basename(path));
  const mentions = groupBy(
    ofRecords.flatMap((files) => [...new Set(files)]),
    (path) => path
  );
  const isWanted = (path) => (mentions.get(path)?.length ?? 0) <= MAX_RECORDS_OF_A_FILE && (wanted.get(posix.basename(path)) ?? []).some((other) => isSameFile(path, other));
  return (files) => files.some(isWanted);
}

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
function startOf(lines) {
  const first = lines.slice(0, MAX_STORY_LENGTH + 1);
  return first.join("\n").slice(0, MAX_STORY_LENGTH);
}
function subjectOf(story) {
  const sections = story.sections.filter(({ key }) => SUBJECT_SECTIONS.test(key));
  if (sections.length === 0) return startOf(story.visible);
  const texts = sections.map((section) => startOf(visibleLines(story, section)));
  return startOf([keyOf(story.sections[0]?.title ?? ""), ...texts]);
}
function planOf({ lines, sections, end }) {
  const firstLog = sections.find(({ key }) => LOG_HEADINGS.test(key))?.line ?? end;
  return startOf(lines.slice(0, firstLog - 1));
}
function countStems(text) {
  const counts = /* @__PURE__ */ new Map();
  for (const stem of stemsOf(text)) {
    if (!COMMONPLACE.has(stem) && new RegExp("\\p{L}[\\p{L}\\p{M}]", "u").test(stem)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  return counts;
}
async function readRecords(files, outDir) {
  const entries = await readEntries(files, outDir) ?? [];
  const current = entries.filter(({ indexable, archived, supersededBy }) => indexable && !archived && !supersededBy);
  const records = [];
  for await (const { epicId, path, text: summary } of readSummaries(files, outDir, current, () => {
  })) {
    for (const statement of contentsOf(summary).statements) {
      if (statement.kind === "prose") continue;
      const { line, text } = statement;
      const verdict = verdictOf(statement);
      const words = ownWords(statement);
      const recalled = { epicId, path, line, text, ...verdict && { verdict } };
      records.push({ recalled, stems: countStems(words), files: filesNamedIn(words) });
    }
  }
  return records;
}
function similarities(records, story) {
  const frequency = /* @__PURE__ */ new Map();
  for (const { stems } of records) for (const stem of stems.keys()) frequency.set(stem, (frequency.get(stem) ?? 0) + 1);
  const weight = (stem, times) => (1 + Math.log(times)) * Math.log(2 + records.length / (1 + (frequency.get(stem) ?? 0)));
  const length = (stems) => Math.sqrt([...stems].reduce((sum, [stem, times]) => sum + weight(stem, times) ** 2, 0));
  const storyLength = length(story);
  return records.map(({ stems }) => {
    const shared = [...stems].filter(([stem]) => story.has(stem));
    if (shared.length < MIN_SHARED_STEMS) return 0;
    const products = shared.map(([stem, times]) => weight(stem, times) * weight(stem, story.get(stem) ?? 1));
    return products.reduce((sum, product) => sum + product, 0) / (storyLength * length(stems));
  });
}
async function recall(files, config, storyText, changed = []) {
  const records = await readRecords(files, config["out-dir"]);
  const story = parseMarkdown(storyText, "the story");
  const byWords = similarities(records, countStems(subjectOf(story)));
  const storyFiles = [...filesNamedIn(planOf(story)), ...changed];
  const sharesFile = fileMatcher(
    storyFiles,
    records.map((record) => record.files)
  );
  return records.map((record, index) => ({
    record,
    score: (byWords[index] ?? 0) + (sharesFile(record.files) ? MIN_SIMILARITY : 0)
  })).filter(({ score }) => score >= MIN_SIMILARITY).sort((a, b) => b.score - a.score).slice(0, MAX_RECALLED).map(({ record }) => record.recalled);
}
function recallAdvice(epicId, verdict) {
  if (verdict === "rejected") return `Rejected in ${epicId}. Do not take this way unless its reason no longer holds.`;
  if (verdict === "considered") return `Only considered in ${epicId}. The record does not say whether it was chosen.`;
  if (verdict === "out of scope") return `Left out of ${epicId}. That epic did not build it.`;
  return `Settled in ${epicId}. Check whether it bears on this story before deciding it again. Any story that it names is one of that epic.`;
}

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
  /** A decision is recalled once, also if it has left the board since. */
  recall(recalled) {
    const { epicId, path, line, verdict } = recalled;
    const id = `M${this.#recalled.length + 1}`;
    const source = `${path}:${line}`;
    if (this.#recalled.some((known) => known.endsWith(`(${source})`))) return;
    const reuse = recallAdvice(epicId, verdict);
    const text = shownAlone(recalled, MAX_CLAIM_LENGTH);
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
  #tokens = [];
  #passesWithoutCost = 0;
  #startedAt;
  get elapsedMs() {
    return this.parts.clock.now() - this.#startedAt;
  }
  get usage() {
    return {
      elapsedMs: this.elapsedMs,
      costUsd: totalCost(this.#costs),
      tokens: totalCost(this.#tokens),
      interruptedBy: this.#interruptedBy()
    };
  }
  /** How often an agent that reports cost ended without doing so. `usage` leaves out what those attempts spent. */
  get passesWithoutCost() {
    return this.#passesWithoutCost;
  }
  /** Adds what a finished attempt at a pass has spent to the run's usage. */
  charge(cost, { tokens, costIsMissing } = {}) {
    this.#costs.push(cost);
    this.#tokens.push(tokens);
    if (costIsMissing) this.#passesWithoutCost++;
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
    const { ms, stop } = limit && limit.ms < deadline.ms ? limit : deadline;
    const controller = new AbortController();
    const interrupt = () => controller.abort(interruption(this.#interruptedBy() ?? ""));
    const cancelTimer = clock.after(Math.max(ms, 0), () => controller.abort(stop));
    signal?.addEventListener("abort", interrupt);
    if (signal?.aborted) interrupt();
    if (ms <= 0) controller.abort(stop);
    try {
      return { result: await work(controller.signal), cut: controller.signal.reason };
    } finally {
      cancelTimer();
      signal?.removeEventListener("abort", interrupt);
    }
  }
  /** Waits for `ms`. If an interrupt or the run's deadline comes first, this returns the stop that it causes. */
  async sleep(ms) {
    let cancelTimer = () => {
    };
    const wait = (signal) => new Promise((resolve2) => {
      signal.addEventListener("abort", () => resolve2());
      if (signal.aborted) resolve2();
      else cancelTimer = this.parts.clock.after(ms, resolve2);
    });
    const { cut } = await this.bounded(wait);
    cancelTimer();
    return cut;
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
    return new Promise((resolve2) => {
      signal.addEventListener("abort", () => resolve2("absent"));
      operator.ask(question, signal).then(resolve2, (error) => {
        this.notebook.remark(`The operator could not be asked: ${oneLine(asEpicycleError(error).message)}`);
        resolve2("absent");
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
async function recallInto({ board, notebook, parts }, find) {
  try {
    for (const entry of await find()) if (board.entries.length < parts.settings.boardLimit) board.recall(entry);
  } catch (error) {
    notebook.remark(describeError("Nothing was recalled, because the epic memory cannot be read", error));
  }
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
async function settleBoard(run, state, lookAgain) {
  const overflow = await askAboutBoard(run);
  if (typeof overflow !== "string") return { state, stop: overflow };
  const looked = await lookAgain("the question about the board");
  return { state: { ...looked.state, overflow }, stop: looked.stop };
}

// raw:templates/prompts/response-contract.md
var response_contract_default = "## Your final response\n\nA program reads your last message. Begin with a few lines on what you did, then give these sections.\n\n`## Research Events` is required. It passes facts about the codebase to later agents, so that they need not find\nthem again. Write `- None.`, or a few bullets of one line each. An entry id is from the Research Board, if this prompt has one.\n\n    - added: <fact> Source: <anchor> Reuse: <how it helps>\n    - reused: <entry id> Source: <anchor that verified it>\n    - board-refresh: <entry id, or the missing fact>: <what did not hold> Source: <anchor>\n\nAn anchor lets someone else check the fact. It is a path with lines or a symbol (`src/tax.js:10-24`,\n`src/tax.js#rateFor`), or a command or tool query with its output (`` `npm ls pg` -> pg@8.11.0 ``). Facts without an\nanchor are dropped, and so are verdicts, opinions and advice to the reviewer. In a `board-refresh`, state what is true\ninstead: your text replaces the entry.\n\n`## Operational Events` is optional, with bullets of the form `- <kind>: <fact>`.\n\n| Kind | For |\n|---|---|\n| `command-failed` | A command that could not do its job. A test that you expected to fail is not one. |\n| `setup-missing` | A tool, dependency or service that was not there. |\n| `slow` | A command that took long, and how long. |\n| `unresolved` | You could not find the workspace or a story that this prompt names. This ends the run. |\n";

// src/engine/passes/prompt-parts.ts
var RESPONSE_CONTRACT = response_contract_default;
function boardPart(entries) {
  if (entries.length === 0) return "";
  const bullets = entries.map(
    ({ id, claim, source, reuse }) => `- ${id}: ${claim}
  - Source: ${source}
  - Reuse: ${reuse}`
  );
  return [
    "Shared Research Board from parent orchestration session:",
    "Use these entries to find your way. Before you rely on one, check it against its anchor instead of repeating the research. Report one that does not hold as a `board-refresh`.",
    bullets.join("\n")
  ].join("\n\n");
}
function notebookPart(notes, instructions) {
  if (notes.length === 0) return "";
  const bullets = [...notes, `Do not treat this as a verdict; apply ${instructions} independently.`].map(bullet);
  return ["Operational context from convergence coordinator:", ...bullets].join("\n");
}
function joinParts(parts) {
  const present = parts.filter(Boolean).map((part) => part.trimEnd());
  return `${present.join("\n\n")}
`;
}

// src/engine/loop.ts
function stopStep(reason, detail, fix) {
  return { type: "stop", stop: { reason, detail, fix } };
}
function isStop(step) {
  return step.type === "stop";
}
async function runToStop(run, policy, start) {
  let { state, stop } = start;
  while (!stop) {
    try {
      const step = policy.nextStep(state);
      if (isStop(step)) return { state, stop: step.stop };
      ({ state, stop } = await policy.takeStep(step, state));
      await policy.afterStep(step, state);
    } catch (error) {
      stop ??= coordinatorFailed(error);
    }
  }
  const { interruptedBy } = run.usage;
  const isSymptom = interruptedBy && stop.reason === "COORDINATOR_FAILED";
  return { state, stop: isSymptom ? interruption(interruptedBy) : stop };
}
function firstStop(run, stops) {
  const [first, ...others] = stops.filter((stop) => stop !== void 0);
  for (const { detail } of others) run.notebook.remark(detail);
  return first && { ...first, question: stops.find((stop) => stop?.question)?.question };
}

// src/engine/oversteps/log-changes.ts
var firstLine = ({ text }) => keyOf(text.split("\n", 1)[0] ?? "");
function writtenLines(before, after) {
  return new Set(without(after.file.document.lines, before.file.document.lines, keyOf).map(keyOf));
}
function decisionChanges(before, after) {
  let gone = decisionsIn(before.reviews);
  let fresh = decisionsIn(after.reviews);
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
function joinChanges(all) {
  return {
    added: all.flatMap(({ added }) => added),
    rewritten: all.flatMap(({ rewritten }) => rewritten),
    removed: all.flatMap(({ removed }) => removed)
  };
}
function hasApproval(entries) {
  return entries.some(({ verdict }) => verdict === "approve");
}
function withApprovalsOf(lastAttempt, changes) {
  const added = changes.added.filter((entry) => entry.verdict !== "approve" || lastAttempt.includes(entry));
  return { ...changes, added };
}
var WORST_FIRST = ["blocked", "request_changes", "not_reviewable", "approve"];
function citedFiles({ keyFindings }) {
  const words = keyFindings.flatMap(({ text }) => text.split(/[\s`,;()]+/));
  return words.flatMap((word) => /^([^:]{1,200}\.\w{1,10}):\d/.exec(word)?.[1] ?? []);
}
function remarkOn({ added, rewritten, broughtBack = [] }) {
  if (added.length === 0 && broughtBack.length > 0) return "brought back a committed approval and added no decision";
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

// src/engine/oversteps/marks.ts
function idsNow(history) {
  return (paths) => history.idsAt(history.current(), paths);
}
function planApprovalsOf(file) {
  const entries = file ? readLog(file, "Plan Review Log") : [];
  return entries.filter(({ verdict }) => verdict === "approve").map(({ timestamp }) => `${timestamp}`);
}
var acceptance = (story, file, contract) => {
  if (story.journal) return contract ? contractWords(contract) : "";
  return file ? acceptanceOf(file) : "";
};
var STORY_PARTS = {
  entry: (story) => story.fingerprint,
  spec: (story) => story.spec,
  acceptance,
  reviews: (_, file) => file ? reviewsOf(file) : "",
  plan: (story, file) => [story.plan, ...planApprovalsOf(file)].join(" ")
};
function valueIn(plan, { kind, target }) {
  if (kind === "setting" || kind === "file") return markValue(plan.settings.get(target) ?? "");
  const partOf = STORY_PARTS[kind];
  const parts = plan.storiesAt(target).map(({ story, file, contract }) => partOf(story, file, contract));
  return markValue(parts.join("\n"));
}
async function marksOf(subjects, plan, idsOf) {
  const paths = subjects.filter(({ kind }) => kind === "file").map(({ target }) => target);
  const ids = paths.length > 0 ? await idsOf(paths) : void 0;
  return subjects.map(({ kind, target }) => {
    const value = kind === "file" ? markValue(ids?.get(target) ?? "") : valueIn(plan, { kind, target });
    return { kind, target, value };
  });
}
function isStillInLog({ kind, target, value }, plan) {
  if (kind !== "reviews") return false;
  return plan.storiesAt(target).some(({ file }) => file !== void 0 && reviewsStand(value, file));
}
async function marksStand(oversteps, plan, idsOf) {
  const standing = [];
  for (const overstep of oversteps) {
    const now = await marksOf(overstep.marks, plan, idsOf);
    const marks = overstep.marks.filter((mark, index) => now[index]?.value === mark.value || isStillInLog(mark, plan));
    if (marks.length > 0) standing.push({ ...overstep, marks });
  }
  return standing;
}

// src/engine/oversteps/old-approvals.ts
function versionsWithApprovals(history, path) {
  return history.oldVersions(path, "approve");
}
async function earlierCommits(history, checkpoint) {
  const merge = await history.mergedBase(checkpoint, history.current());
  return [await history.sharedCommit(checkpoint), ...merge ? [merge.after] : []];
}
async function entriesAt(history, commit, { path, title }) {
  const bytes = await history.filesAt(commit).read(path);
  return bytes ? readLog(parseStoryFile(bytes, path), title) : [];
}
async function withoutOldApprovals(history, checkpoint, log, changes) {
  if (!hasApproval(changes.added)) return changes;
  let { added } = changes;
  for (const commit of [...await earlierCommits(history, checkpoint), ...log.oldVersions ?? []]) {
    const committed = await entriesAt(history, commit, log).catch(ignoreFileFault) ?? [];
    const takenOut = without(committed, log.before, exactEntry).filter(({ verdict }) => verdict === "approve");
    added = without(added, takenOut, exactEntry);
  }
  return { ...changes, added, broughtBack: changes.added.filter((entry) => !added.includes(entry)) };
}

// src/engine/passes/watched-pass.ts
async function watchPass(run, order, before, watcher) {
  const stretches = [];
  const lastSeen = () => stretches.at(-1);
  let state = before;
  let opened = watcher.open(state);
  let isOpen = true;
  async function closeStretch() {
    if (!isOpen) return [];
    const judged = await watcher.judge(state, opened);
    isOpen = false;
    state = judged.state;
    stretches.push(judged.seen);
    return judged.stops;
  }
  async function pause(sleep, wake) {
    if (!await watcher.canJudge()) return sleep();
    const fault = firstStop(run, await closeStretch());
    if (fault) return fault;
    watcher.recordWait(state, lastSeen());
    const cut = await sleep();
    const woken = await wake(state);
    state = woken.state;
    const stop2 = firstStop(run, [woken.stop, cut]);
    if (stop2) return stop2;
    opened = watcher.open(state);
    isOpen = true;
    return void 0;
  }
  const { afterWait, afterQuestion } = watcher;
  const conversation = await converse(run, {
    ...order,
    waitOutLimit: (sleep) => pause(sleep, afterWait),
    waitForAnswer: afterQuestion && ((ask) => pause(ask, afterQuestion))
  });
  if (!conversation.stop) await watcher.ended?.(conversation);
  const stop = firstStop(run, [...await closeStretch(), conversation.stop]);
  return { conversation, state, stretches, seen: lastSeen(), checkpoint: opened.checkpoint, stop };
}

// src/engine/checkpoints/disk-history.ts
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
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
  sharedCommit(snapshot) {
    return this.#atCommits(snapshot, async (key, repository, head) => {
      const now = this.current()[key]?.head ?? head;
      return now === head ? head : forkPoint(repository, head, [now]);
    });
  }
  async oldVersions(path, word) {
    const place = placeOf(this.root, this.current(), path);
    const repository = place && await this.#repositoryAt(place.key);
    if (!repository || !place.state.head) return [];
    const versions = [];
    for (const commit of await oldVersions(repository, place.state.head, place.inner, word)) {
      versions.push({ [place.key]: await this.#stateAt(place.key, commit, place.state) });
    }
    return versions;
  }
  storyStart(snapshot, storyBranch) {
    return this.#atCommits(snapshot, async (key, repository, head) => {
      const heads = this.trees.treeAt(resolve(this.root, key))?.heads;
      if (heads?.branch !== storyBranch) return head;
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
    const absolute = join(top, path);
    return this.trees.isOwnLog(absolute) ? void 0 : toRootRelative(this.root, absolute);
  }
  async #repositoryAt(key) {
    const top = resolve(this.root, key);
    const watched = this.trees.treeAt(top);
    if (watched) return watched.repository;
    if (!this.#unwatched.has(top)) {
      const repository = await findRepository(existsSync(top) ? top : this.root);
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

// src/engine/checkpoints/ignored-plans.ts
import { existsSync as existsSync2, statSync } from "node:fs";
import { dirname } from "node:path";
function ignoredPlansWatcher(trees, root) {
  const asked = /* @__PURE__ */ new Set();
  return async (planPaths) => {
    const top = trees.repositoryOf(root)?.top;
    if (top === void 0 || !trees.tops.includes(top)) return;
    for (const planPath of planPaths.filter((path) => !asked.has(path) && existsSync2(path))) {
      asked.add(planPath);
      const folders = statSync(planPath).isDirectory() ? [dirname(planPath), planPath] : [dirname(planPath)];
      for (const folder of folders) {
        const isBelowRoot = folder !== root && isWithin(root, folder);
        if (isBelowRoot && await trees.watchIfIgnored(folder)) break;
      }
    }
  };
}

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

// src/engine/report/agent-facts.ts
function agentFacts(run, { failure, resetsAt }) {
  return { tokens: run.usage.tokens, passesWithoutCost: run.passesWithoutCost || void 0, failure, resetsAt };
}
function spendingNotes({ parts, usage }) {
  const { maxCost } = parts.settings;
  const { costUsd = 0, tokens } = usage;
  const notes = [];
  if (maxCost !== void 0 && costUsd > maxCost) {
    notes.push(`The agent's last call to its model took the cost to ${dollars(costUsd)}, over the budget.`);
  }
  if (tokens) notes.push(`The agents reported ${tokens.toLocaleString("en-US")} tokens, cached input included.`);
  return notes;
}

// src/engine/report/trace.ts
function cycleTraces(history) {
  const cycles = history.at(-1)?.cycle ?? 0;
  return Array.from({ length: cycles }, (_, index) => {
    const steps = history.filter(({ cycle }) => cycle === index + 1);
    return {
      cycle: index + 1,
      passes: steps.flatMap(({ pass }) => pass ? [pass] : []),
      outcome: steps.map(({ outcome }) => outcome).join(", "),
      durationMs: Math.round(steps.reduce((sum, { ms }) => sum + ms, 0)),
      costUsd: totalCost(steps.map(({ cost }) => cost)) ?? null
    };
  });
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

// src/engine/oversteps/stops.ts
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
function describeOversteps(oversteps) {
  const sentences = byStep(oversteps).map((group) => {
    const [{ who, runId }] = group;
    return `The ${who} of run ${runId} overstepped: it ${group.map(({ what }) => what).join("; it ")}.`;
  });
  return sentences.join(" ");
}
function standingStop({ notebook }, { ledger }, standing, isAccepted) {
  if (standing.length === 0) return void 0;
  if (isAccepted) {
    notebook.remark(`${describeOversteps(standing)} The operator accepted that change.`);
    return void 0;
  }
  const undo = undoOf(standing).filter(({ runId }) => ledger.run(runId));
  return { reason: "OVERSTEP", detail: `${describeOversteps(standing)} That change still stands.`, undo };
}
function overstepsOnRecord(recorder, bears) {
  return recorder.unsettled().flatMap(
    (other) => other.oversteps.map((overstep) => ({ ...overstep, marks: overstep.marks.filter((mark) => bears(mark, other)) }))
  );
}

export {
  passName,
  parseResponse,
  chooseAgents,
  checkBudgets,
  preflight,
  warnOfBudgets,
  whileLive,
  systemClock,
  Recorder,
  absorbEvents,
  recallInto,
  isBoardFull,
  trimBoard,
  settleBoard,
  recall,
  Run,
  RESPONSE_CONTRACT,
  boardPart,
  notebookPart,
  joinParts,
  stopStep,
  runToStop,
  firstStop,
  agentFacts,
  spendingNotes,
  cycleTraces,
  decisionChanges,
  joinChanges,
  hasApproval,
  withApprovalsOf,
  newReview,
  idsNow,
  planApprovalsOf,
  STORY_PARTS,
  valueIn,
  marksOf,
  marksStand,
  findLostWork,
  versionsWithApprovals,
  withoutOldApprovals,
  overstepStop,
  standingStop,
  overstepsOnRecord,
  watchPass,
  treeHistory,
  ignoredPlansWatcher,
  checkAnchor
};
