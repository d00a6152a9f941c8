import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  flagWords
} from "./shared.engine.report.terminal-commands.mjs";
import {
  code
} from "./shared.markdown.writing.mjs";
import {
  isSetUpFailure
} from "./shared.agents.agent.mjs";
import {
  mapStrings
} from "./shared.base.map-strings.mjs";
import {
  acceptanceItemsOf
} from "./shared.plan.story-file.acceptance-items.mjs";
import {
  hashedName
} from "./shared.engine.records.state-folder.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  commandTarget,
  epicFinder,
  epicsNeeded,
  firstFew,
  formatPlace,
  gateInEpic,
  placeOfStory,
  resolveDependencies,
  resolveStory,
  selectorOf,
  shellQuote,
  storyArguments
} from "./shared.base.at-most.mjs";
import {
  asEpicycleError,
  inPlace,
  isFileFault
} from "./shared.base.errors.mjs";

// src/epic/schedule/scheduler.ts
var TAKES_A_PLACE = /* @__PURE__ */ new Set(["working", "approved", "landing"]);
function isOnBranch(stage) {
  return stage === "landed" || stage === "done";
}
var SETTLED = /* @__PURE__ */ new Set(["landed", "done", "stuck", "skipped"]);
function countOpen(positions) {
  return [...positions.values()].filter(({ stage }) => !SETTLED.has(stage)).length;
}
function placesUnder({ parallel, isBranchFailing }) {
  return isBranchFailing ? 1 : parallel;
}
function schedule({ ranked }, stages, limits) {
  const at = (stage) => ranked.filter(({ key }) => stages.get(key) === stage);
  const isReady = ({ depends }) => depends.every((key) => isOnBranch(stages.get(key)));
  const taken = ranked.filter(({ key }) => TAKES_A_PLACE.has(stages.get(key))).length;
  const fresh = limits.isHalted ? [] : at("queued").filter(isReady);
  const start = [...at("resuming"), ...fresh].slice(0, Math.max(placesUnder(limits) - taken, 0));
  const land = at("landing").length === 0 ? at("approved")[0] : void 0;
  const isOver = taken === 0 && start.length === 0 && at("asking").length === 0;
  return { start, land, isOver };
}

// src/epic/schedule/graph.ts
function dependentsOf(stories) {
  const dependents = new Map(stories.map(({ key }) => [key, []]));
  for (const story of stories) {
    for (const key of new Set(story.depends)) dependents.get(key)?.push(story);
  }
  return dependents;
}
function inDependencyOrder(stories) {
  const dependents = dependentsOf(stories);
  const unmet = new Map(stories.map(({ key, depends }) => [key, new Set(depends).size]));
  const ordered = stories.filter(({ depends }) => depends.length === 0);
  for (const { key } of ordered) {
    for (const dependent of dependents.get(key) ?? []) {
      const left = (unmet.get(dependent.key) ?? 0) - 1;
      unmet.set(dependent.key, left);
      if (left === 0) ordered.push(dependent);
    }
  }
  return ordered;
}
function buildGraph(stories) {
  const chains = /* @__PURE__ */ new Map();
  const chainOf = (key) => chains.get(key) ?? 0;
  for (const { key, depends } of inDependencyOrder(stories).toReversed()) {
    for (const dependency of depends) chains.set(dependency, Math.max(chainOf(dependency), chainOf(key) + 1));
  }
  const ranked = stories.toSorted((a, b) => chainOf(b.key) - chainOf(a.key));
  return { ranked, dependents: dependentsOf(stories) };
}

// src/epic/setback.ts
var HALTING_REASONS = /* @__PURE__ */ new Set(["VERIFY_UNUSABLE", "USAGE_LIMIT", "COORDINATOR_FAILED"]);
function haltsEpic({ reason, failure }) {
  return HALTING_REASONS.has(reason) || isSetUpFailure(failure);
}
function setbackFromError(thrown) {
  const error = asEpicycleError(thrown);
  const message = oneLine(error.message + inPlace(error.file, error.line), 600);
  return {
    reason: error.code,
    detail: `${message.charAt(0).toUpperCase()}${message.slice(1)}${/[.!?…]$/.test(message) ? "" : "."}`,
    fix: oneLine(error.fix, 600),
    haltsEpic: !isFileFault(error) || error.code === "IO_ERROR"
  };
}

