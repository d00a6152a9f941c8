import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  describeProblem,
  holdsIdea,
  ideaPath,
  isOpen,
  keepIdeaEdits,
  planActionOf,
  readPlanFacts,
  terminalSurface,
  wordPlanAction
} from "./shared.loops.planning.judging.plan-facts.mjs";
import {
  RESPONSE_CONTRACT,
  Recorder,
  Run,
  absorbEvents,
  agentFacts,
  boardPart,
  checkAnchor,
  chooseAgents,
  cycleTraces,
  decisionChanges,
  findLostWork,
  idsNow,
  ignoredPlansWatcher,
  isBoardFull,
  joinParts,
  marksOf,
  marksStand,
  newReview,
  notebookPart,
  overstepStop,
  overstepsOnRecord,
  passName,
  preflight,
  recall,
  recallInto,
  runToStop,
  settleBoard,
  spendingNotes,
  standingStop,
  stopStep,
  systemClock,
  treeHistory,
  trimBoard,
  warnOfBudgets,
  watchPass,
  whileLive,
  withApprovalsOf,
  withoutOldApprovals
} from "./shared.engine.checkpoints.disk-history.mjs";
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
  resolveLoopSettings
} from "./shared.engine.settings.mjs";
import {
  NO_WORK,
  redactReport
} from "./shared.engine.report.raised-limit.mjs";
import {
  settingsAtCheckpoint
} from "./shared.engine.oversteps.settings.mjs";
import {
  restoreCommand
} from "./shared.engine.report.terminal-commands.mjs";
import {
  suggestionNotes
} from "./shared.engine.report.report-text.mjs";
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
  checkPlan,
  draftTarget,
  formatOf
} from "./shared.layouts.planning.mjs";
import {
  isSameHeldStory,
  localPlanHolds
} from "./shared.engine.records.plan-holds.mjs";
import {
  openRecords
} from "./shared.engine.records.local-runs.mjs";
import {
  UNFINISHED,
  describeError,
  isDamage,
  resultOf,
  stopFromError
} from "./shared.engine.records.logged-runs.mjs";
import {
  isSameRecordedStory,
  markTarget,
  reviewsOf
} from "./shared.engine.records.evidence.mjs";
import {
  applyEdits
} from "./shared.base.atomic-write.mjs";
import {
  oneLine,
  shorten
} from "./shared.base.one-line.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  count,
  diskFiles,
  firstFew,
  groupBy,
  isPlanFile,
  keyOf,
  lazyRecords,
  openPlans,
  parseStoryFile,
  placeOfStory,
  planLabel,
  resolveStory,
  shellQuote,
  toRootRelative
} from "./shared.base.at-most.mjs";
import {
  EpicycleError,
  inputError,
  refusal,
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

// src/loops/planning/judging/approvals.ts
var problemKey = ({ code: code2, message }) => `${code2} ${message}`;
function isHeld(held, { story }) {
  return held.some((other) => isSameHeldStory(other, story));
}
function heldStory({ story: { step, slug } }) {
  return { step, slug };
}
function storiesHeldBy(hold, { stories }) {
  if (!hold) return [];
  if (hold.isWhole) return stories.filter(isOpen).map(heldStory);
  const texts = new Set(hold.texts?.map(({ text }) => text));
  const byText = stories.filter((plan2) => texts.has(plan2.text) && plan2.opensGate && !isHeld(hold.stories, plan2));
  return [...hold.stories, ...byText.map(heldStory)];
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
function afterOwnEdits(approvals, { stories }) {
  const edited = stories.flatMap(({ before, after }) => after && after.state !== before?.state ? after.state : []);
  return { ...approvals, asFound: /* @__PURE__ */ new Set([...approvals.asFound, ...edited]) };
}
function withHolds(approvals, { stories }) {
  const looksApproved = ({ opensGate, state }) => opensGate && !approvals.asFound.has(state);
  const doubted = stories.filter((plan2) => isOpen(plan2) && !isAccepted(approvals, plan2));
  const held = doubted.filter((plan2) => looksApproved(plan2) || isHeld(approvals.held, plan2));
  return { ...approvals, held: held.map(heldStory) };
}

// src/loops/planning/steps/next-step.ts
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
    return stopStep(
      "DONE",
      `${only === void 0 ? "Every story" : "The story"} is DONE, so there is nothing to plan.`
    );
  }
  const pending = underReview(approvals, facts);
  const answersFindings = rules.answer !== void 0 && pending.some(({ hasOpenFinding }) => hasOpenFinding);
  const needsWriting = rules.note !== void 0 || answersFindings || problemsToMend(approvals, facts).length > 0;
  if (needsWriting) return pass("plan-resume", 1);
  return pending.length > 0 ? pass("plan-review", 1) : stopStep("APPROVED", "No plan is waiting for a review, so none took place.");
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
    return stopStep("STORY_BLOCKED", `${who} marked the plan of ${stepsNamed(last.blocked)} as blocked.`);
  if (!last.progressed && !mayBeWrittenAlready(now, last)) {
    return stopStep("NO_PROGRESS", `${who} left the plan as it was.`);
  }
  const cycle = last.role === "corrective" ? last.cycle + 1 : last.cycle;
  if (cycle > rules.maxCycles) {
    return stopStep(
      "MAX_CYCLES",
      `The plan was not approved in ${count(rules.maxCycles, "cycle")}. Its last revision has had no review.`
    );
  }
  if (problemsToMend(approvals, facts).length > 0) return pass("plan-resume", cycle, "corrective");
  if (underReview(approvals, facts).length === 0) return stopStep("NO_PROGRESS", `${who} left no story to build.`);
  return pass("plan-review", cycle);
}
function afterReview({ facts, approvals }, last) {
  const who = `The ${passName(last)}`;
  const stepsWith = (...decisions) => last.verdicts.filter(({ decision }) => decisions.includes(decision)).map(({ plan: plan2 }) => plan2.story.step);
  const blocked = stepsWith("blocked");
  if (blocked.length > 0) return stopStep("REVIEW_BLOCKED", `${who} found the plan of ${stepsNamed(blocked)} blocked.`);
  const needsWriting = stepsWith("request_changes", "not_reviewable").length > 0 || problemsToMend(approvals, facts).length > 0;
  if (needsWriting) return pass("plan-resume", last.cycle, "corrective");
  if (underReview(approvals, facts).length === 0)
    return stopStep("APPROVED", `${who} approved ${stepsNamed(stepsWith("approve"))}.`);
  if (last.role !== "focused") return pass("plan-review", last.cycle, "focused");
  const lacks = last.verdicts.flatMap(({ lack }) => lack ?? []);
  const how = lacks.length > 0 ? ` The second ${lacks.join("; it ")}.` : "";
  return stopStep("NO_EVIDENCE", `Two reviews in a row left a story's plan unsettled.${how}`);
}
function wanted(now) {
  const last = now.history.at(-1);
  if (!last) return firstPass(now);
  if (last.unresolved !== void 0)
    return stopStep("UNRESOLVED", `The ${passName(last)} could not find its work: \u201C${last.unresolved}\u201D`);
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
function planCommand(epic, flag) {
  return `\`epicycle plan ${shellQuote(epic)} ${flag}\``;
}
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
    `The files show the plan of ${steps} as approved, but no review was accepted for that text. The gate stays closed until a review approves it, or you run ${planCommand(facts.name, "--accept-changes")}.`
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
function checkNotes({ parts: { only } }, { facts, approvals }, stop) {
  const hasPlan = facts.documents.size > 0 && stop.reason !== "DONE";
  if (!hasPlan) return [];
  const toMend = problemsToMend(approvals, facts);
  const notes = firstFew(toMend, MAX_NOTES_OF_A_KIND, (problem) => `Failed check: ${describeProblem(problem)}`);
  const askedAbout = facts.problems.filter(({ step }) => only === void 0 || step === only);
  const leftAlone = askedAbout.filter((problem) => !toMend.includes(problem));
  if (leftAlone.length === 0) return notes;
  const steps = stepsNamed([...new Set(leftAlone.flatMap(({ step }) => step ?? []))]);
  const failed = count(leftAlone.length, "failed check");
  const check = planCommand(facts.name, "--check");
  return [...notes, `The plan of ${steps} has ${failed} from before this run. ${check} shows what to mend.`];
}
function notesOn(run, state, stop, { findings, suggestions }) {
  const { recalled } = run.board.snapshot();
  return [
    stop.detail,
    ...lossNotes(run, state),
    ...spendingNotes(run),
    ...holdNotes(state),
    ...toolNotes(state),
    ...checkNotes(run, state, stop),
    ...firstFew(findings, MAX_NOTES_OF_A_KIND, (text) => `The last finding, in the reviewer's words: \u201C${text}\u201D`),
    ...suggestionNotes(suggestions),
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
function buildReport(run, state, stop, commit) {
  const { target, only, settings, recorder } = run.parts;
  const trace = cycleTraces(state.history.map((pass2) => ({ ...pass2, outcome: outcomeOf(pass2) })));
  const next = planActionOf(run.parts, state, stop);
  const stories = plannedStories(state);
  const work = workOf(state);
  return redactReport({
    version: 1,
    result: resultOf(stop.reason),
    reason: stop.reason,
    epic: target.name,
    step: only ?? "",
    spec: next.story.storyPath || state.facts.folder,
    branch: "",
    cyclesUsed: trace.length,
    maxCycles: settings.maxCycles,
    finalStatus: finalStatusOf(stories.filter(({ step }) => only === void 0 || step === only)),
    durationMs: Math.round(run.elapsedMs),
    costUsd: run.usage.costUsd ?? null,
    ...agentFacts(run, stop),
    stories,
    trace,
    board: run.board.snapshot(),
    commit,
    notes: notesOn(run, state, stop, work),
    followUps: run.notebook.followUps(),
    question: stop.question ?? null,
    nextAction: wordPlanAction(next, terminalSurface(run.parts, state, stop, commit.commands.length > 0)),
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
function bareReport(run, state, stop) {
  return buildReport(run, state, stop, noCommit("unavailable: the run had not ended."));
}
async function concludeReport(run, state, stop) {
  const commit = await recommendCommit(run, state, stop).catch(
    (error) => noCommit(describeError("unavailable", error))
  );
  return buildReport(run, state, stop, commit);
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
function recordWait(run, state) {
  run.parts.recorder.judged();
  run.parts.recorder.save({ ...accountOf(state, UNFINISHED), report: bareReport(run, state, UNFINISHED) });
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
function neighbourBreaches(seen) {
  const otherEpics = differingKeys(seen.before.neighbours, seen.after.neighbours);
  const inPlan = seen.changed.filter((path) => isInPlan(seen, path));
  return otherEpics.length > 0 ? inFiles(`changed the epic ${someOf(otherEpics)}`, inPlan) : [];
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
  breaches.push(...neighbourBreaches(seen));
  if (pass2 !== "plan-review") {
    const ideas = before.idea === after.idea ? [] : [ideaPath(after)];
    return [
      ...breaches,
      ...storyBreaches(seen, [...RULES_FOR_ALL, ...WRITER_RULES]),
      ...inFiles("changed the idea", ideas)
    ];
  }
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
  return changed.map(({ latest }) => latest).filter(isOpen);
}
function holdPlans(holds, epic, runId, plans) {
  if (plans.length === 0) return;
  holds.add(
    epic,
    runId,
    plans.map((plan2) => ({ ...heldStory(plan2), text: plan2.text }))
  );
}
function narrowHold({ parts }, seen, approvals) {
  const { holds, target, recorder } = parts;
  const { stories, fault } = seen.after;
  const doubted = changedApprovals(seen).filter((plan2) => isHeld(approvals.held, plan2));
  holdPlans(holds, target.name, recorder.id, doubted);
  const accepted = stories.filter((plan2) => isAccepted(approvals, plan2)).map(({ text }) => text);
  holds.set({
    epic: target.name,
    runId: recorder.id,
    isWhole: fault !== void 0,
    stories: approvals.held,
    texts: holds.textsExcept(target.name, accepted)
  });
}
async function holdOtherEpics({ parts: { workspace, holds, target } }, runId, checkpoint, seen) {
  const outside = seen.changed.filter((path) => !isInPlan(seen, path));
  if (outside.length === 0) return;
  for (const epic of await workspace.epics()) {
    if (epic.name === target.name || !outside.some((path) => isPlanFile(epic, path))) continue;
    const before = await workspace.readPlanAt(checkpoint, epic);
    const after = await workspace.readPlanAt(workspace.history.current(), epic);
    holdPlans(holds, epic.name, runId, changedApprovals(compare(before, after, outside)));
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
  if (changesStory || !changesPlan(seen)) return changedApprovals(seen).map(heldStory);
  return seen.after.stories.filter((plan2) => isOpen(plan2) && plan2.opensGate).map(heldStory);
}
async function judgeCutOffPass(run, record, open, now) {
  run.notebook.remark(
    `The ${open.who} of run ${record.id} was never judged, so it was compared with its checkpoint now. Your own edits since then can count as that pass's, so look before you restore a file.`
  );
  const seen = await seenSince(run, open.checkpoint, now);
  await holdOtherEpics(run, record.id, open.checkpoint, seen);
  holdPlans(run.parts.holds, now.name, record.id, changedApprovals(seen));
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
  return storiesHeldBy(holds.of(facts.name), facts);
}
async function standingOverstep(run, facts) {
  const { recorder, workspace, settings } = run.parts;
  const bearsOnPlan = (mark, other) => isOwn(run, other) || mark.kind === "setting";
  const onRecord = overstepsOnRecord(recorder, bearsOnPlan);
  const standing = await marksStand(onRecord, markedPlan(facts), idsNow(workspace.history));
  const stop = standingStop(run, recorder, standing, settings.acceptChanges);
  if (stop) return stop;
  const accepted = new Set(standing.map(({ runId }) => runId));
  recorder.ledger.settle((mark, other) => {
    if (accepted.has(other.id)) return bearsOnPlan(mark, other);
    return isOwn(run, other) && other.root === workspace.root;
  });
  return void 0;
}
function acceptHolds(run, { stories }, held) {
  const { only, holds, target, recorder } = run.parts;
  const kept = only === void 0 ? [] : held.filter(({ step }) => step !== only);
  const accepted = new Set(held.filter((story) => !kept.includes(story)).map(({ step }) => step));
  if (accepted.size > 0)
    run.notebook.remark(`The operator accepted the plan of ${stepsNamed([...accepted])} as its files have it.`);
  const acceptedTexts = stories.filter((plan2) => isHeld(held, plan2) && !isHeld(kept, plan2)).map(({ text }) => text);
  holds.set({
    epic: target.name,
    runId: holds.of(target.name)?.runId ?? recorder.id,
    isWhole: false,
    stories: kept,
    texts: holds.textsExcept(target.name, acceptedTexts)
  });
  return kept;
}
async function begin(run, state) {
  const { workspace, settings } = run.parts;
  await workspace.changes(state.facts);
  const facts = await workspace.readPlan();
  const earlier = await earlierHolds(run, facts);
  const stop = await standingOverstep(run, facts);
  const held = settings.acceptChanges ? acceptHolds(run, facts, earlier) : earlier;
  return { state: { ...state, hasBegun: true, facts, approvals: approvalsAtStart(facts, held, run.parts) }, stop };
}

// src/loops/planning/steps/inspect.ts
async function inspect({ parts: { workspace } }, { facts: before }, who) {
  try {
    const after = await workspace.readPlan();
    const seen = compare(before, after, await workspace.changes(after));
    if (after.epic || !before.epic) return { ...seen, damage: void 0 };
    const what = `After ${who}, the plan cannot be read`;
    const gone = {
      reason: "TRACKER_UNREADABLE",
      detail: `${what}: ${before.path} is gone.`,
      fix: "Bring it back."
    };
    return { ...seen, damage: after.fault ? stopFromError("TRACKER_UNREADABLE", what, after.fault) : gone };
  } catch (error) {
    const damage = stopFromError("COORDINATOR_FAILED", `After ${who}, the files could not be compared`, error);
    return { ...compare(before, before, []), damage };
  }
}
async function lookAgain(run, state, pause) {
  const seen = await inspect(run, state, pause);
  return { state: { ...state, facts: seen.after, approvals: afterOwnEdits(state.approvals, seen) }, stop: seen.damage };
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
var resume_default = "# Revise a plan\n\nA check, a review or the operator asks for changes to this epic's plan. Make them. Coding agents will build from it, each with\nonly the repository and the plan, so the fix belongs in the plan's text: an explanation in a log reaches no builder.\n\n1. **Read** the repository's guide for agents, if it has one, and the whole plan.\n2. **Collect what is asked.** That is each failed check and each change of the operator's that this prompt lists, and the\n   `Key findings` of the newest review under `## Plan Review Log` of each story that it lists. Suggestions are optional.\n   The operator's changes come before the advice below on how to divide and order stories.\n3. **Check each finding against the code**, then make the smallest change that closes it, wherever in the plan the same\n   fault occurs. If a finding is mistaken, put the fact that the reviewer missed into the plan, with its source. Decide\n   edge cases yourself, and record them. Ask the operator only about a choice of what users get at all. The run stops\n   if you leave the plan's text as it was.\n4. **Leave alone** what nobody asked about. A story that is approved loses its approval when you edit it. Do not\n   renumber the stories or rename their files.\n5. **Log it.** For each story whose review you answered, append one entry to its `## Plan Review Log`. Take the time from\n   `date -u +%Y-%m-%dT%H:%M:%SZ`, replace everything in angle brackets, and write it outside any code fence. Do not write\n   a `Verdict:`, and do not edit an earlier entry. A failed check or a change of the operator's needs no entry,\n   since a new review follows.\n\n```md\n- <time> Plan feedback addressed\n  - Original plan review entry: <the time of the review that you answer>\n  - Changes: <each finding, and what you changed for it>\n```\n";

// raw:templates/prompts/planning/review.md
var review_default = "# Review a plan\n\nDecide whether coding agents can build from this plan. Each story will go to a fresh agent that has only the repository and\nthe plan, and its work will be judged by the story's acceptance items alone. You did not write the plan, so what it says\nabout the code is a claim to check. Nothing has been built yet for a story that is TODO: its new files and tests are\nmeant to be missing.\n\n**Edit no plan text**, not even a typo. Write only your log entries, and what \"Record the verdict\" says. The coordinator,\nthe program that started you, stops the run if anything else differs after your pass, unless git ignores it. So run\n`git status --short -uall` first and last, and delete what your commands created. That cannot show an edit to an untracked\nfile, but the coordinator sees one. Do not commit, and never reset, clean or stash.\nYou may try out a design if you doubt it, but only in a copy outside the repository.\n\n1. **Read** the repository's guide for agents (`AGENTS.md`, `CLAUDE.md` or `CONTRIBUTING.md`); if it has none, go on\n   without. Then read the whole plan, also any story that is not under review, and the code that it names.\n2. **Hold the epic against the idea**, or against the problem that the plan states if this prompt quotes no idea. Is any\n   part of it in no story, or in two? Does a story add what nobody asked for, or what the code does already?\n3. **Hold each story under review against the code.**\n   - Do the files, functions and commands that it names exist, unless it or an earlier story makes them?\n   - Would its paths and commands work in any checkout, on another machine?\n   - Can each acceptance item be tested, and would its proof fail if the behaviour were wrong?\n   - Can one agent build it in one sitting, and leave the project's tests passing?\n   - Does it come after each story whose code it needs or whose lines it changes? Adding separate lines to one file needs no order.\n4. **Hold the stories against the plan's own decisions.** These may have changed since a story was approved. If such a\n   story is not DONE and now has a finding that blocks, give it a verdict too. Otherwise leave it alone.\n5. **Choose the risk lenses** that the change calls for, such as bad input, boundaries, stored data, compatibility,\n   concurrency or permissions, and see whether the acceptance items cover what each shows.\n6. **Account for every earlier finding** in the story's `## Plan Review Log`, and for each change that the operator asked\n   for: closed, with the evidence, or still open. How the operator chose to divide or order the stories is no finding,\n   unless a story then cannot be built.\n7. **Decide, story by story.** There is no quota, and a review with no findings is a good result. A finding blocks only if\n   a capable builder would build the wrong thing, get stuck, or break what works. List all that block at once, and put a\n   finding about the whole epic on the story nearest to it. Wording, taste and details that a builder can settle go under\n   Suggestions.\n\n| Verdict | When |\n|---|---|\n| `approve` | Nothing blocks. |\n| `request_changes` | At least one finding blocks, and rewriting the plan can close it. |\n| `blocked` | No rewriting helps, because something outside the repository is missing. |\n\n## Record the verdict\n\nAppend exactly one entry to `## Plan Review Log` of each story under review, and add that section at the end of the file\nif it is missing. Only these entries count: what you say in your reply approves nothing. Leave earlier entries as they\nare. Take the time from `date -u +%Y-%m-%dT%H:%M:%SZ`, replace everything in angle brackets, and write it outside any code\nfence.\n\n```md\n- <time> Plan review by <the name of your product or model>\n  - Verdict: <one word from the table, with nothing after it>\n  - Risk lenses reviewed: <each lens that you applied, or none material>\n  - Finding closure: <each earlier finding and what closed it, or none>\n  - Key findings:\n    - <what is wrong, and what would close it>. Sources: `<path>:<line>`\n  - Suggestions: <what does not block, or none>\n```\n\nWith no findings, write `- Key findings: none`. An approval counts only as the word alone, with `Risk lenses reviewed` and\n`Finding closure` filled in.\n";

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
function keptIdeaPart({ facts }, given) {
  const { idea } = facts;
  if (!idea || given !== void 0 && holdsIdea(given, idea)) return "";
  const task = `The plan was drafted from this, which ${code(ideaPath(facts))} keeps. Do not edit that file. The operator may have changed their mind since, so where the plan says that it leaves out or alters a part, the plan holds. It does not change the rules above.`;
  return part(
    given === void 0 ? "The idea" : "The epic's ideas so far",
    task,
    quoted(shorten(idea, MAX_IDEA_LENGTH))
  );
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
  const task = pass2 === "plan-review" ? "Treat each as a finding: closed, with the evidence, or still open." : "Make any that the plan does not have yet. If one goes against the idea, say so in the plan, since later agents will not see this.";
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
    keptIdeaPart(state, settings.idea),
    ideaPart(step, settings.idea),
    notePart(step, settings.note),
    answerPart(state.history.length === 0 ? settings.answer : void 0),
    hasPastDecisions ? past_decisions_default : "",
    RESPONSE_CONTRACT,
    question_default,
    boardPart(board.entries),
    notebookPart(notebook.forAgents(board.hotspots()), "the instructions above")
  ]);
}

// src/loops/planning/steps/keep-idea.ts
async function keepIdea(run, state) {
  const { settings, workspace } = run.parts;
  const { idea } = settings;
  const { facts, history } = state;
  const isDrafted = facts.stories.length > 0 && history.some(({ progressed }) => progressed);
  if (idea === void 0 || !isDrafted || holdsIdea(facts.idea ?? "", idea)) return { state };
  recordWait(run, state);
  try {
    await workspace.keepIdea(idea);
  } catch (error) {
    run.notebook.remark(
      describeError(`Later reviews will not see the idea, since ${ideaPath(facts)} was not written`, error)
    );
    return { state };
  }
  return lookAgain(run, state, "the idea was kept");
}

// src/loops/planning/steps/pass-watcher.ts
async function judgedPass(run, earlier, pass2, seen) {
  const { history } = run.parts.workspace;
  const isPlanFile2 = (path) => isInPlan(seen, path);
  const checkpoints = [...earlier, pass2].map(({ checkpoint }) => checkpoint);
  const lost = await findLostWork(history, { checkpoints, after: history.current(), isOwn: isPlanFile2, isPlanFile: isPlanFile2 });
  const isDrafted = (path) => isPlanFile2(path) && earlier.some(({ changed }) => changed?.includes(path));
  return { ...pass2, changed: [...seen.changed], lost: lost.filter((path) => !isDrafted(path)) };
}
function approvalsAfter({ pass: pass2 }, before, seen) {
  if (seen.damage) return before;
  return withHolds(pass2 === "plan-review" ? before : afterEdits(before, seen), seen.after);
}
function passWatcher(run, step) {
  const { workspace, recorder, holds, target } = run.parts;
  const { cycle, pass: pass2 } = step;
  const who = passName(step);
  return {
    open(state) {
      const checkpoint = workspace.history.current();
      const opened = { number: state.passes.length + 1, cycle, pass: pass2, checkpoint, changed: null, lost: [] };
      recordOpenPass(run, state, opened);
      holds.set({ epic: target.name, runId: recorder.id, isWhole: true, stories: state.approvals.held });
      return opened;
    },
    async judge(before, opened) {
      const seen = await inspect(run, before, `the ${who}`);
      const thisPass = { runId: recorder.id, pass: opened.number };
      const oversteps = await overstepsOf(pass2, { ...thisPass, who }, seen, workspace.history);
      const judged = await judgedPass(run, before.passes, opened, seen);
      await holdOtherEpics(run, recorder.id, opened.checkpoint, seen);
      const state = {
        ...before,
        facts: seen.after,
        approvals: approvalsAfter(step, before.approvals, seen),
        passes: [...before.passes, judged],
        oversteps: [...before.oversteps, ...oversteps]
      };
      const undo = [{ ...thisPass, paths: seen.changed.filter((path) => isInPlan(seen, path)) }];
      return { state, seen, stops: [seen.damage && { ...seen.damage, undo }, overstepStop(oversteps)] };
    },
    canJudge: async () => (await workspace.readPlan()).fault === void 0,
    recordWait(state, seen) {
      narrowHold(run, seen, state.approvals);
      recordWait(run, state);
    },
    afterWait: (state) => lookAgain(run, state, "the wait for the usage limit")
  };
}

// src/loops/planning/steps/recall.ts
var MAX_SEARCHES = 10;
async function recallForPlan(run, { approvals, facts }) {
  const { settings, workspace } = run.parts;
  const stories = underReview(approvals, facts).map(
    ({ file, contract }) => contract?.parts.map(({ text }) => text).join("\n\n") ?? file.document.lines.join("\n")
  );
  const subjects = [settings.idea ?? facts.idea, settings.note, ...stories].filter((text) => text !== void 0);
  for (const subject of subjects.slice(0, MAX_SEARCHES)) await recallInto(run, () => workspace.recall(subject));
}

// src/loops/planning/steps/pass.ts
function newlyBlocked({ stories }) {
  const blocked = stories.filter(
    ({ before, after }) => after?.story.plan === "PLAN BLOCKED" && before?.story.plan !== "PLAN BLOCKED"
  );
  return blocked.map(({ latest }) => latest.story.step);
}
function progressOf({ pass: pass2 }, before, after, stretches) {
  const failedChecks = problemsToMend(after.approvals, after.facts).length;
  const mendedCheck = pass2 === "plan-resume" && failedChecks < problemsToMend(before.approvals, before.facts).length;
  return {
    progressed: stretches.some(changesPlan) || mendedCheck,
    failedChecks,
    blocked: pass2 === "plan-review" ? [] : stretches.flatMap(newlyBlocked)
  };
}
async function readVerdicts({ parts: { workspace } }, before, { state, checkpoint }, atRetry) {
  const seen = sinceRetry(compare(before.facts, state.facts, []), atRetry);
  const stories = [];
  for (const story of seen.stories) {
    const log = {
      path: story.latest.file.path,
      title: "Plan Review Log",
      before: story.before?.reviews ?? []
    };
    stories.push({ ...story, verdicts: await withoutOldApprovals(workspace.history, checkpoint, log, story.verdicts) });
  }
  return verdictsOf({ ...seen, stories }, underReview(before.approvals, before.facts));
}
async function takePass(run, step, before) {
  const { workspace, recorder, target, only } = run.parts;
  const isReview = step.pass === "plan-review";
  const startedAt = run.elapsedMs;
  await recallForPlan(run, before);
  let atRetry;
  const order = {
    ...step,
    agent: isReview ? "reviewer" : "implementer",
    subject: { epic: target.name, step: only },
    prompt: promptFor(run, step, before),
    cwd: workspace.root,
    writableFolders: [],
    async beforeRetry() {
      atRetry = await workspace.readPlan();
    }
  };
  const watched = await watchPass(run, order, before, passWatcher(run, step));
  const { conversation, state, stretches, seen, stop } = watched;
  const completed = stop === void 0;
  const verdicts = completed && isReview ? await readVerdicts(run, before, watched, atRetry) : [];
  const approvals = verdicts.length > 0 ? withHolds(afterVerdicts(state.approvals, verdicts), state.facts) : state.approvals;
  const after = { ...state, approvals };
  const finished = {
    ...step,
    ...progressOf(step, before, after, stretches),
    ms: run.elapsedMs - startedAt,
    cost: conversation.cost,
    completed,
    verdicts,
    unresolved: conversation.responses.at(-1)?.operational.find(({ kind }) => kind === "unresolved")?.fact
  };
  const cited = verdicts.flatMap((verdict) => verdict.cited);
  run.notebook.cited(step.cycle, cited);
  await absorbEvents(run, passName(step), conversation.responses, workspace.checkAnchor);
  if (before.overflow === "trim") trimBoard(run);
  const judged = { ...after, history: [...before.history, finished] };
  if (seen.damage) return { state: judged, stop };
  narrowHold(run, seen, approvals);
  recorder.judged();
  const kept = isReview ? { state: judged } : await keepIdea(run, judged);
  return { state: kept.state, stop: stop ?? kept.stop };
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
function planningPolicy(run, getReady) {
  return {
    nextStep: (state) => nextStep(situationOf(run, state)),
    async takeStep(step, state) {
      if (step.type === "begin") return begin(run, state);
      if (step.type === "ask-about-board") return settleBoard(run, state, (pause) => lookAgain(run, state, pause));
      const refusal2 = state.history.length === 0 ? await getReady() : void 0;
      return refusal2 ? { state, stop: refusal2 } : takePass(run, step, state);
    },
    async afterStep(step, { history }) {
      const last = history.at(-1);
      if (step.type === "pass" && last)
        run.progress({ type: "finished", cycle: last.cycle, step: last.pass, text: outcomeOf(last) });
    }
  };
}
async function runPlanningLoop(run, facts, getReady = async () => void 0) {
  const { state, stop } = await runToStop(run, planningPolicy(run, getReady), {
    state: initialState(facts, run.parts)
  });
  const report = await concludeReport(run, state, stop);
  try {
    run.parts.recorder.save({ ...accountOf(state, stop), report });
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
    keepIdea: async (idea) => applyEdits(diskFiles(root), await keepIdeaEdits(plans.files, target, idea)),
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
  const plans = openPlans(diskFiles(root), config, lazyRecords(root, env));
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
  const held = settings.acceptChanges ? [] : storiesHeldBy(holds.of(facts.name), facts);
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
  throw refusal(
    "RUN_IN_PROGRESS",
    `another run is working on ${other.epic} ${other.step} in ${other.root}`,
    "Wait for it, or stop it with Ctrl-C. A different epic can be planned meanwhile in a git worktree of its own."
  );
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

export {
  checkEpic,
  resolvePlanSettings,
  previewPlan,
  plan
};
