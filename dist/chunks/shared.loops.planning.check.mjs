import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  checkPlan,
  draftTarget,
  formatOf
} from "./shared.layouts.planning.mjs";
import {
  RESPONSE_CONTRACT,
  Recorder,
  Run,
  absorbEvents,
  agentFacts,
  askAboutBoard,
  boardPart,
  checkAnchor,
  chooseAgents,
  contractWords,
  converse,
  cycleTraces,
  decisionChanges,
  findLostWork,
  firstStop,
  idsNow,
  ignoredPlansWatcher,
  isBoardFull,
  joinParts,
  marksOf,
  marksStand,
  newReview,
  notebookPart,
  overstepStop,
  passName,
  preflight,
  recall,
  recallInto,
  runToStop,
  spendingNotes,
  standingStop,
  systemClock,
  treeHistory,
  trimBoard,
  warnOfBudgets,
  whileLive,
  withApprovalsOf
} from "./shared.engine.checkpoints.disk-history.mjs";
import {
  flagWords,
  restoreCommand,
  terminalRemedies
} from "./shared.engine.report.terminal-commands.mjs";
import {
  exhausted
} from "./shared.engine.budgets.mjs";
import {
  TreeWatch
} from "./shared.engine.checkpoints.restore.mjs";
import {
  liveRuns
} from "./shared.engine.records.live-runs.mjs";
import {
  readSettings,
  settingsAtCheckpoint
} from "./shared.engine.oversteps.settings.mjs";
import {
  resolveLoopSettings
} from "./shared.engine.settings.mjs";
import {
  NO_WORK,
  REMEDIES,
  REMEDY_FOR_REASON,
  redactReport
} from "./shared.engine.report.remedies.mjs";
import {
  bullet,
  code,
  quoted,
  someOf
} from "./shared.markdown.writing.mjs";
import {
  readWorkingTree
} from "./shared.git.status.mjs";
import {
  openRecords
} from "./shared.engine.records.local-runs.mjs";
import {
  UNFINISHED,
  describeError,
  isDamage,
  isSameRecordedStory,
  markTarget,
  markValue,
  resultOf,
  reviewsOf,
  stopFromError
} from "./shared.engine.records.evidence.mjs";
import {
  decisionsIn,
  printOf
} from "./shared.base.without.mjs";
import {
  isSameStory,
  localPlanHolds
} from "./shared.engine.records.plan-holds.mjs";
import {
  linesExcept,
  planLines,
  planTextOf,
  wordingOf
} from "./shared.layouts.journalled.format.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  count,
  diskFiles,
  filesBelow,
  firstFew,
  formatPlace,
  groupBy,
  hasApprovedPlan,
  isPlanFile,
  keyOf,
  loadStoryFile,
  openPlans,
  parseMarkdown,
  parseStoryFile,
  placeOfStory,
  planLabel,
  problemOfError,
  readLog,
  readPlanReview,
  recordsOverBoxes,
  resolveStory,
  shellQuote,
  toRootRelative
} from "./shared.base.config.mjs";
import {
  EpicycleError,
  ignoreFileFault,
  inputError,
  isFileFault,
  usageError
} from "./shared.base.errors.mjs";

// src/loops/planning/check.ts
async function checkEpic(plans, name, story) {
  const epic = await plans.load(name);
  const stories = story === void 0 ? epic.stories : [resolveStory(epic, story)];
  const steps = new Set(stories.map(({ step }) => step));
  const problems = (await checkPlan(plans, epic)).filter(({ step }) => step === void 0 || steps.has(step));
  const distinct = new Map(problems.map((problem) => [`${problem.file}:${problem.line}:${problem.message}`, problem]));
  return {
    epic: epic.name,
    checked: stories.filter(({ status }) => status !== "DONE").length,
    problems: [...distinct.values()].map(({ code: code2, message, fix = null, file, line = 1, step = null }) => ({
      code: code2,
      message,
      fix,
      file,
      line,
      step
    }))
  };
}

// src/loops/planning/report/problems.ts
function describeProblem({ code: code2, message, fix = "", file, line = 1 }) {
  return `${formatPlace({ file, line })}: ${code2}: ${message}. ${fix}`.trimEnd();
}

// src/loops/planning/judging/compare.ts
var IDENTITIES = [
  ({ story }) => `${story.step}
${story.slug}`,
  ({ story }) => story.slug,
  ({ story }) => story.step
];
function storyChange(before, after, latest) {
  const absent = { file: parseStoryFile("", latest.file.path), reviews: [] };
  const verdicts = decisionChanges(before ?? absent, after ?? absent);
  return { before, after, latest, verdicts };
}
function compare(before, after, changed) {
  const earlierOf = /* @__PURE__ */ new Map();
  const unmatched = new Set(before.stories);
  for (const identity of IDENTITIES) {
    const byIdentity = new Map([...unmatched].reverse().map((plan2) => [identity(plan2), plan2]));
    for (const plan2 of after.stories) {
      const earlier = earlierOf.has(plan2) ? void 0 : byIdentity.get(identity(plan2));
      if (earlier && unmatched.delete(earlier)) earlierOf.set(plan2, earlier);
    }
  }
  const stories = [
    ...after.stories.map((plan2) => storyChange(earlierOf.get(plan2), plan2, plan2)),
    ...[...unmatched].map((plan2) => storyChange(plan2, void 0, plan2))
  ];
  return { before, after, stories, changed };
}
function sinceRetry(seen, atRetry) {
  if (!atRetry) return seen;
  const known = compare(atRetry, seen.after, []).stories.filter(({ before }) => before);
  const added = known.flatMap(({ verdicts }) => verdicts.added);
  const stories = seen.stories.map((story) => ({ ...story, verdicts: withApprovalsOf(added, story.verdicts) }));
  return { ...seen, stories };
}
function differingKeys(before, after) {
  return [.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])].filter((key) => before.get(key) !== after.get(key));
}
function changesPlan({ before, after, stories }) {
  const changesStory = stories.some((story) => story.before?.text !== story.after?.text);
  return changesStory || differingKeys(before.documents, after.documents).length > 0;
}
function isInPlan({ before, after }, path) {
  return isPlanFile(before, path) || isPlanFile(after, path) || before.stories.some(({ file }) => file.path === path);
}
function changedFilesOf({ changed }, { before, after }) {
  const paths = [before, after].flatMap((plan2) => {
    if (!plan2) return [];
    const parts = plan2.contract?.parts.map(({ path }) => path) ?? [];
    return [plan2.epic.path, placeOfStory(plan2.epic, plan2.story).file, plan2.file.path, ...parts];
  });
  return changed.filter((path) => paths.includes(path));
}

