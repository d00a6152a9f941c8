import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  explainStanding,
  missingEvidence,
  runEnding
} from "./shared.plan.standing.wording.mjs";
import {
  headerEdits
} from "./shared.plan.gate.header-edits.mjs";
import {
  approvesWithEvidence,
  commandTarget,
  count,
  epicFinder,
  fold,
  formatPlace,
  gateInEpic,
  loadStory,
  newestReview,
  placeOfStory,
  quoteVerdict,
  resolveDependencies,
  standingIfReviewed,
  withEdits,
  wordForTerminal
} from "./shared.base.at-most.mjs";
import {
  EpicycleError,
  isFileFault
} from "./shared.base.errors.mjs";

// src/plan/gate/done-refusals.ts
function getApproval({ epic, story }) {
  const target = commandTarget(epic, story);
  const converge = wordForTerminal({ kind: "converge", story: target });
  const done = wordForTerminal({ kind: "accept", story: target });
  return `Run \`${converge}\` to get an approving review, or accept the story anyway with \`${done} --force\`.`;
}
function refuse(loaded, { code, problem, place }, fix = getApproval(loaded)) {
  return new EpicycleError({ code, exitCode: 1, message: `step ${loaded.story.step} ${problem}`, fix, ...place });
}
function statusRefusal(loaded) {
  const { epic, story } = loaded;
  const place = placeOfStory(epic, story);
  if (story.status === "DONE") {
    return refuse(loaded, { code: "ALREADY_DONE", problem: "is already DONE", place }, "There is nothing to do.");
  }
  const status = story.status ?? JSON.stringify(story.written.status);
  return refuse(loaded, { code: "NOT_IN_REVIEW", problem: `is ${status}, not IN REVIEW or IN PR`, place });
}
function objectionToReview(file, review) {
  if (!review)
    return { code: "REVIEW_NOT_APPROVED", problem: "has no decision in its Review Log", place: { file: file.path } };
  if (approvesWithEvidence(review)) return void 0;
  const place = { file: file.path, line: review.line };
  if (review.verdict === "approve") {
    const problem2 = `is approved by a review that lacks \`${missingEvidence(review)}\``;
    return { code: "NO_RISK_EVIDENCE", problem: problem2, place };
  }
  const problem = `is not approved: its newest review says ${JSON.stringify(quoteVerdict(file, review))}`;
  return { code: "REVIEW_NOT_APPROVED", problem, place };
}
function standingRefusal(loaded, standing) {
  const { epic, story, file } = loaded;
  const { basis, run, review, tamperedBy } = standing;
  const inLog = objectionToReview(file, basis === "log" ? review : newestReview(file));
  if (inLog && basis === "log") return refuse(loaded, inLog);
  const runId = basis === "tampered" ? tamperedBy : run?.id;
  const canBeShown = runId !== void 0 && standing.onRecord?.includes(runId);
  const whereToRead = canBeShown ? `\`epicycle runs show ${runId}\` tells what happened. ` : "";
  const fix = whereToRead + getApproval(loaded);
  if (inLog && run) return refuse(loaded, { ...inLog, problem: `${inLog.problem}, and ${runEnding(run)}` }, fix);
  const problem = `is not approved: ${explainStanding(standing)}`;
  return refuse(loaded, { code: "RUN_NOT_APPROVED", problem, place: placeOfStory(epic, story) }, fix);
}
function verifyRefusal(loaded, standing, failure) {
  const problem = `fails verify (${failure.what}): ${explainStanding(standing)}`;
  const output = failure.lastLines.map((line) => `  ${line}`);
  const fix = [...output, `Repair or undo those changes. ${getApproval(loaded)}`].join("\n");
  return refuse(loaded, { code: "VERIFY_FAILED", problem, place: placeOfStory(loaded.epic, loaded.story) }, fix);
}

// src/plan/gate/done.ts
function refusalOf(loaded, standing) {
  if (!standing) return statusRefusal(loaded);
  return standing.name === "not-approved" ? standingRefusal(loaded, standing) : void 0;
}
function warningsOf({ story }, standing) {
  if (!standing || standing.name === "approved") return [];
  const word = standing.name === "not-approved" ? "by force" : `as ${standing.name}`;
  return [`step ${story.step} is accepted ${word}: ${explainStanding(standing)}`];
}
function openTaskWarnings({ epic, story }) {
  const open = story.tasks ? story.tasks.total - story.tasks.done : 0;
  if (open === 0) return [];
  const place = formatPlace(placeOfStory(epic, story));
  return [`step ${story.step} has ${count(open, "box", "boxes")} that nobody ticked (${place})`];
}
async function statusEditsOf({ epic, story, file }, status) {
  const inEpic = epic.statusEdits(story, status);
  return story.journal ? inEpic : [...headerEdits(file, status), ...inEpic];
}
function dependsOn(epic, story, home, finished) {
  const others = /* @__PURE__ */ new Map();
  for (const { epic: name } of story.depends) {
    if (name && fold(name) === fold(home.name)) others.set(name, home);
  }
  return resolveDependencies(epic, story, others).some(({ stories }) => stories.includes(finished));
}
async function nowReady(after, accepted) {
  const { epics } = await after.loadAll();
  const home = epics.find(({ name }) => name === accepted.epic.name);
  const finished = home?.stories.find(({ line, step }) => line === accepted.story.line && step === accepted.story.step);
  if (!home || !finished) return [];
  const find = epicFinder(after, epics);
  const ready = [];
  for (const epic of epics) {
    const waiting = epic.stories.filter((story) => story.status === "TODO" && dependsOn(epic, story, home, finished));
    for (const story of waiting) {
      try {
        const { result } = await gateInEpic(after, epic, story, { find });
        if (result.decision === "eligible") ready.push(result);
      } catch (error) {
        if (!isFileFault(error)) throw error;
      }
    }
  }
  return ready;
}
async function planDoneEdits(plans, request) {
  const loaded = await loadStory(plans, request);
  const standing = await standingIfReviewed(loaded, request.runs);
  const refusal = request.force ? void 0 : refusalOf(loaded, standing);
  if (refusal) return { ...loaded, standing, refusal, warnings: [], edits: [] };
  const edits = await statusEditsOf(loaded, "DONE");
  const warnings = [...warningsOf(loaded, standing), ...openTaskWarnings(loaded)];
  return { ...loaded, standing, refusal, warnings, edits };
}
async function planDone(plans, request) {
  const plan = await planDoneEdits(plans, request);
  const becomesDone = !plan.refusal && plan.story.status !== "DONE";
  if (!becomesDone) return { ...plan, ready: [] };
  const after = plans.over(withEdits(plans.files, plan.edits));
  return { ...plan, ready: await nowReady(after, plan) };
}

export {
  verifyRefusal,
  statusEditsOf,
  planDoneEdits,
  planDone
};