// src/epic/survey.ts
var NOT_CHOSEN = { reason: "NOT_CHOSEN", detail: "It was not named." };
var DROPPED = { reason: "DROPPED", detail: "Its status says that it was dropped." };
function isEpicBuilt(positions) {
  return [...positions.values()].every(({ stage, setback }) => isOnBranch(stage) || setback === DROPPED);
}
var FOR_TERMINAL = {
  thenRunAgain: "Commit that, then run the command again.",
  gateAction: ({ result }) => `${result.nextAction} ${FOR_TERMINAL.thenRunAgain}`,
  doubtedDone(epic, story) {
    const words = storyArguments(commandTarget(epic, story));
    return `Have it judged with \`epicycle converge ${words}\`, or make that DONE your own with \`epicycle done ${words} --force\`. Then run the command again.`;
  },
  status: "`epicycle status`"
};
async function dependenciesOf({ epic, find }, story) {
  const others = /* @__PURE__ */ new Map();
  for (const name of epicsNeeded(epic, story)) others.set(name, await find(name));
  return resolveDependencies(epic, story, others);
}
function dependencySetback(reading, story, all) {
  const { epic, doubt, wording } = reading;
  const field = `the ${epic.wording.dependsField} at ${formatPlace(placeOfStory(epic, story))}`;
  const unknown = all.find(({ stories }) => stories.length === 0);
  if (unknown) {
    const detail2 = `It depends on \u201C${unknown.text}\u201D, which ${unknown.offBoard ? `is ${unknown.offBoard}` : "names no story"}.`;
    return { reason: "DEPENDENCY_UNRESOLVED", detail: detail2, fix: `Correct ${field}. ${wording.thenRunAgain}` };
  }
  const isOpen = ({ epic: home, stories }) => home !== epic && stories.some((other) => other.status !== "DONE" || doubt(home, other));
  const open = all.find(isOpen);
  if (!open) return void 0;
  const detail = `It depends on ${open.text}, which is in another epic and is not done.`;
  return {
    reason: "DEPENDENCY_NOT_DONE",
    detail,
    fix: `Finish ${open.text}, or change ${field}. ${wording.thenRunAgain}`
  };
}
var GATE_DETAILS = {
  PLAN_NOT_APPROVED: "Its plan is not approved.",
  STORY_BLOCKED: "It is BLOCKED.",
  PR_NOT_REQUESTING_CHANGES: "It is in a pull request of its own.",
  STATUS_DRIFT: "It is TODO, but has work on record.",
  UNKNOWN_STATUS: "Its status is not a known one."
};
async function planSetback({ wording }, gated) {
  const { result, epic, story } = gated;
  if (result.reason && result.reason !== "DEPENDENCY_NOT_DONE") {
    const detail = GATE_DETAILS[result.reason] ?? "The gate rejects it.";
    return { reason: result.reason, detail, fix: wording.gateAction(gated) };
  }
  if ((await acceptanceItemsOf(gated)).length > 0) return void 0;
  const file = story.contract ? epic.path : gated.file.path;
  const fix = `List in ${file} what must be true when the story is finished. ${wording.thenRunAgain}`;
  return { reason: "NO_ACCEPTANCE", detail: "It has no acceptance items, so no review could judge it.", fix };
}
function donePosition({ epic, doubt, wording }, story) {
  const why = doubt(epic, story);
  if (why === void 0) return { stage: "done" };
  const fix = wording.doubtedDone(epic, story);
  return { stage: "skipped", setback: { reason: "DONE_DOUBTED", detail: `It says DONE, but ${why}.`, fix } };
}
async function contractOf({ story, file }) {
  const parts = (await story.contract?.())?.parts.map(({ text }) => text) ?? file.document.lines;
  return hashedName(parts.join("\n").replace(/\[[ xX-]\]/g, ""));
}
async function examine(reading, story) {
  const { plans, epic, find } = reading;
  try {
    const gated = await gateInEpic(plans, epic, story, { find });
    const dependencies = await dependenciesOf(reading, story);
    const setback = await planSetback(reading, gated) ?? dependencySetback(reading, story, dependencies);
    if (setback) return { position: { stage: "skipped", setback } };
    const depends = dependencies.filter((each) => each.epic === epic).flatMap(({ stories }) => stories);
    return { position: { stage: "queued" }, depends, contract: await contractOf(gated) };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return { position: { stage: "skipped", setback: setbackFromError(error) } };
  }
}
function keysOf({ stories }) {
  const seen = /* @__PURE__ */ new Set();
  const keys = /* @__PURE__ */ new Map();
  for (const [index, story] of stories.entries()) {
    keys.set(story, seen.has(story.slug) ? `${story.slug}/${index}` : story.slug);
    seen.add(story.slug);
  }
  return keys;
}
function sharedName({ epic, wording }, story) {
  const detail = `An earlier story also has the name ${story.slug}.`;
  const fix = `Give the story at ${formatPlace(placeOfStory(epic, story))} a file of its own. ${wording.thenRunAgain}`;
  return { stage: "skipped", setback: { reason: "AMBIGUOUS_STORY", detail, fix } };
}
function skipCycles({ epic, wording }, stories, positions) {
  const ordered = new Set(inDependencyOrder(stories));
  const setback = {
    reason: "DEPENDENCY_CYCLE",
    detail: "Its dependencies lead into a circle.",
    fix: `Break the circle in ${epic.path}, which ${wording.status} names. ${wording.thenRunAgain}`
  };
  for (const { key } of stories.filter((story) => !ordered.has(story)))
    positions.set(key, { stage: "skipped", setback });
}
async function surveyEpic(plans, name, options) {
  const epic = await plans.load(name, { exact: true });
  const reading = { wording: FOR_TERMINAL, ...options, plans, epic, find: epicFinder(plans, [epic]) };
  const chosen = new Set(options.chosen.map((selector) => resolveStory(epic, selector)));
  const keys = keysOf(epic);
  const findingOf = async (story, key) => {
    const done = story.status === "DONE" ? donePosition(reading, story) : void 0;
    if (done?.stage === "done") return { position: done };
    const isDropped = story.isOptional && !story.status;
    if (isDropped && !chosen.has(story)) return { position: { stage: "skipped", setback: DROPPED } };
    if (chosen.size > 0 && !chosen.has(story)) return { position: { stage: "skipped", setback: NOT_CHOSEN } };
    if (done) return { position: done };
    return key === story.slug || story.slug === "" ? examine(reading, story) : { position: sharedName(reading, story) };
  };
  const stories = [];
  const positions = /* @__PURE__ */ new Map();
  for (const [story, key] of keys) {
    const { position, depends = [], contract = "" } = await findingOf(story, key);
    const { step, slug, title } = story;
    const dependsOn = depends.flatMap((other) => keys.get(other) ?? []);
    stories.push({ key, step, slug, title, selector: selectorOf(epic, story), contract, depends: dependsOn });
    positions.set(key, position);
  }
  skipCycles(reading, stories, positions);
  return { epic, stories, graph: buildGraph(stories), positions };
}