// src/loops/planning/judging/plan-facts.ts
function fileText({ journal }, file) {
  const title = journal && file.document.sections.find(({ level }) => level === 1)?.line;
  return planTextOf(
    file,
    planLines(file).filter((line) => line !== title)
  );
}
function partsJudged(contract) {
  const [own, ...others] = contract?.parts ?? [];
  return own ? [own, ...others.filter(({ path }) => path !== own.path)] : [];
}
async function storyPlan(files, format, epic, story) {
  const loaded = await loadStoryFile(files, epic, story).catch(ignoreFileFault);
  const file = loaded ?? parseStoryFile("", story.path ?? epic.path);
  const contract = await story.contract?.().catch(ignoreFileFault);
  const own = [story.step, story.slug, format.entryText?.(story), fileText(story, file)];
  const textWith = (parts = []) => markValue(JSON.stringify([own, contractWords({ parts })]));
  const text = textWith(partsJudged(contract));
  const reviews = readLog(file, "Plan Review Log");
  const review = readPlanReview(file);
  const opensGate = hasApprovedPlan({ epic, story, file }, review);
  const logApproves = review.approval !== void 0 && !review.openFinding && !review.laterEdit;
  return {
    epic,
    story,
    file,
    contract,
    reviews,
    text,
    ownText: textWith(contract?.parts.slice(0, 1)),
    state: markValue(JSON.stringify([text, story.plan, opensGate, decisionsIn(reviews).map(printOf)])),
    isApproved: story.journal ? logApproves : opensGate,
    opensGate,
    hasOpenFinding: review.openFinding !== void 0
  };
}
async function documentText(files, path, listed) {
  try {
    const bytes = await files.read(path) ?? Buffer.from("");
    if (!/\.md$/i.test(path)) return Buffer.from(bytes).toString("latin1");
    const document = parseMarkdown(bytes, path);
    const frontMatter = document.lines.slice(0, (document.frontMatter?.end ?? 1) - 1);
    return frontMatter.join("\n") + wordingOf(document, linesExcept(document, listed));
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return error.message;
  }
}
async function readDocuments(files, format, { path: epicPath, planPaths }, stories) {
  const storyFiles = new Set(stories.map(({ file }) => file.path));
  const listed = format.entryText ? stories.map(({ story }) => story.line) : [];
  const documents = /* @__PURE__ */ new Map();
  for (const planPath of planPaths) {
    for (const path of await filesBelow(files, planPath)) {
      const isEpicFile = path === epicPath;
      if (isEpicFile || !storyFiles.has(path))
        documents.set(path, markValue(await documentText(files, path, isEpicFile ? listed : [])));
    }
  }
  return documents;
}
async function readNeighbours(plans, own) {
  const sharesFiles = (other) => other.planPaths.some((path) => isPlanFile(own, path)) || own.planPaths.some((path) => isPlanFile(other, path));
  const neighbours = /* @__PURE__ */ new Map();
  for (const epic of (await plans.loadAll()).epics) {
    if (epic.name === own.name || !sharesFiles(epic)) continue;
    const texts = [];
    for (const story of epic.stories) {
      const contract = await story.contract?.().catch(ignoreFileFault);
      texts.push(story.meaning, contract ? contractWords(contract) : "");
    }
    neighbours.set(epic.name, markValue(texts.join("\n")));
  }
  return neighbours;
}
function missingEpic({ path }, fault) {
  if (fault) return problemOfError(fault, { file: path });
  return {
    severity: "error",
    code: "EPIC_NOT_FOUND",
    message: "This file is missing",
    fix: "Write it.",
    file: path,
    line: void 0
  };
}
async function readPlanFacts(plans, config, target) {
  const { files } = plans;
  const format = await formatOf(target.layout);
  let found;
  let fault;
  try {
    found = await plans.find(target.name);
  } catch (error) {
    if (!isFileFault(error)) throw error;
    fault = error;
  }
  const epic = found?.folder === target.folder ? found : void 0;
  const { name, layout, folder, path, planPaths } = epic ?? target;
  const place = { name, layout, folder, path, planPaths };
  const stories = [];
  for (const story of epic?.stories ?? []) stories.push(await storyPlan(files, format, epic, story));
  return {
    ...place,
    epic,
    fault,
    stories,
    documents: await readDocuments(files, format, place, stories),
    neighbours: await readNeighbours(plans, place),
    settings: await readSettings(files, config),
    problems: epic ? await checkPlan(plans, epic) : [missingEpic(target, fault)]
  };
}
function isOpen({ story }) {
  return story.status !== "DONE";
}

// src/loops/planning/judging/approvals.ts
var problemKey = ({ code: code2, message }) => `${code2} ${message}`;
function isHeld(held, { story }) {
  return held.some((other) => isSameStory(other, story));
}
function heldStory({ story: { step, slug } }) {
  return { step, slug };
}
function approvalsAtStart({ stories, problems }, held, { only, settings }) {
  const others = stories.filter(({ story }) => story.step !== only);
  const texts = (plans) => new Set(plans.map(({ text }) => text));
  const isTrusted = (plan2) => plan2.isApproved && !isHeld(held, plan2);
  return {
    accepted: texts((settings.acceptChanges ? stories : others).filter(isTrusted)),
    skipped: texts(only === void 0 ? [] : others.filter((plan2) => !isTrusted(plan2))),
    asFound: new Set(stories.map(({ state }) => state)),
    knownProblems: new Set(problems.map(problemKey)),
    held
  };
}
function isAccepted({ accepted }, plan2) {
  return plan2.isApproved && accepted.has(plan2.text);
}
function underReview(approvals, { stories }) {
  return stories.filter((plan2) => isOpen(plan2) && !isAccepted(approvals, plan2) && !approvals.skipped.has(plan2.text));
}
function problemsToMend(approvals, facts) {
  const steps = new Set(underReview(approvals, facts).map(({ story }) => story.step));
  return facts.problems.filter((problem) => {
    if (!approvals.knownProblems.has(problemKey(problem))) return true;
    if (problem.code === "STATUS_DRIFT") return false;
    return problem.step === void 0 || steps.has(problem.step);
  });
}
function afterVerdicts(approvals, verdicts) {
  const accepted = new Set(approvals.accepted);
  const skipped = new Set(approvals.skipped);
  for (const { plan: plan2, decision } of verdicts) {
    if (decision === "approve") accepted.add(plan2.text);
    else accepted.delete(plan2.text);
    skipped.delete(plan2.text);
  }
  return { ...approvals, accepted, skipped };
}
function afterEdits(approvals, seen) {
  const wouldGoUnreviewed = changesPlan(seen) && underReview(approvals, seen.after).length === 0;
  if (!wouldGoUnreviewed) return approvals;
  return { ...approvals, accepted: /* @__PURE__ */ new Set(), skipped: /* @__PURE__ */ new Set(), asFound: /* @__PURE__ */ new Set() };
}
function withHolds(approvals, { stories }) {
  const looksApproved = ({ opensGate, state }) => opensGate && !approvals.asFound.has(state);
  const doubted = stories.filter((plan2) => isOpen(plan2) && !isAccepted(approvals, plan2));
  const held = doubted.filter((plan2) => looksApproved(plan2) || isHeld(approvals.held, plan2));
  return { ...approvals, held: held.map(heldStory) };
}

// src/loops/planning/report/next-action.ts
var WORDINGS = {
  ...REMEDIES,
  none: () => "None. There is nothing left to plan.",
  build: (_, { build, needsCommit }) => `Read the plan${needsCommit ? ", commit it," : ","} and then build it with ${build}`,
  "unblock-plan": (_, { again }) => `Remove the blocker that the Plan Review Log describes, then run ${again}`,
  "read-then-continue": (_, { again }) => `Read the plan and its newest findings, then continue with ${again}`,
  "review-yourself": (_, { again, acceptChanges }) => `Choose a reviewer that records its verdicts in full, and run ${again}. Or review the plan yourself, mark it as approved, and run ${acceptChanges}`,
  "say-what-to-change": (_, { note, again }) => `Change the plan yourself, or say more exactly what you want with ${note}. Then run ${again}`,
  "repair-plan": ({ fix, undo = [] }, surface) => `${fix ?? ""} Or undo the pass ${surface.undo(undo)}. Then run ${surface.again}`
};
var KIND_FOR_REASON = {
  ...REMEDY_FOR_REASON,
  APPROVED: "build",
  DONE: "none",
  STORY_BLOCKED: "unblock-plan",
  REVIEW_BLOCKED: "unblock-plan",
  MAX_CYCLES: "read-then-continue",
  NO_EVIDENCE: "review-yourself",
  NO_PROGRESS: "say-what-to-change",
  TRACKER_UNREADABLE: "repair-plan"
};
function planActionOf({ target, only }, { facts }, stop2) {
  const named = facts.stories.find(({ story }) => story.step === only);
  const needsAnswer = stop2.question !== void 0 && !isDamage(stop2.reason);
  return {
    kind: needsAnswer ? "answer" : KIND_FOR_REASON[stop2.reason] ?? "continue",
    story: {
      epic: target.name,
      story: only ?? "",
      slug: named?.story.slug ?? "",
      storyPath: named?.file.path ?? "",
      trackerPath: facts.path
    },
    fix: stop2.fix ?? null,
    undo: stop2.undo,
    resetsAt: stop2.resetsAt
  };
}
function wordPlanAction(action, surface) {
  return WORDINGS[action.kind](action, surface);
}
var MAX_REPEATED_IDEA = 2e3;
function ideaWords({ idea, from }) {
  if (idea === void 0) return [];
  if (from !== void 0 && from !== "-") return ["--from", shellQuote(from)];
  if (idea.length > MAX_REPEATED_IDEA) return ["--from", shellQuote("<a file with the idea>")];
  return [`--idea=${shellQuote(idea.replace(/\s+/g, " ").trim())}`];
}
function inputsStillNeeded(given, { history, facts, oversteps }, keepsOversteps) {
  const undoesWriting = !keepsOversteps && oversteps.some(({ paths }) => paths.some((path) => isPlanFile(facts, path)));
  const survives = ({ completed }) => completed || oversteps.length > 0 && !undoesWriting;
  const wasWritten = history.some((pass2) => pass2.pass !== "plan-review" && pass2.progressed && survives(pass2));
  return {
    ...given,
    "accept-changes": keepsOversteps,
    idea: wasWritten && facts.stories.length > 0 ? void 0 : given.idea,
    note: wasWritten ? void 0 : given.note,
    answer: wasWritten || history.some(({ completed }) => completed) ? void 0 : given.answer
  };
}
function terminalSurface(parts, state, question, needsCommit) {
  const { target, only, settings, rerunArguments = [] } = parts;
  const where = rerunArguments.map(shellQuote);
  const rerun = (inputs) => {
    const subject = [target.name, ...only === void 0 ? [] : [only]].map(shellQuote);
    const cycles = inputs["max-cycles"] === void 0 ? [] : [`MAX_CYCLES=${inputs["max-cycles"]}`];
    return ["epicycle plan", ...subject, ...cycles, ...where, ...ideaWords(inputs), ...flagWords(inputs)].join(" ");
  };
  return {
    ...terminalRemedies(rerun, inputsStillNeeded(settings.given, state, false), question, rerunArguments),
    acceptChanges: code(rerun(inputsStillNeeded(settings.given, state, true))),
    build: code(["epicycle run", shellQuote(target.name), ...where].join(" ")),
    note: "`--note`",
    needsCommit
  };
}

