import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  refuseConflictMarkers
} from "./shared.base.url-path.mjs";
import {
  chronological,
  dayOf,
  findSections,
  findTimestamps,
  hasContent,
  isPlaceholder,
  readEntry,
  readLogHeads,
  sectionsTitled,
  startedSections
} from "./shared.plan.logs.entries.mjs";
import {
  valuesOf
} from "./shared.markdown.field-values.mjs";
import {
  headerOf,
  parseMarkdown
} from "./shared.markdown.containers.mjs";
import {
  outsideRoot
} from "./shared.base.paths.mjs";
import {
  epicsNeeded,
  resolveDependencies
} from "./shared.plan.graph.dependencies.mjs";
import {
  listed,
  resolveStory,
  selectorOf,
  unresolved
} from "./shared.plan.graph.resolve.mjs";
import {
  PLANS,
  STATUSES,
  awaitsAcceptance,
  leadingValue,
  planLabel,
  readPlan,
  readStatus,
  statusLabel
} from "./shared.plan.statuses.mjs";
import {
  plainValue,
  readFields
} from "./shared.markdown.fields.mjs";
import {
  keyOf,
  shellQuote
} from "./shared.base.remembered.mjs";

// src/plan/story-file/runtime-sections.ts
var PR_STATUSES = ["open", "changes_requested", "approved", "merged", "closed"];
function readLabelledSection(story, title) {
  const section = findSections(story, title).findLast((candidate) => hasContent(story, candidate));
  if (!section) return void 0;
  const fields = readFields(story.document, section);
  const field = (...keys) => fields.findLast(({ key }) => keys.includes(key));
  const values = (...keys) => {
    const found = field(...keys);
    return found ? valuesOf(story.document, found, section) : [];
  };
  const plain = (...keys) => plainValue(values(...keys)[0]?.text ?? "") || void 0;
  return { section, field, values, plain };
}
var NAME_AND_PATH = /^[*`]*([^\s:=*`/\\]+)[*`]*(?::[*]* +| ?= ?)(.+)$/;
function readWorktree({ text, line }) {
  const [, name, rest = text] = NAME_AND_PATH.exec(text) ?? [];
  const backticked = /^`([^`]+)`/.exec(rest)?.[1];
  const withoutRemark = rest.replace(/ \([^()]*\)$/, "");
  const path = backticked ?? plainValue(withoutRemark);
  const lastFolder = path.split(/[/\\]/).findLast(Boolean);
  return { name: name ?? lastFolder ?? path, path, line };
}
function namesIn({ text }) {
  const withoutRemarks = plainValue(text).replace(/\([^()]*\)/g, "");
  return withoutRemarks.split(",").map((name) => name.trim());
}
function readActiveClaim(story) {
  const claim = readLabelledSection(story, "Active Claim");
  if (!claim) return void 0;
  const worktrees = [...claim.values("worktrees"), ...claim.values("worktree")].map(readWorktree);
  const targets = claim.values("main tree targets", "main tree target").flatMap(namesIn);
  return {
    ...claim.section,
    claimedAt: claim.plain("claimed at"),
    claimedBy: claim.plain("claimed by"),
    scope: claim.values("scope")[0]?.text,
    worktrees: worktrees.filter(({ path }) => path === "." || !isPlaceholder(path)),
    mainTreeTargets: targets.filter((name) => !isPlaceholder(name))
  };
}
function readSessionHandoff(story) {
  const handoff = readLabelledSection(story, "Session Handoff");
  if (!handoff) return void 0;
  return {
    ...handoff.section,
    status: handoff.plain("status"),
    whatChanged: handoff.values("what changed"),
    testsRun: handoff.values("tests run"),
    remainingWork: handoff.values("remaining work"),
    nextStep: handoff.values("exact next step", "next step")
  };
}
function readPrTracking(story) {
  const tracking = readLabelledSection(story, "PR Tracking");
  if (!tracking) return void 0;
  return {
    ...tracking.section,
    url: /https?:\/\/[^\s<>()[\]]+/.exec(tracking.plain("pr url") ?? "")?.[0],
    status: leadingValue(tracking.plain("pr status") ?? tracking.plain("status") ?? "", PR_STATUSES),
    statusLine: (tracking.field("pr status") ?? tracking.field("status"))?.line
  };
}

// src/plan/plans.ts
function epicFinder(plans, loaded = []) {
  const found = new Map(loaded.map((epic) => [epic.name, Promise.resolve(epic)]));
  return (name) => {
    const epic = found.get(name) ?? plans.find(name);
    found.set(name, epic);
    return epic;
  };
}

// src/plan/epic.ts
function placeOfStory(epic, story) {
  return { file: epic.path, line: story.line };
}
function countDone(epic) {
  return epic.stories.filter(({ status }) => status === "DONE").length;
}

// src/plan/story-file/story-file.ts
function parseStoryFile(content, path) {
  const document = parseMarkdown(content, path);
  refuseConflictMarkers(document);
  const fields = readFields(document, headerOf(document));
  const field = (name) => {
    const found = fields.find(({ key }) => key === name);
    return found && { text: plainValue(found.value), line: found.line };
  };
  const title = document.sections.find(({ level }) => level === 1)?.title;
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return { path, title, header: { status: field("status"), plan: field("plan") }, document, bytes };
}
function storyFileNotFound(epic, story) {
  const named = story.path ? `${story.path}, which does not exist` : "no file";
  return unresolved({
    code: "STORY_FILE_NOT_FOUND",
    message: `step ${story.step} names ${named}`,
    fix: epic.wording.missingFileFix(story),
    ...placeOfStory(epic, story)
  });
}
async function loadStoryFile(files, epic, story) {
  if (story.spec && !story.path) throw outsideRoot(story.spec, placeOfStory(epic, story));
  for (const path of new Set(story.path ? [story.path, story.path.normalize("NFD")] : [])) {
    const bytes = await files.read(path);
    if (bytes) return parseStoryFile(bytes, path);
  }
  throw storyFileNotFound(epic, story);
}

// src/plan/logs/plan-review.ts
var FEEDBACK = /^(?:plan )?(?:review )?feedback addressed\b/;
var EDIT = /\b(?:edit(?:ed)?|updated?|revis(?:ed|ion)|amend(?:ed|ment)|rewritten|changed|replanned)\b/;
var AUTHOR = /^(?:[([][^()[\]]{1,60}[)\]]|\S{1,40}(?::| [-–—])) /;
function isFeedback({ headline }) {
  return FEEDBACK.test(keyOf(headline)) || FEEDBACK.test(keyOf(headline.replace(AUTHOR, "")));
}
function isEdit(entry) {
  const isNote = entry.statedVerdict === void 0;
  return isFeedback(entry) || isNote && EDIT.test(keyOf(entry.headline));
}
var isDateAlone = ({ text }) => text === dayOf(text);
function namedReviews(feedback, reviewDays) {
  const fromLabels = feedback.fields.filter(({ key }) => key.startsWith("original")).flatMap(({ value }) => findTimestamps(value));
  if (fromLabels.length > 0) return fromLabels;
  const inProse = findTimestamps(feedback.text).slice(feedback.timestamp ? 1 : 0);
  return inProse.filter((timestamp) => !isDateAlone(timestamp) || reviewDays.has(timestamp.text));
}
function newestOpenFinding(newestFirst, reviewDays) {
  const addressedDays = /* @__PURE__ */ new Set();
  const addressedTimes = /* @__PURE__ */ new Set();
  for (const entry of newestFirst) {
    if (isFeedback(entry)) {
      const named = namedReviews(entry, reviewDays);
      if (named.length === 0) return void 0;
      for (const timestamp of named) {
        if (isDateAlone(timestamp)) addressedDays.add(timestamp.text);
        else addressedTimes.add(timestamp.time);
      }
    } else if (entry.statedVerdict !== void 0) {
      const isAddressed = addressedTimes.has(entry.time) || addressedDays.has(dayOf(entry.timestamp ?? ""));
      if (!isAddressed) return entry;
    }
  }
  return void 0;
}
function readPlanReview(story) {
  const heads = chronological(readLogHeads(story, "Plan Review Log"));
  let approval;
  const sinceApproval = [];
  for (const head of heads.toReversed()) {
    const entry = readEntry(story, head);
    if (entry.verdict === "approve" && !isFeedback(entry)) {
      approval = entry;
      break;
    }
    sinceApproval.push(entry);
  }
  if (sinceApproval.length === 0) return { approval, openFinding: void 0, laterEdit: void 0 };
  const reviewDays = new Set(heads.filter((head) => !isFeedback(head)).map(({ timestamp = "" }) => dayOf(timestamp)));
  return {
    approval,
    openFinding: newestOpenFinding(sinceApproval, reviewDays),
    laterEdit: approval && sinceApproval.find(isEdit)
  };
}

// src/plan/place.ts
function formatPlace({ file, line }) {
  return `${file}:${line}`;
}

// src/plan/gate/drift.ts
function readHeaderPlan(text) {
  return readPlan(text) ?? readPlan(`plan ${text}`);
}
function storyDrift(story, { header, path: file, document }) {
  const drift = [];
  const { status, plan } = header;
  if (status && story.status && readStatus(status.text) !== story.status) {
    const message = `The story's header says Status "${status.text}", but the tracker says ${story.status}`;
    drift.push({ message, file, line: status.line });
  }
  if (plan && story.plan && readHeaderPlan(plan.text) !== story.plan) {
    const message = `The story's header says Plan "${plan.text}", but the tracker says ${story.plan}`;
    drift.push({ message, file, line: plan.line });
  }
  if (document.unclosed) {
    const message = `The story's ${document.unclosed.kind} is never closed, and hides the rest of the file`;
    drift.push({ message, file, line: document.unclosed.line });
  }
  return drift;
}
function planDrift({ path: file }, { approval, openFinding, laterEdit }) {
  if (openFinding) {
    const message = "The tracker says PLAN APPROVED, but a plan review has findings that no later entry addresses";
    return [{ message, file, line: openFinding.line }];
  }
  if (approval && laterEdit) {
    const message = `The plan was edited after its last approval on line ${approval.line}`;
    return [{ message, file, line: laterEdit.line }];
  }
  return [];
}
function dependencyDrift(epic, story, dependencies) {
  const missing = dependencies.filter(({ stories }) => stories.length === 0);
  return missing.map(({ text }) => ({
    message: `Step ${story.step} depends on "${text}", which cannot be found`,
    ...placeOfStory(epic, story)
  }));
}

// src/plan/gate/next-action.ts
var ALREADY_DONE = "None. Story is already \u2705 DONE.";
function commandTarget(epic, story) {
  return { epic: epic.name, step: story.step, selector: selectorOf(epic, story) };
}
function storyArguments({ epic, selector }) {
  return `${shellQuote(epic)} ${shellQuote(selector)}`;
}
function wordForTerminal(action) {
  const args = storyArguments(action.story);
  const withKit = (command) => `With the planning kit, \`${command} ${args}\` does this.`;
  switch (action.kind) {
    case "none":
      return ALREADY_DONE;
    case "converge":
      return `epicycle converge ${args}`;
    case "accept":
      return `epicycle done ${args}`;
    case "edit":
      return action.advice;
    case "approve-plan":
      return `${action.advice} ${withKit("/epic-story-plan-converge")}`;
    case "follow-pull-request":
      return `${action.advice}; once it is merged, run \`epicycle done ${args}\`. ${withKit("/epic-story-pr")}`;
  }
}

// src/plan/gate/rejections.ts
var REMEDIES = {
  UNKNOWN_STATUS: "edit",
  STORY_BLOCKED: "edit",
  PLAN_NOT_APPROVED: "approve-plan",
  STATUS_DRIFT: "edit",
  DEPENDENCY_NOT_DONE: "edit",
  PR_NOT_REQUESTING_CHANGES: "follow-pull-request"
};
function rejection(reason, place, advice) {
  return { decision: "rejected", reason, remedy: REMEDIES[reason], advice, place };
}
function unknownStatus({ epic, story }) {
  const place = placeOfStory(epic, story);
  const problem = `The ${epic.wording.statusField} at ${formatPlace(place)} says "${story.written.status}".`;
  return rejection("UNKNOWN_STATUS", place, `${problem} Set it to one of: ${STATUSES.map(statusLabel).join(", ")}.`);
}
function storyBlocked({ epic, story, file }) {
  const place = placeOfStory(epic, story);
  const field = `the ${epic.wording.statusField} at ${formatPlace(place)}`;
  const edit = `set ${field} to ${statusLabel("IN PROGRESS")}, or to ${statusLabel("TODO")} if work never began`;
  return rejection("STORY_BLOCKED", place, `Remove the blocker (${file.path} should name it), then ${edit}.`);
}
function planNotApprovedInEpic({ epic, story, file }) {
  const place = placeOfStory(epic, story);
  const now = story.plan ?? `"${story.written.plan}", which is none of ${PLANS.join(", ")}`;
  const edit = `set the ${epic.wording.planField} at ${formatPlace(place)} to ${planLabel("PLAN APPROVED")}`;
  return rejection("PLAN_NOT_APPROVED", place, `Review the plan in ${file.path}, then ${edit} (it says ${now}).`);
}
function planNotApprovedInLog({ file }, review, logLine = 1) {
  const place = { file: file.path, line: review.openFinding?.line ?? logLine };
  const approve = "add a dated entry with `Verdict: approve` under `## Plan Review Log`";
  if (!review.openFinding) {
    const advice2 = `No plan review approves ${formatPlace(place)}. Review the plan, then ${approve}.`;
    return rejection("PLAN_NOT_APPROVED", place, advice2);
  }
  const record = review.approval ? 'add a dated "Plan feedback addressed" entry to that log' : `review it again and ${approve}`;
  const advice = `Change the plan as the review at ${formatPlace(place)} asks, then ${record}.`;
  return rejection("PLAN_NOT_APPROVED", place, advice);
}
function statusDrift({ epic, story, file }, sections) {
  const place = { file: file.path, line: sections[0]?.line ?? 1 };
  const names = sections.map(({ title, line }) => `${title} (${formatPlace({ file: file.path, line })})`).join(", ");
  const field = `the ${epic.wording.statusField} at ${formatPlace(placeOfStory(epic, story))}`;
  const toContinue = `Set ${field} to ${statusLabel("IN PROGRESS")} to continue that work`;
  const toRestart = `empty ${sections.length > 1 ? "those sections" : "that section"} to start afresh`;
  const advice = `The story is TODO, but work is recorded in ${names}. ${toContinue}, or ${toRestart}.`;
  return rejection("STATUS_DRIFT", place, advice);
}
function dependencyNotDone({ epic, story }, unfinished) {
  const place = placeOfStory(epic, story);
  const names = listed(unfinished, ({ text, stories }) => {
    const open = stories.find(({ status }) => status !== "DONE");
    return `${text} (${open?.status ?? open?.written.status})`;
  });
  const steps = `${unfinished.length > 1 ? "steps" : "step"} ${names}`;
  const advice = `Finish ${steps} first, or change the ${epic.wording.dependsField} at ${formatPlace(place)}.`;
  return rejection("DEPENDENCY_NOT_DONE", place, advice);
}
function prNotRequestingChanges({ epic, story, file }, tracking) {
  const place = tracking ? { file: file.path, line: tracking.statusLine ?? tracking.line } : placeOfStory(epic, story);
  const state = tracking?.status ? `The pull request is ${tracking.status}` : "The story is IN PR with no known PR status";
  const edit = "write `- PR status: changes_requested` under the story's `## PR Tracking`";
  const advice = `${state} (${formatPlace(place)}). If its reviewers want changes, ${edit}`;
  return rejection("PR_NOT_REQUESTING_CHANGES", place, advice);
}

// src/plan/gate/decide.ts
function nextActionOf(epic, story, ruling, standing) {
  const target = commandTarget(epic, story);
  if (ruling.decision === "rejected") return { kind: ruling.remedy, story: target, advice: ruling.advice };
  if (ruling.decision === "done") return { kind: "none", story: target };
  const isApproved = ruling.pass === "review" && standing?.name === "approved";
  return { kind: isApproved ? "accept" : "converge", story: target };
}
function decisionOf(epic, story, ruling, drift = [], standing) {
  const next = nextActionOf(epic, story, ruling, standing);
  const rejection2 = ruling.decision === "rejected" ? ruling : void 0;
  const result = {
    decision: ruling.decision,
    pass: ruling.decision === "eligible" ? ruling.pass : null,
    reason: rejection2?.reason ?? null,
    nextAction: wordForTerminal(next),
    epic: epic.name,
    step: story.step,
    spec: story.spec,
    status: story.status ?? story.written.status ?? "",
    plan: story.plan ?? story.written.plan ?? null,
    drift: drift.map((item) => `${item.message} (${formatPlace(item)})`),
    standing: standing?.name ?? null
  };
  return { result, next, place: rejection2?.place ?? placeOfStory(epic, story), drift, standing };
}
function checkPlan(input, review) {
  const { story, file } = input;
  if (!story.isApprovedInOwnFile) {
    return story.plan === "PLAN APPROVED" ? void 0 : planNotApprovedInEpic(input);
  }
  if (review.approval && !review.openFinding) return void 0;
  const [log] = sectionsTitled(file, "Plan Review Log");
  return planNotApprovedInLog(input, review, log?.line);
}
function ruleOnTodo(input, dependencies) {
  const started = startedSections(input.file);
  if (started.length > 0) return statusDrift(input, started);
  const unfinished = dependencies.filter(({ stories }) => stories.some(({ status }) => status !== "DONE"));
  if (unfinished.length > 0) return dependencyNotDone(input, unfinished);
  return { decision: "eligible", pass: "claim" };
}
function ruleOnPullRequest(input) {
  const tracking = readPrTracking(input.file);
  const wantsChanges = input.changesRequested || tracking?.status === "changes_requested";
  return wantsChanges ? { decision: "eligible", pass: "resume" } : prNotRequestingChanges(input, tracking);
}
function decide(input) {
  const { epic, story, file, others, standing } = input;
  const dependencies = story.status === "TODO" ? resolveDependencies(epic, story, others) : [];
  const drift = [...storyDrift(story, file), ...dependencyDrift(epic, story, dependencies)];
  const conclude = (ruling) => decisionOf(epic, story, ruling, drift, standing);
  if (story.status === "DONE") return conclude({ decision: "done" });
  if (story.status === void 0) return conclude(unknownStatus(input));
  if (story.status === "BLOCKED") return conclude(storyBlocked(input));
  const review = readPlanReview(file);
  const unapproved = checkPlan(input, review);
  if (unapproved) return conclude(unapproved);
  drift.push(...planDrift(file, review));
  if (story.status === "TODO") return conclude(ruleOnTodo(input, dependencies));
  if (story.status === "IN PR") return conclude(ruleOnPullRequest(input));
  return conclude({ decision: "eligible", pass: story.status === "IN REVIEW" ? "review" : "resume" });
}

// src/plan/gate/gate.ts
async function standingIfReviewed(loaded, runs) {
  if (!awaitsAcceptance(loaded.story.status)) return void 0;
  const { readStanding } = await import("./plan.standing.standing.mjs");
  return readStanding(loaded, runs);
}
async function gateInEpic(plans, epic, story, { find = epicFinder(plans), changesRequested, runs } = {}) {
  const file = await loadStoryFile(plans.files, epic, story);
  const others = /* @__PURE__ */ new Map();
  if (story.status === "TODO") {
    for (const name of epicsNeeded(epic, story)) others.set(name, await find(name));
  }
  const loaded = { epic, story, file };
  const standing = await standingIfReviewed(loaded, runs);
  return { ...decide({ ...loaded, others, changesRequested, standing }), ...loaded };
}
async function loadStory(plans, request) {
  const epic = await plans.load(request.epic);
  const story = resolveStory(epic, request.story);
  return { epic, story, file: await loadStoryFile(plans.files, epic, story) };
}
async function gateStory(plans, request) {
  const epic = await plans.load(request.epic);
  return gateInEpic(plans, epic, resolveStory(epic, request.story), request);
}

export {
  epicFinder,
  placeOfStory,
  countDone,
  ALREADY_DONE,
  commandTarget,
  storyArguments,
  wordForTerminal,
  parseStoryFile,
  readActiveClaim,
  readSessionHandoff,
  readPrTracking,
  dependencyDrift,
  decisionOf,
  standingIfReviewed,
  gateInEpic,
  loadStory,
  gateStory
};