// src/epic/report/commands.ts
function runCommand({ epic, rerunArguments }, inputs) {
  const words = ["epicycle run", ...[epic, ...inputs.stories ?? [], ...rerunArguments].map(shellQuote)];
  for (const flag of ["parallel", "base", "setup", "max-cycles"]) {
    const value = inputs[flag]?.toString();
    if (value) words.push(`--${flag}`, value.split("\n").map(shellQuote).join(`$'\\n'`));
  }
  for (const flag of ["no-verify", "pr"]) if (inputs[flag]) words.push(`--${flag}`);
  return [...words, ...flagWords(inputs)].join(" ");
}
function lastingInputs(given) {
  return { ...given, answer: void 0, note: void 0, "accept-changes": false };
}

// src/epic/report/report.ts
var OUTCOMES = {
  landed: "landed",
  done: "done",
  stuck: "stuck",
  skipped: "skipped"
};
function storyRows({ stories, positions }, halt, costOf) {
  const steps = new Map(stories.map(({ key, step }) => [key, step]));
  const waitOf = ({ depends }) => {
    const open = [...new Set(depends)].filter((key) => !isOnBranch(positions.get(key)?.stage));
    if (open.length === 0) return halt && { reason: halt.reason, detail: `It was not started. ${halt.detail}` };
    const named = firstFew(open, 8, (key) => steps.get(key) ?? key).join(", ");
    return { reason: "DEPENDENCY_NOT_DONE", detail: `It waits for ${named}.` };
  };
  return stories.map((story) => {
    const position = positions.get(story.key);
    const outcome = (position && OUTCOMES[position.stage]) ?? "waiting";
    const setback = outcome === "waiting" ? waitOf(story) : position?.setback;
    return {
      step: story.step,
      title: story.title,
      outcome,
      reason: setback?.reason ?? null,
      detail: setback?.detail ?? null,
      question: setback?.question ?? null,
      commit: position?.commit ?? null,
      costUsd: costOf(story) ?? null,
      nextAction: setback?.fix ?? null
    };
  });
}
function isFinished({ outcome }) {
  return outcome === "landed" || outcome === "done";
}
function isChosen({ reason }) {
  return reason !== NOT_CHOSEN.reason && reason !== DROPPED.reason;
}
function acceptance({ branch, base, isAhead, pullRequest, survey }) {
  if (!isAhead) return "None. Every story is already \u2705 DONE.";
  const { closingCommand } = survey.epic;
  const closing = closingCommand ? `. Then close the epic with ${code(closingCommand)}` : "";
  if (pullRequest) return `Review and merge ${pullRequest}${closing && ` ${closing.slice(2)}`}`;
  const read = code(`git log -p ${shellQuote(`${base}..${branch}`)}`);
  return `Review the work with ${read}, and accept it with ${code(`git merge ${shellQuote(branch)}`)}${closing}`;
}
function nextActionOf(ending, rows) {
  if (rows.every((row) => isFinished(row) || row.reason === DROPPED.reason)) return acceptance(ending);
  if (ending.halt?.fix && !rows.filter(isChosen).every(isFinished)) return ending.halt.fix;
  const helped = rows.filter(({ nextAction }) => nextAction !== null);
  const first = helped.find(({ question }) => question) ?? helped.find(({ outcome }) => outcome === "stuck") ?? helped[0];
  if (first?.nextAction) return first.question ? first.nextAction : `For story ${first.step}: ${first.nextAction}`;
  return `Run the rest of the epic with ${code(runCommand(ending, { ...lastingInputs(ending.given), stories: [] }))}`;
}
function buildEpicReport(ending) {
  const { epic, branch, base, verified, durationMs, costUsd, summary, pullRequest, notes, suggestions } = ending;
  const stories = storyRows(ending.survey, ending.halt, ending.costOf);
  const result = stories.filter(isChosen).every(isFinished) ? "COMPLETE" : "PARTIAL";
  const report = {
    version: 1,
    result,
    epic,
    branch,
    base,
    verified,
    durationMs,
    costUsd,
    stories,
    summary,
    pullRequest,
    notes,
    suggestions,
    nextAction: nextActionOf(ending, stories)
  };
  return mapStrings(report, redactSecrets);
}

export {
  isOnBranch,
  countOpen,
  schedule,
  haltsEpic,
  setbackFromError,
  DROPPED,
  isEpicBuilt,
  surveyEpic,
  runCommand,
  lastingInputs,
  storyRows,
  isFinished,
  isChosen,
  buildEpicReport
};