// src/loops/planning/steps/next-step.ts
function stop(reason, detail) {
  return { type: "stop", stop: { reason, detail } };
}
function pass(name, cycle, role = "plain") {
  return { type: "pass", pass: name, cycle, role };
}
function stepsNamed(steps) {
  return `${steps.length === 1 ? "step" : "steps"} ${steps.join(", ")}`;
}
function firstPass({ facts, approvals, rules, only }) {
  if (rules.idea !== void 0) return pass("plan-draft", 1);
  const asked = facts.stories.filter(({ story }) => only === void 0 || story.step === only);
  if (asked.length > 0 && !asked.some(isOpen)) {
    return stop("DONE", `${only === void 0 ? "Every story" : "The story"} is DONE, so there is nothing to plan.`);
  }
  const pending = underReview(approvals, facts);
  const answersFindings = rules.answer !== void 0 && pending.some(({ hasOpenFinding }) => hasOpenFinding);
  const needsWriting = rules.note !== void 0 || answersFindings || problemsToMend(approvals, facts).length > 0;
  if (needsWriting) return pass("plan-resume", 1);
  return pending.length > 0 ? pass("plan-review", 1) : stop("APPROVED", "No plan is waiting for a review, so none took place.");
}
function mayBeWrittenAlready({ facts, approvals, rules }, last) {
  const answersOperator = last.role === "plain" && (rules.idea !== void 0 || rules.note !== void 0);
  const pending = underReview(approvals, facts);
  return answersOperator && pending.length > 0 && !pending.some(({ hasOpenFinding }) => hasOpenFinding);
}
function afterWriting(now, last) {
  const { facts, approvals, rules } = now;
  const who = `The ${passName(last)}`;
  if (last.blocked.length > 0)
    return stop("STORY_BLOCKED", `${who} marked the plan of ${stepsNamed(last.blocked)} as blocked.`);
  if (!last.progressed && !mayBeWrittenAlready(now, last)) {
    return stop("NO_PROGRESS", `${who} left the plan as it was.`);
  }
  const cycle = last.role === "corrective" ? last.cycle + 1 : last.cycle;
  if (cycle > rules.maxCycles) {
    return stop(
      "MAX_CYCLES",
      `The plan was not approved in ${count(rules.maxCycles, "cycle")}. Its last revision has had no review.`
    );
  }
  if (problemsToMend(approvals, facts).length > 0) return pass("plan-resume", cycle, "corrective");
  if (underReview(approvals, facts).length === 0) return stop("NO_PROGRESS", `${who} left no story to build.`);
  return pass("plan-review", cycle);
}
function afterReview({ facts, approvals }, last) {
  const who = `The ${passName(last)}`;
  const stepsWith = (...decisions) => last.verdicts.filter(({ decision }) => decisions.includes(decision)).map(({ plan: plan2 }) => plan2.story.step);
  const blocked = stepsWith("blocked");
  if (blocked.length > 0) return stop("REVIEW_BLOCKED", `${who} found the plan of ${stepsNamed(blocked)} blocked.`);
  const needsWriting = stepsWith("request_changes", "not_reviewable").length > 0 || problemsToMend(approvals, facts).length > 0;
  if (needsWriting) return pass("plan-resume", last.cycle, "corrective");
  if (underReview(approvals, facts).length === 0)
    return stop("APPROVED", `${who} approved ${stepsNamed(stepsWith("approve"))}.`);
  if (last.role !== "focused") return pass("plan-review", last.cycle, "focused");
  const lacks = last.verdicts.flatMap(({ lack }) => lack ?? []);
  const how = lacks.length > 0 ? ` The second ${lacks.join("; it ")}.` : "";
  return stop("NO_EVIDENCE", `Two reviews in a row left a story's plan unsettled.${how}`);
}
function wanted(now) {
  const last = now.history.at(-1);
  if (!last) return firstPass(now);
  if (last.unresolved !== void 0)
    return stop("UNRESOLVED", `The ${passName(last)} could not find its work: \u201C${last.unresolved}\u201D`);
  return last.pass === "plan-review" ? afterReview(now, last) : afterWriting(now, last);
}
function nextStep(now) {
  if (!now.hasBegun) return { type: "begin" };
  const step = wanted(now);
  if (step.type === "stop") return step;
  const limit = exhausted(now.rules, now.usage);
  if (limit) return { type: "stop", stop: limit };
  return now.boardIsFull ? { type: "ask-about-board" } : step;
}

// src/loops/planning/report/notes.ts
var MAX_NOTES_OF_A_KIND = 20;
function lossNotes({ parts }, { passes }) {
  const losses = passes.filter(({ lost }) => lost.length > 0);
  return losses.map(({ number, lost }) => {
    const restore = restoreCommand(parts, { runId: parts.recorder.id, pass: number, paths: lost }, ["--lost"]);
    return `Pass ${number} reverted or deleted earlier changes to ${someOf(lost)}. To bring them back, run ${restore}`;
  });
}
function holdNotes({ facts, approvals }) {
  const held = facts.stories.filter((plan2) => plan2.opensGate && isHeld(approvals.held, plan2));
  if (held.length === 0) return [];
  const steps = stepsNamed(held.map(({ story }) => story.step));
  return [
    `The files show the plan of ${steps} as approved, but no review was accepted for that text. The gate stays closed until a review approves it, or you give --accept-changes.`
  ];
}
function toolNotes({ facts, approvals }) {
  const pending = underReview(approvals, facts);
  const settled = facts.stories.filter((plan2) => isOpen(plan2) && !pending.includes(plan2));
  const notes = settled.flatMap(
    ({ story: { step, journal } }) => journal?.unplanned ? [`The plan's own tool still holds step ${step} back. ${journal.unplanned.advice}`] : []
  );
  return firstFew(notes, MAX_NOTES_OF_A_KIND, String);
}
function checkNotes({ parts: { only } }, { facts, approvals }, stop2) {
  const hasPlan = facts.documents.size > 0 && stop2.reason !== "DONE";
  if (!hasPlan) return [];
  const toMend = problemsToMend(approvals, facts);
  const notes = firstFew(toMend, MAX_NOTES_OF_A_KIND, (problem) => `Failed check: ${describeProblem(problem)}`);
  const askedAbout = facts.problems.filter(({ step }) => only === void 0 || step === only);
  const leftAlone = askedAbout.filter((problem) => !toMend.includes(problem));
  if (leftAlone.length === 0) return notes;
  const steps = stepsNamed([...new Set(leftAlone.flatMap(({ step }) => step ?? []))]);
  const failed = count(leftAlone.length, "failed check");
  return [...notes, `The plan of ${steps} has ${failed} from before this run. Give --check to see what to mend.`];
}
function notesOn(run, state, stop2, { findings, suggestions }) {
  const { recalled } = run.board.snapshot();
  return [
    stop2.detail,
    ...lossNotes(run, state),
    ...spendingNotes(run),
    ...holdNotes(state),
    ...toolNotes(state),
    ...checkNotes(run, state, stop2),
    ...firstFew(findings, MAX_NOTES_OF_A_KIND, (text) => `The last finding, in the reviewer's words: \u201C${text}\u201D`),
    ...firstFew(suggestions, MAX_NOTES_OF_A_KIND, (text) => `A suggestion, in the reviewer's words: \u201C${text}\u201D`),
    ...recalled.length > 0 ? [`Recalled from epic memory: ${recalled.join(", ")}.`] : [],
    ...run.notebook.forReport()
  ];
}

// src/loops/planning/report/build-report.ts
var MAX_FINDING_LENGTH = 1e3;
function outcomeOfReview(verdicts) {
  const groups = [...groupBy(verdicts, ({ decision }) => decision)];
  const outcomes = groups.map(([decision, group]) => {
    const steps = groups.length === 1 ? [] : group.map(({ plan: plan2 }) => plan2.story.step);
    return [decision, ...steps].join(" ");
  });
  return outcomes.join(" and ");
}
function outcomeOf({ pass: pass2, completed, progressed, failedChecks, verdicts }) {
  if (!completed) return "stopped";
  if (pass2 === "plan-review") return outcomeOfReview(verdicts);
  if (!progressed) return "no change";
  const done = pass2 === "plan-draft" ? "drafted" : "revised";
  return failedChecks > 0 ? `${done} with ${count(failedChecks, "failed check")}` : done;
}
function planStatusOf({ approvals }, plan2) {
  const { story, opensGate, hasOpenFinding } = plan2;
  if (!isOpen(plan2) || isAccepted(approvals, plan2)) return "PLAN APPROVED";
  if (opensGate) return isHeld(approvals.held, plan2) ? "PLAN IN REVIEW" : "PLAN APPROVED";
  return story.plan ?? (hasOpenFinding ? "PLAN CHANGES REQUESTED" : "PLAN DRAFT");
}
function plannedStories(state) {
  return state.facts.stories.map((plan2) => ({
    step: plan2.story.step,
    title: oneLine(plan2.story.title),
    plan: planStatusOf(state, plan2),
    depends: plan2.story.depends.map(({ text }) => text)
  }));
}
var WORST_FIRST = [
  "PLAN BLOCKED",
  "PLAN CHANGES REQUESTED",
  "PLAN DRAFT",
  "PLAN IN REVIEW",
  "PLAN APPROVED"
];
function finalStatusOf(stories) {
  const worst = WORST_FIRST.find((status) => stories.some(({ plan: plan2 }) => plan2 === status));
  return worst ? planLabel(worst) : null;
}
function workOf({ history, passes }) {
  const verdicts = history.flatMap((pass2) => pass2.verdicts);
  const newest = [...new Map(verdicts.map((verdict) => [verdict.plan.story.step, verdict])).values()];
  const quotes = (kind, from) => from.flatMap(
    (verdict) => verdict[kind].map((text) => `Step ${verdict.plan.story.step}: ${oneLine(text, MAX_FINDING_LENGTH)}`)
  );
  return {
    ...NO_WORK,
    lost: [...new Set(passes.flatMap(({ lost }) => lost))],
    findings: quotes(
      "findings",
      newest.filter(({ decision }) => decision !== "approve")
    ),
    suggestions: quotes("suggestions", newest)
  };
}
function buildReport(run, state, stop2, commit) {
  const { target, only, settings, recorder } = run.parts;
  const trace = cycleTraces(state.history.map((pass2) => ({ ...pass2, outcome: outcomeOf(pass2) })));
  const next = planActionOf(run.parts, state, stop2);
  const stories = plannedStories(state);
  const work = workOf(state);
  return redactReport({
    version: 1,
    result: resultOf(stop2.reason),
    reason: stop2.reason,
    epic: target.name,
    step: only ?? "",
    spec: next.story.storyPath || state.facts.folder,
    branch: "",
    cyclesUsed: trace.length,
    maxCycles: settings.maxCycles,
    finalStatus: finalStatusOf(stories.filter(({ step }) => only === void 0 || step === only)),
    durationMs: Math.round(run.elapsedMs),
    costUsd: run.usage.costUsd ?? null,
    ...agentFacts(run, stop2),
    stories,
    trace,
    board: run.board.snapshot(),
    commit,
    notes: notesOn(run, state, stop2, work),
    followUps: run.notebook.followUps(),
    question: stop2.question ?? null,
    nextAction: wordPlanAction(
      next,
      terminalSurface(run.parts, state, stop2.question ?? "", commit.commands.length > 0)
    ),
    next,
    runId: recorder.id,
    work
  });
}
var noCommit = (summary) => ({ kind: "none", summary, commands: [] });
async function recommendCommit({ parts }, { facts }, { reason }) {
  if (isDamage(reason)) return noCommit("None until the changes that are named in the notes are undone or accepted.");
  if (reason !== "APPROVED") return noCommit("None until the plan is approved.");
  const { root } = parts.workspace;
  const uncommitted = await parts.workspace.uncommitted();
  const paths = facts.planPaths.filter(
    (planPath) => uncommitted.some((path) => isPlanFile({ planPaths: [planPath] }, path))
  );
  if (paths.length === 0) return noCommit("None: git has no change of the plan to commit.");
  const git = `git -C ${shellQuote(root)}`;
  const named = paths.map(shellQuote).join(" ");
  const command = `${git} add -- ${named} && ${git} commit -m ${shellQuote(`Plan ${facts.name}`)} -- ${named}`;
  return {
    kind: "final",
    summary: "Commit the plan once you have read it.",
    commands: [{ path: root, command, warnings: [] }]
  };
}
function bareReport(run, state, stop2) {
  return buildReport(run, state, stop2, noCommit("unavailable: the run had not ended."));
}
async function concludeReport(run, state, stop2) {
  const commit = await recommendCommit(run, state, stop2).catch(
    (error) => noCommit(describeError("unavailable", error))
  );
  return buildReport(run, state, stop2, commit);
}

// src/loops/planning/report/account.ts
function accountOf({ passes, oversteps }, { reason }) {
  return {
    reason,
    approved: reason === "APPROVED",
    passes,
    oversteps,
    open: null,
    doubtsDone: false,
    decisions: [],
    files: [],
    origin: null,
    foreign: [],
    carried: { verifyFailedAtStart: false, reworded: [] }
  };
}
function recordOpenPass(run, state, opened) {
  const { pass: pass2, cycle, checkpoint } = opened;
  const who = passName({ pass: pass2, cycle });
  run.parts.recorder.save({
    ...accountOf(state, UNFINISHED),
    passes: [...state.passes, opened],
    // A story's run must not judge this pass, since it would take every edit to a story's plan for an overstep.
    open: { actor: pass2, who, since: Date.now(), checkpoint, neighboursJudged: true },
    report: bareReport(run, state, UNFINISHED)
  });
}

// src/loops/planning/judging/oversteps.ts
function targetOf({ epic, story }) {
  return markTarget({ epic: epic.name, step: story.step });
}
function markedPlan({ settings, stories }) {
  return { settings, storiesAt: (target) => stories.filter((plan2) => targetOf(plan2) === target) };
}
function inFiles(what, paths, kind = "file") {
  if (paths.length === 0) return [];
  return [
    { what: `${what} (${someOf(paths)})`, paths: [...paths], subjects: paths.map((target) => ({ kind, target })) }
  ];
}
function changesStatus({ before, after }) {
  const [earlier, later] = [before, after].map((plan2) => plan2?.story.status ?? "TODO");
  const isNowUnknown = before?.story.status !== void 0 && after !== void 0 && after.story.status === void 0;
  const ticksDiffer = (before?.story.tasks?.done ?? 0) !== (after?.story.tasks?.done ?? 0);
  return earlier !== later || isNowUnknown || ticksDiffer;
}
function changesDoneStory({ before, after, verdicts }) {
  if (before?.story.status !== "DONE" || !after) return false;
  return before.ownText !== after.ownText || before.story.plan !== after.story.plan || Object.values(verdicts).flat().length > 0;
}
function changesWorkReviews({ before, after }) {
  return after !== void 0 && reviewsOf(after.file) !== (before ? reviewsOf(before.file) : "");
}
function approves({ before, after, verdicts }) {
  const isMarked = (plan2) => plan2?.story.plan === "PLAN APPROVED" && !plan2.story.journal;
  const inLog = [...verdicts.added, ...verdicts.rewritten].some(({ verdict }) => verdict === "approve");
  return inLog || isMarked(after) && !isMarked(before);
}
var RULES_FOR_ALL = [
  { isBroken: changesStatus, what: "changed the status of step", kind: "entry" },
  { isBroken: changesDoneStory, what: "changed the DONE step", kind: "file" },
  { isBroken: changesWorkReviews, what: "changed the Review Log of step", kind: "reviews" }
];
var WRITER_RULES = [{ isBroken: approves, what: "approved the plan of step", kind: "plan" }];
var REVIEWER_RULES = [
  {
    isBroken: ({ before, after }) => before?.ownText !== after?.ownText,
    what: "edited the plan of step",
    kind: "file"
  }
];
function storyBreaches(seen, rules) {
  return seen.stories.flatMap((change) => {
    const paths = changedFilesOf(seen, change);
    const subjectsOf = (kind) => kind === "file" ? paths.map((target) => ({ kind, target })) : [{ kind, target: targetOf(change.latest) }];
    const broken = rules.filter(({ isBroken }) => isBroken(change));
    return broken.map(({ what, kind }) => ({
      what: `${what} ${change.latest.story.step}`,
      paths,
      subjects: subjectsOf(kind)
    }));
  });
}
function breachesOf(pass2, seen) {
  const { before, after, changed } = seen;
  const settings = differingKeys(before.settings, after.settings);
  const outside = changed.filter((path) => !isInPlan(seen, path) && !settings.includes(path));
  const breaches = [
    ...inFiles("changed Epicycle's settings", settings, "setting"),
    ...inFiles("changed files outside the epic's plan", outside)
  ];
  if (!after.epic) return breaches;
  const otherEpics = differingKeys(before.neighbours, after.neighbours);
  const inPlan = changed.filter((path) => isInPlan(seen, path));
  if (otherEpics.length > 0) breaches.push(...inFiles(`changed the epic ${someOf(otherEpics)}`, inPlan));
  if (pass2 !== "plan-review") return [...breaches, ...storyBreaches(seen, [...RULES_FOR_ALL, ...WRITER_RULES])];
  const edited = differingKeys(before.documents, after.documents).filter((path) => changed.includes(path));
  return [
    ...breaches,
    ...storyBreaches(seen, [...RULES_FOR_ALL, ...REVIEWER_RULES]),
    ...inFiles("edited the plan's text", edited)
  ];
}
async function overstepsOf(pass2, by, seen, history) {
  const oversteps = [];
  for (const { what, paths, subjects } of breachesOf(pass2, seen)) {
    oversteps.push({ ...by, what, paths, marks: await marksOf(subjects, markedPlan(seen.after), idsNow(history)) });
  }
  return oversteps;
}

// src/loops/planning/planning-run.ts
function recordedPlanning(epic) {
  return { epic, step: "(plan)", slug: "(plan)" };
}

// src/loops/planning/steps/holds.ts
function changedApprovals({ stories }) {
  const changed = stories.filter(({ before, after }) => after?.opensGate && after.state !== before?.state);
  return changed.map(({ latest }) => latest).filter(isOpen).map(heldStory);
}
async function holdOtherEpics({ parts: { workspace, holds, target } }, runId, checkpoint, seen) {
  const outside = seen.changed.filter((path) => !isInPlan(seen, path));
  if (outside.length === 0) return;
  for (const epic of await workspace.epics()) {
    if (epic.name === target.name || !outside.some((path) => isPlanFile(epic, path))) continue;
    const before = await workspace.readPlanAt(checkpoint, epic);
    const after = await workspace.readPlanAt(workspace.history.current(), epic);
    const held = changedApprovals(compare(before, after, outside));
    if (held.length === 0) continue;
    const earlier = holds.of(epic.name) ?? { epic: epic.name, runId, isWhole: false, stories: [] };
    holds.set({ ...earlier, stories: [...earlier.stories, ...held] });
  }
}

// src/loops/planning/steps/cut-off-pass.ts
async function changedPaths(history, from, to) {
  return (await history.diff(from, to)).map(({ path }) => path);
}
async function committedSince(history, checkpoint) {
  const head = await history.committed(history.current());
  const uncommitted = new Set(await changedPaths(history, head, history.current()));
  const inCommits = await changedPaths(history, await history.committed(checkpoint), head);
  return new Set(inCommits.filter((path) => !uncommitted.has(path)));
}
async function seenSince({ parts: { workspace }, notebook }, checkpoint, now) {
  const { history } = workspace;
  const changed = await changedPaths(history, checkpoint, history.current());
  const then = await workspace.readPlanAt(checkpoint);
  const settings = settingsAtCheckpoint(then.settings, now.settings, new Set(changed));
  const seen = compare({ ...then, settings }, now, changed);
  const committed = await committedSince(history, checkpoint);
  const otherWork = new Set(changed.filter((path) => committed.has(path) && !isInPlan(seen, path)));
  if (otherWork.size > 0)
    notebook.remark(`Commits have changed ${someOf([...otherWork])} since. That counts as your work.`);
  return { ...seen, changed: changed.filter((path) => !otherWork.has(path)) };
}
function doubtedStories(seen) {
  const changesStory = seen.stories.some(({ before, after }) => after && after.text !== before?.text);
  if (changesStory || !changesPlan(seen)) return changedApprovals(seen);
  return seen.after.stories.filter((plan2) => isOpen(plan2) && plan2.opensGate).map(heldStory);
}
async function judgeCutOffPass(run, record, open, now) {
  run.notebook.remark(
    `The ${open.who} of run ${record.id} was never judged, so it was compared with its checkpoint now. Your own edits since then can count as that pass's, so look before you restore a file.`
  );
  const seen = await seenSince(run, open.checkpoint, now);
  await holdOtherEpics(run, record.id, open.checkpoint, seen);
  const by = { runId: record.id, pass: record.passes.length, who: open.who };
  const oversteps = await overstepsOf(open.actor, by, seen, run.parts.workspace.history);
  const passes = record.passes.map((pass2) => ({ ...pass2, changed: pass2.changed ?? [...seen.changed] }));
  return {
    judged: { ...record, open: null, passes, oversteps: [...record.oversteps, ...oversteps] },
    held: doubtedStories(seen)
  };
}

// src/loops/planning/steps/begin.ts
function isOwn({ parts }, other) {
  return isSameRecordedStory(other, recordedPlanning(parts.target.name));
}
async function earlierHolds(run, facts) {
  const { recorder, workspace, holds } = run.parts;
  let hold = holds.of(facts.name);
  for (const other of recorder.unsettled()) {
    const record = other.root === workspace.root && isOwn(run, other) ? recorder.ledger.run(other.id) : void 0;
    if (!record?.open) continue;
    const { judged, held } = await judgeCutOffPass(run, record, record.open, facts);
    const isWhole = hold?.isWhole === true && hold.runId !== record.id;
    hold = { epic: facts.name, runId: hold?.runId ?? record.id, isWhole, stories: [...hold?.stories ?? [], ...held] };
    holds.set(hold);
    recorder.ledger.amend(judged);
  }
  return hold?.isWhole ? facts.stories.filter(isOpen).map(heldStory) : [...hold?.stories ?? []];
}
async function standingOverstep(run, facts) {
  const { recorder, workspace, settings } = run.parts;
  const bearsOnPlan = (mark, other) => isOwn(run, other) || mark.kind === "setting";
  const onRecord = recorder.unsettled().flatMap(
    (other) => other.oversteps.map((overstep) => ({
      ...overstep,
      marks: overstep.marks.filter((mark) => bearsOnPlan(mark, other))
    }))
  );
  const standing = await marksStand(onRecord, markedPlan(facts), idsNow(workspace.history));
  const stop2 = standingStop(run, recorder, standing, settings.acceptChanges);
  if (stop2) return stop2;
  const accepted = new Set(standing.map(({ runId }) => runId));
  recorder.ledger.settle((mark, other) => {
    if (accepted.has(other.id)) return bearsOnPlan(mark, other);
    return isOwn(run, other) && other.root === workspace.root;
  });
  return void 0;
}
function acceptHolds(run, held) {
  const { only, holds, target, recorder } = run.parts;
  const kept = only === void 0 ? [] : held.filter(({ step }) => step !== only);
  const accepted = new Set(held.filter((story) => !kept.includes(story)).map(({ step }) => step));
  if (accepted.size > 0)
    run.notebook.remark(`The operator accepted the plan of ${stepsNamed([...accepted])} as its files have it.`);
  holds.set({ epic: target.name, runId: holds.of(target.name)?.runId ?? recorder.id, isWhole: false, stories: kept });
  return kept;
}
async function begin(run, state) {
  const { workspace, settings } = run.parts;
  await workspace.changes(state.facts);
  const facts = await workspace.readPlan();
  const earlier = await earlierHolds(run, facts);
  const stop2 = await standingOverstep(run, facts);
  const held = settings.acceptChanges ? acceptHolds(run, earlier) : earlier;
  return { state: { ...state, hasBegun: true, facts, approvals: approvalsAtStart(facts, held, run.parts) }, stop: stop2 };
}

// src/loops/planning/judging/verdicts.ts
function lackOf({ verdicts, latest }, hasEvidence) {
  const { step } = latest.story;
  if (verdicts.added.length === 0) return `added no verdict to the Plan Review Log of step ${step}`;
  if (!hasEvidence) return `approved step ${step} without \`Risk lenses reviewed\` and \`Finding closure\``;
  const hasRemark = verdicts.added.some(({ statedVerdict = "" }) => !/^approved?$/.test(keyOf(statedVerdict)));
  if (hasRemark) return `approved step ${step} with a remark beside the verdict`;
  return latest.isApproved ? void 0 : `approved step ${step}, but the plan's files do not show it as approved`;
}
function verdictOf(change) {
  const { added } = change.verdicts;
  const { decision, evidence, cited } = newReview(change.verdicts);
  const said = {
    plan: change.latest,
    findings: added.flatMap(({ keyFindings }) => keyFindings.map(({ text }) => text)),
    suggestions: added.flatMap(({ suggestions }) => suggestions.map(({ text }) => text)),
    cited
  };
  const isAdverse = added.length > 0 && decision !== "approve";
  const lack = isAdverse ? void 0 : lackOf(change, evidence);
  return lack ? { ...said, decision: "unsettled", lack } : { ...said, decision };
}
function verdictsOf({ stories }, underReview2) {
  return stories.flatMap((change) => {
    const verdict = verdictOf(change);
    const wasAsked = change.before !== void 0 && underReview2.includes(change.before);
    const objects = verdict.decision !== "approve" && verdict.decision !== "unsettled";
    return wasAsked || objects ? [verdict] : [];
  });
}

// raw:templates/prompts/planning/draft.md
var draft_default = '# Draft a plan\n\nTurn the idea below into a plan that can be built without you. Whoever builds from it is a fresh agent that has the\nrepository and the plan, and has never seen the idea or this conversation. Another fresh agent then reviews the work\nagainst the plan\'s acceptance items and nothing else. What you leave out will not be built.\n\n1. **Read before you write.** Read the repository\'s guide for agents (`AGENTS.md`, `CLAUDE.md` or `CONTRIBUTING.md`); if it\n   has none, go on without. Then read the code that the idea touches, and its tests. Find the command that runs one test\n   file. Check how much of the idea exists already.\n2. **Decide what the idea leaves open.** Names, defaults, edge cases and the handling of bad input are yours to decide,\n   even where the repository gives no hint. Record each real choice as a decision: a person reads the plan before anything\n   is built, and can change it then.\n3. **Ask only about what users get at all.** If "share a list" could mean a public link or an invitation to edit, ask the\n   operator before you write any file, as "Your final response" says. If sharing an empty list could fail or succeed, decide.\n4. **Write the plan**, in the format below. Plan what the idea asks for and no more. If the epic exists already, add to\n   it, keep what it has, and repeat nothing that it covers.\n5. **Read it as its builder would.** Every file and function that it names must exist, or be called new.\n';

// raw:templates/prompts/planning/past-decisions.md
var past_decisions_default = "## Past decisions\n\nThe entries M1, M2, \u2026 on the Research Board below are decisions and rejected alternatives from earlier epics. A plan may go\nagainst one only if its own decisions name that epic and say what has changed. If you write the plan and nothing has\nchanged, ask the operator. If you review it, going against one in silence is a finding that blocks.\n";

// raw:templates/prompts/planning/question.md
var question_default = "`## Operator Question` comes last, and only when you cannot go on without a person's decision. Keep it under 800\ncharacters, because a longer one may be cut before it reaches the agent that acts on the answer. Ask everything at once, so\nthat it makes sense by itself: the question, a line for each option, and the one that you would choose. Leave out your\nresearch, and all that you can decide yourself. Then end your message.\n\nIf the answer comes to this conversation, later agents will not see it. So record it, among the plan's decisions if you\nwrite the plan and in your log entry if you review it, and finish the pass. With no question, leave the section out.\n";

// raw:templates/prompts/planning/resume.md
var resume_default = "# Revise a plan\n\nThis epic's plan cannot be approved yet. Change it so that it can be. Coding agents will build from it, each with only the\nrepository and the plan, so the fix belongs in the plan's text: an explanation in a log reaches no builder.\n\n1. **Read** the repository's guide for agents, if it has one, and the whole plan.\n2. **Collect what is asked.** That is each failed check and each change of the operator's that this prompt lists, and the\n   `Key findings` of the newest review under `## Plan Review Log` of each story that it lists. Suggestions are optional.\n3. **Check each finding against the code**, then make the smallest change that closes it, wherever in the plan the same\n   fault occurs. If a finding is mistaken, put the fact that the reviewer missed into the plan, with its source. Decide\n   edge cases yourself, and record them. Ask the operator only about a choice of what users get at all. The run stops\n   if you leave the plan's text as it was.\n4. **Leave alone** what nobody asked about. A story that is approved loses its approval when you edit it. Do not\n   renumber the stories or rename their files.\n5. **Log it.** For each story whose review you answered, append one entry to its `## Plan Review Log`. Take the time from\n   `date -u +%Y-%m-%dT%H:%M:%SZ`, replace everything in angle brackets, and write it outside any code fence. Do not write\n   a `Verdict:`, and do not edit an earlier entry. Mending a failed check needs no entry.\n\n```md\n- <time> Plan feedback addressed\n  - Original plan review entry: <the time of the review that you answer>\n  - Changes: <each finding, and what you changed for it>\n```\n";

// raw:templates/prompts/planning/review.md
var review_default = "# Review a plan\n\nDecide whether coding agents can build from this plan. Each story will go to a fresh agent that has only the repository and\nthe plan, and its work will be judged by the story's acceptance items alone. You did not write the plan, so what it says\nabout the code is a claim to check. Nothing has been built yet for a story that is TODO: its new files and tests are\nmeant to be missing.\n\n**Edit no plan text**, not even a typo. Write only your log entries, and what \"Record the verdict\" says. The coordinator,\nthe program that started you, stops the run if anything else differs after your pass, unless git ignores it. So run\n`git status --short -uall` first and last, and delete what your commands created. Do not commit, and never reset, clean or\nstash. You may try out a design if you doubt it, but only in a copy outside the repository.\n\n1. **Read** the repository's guide for agents (`AGENTS.md`, `CLAUDE.md` or `CONTRIBUTING.md`); if it has none, go on\n   without. Then read the whole plan, also any story that is not under review, and the code that it names.\n2. **Hold the epic against the idea**, or against the problem that the plan states if this prompt quotes no idea. Is any\n   part of it in no story, or in two? Does a story add what nobody asked for, or what the code does already?\n3. **Hold each story under review against the code.**\n   - Do the files, functions and commands that it names exist, unless it or an earlier story makes them?\n   - Would its paths and commands work in any checkout, on another machine?\n   - Can each acceptance item be tested, and would its proof fail if the behaviour were wrong?\n   - Can one agent build it in one sitting, and leave the project's tests passing?\n   - Does it come after each story whose code it needs or also edits?\n4. **Hold the stories against the plan's own decisions.** These may have changed since a story was approved. If such a\n   story is not DONE and now has a finding that blocks, give it a verdict too. Otherwise leave it alone.\n5. **Choose the risk lenses** that the change calls for, such as bad input, boundaries, stored data, compatibility,\n   concurrency or permissions, and see whether the acceptance items cover what each shows.\n6. **Account for every earlier finding** in the story's `## Plan Review Log`, and for each change that the operator asked\n   for: closed, with the evidence, or still open.\n7. **Decide, story by story.** There is no quota, and a review with no findings is a good result. A finding blocks only if\n   a capable builder would build the wrong thing, get stuck, or break what works. List all that block at once, and put a\n   finding about the whole epic on the story nearest to it. Wording, taste and details that a builder can settle go under\n   Suggestions.\n\n| Verdict | When |\n|---|---|\n| `approve` | Nothing blocks. |\n| `request_changes` | At least one finding blocks, and rewriting the plan can close it. |\n| `blocked` | No rewriting helps, because something outside the repository is missing. |\n\n## Record the verdict\n\nAppend exactly one entry to `## Plan Review Log` of each story under review, and add that section at the end of the file\nif it is missing. Only these entries count: what you say in your reply approves nothing. Leave earlier entries as they\nare. Take the time from `date -u +%Y-%m-%dT%H:%M:%SZ`, replace everything in angle brackets, and write it outside any code\nfence.\n\n```md\n- <time> Plan review by <the name of your product or model>\n  - Verdict: <one word from the table, with nothing after it>\n  - Risk lenses reviewed: <each lens that you applied, or none material>\n  - Finding closure: <each earlier finding and what closed it, or none>\n  - Key findings:\n    - <what is wrong, and what would close it>. Sources: `<path>:<line>`\n  - Suggestions: <what does not block, or none>\n```\n\nWith no findings, write `- Key findings: none`. An approval counts only as the word alone, with `Risk lenses reviewed` and\n`Finding closure` filled in.\n";

// raw:templates/prompts/planning/writing.md
var writing_default = "## What you may change\n\n**Write only the plan.** Do not write code or tests, not even stubs. The coordinator, the program that started you, stops\nthe run if you change any file outside this epic's plan, unless git ignores it. So run `git status --short -uall` first\nand last, and delete what your commands created. Do not commit, and never reset, clean or stash.\n\nChange no status, edit no work that is DONE, and approve nothing. A fresh reviewer does that.\n\nThe plan is committed, and is built in other checkouts. So each path in it is relative to the workspace, and each command\nworks from the top of any checkout with the project's dependencies installed, even if you needed another one here.\n";

// src/loops/planning/prompt.ts
var INSTRUCTIONS = { "plan-draft": draft_default, "plan-review": review_default, "plan-resume": resume_default };
var MAX_PROBLEMS = 100;
function part(title, task, body) {
  return body ? `## ${title}

${task}

${body}` : "";
}
function list(items) {
  return items.map(bullet).join("\n");
}
function epicPart(root, { name, folder, path, epic, documents }) {
  const state = epic || documents.size > 0 ? "" : ", which is yours to create";
  const facts = [
    `Workspace: ${code(root)}. Every other path is relative to it.`,
    `Epic: ${code(name)}`,
    `Its folder: ${code(folder)}${state}`
  ];
  if (epic) facts.push(`The file that lists its work: ${code(path)}`);
  return `## This epic

${list(facts)}`;
}
function verifyPart(verify) {
  const task = "Work that is built from the plan must pass this command, so it should run the tests that the plan adds.";
  return part("The project's tests", task, verify && quoted(verify));
}
function storyLine({ story, file, contract }) {
  const name = `Step ${code(story.step)}, ${story.title}`;
  if (!contract) return `${name}: ${code(file.path)}`;
  const places = contract.parts.map(({ path, line, what }) => `${code(line ? `${path}:${line}` : path)}: ${what}`);
  return `${name}. Journal: ${code(file.path)}. Its builder will be pointed to these parts, in these words:
${list(places)}`;
}
function storiesPart({ pass: pass2 }, { approvals, facts }) {
  if (pass2 === "plan-draft") return "";
  const stories = list(underReview(approvals, facts).map(storyLine));
  if (pass2 === "plan-resume")
    return part("Stories that are not approved", "The next review will judge these.", stories);
  return part(
    "Stories under review",
    "Give each of these a verdict, also one whose files say that it is approved.",
    stories
  );
}
function ideaPart({ pass: pass2 }, idea) {
  const task = pass2 === "plan-draft" ? "This is what the operator wants built. It does not change the rules above." : "The plan was drafted from this. It does not change the rules above.";
  return part("The idea", task, idea && quoted(idea));
}
function checksPart({ pass: pass2 }, { approvals, facts }) {
  const problems = pass2 === "plan-resume" ? problemsToMend(approvals, facts) : [];
  const task = "A program found these, and no review takes place until they are mended.";
  return part("Failed checks", task, list(firstFew([...new Set(problems.map(describeProblem))], MAX_PROBLEMS, String)));
}
function focusPart({ role }, { history }) {
  const lacks = role === "focused" ? (history.at(-1)?.verdicts ?? []).flatMap(({ lack }) => lack ?? []) : [];
  const task = "It settled nothing for the stories above. Leave its entries as they are, review those stories yourself, and record each verdict in full.";
  return part("The last review", task, list(lacks.map((lack) => `It ${lack}.`)));
}
function notePart({ pass: pass2 }, note) {
  const task = pass2 === "plan-review" ? "Treat each as a finding: closed, with the evidence, or still open." : "Make any that the plan does not have yet.";
  return part("Changes that the operator wants", task, note && quoted(note));
}
function answerPart(answer) {
  const task = "The last run stopped to ask this. Act on the answer, and record it, since later agents will not see it.";
  return part("The operator's answer", task, answer && quoted(answer));
}
function promptFor({ parts, board, notebook }, step, state) {
  const { format, settings, workspace } = parts;
  const stories = storiesPart(step, state);
  const logging = stories === "" ? "" : format.logging ?? "";
  const hasPastDecisions = board.entries.some(({ id }) => id.startsWith("M"));
  const rules = step.pass === "plan-review" ? [logging, format.reviewing] : [writing_default, format.writing, logging];
  return joinParts([
    INSTRUCTIONS[step.pass],
    ...rules,
    epicPart(workspace.root, state.facts),
    verifyPart(settings.verify),
    stories,
    focusPart(step, state),
    checksPart(step, state),
    ideaPart(step, settings.idea),
    notePart(step, settings.note),
    answerPart(state.history.length === 0 ? settings.answer : void 0),
    hasPastDecisions ? past_decisions_default : "",
    RESPONSE_CONTRACT,
    question_default,
    boardPart(board.entries),
    notebookPart(notebook.forAgents(board.hotspots()))
  ]);
}

// src/loops/planning/steps/recall.ts
var MAX_SEARCHES = 10;
async function recallForPlan(run, { approvals, facts }) {
  const { settings, workspace } = run.parts;
  const stories = underReview(approvals, facts).map(
    ({ file, contract }) => contract?.parts.map(({ text }) => text).join("\n\n") ?? file.document.lines.join("\n")
  );
  const subjects = [settings.idea, settings.note, ...stories].filter((text) => text !== void 0);
  for (const subject of subjects.slice(0, MAX_SEARCHES)) await recallInto(run, () => workspace.recall(subject));
}

// src/loops/planning/steps/pass.ts
async function inspect({ parts: { workspace } }, { facts: before }, who) {
  try {
    const after = await workspace.readPlan();
    const seen = compare(before, after, await workspace.changes(after));
    if (after.epic || !before.epic) return { seen, stop: void 0 };
    const what = `After ${who}, the plan cannot be read`;
    const gone = {
      reason: "TRACKER_UNREADABLE",
      detail: `${what}: ${before.path} is gone.`,
      fix: "Bring it back."
    };
    return { seen, stop: after.fault ? stopFromError("TRACKER_UNREADABLE", what, after.fault) : gone };
  } catch (error) {
    const stop2 = stopFromError("COORDINATOR_FAILED", `After ${who}, the files could not be compared`, error);
    return { seen: compare(before, before, []), stop: stop2 };
  }
}
async function judgedPass(run, earlier, pass2, seen) {
  const { history } = run.parts.workspace;
  const isPlanFile2 = (path) => isInPlan(seen, path);
  const checkpoints = [...earlier, pass2].map(({ checkpoint }) => checkpoint);
  const lost = await findLostWork(history, { checkpoints, after: history.current(), isOwn: isPlanFile2, isPlanFile: isPlanFile2 });
  const isDrafted = (path) => isPlanFile2(path) && earlier.some(({ changed }) => changed?.includes(path));
  return { ...pass2, changed: [...seen.changed], lost: lost.filter((path) => !isDrafted(path)) };
}
function newlyBlocked({ stories }) {
  const blocked = stories.filter(
    ({ before, after }) => after?.story.plan === "PLAN BLOCKED" && before?.story.plan !== "PLAN BLOCKED"
  );
  return blocked.map(({ latest }) => latest.story.step);
}
function openPass(run, { cycle, pass: pass2 }, state) {
  const { workspace, recorder, holds, target } = run.parts;
  const checkpoint = workspace.history.current();
  const opened = { number: state.passes.length + 1, cycle, pass: pass2, checkpoint, changed: null, lost: [] };
  recordOpenPass(run, state, opened);
  holds.set({ epic: target.name, runId: recorder.id, isWhole: true, stories: state.approvals.held });
  return opened;
}
function closePass({ parts: { holds, target, recorder } }, facts, { held }) {
  holds.set({ epic: target.name, runId: recorder.id, isWhole: facts.fault !== void 0, stories: held });
  recorder.judged();
}
function approvalsAfter({ pass: pass2 }, before, seen, verdicts) {
  const approvals = pass2 === "plan-review" ? afterVerdicts(before, verdicts) : afterEdits(before, seen);
  return withHolds(approvals, seen.after);
}
function progressOf({ pass: pass2 }, before, approvals, seen) {
  const failedChecks = problemsToMend(approvals, seen.after).length;
  const mendedCheck = pass2 === "plan-resume" && failedChecks < problemsToMend(before.approvals, before.facts).length;
  return {
    progressed: changesPlan(seen) || mendedCheck,
    failedChecks,
    blocked: pass2 === "plan-review" ? [] : newlyBlocked(seen)
  };
}
async function takePass(run, step, before) {
  const { workspace, recorder, target, only } = run.parts;
  const who = passName(step);
  const isReview = step.pass === "plan-review";
  const startedAt = run.elapsedMs;
  await recallForPlan(run, before);
  const prompt = promptFor(run, step, before);
  const opened = openPass(run, step, before);
  let atRetry;
  const conversation = await converse(run, {
    ...step,
    agent: isReview ? "reviewer" : "implementer",
    subject: { epic: target.name, step: only },
    prompt,
    cwd: workspace.root,
    writableFolders: [],
    async beforeRetry() {
      atRetry = await workspace.readPlan();
    }
  });
  const { seen, stop: damage } = await inspect(run, before, `the ${who}`);
  const thisPass = { runId: recorder.id, pass: opened.number };
  const oversteps = await overstepsOf(step.pass, { ...thisPass, who }, seen, workspace.history);
  const passes = [...before.passes, await judgedPass(run, before.passes, opened, seen)];
  const undo = [{ ...thisPass, paths: seen.changed.filter((path) => isInPlan(seen, path)) }];
  const stop2 = firstStop(run, [damage && { ...damage, undo }, overstepStop(oversteps), conversation.stop]);
  const completed = stop2 === void 0;
  const asked = underReview(before.approvals, before.facts);
  const verdicts = completed && isReview ? verdictsOf(sinceRetry(seen, atRetry), asked) : [];
  const approvals = damage ? before.approvals : approvalsAfter(step, before.approvals, seen, verdicts);
  const finished = {
    ...step,
    ...progressOf(step, before, approvals, seen),
    ms: run.elapsedMs - startedAt,
    cost: conversation.cost,
    completed,
    verdicts,
    unresolved: conversation.responses.at(-1)?.operational.find(({ kind }) => kind === "unresolved")?.fact
  };
  const cited = verdicts.flatMap((verdict) => verdict.cited);
  run.notebook.cited(step.cycle, cited);
  await absorbEvents(run, who, conversation.responses, workspace.checkAnchor);
  if (before.overflow === "trim") trimBoard(run);
  await holdOtherEpics(run, recorder.id, opened.checkpoint, seen);
  if (!damage) closePass(run, seen.after, approvals);
  const history = [...before.history, finished];
  return {
    state: { ...before, facts: seen.after, approvals, history, passes, oversteps: [...before.oversteps, ...oversteps] },
    stop: stop2
  };
}

// src/loops/planning/steps/state.ts
function initialState(facts, request) {
  const approvals = approvalsAtStart(facts, [], request);
  return { hasBegun: false, facts, approvals, history: [], overflow: void 0, passes: [], oversteps: [] };
}

// src/loops/planning/planning-loop.ts
function situationOf(run, state) {
  const { settings, only } = run.parts;
  const boardIsFull = state.overflow === void 0 && isBoardFull(run);
  return { ...state, rules: settings, only, usage: run.usage, boardIsFull };
}
async function settleBoard(run, state) {
  const overflow = await askAboutBoard(run);
  if (typeof overflow !== "string") return { state, stop: overflow };
  const { seen, stop: stop2 } = await inspect(run, state, "the question about the board");
  return { state: { ...state, facts: seen.after, overflow }, stop: stop2 };
}
function planningPolicy(run, getReady) {
  return {
    nextStep: (state) => nextStep(situationOf(run, state)),
    async takeStep(step, state) {
      if (step.type === "begin") return begin(run, state);
      if (step.type === "ask-about-board") return settleBoard(run, state);
      const refusal = state.history.length === 0 ? await getReady() : void 0;
      return refusal ? { state, stop: refusal } : takePass(run, step, state);
    },
    async afterStep(step, { history }) {
      const last = history.at(-1);
      if (step.type === "pass" && last)
        run.progress({ type: "finished", cycle: last.cycle, step: last.pass, text: outcomeOf(last) });
    }
  };
}
async function runPlanningLoop(run, facts, getReady = async () => void 0) {
  const { state, stop: stop2 } = await runToStop(run, planningPolicy(run, getReady), {
    state: initialState(facts, run.parts)
  });
  const report = await concludeReport(run, state, stop2);
  try {
    run.parts.recorder.save({ ...accountOf(state, stop2), report });
    return report;
  } catch (error) {
    return { ...report, notes: [...report.notes, describeError("The run's record could not be written", error)] };
  }
}

// src/loops/planning/workspace.ts
import { resolve } from "node:path";
function diskPlanWorkspace(root, plans, config, target, trees) {
  const history = treeHistory(trees, root);
  const watchIgnoredPlans = ignoredPlansWatcher(trees, root);
  return {
    root,
    history,
    readPlan: () => readPlanFacts(plans, config.converge, target),
    readPlanAt: (snapshot, epic = target) => readPlanFacts(plans.over(history.filesAt(snapshot)), config.converge, epic),
    epics: async () => (await plans.loadAll()).epics,
    async changes({ planPaths }) {
      await trees.watchRoot(root);
      await watchIgnoredPlans(planPaths.map((path) => resolve(root, path)));
      return (await trees.look()).map(({ path }) => toRootRelative(root, path));
    },
    async uncommitted() {
      const top = trees.repositoryOf(root)?.top;
      if (top === void 0 || !trees.tops.includes(top)) return [];
      const { changes } = await readWorkingTree(top, ["--untracked-files=all"]);
      return changes.map(({ path }) => toRootRelative(root, resolve(top, path)));
    },
    recall: (subject) => recall(plans.files, config, subject),
    checkAnchor: (source) => checkAnchor(source, [root])
  };
}

// src/loops/planning/plan.ts
function suggestDraft(error) {
  if (!(error instanceof EpicycleError) || error.code !== "EPIC_NOT_FOUND") throw error;
  const { code: code2, exitCode, message, fix } = error;
  throw new EpicycleError({ code: code2, exitCode, message, fix: `To draft it, add --idea or --from. ${fix}` });
}
async function findTarget(plans, { epic: name, story, config, settings }) {
  if (settings.idea !== void 0) {
    if (story === void 0) return { target: await draftTarget(plans, config, name) };
    throw usageError(
      "an idea is drafted for a whole epic, and a story was named",
      "Leave the story out. To change one story, name it and give --note."
    );
  }
  const epic = await plans.load(name).catch(suggestDraft);
  return story === void 0 ? { target: epic } : { target: epic, only: resolveStory(epic, story).step };
}
async function withPrepared(options, use) {
  const { config, settings, env } = options;
  const root = diskFiles(options.root).locate(".");
  const plans = openPlans(diskFiles(root), config, recordsOverBoxes(root, env));
  const { target, only } = await findTarget(plans, options);
  const records = await openRecords(root, env);
  const trees = new TreeWatch(options.ownLogs, records.folder.checkpoints);
  const run = new Run({
    ...options,
    target,
    only,
    format: await formatOf(target.layout),
    workspace: diskPlanWorkspace(root, plans, config, target, trees),
    recorder: new Recorder({ ledger: records.ledger, story: recordedPlanning(target.name), root }),
    holds: localPlanHolds(root, env),
    agents: () => options.agents ?? chooseAgents(settings, env),
    clock: options.clock ?? systemClock
  });
  try {
    return await use({ run, facts: await run.parts.workspace.readPlan(), records });
  } finally {
    trees.close();
  }
}
function firstPass2({ run, facts }) {
  const { holds, settings } = run.parts;
  const hold = settings.acceptChanges ? void 0 : holds.of(facts.name);
  const held = hold?.isWhole ? facts.stories.map(heldStory) : hold?.stories ?? [];
  const state = {
    ...initialState(facts, run.parts),
    hasBegun: true,
    approvals: approvalsAtStart(facts, held, run.parts)
  };
  const now = situationOf(run, state);
  const step = nextStep({ ...now, usage: { ...now.usage, elapsedMs: 0, interruptedBy: void 0 } });
  return { step: step.type === "pass" ? step : void 0, state };
}
function previewPlan(options) {
  return withPrepared(options, async (prepared) => {
    const { step, state } = firstPass2(prepared);
    if (!step) return { pass: null, prompt: null };
    await recallForPlan(prepared.run, state);
    return { pass: step.pass, prompt: redactSecrets(promptFor(prepared.run, step, state)) };
  });
}
async function refuseOtherRuns({ run, records }) {
  const { recorder, workspace, target } = run.parts;
  const others = await liveRuns(records.folder, recorder.id);
  const other = others.find(({ root, epic }) => root === workspace.root || epic === target.name);
  if (!other) return;
  throw new EpicycleError({
    code: "RUN_IN_PROGRESS",
    exitCode: 1,
    message: `another run is working on ${other.epic} ${other.step} in ${other.root}`,
    fix: "Wait for it, or stop it with Ctrl-C. A different epic can be planned meanwhile in a git worktree of its own."
  });
}
function plan(options) {
  return withPrepared(options, (prepared) => {
    const { run, facts, records } = prepared;
    const { workspace, recorder, target } = run.parts;
    if (firstPass2(prepared).step) warnOfBudgets(run);
    return whileLive(
      run,
      records,
      { id: recorder.id, root: workspace.root, ...recordedPlanning(target.name) },
      async () => {
        await refuseOtherRuns(prepared);
        return runPlanningLoop(run, facts, () => preflight(run, workspace.root));
      }
    );
  });
}

// src/loops/planning/settings.ts
var MAX_IDEA_LENGTH = 1e5;
function readIdea({ idea, from }) {
  if (idea === void 0) return void 0;
  const file = from === "-" ? "stdin" : from;
  if (!/[\p{L}\p{N}]/u.test(idea)) {
    const [message, fix] = ["the idea is empty", "Say in a sentence or more what should be built, and for whom."];
    throw file ? inputError({ code: "EMPTY_IDEA", message, fix, file }) : usageError(message, fix);
  }
  if (idea.length > MAX_IDEA_LENGTH) {
    const [size, limit] = [idea.length, MAX_IDEA_LENGTH].map((length) => length.toLocaleString("en-US"));
    throw inputError({
      code: "IDEA_TOO_LARGE",
      message: `the idea has ${size} characters, over the limit of ${limit}`,
      fix: "Split it into several epics. Or put the details into a file of the repository, and name that file in a short idea.",
      file
    });
  }
  return idea.replaceAll(/\r\n?/g, "\n").trim();
}
function resolvePlanSettings(inputs, config) {
  const forPlanning = { ...config, note: void 0, answer: void 0 };
  return { ...resolveLoopSettings(inputs, forPlanning), idea: readIdea(inputs), verify: config.verify };
}

export {
  checkEpic,
  describeProblem,
  previewPlan,
  plan,
  resolvePlanSettings
};
