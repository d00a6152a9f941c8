import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  REMEDIES,
  REMEDY_FOR_REASON,
  raisedLimit
} from "./shared.engine.report.raised-limit.mjs";
import {
  readSettings
} from "./shared.engine.oversteps.settings.mjs";
import {
  AGENT_FLAGS,
  flagWords,
  terminalRemedies
} from "./shared.engine.report.terminal-commands.mjs";
import {
  code
} from "./shared.markdown.writing.mjs";
import {
  planPrintsOf
} from "./shared.engine.records.plan-prints.mjs";
import {
  checkPlan,
  formatOf
} from "./shared.layouts.planning.mjs";
import {
  isDamage
} from "./shared.engine.records.logged-runs.mjs";
import {
  markValue
} from "./shared.engine.records.evidence.mjs";
import {
  contractWords
} from "./shared.plan.contract-words.mjs";
import {
  linesExcept,
  wordingOf
} from "./shared.layouts.journalled.format.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  decisionsIn,
  filesBelow,
  formatPlace,
  hasApprovedPlan,
  isPlanFile,
  loadStoryFile,
  parseMarkdown,
  parseStoryFile,
  printOf,
  problemOfError,
  readLog,
  readPlanReview,
  readText,
  shellQuote
} from "./shared.base.at-most.mjs";
import {
  ignoreFileFault,
  isFileFault
} from "./shared.base.errors.mjs";

// src/loops/planning/report/problems.ts
function describeProblem({ code: code2, message, fix = "", file, line = 1 }) {
  return `${formatPlace({ file, line })}: ${code2}: ${message}. ${fix}`.trimEnd();
}

// src/loops/planning/kept-idea.ts
import { posix } from "node:path";
function ideaPath({ folder }) {
  return posix.join(folder, "idea.txt");
}
async function readKeptIdea(files, target) {
  const text = await readText(files, ideaPath(target)).catch(ignoreFileFault);
  return text?.replaceAll(/\r\n?/g, "\n").trim() || void 0;
}
function holdsIdea(kept, idea) {
  const words = (text) => ` ${redactSecrets(text).replace(/\s+/g, " ").trim()} `;
  return words(kept).includes(words(idea));
}
async function keepIdeaEdits(files, target, idea) {
  const path = ideaPath(target);
  const kept = (await readText(files, path))?.trim() ?? "";
  if (holdsIdea(kept, idea)) return [];
  const text = [kept, redactSecrets(idea)].filter(Boolean).join("\n\n---\n\n");
  return [{ path, bytes: Buffer.from(`${text}
`) }];
}

// src/loops/planning/judging/plan-facts.ts
function approvalOf(loaded) {
  const review = readPlanReview(loaded.file);
  const opensGate = hasApprovedPlan(loaded, review);
  const logApproves = review.approval !== void 0 && !review.openFinding && !review.laterEdit;
  return {
    isApproved: loaded.story.journal ? logApproves : opensGate,
    opensGate,
    hasOpenFinding: review.openFinding !== void 0
  };
}
async function storyPlan(files, format, epic, story) {
  const loaded = await loadStoryFile(files, epic, story).catch(ignoreFileFault);
  const file = loaded ?? parseStoryFile("", story.path ?? epic.path);
  const contract = await story.contract?.().catch(ignoreFileFault);
  const { text, ownText } = planPrintsOf(format, story, file, contract);
  const reviews = readLog(file, "Plan Review Log");
  const approval = approvalOf({ epic, story, file });
  return {
    epic,
    story,
    file,
    contract,
    reviews,
    text,
    ownText,
    state: markValue(JSON.stringify([text, story.plan, approval.opensGate, decisionsIn(reviews).map(printOf)])),
    ...approval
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
    idea: format.newEpic ? await readKeptIdea(files, place) : void 0,
    documents: await readDocuments(files, format, place, stories),
    neighbours: await readNeighbours(plans, place),
    settings: await readSettings(files, config),
    problems: epic ? await checkPlan(plans, epic) : [missingEpic(target, fault)]
  };
}
function isOpen({ story }) {
  return story.status !== "DONE";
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
function planActionOf({ target, only }, { facts }, stop) {
  const named = facts.stories.find(({ story }) => story.step === only);
  const needsAnswer = stop.question !== void 0 && !isDamage(stop.reason);
  return {
    kind: needsAnswer ? "answer" : KIND_FOR_REASON[stop.reason] ?? "continue",
    story: {
      epic: target.name,
      story: only ?? "",
      slug: named?.story.slug ?? "",
      storyPath: named?.file.path ?? "",
      trackerPath: facts.path
    },
    fix: stop.fix ?? null,
    undo: stop.undo,
    resetsAt: stop.resetsAt
  };
}
function isPlanActionKind(kind) {
  return Object.hasOwn(WORDINGS, kind);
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
  const wasWritten = history.some((pass) => pass.pass !== "plan-review" && pass.progressed && survives(pass));
  return {
    ...given,
    "accept-changes": keepsOversteps,
    idea: wasWritten && facts.stories.length > 0 ? void 0 : given.idea,
    note: wasWritten ? void 0 : given.note,
    answer: wasWritten || history.some(({ completed }) => completed) ? void 0 : given.answer
  };
}
function buildCommand({ target, settings, rerunArguments = [], buildArguments = [] }) {
  const agents = Object.fromEntries(AGENT_FLAGS.map((flag) => [flag, settings.given[flag]]));
  const words = [target.name, ...rerunArguments, ...buildArguments].map(shellQuote);
  return ["epicycle run", ...words, ...flagWords(agents)].join(" ");
}
function terminalSurface(parts, state, stop, needsCommit) {
  const { target, only, settings, rerunArguments = [] } = parts;
  const where = rerunArguments.map(shellQuote);
  const rerun = (inputs2) => {
    const subject = [target.name, ...only === void 0 ? [] : [only]].map(shellQuote);
    const cycles = inputs2["max-cycles"] === void 0 ? [] : [`MAX_CYCLES=${inputs2["max-cycles"]}`];
    return ["epicycle plan", ...subject, ...cycles, ...where, ...ideaWords(inputs2), ...flagWords(inputs2)].join(" ");
  };
  const inputs = inputsStillNeeded(settings.given, state, false);
  const finishedWork = state.history.some(({ pass, completed }) => completed && pass !== "plan-review");
  const raised = raisedLimit(stop, settings, finishedWork);
  return {
    ...terminalRemedies(rerun, inputs, stop.question ?? "", rerunArguments, raised),
    acceptChanges: code(rerun(inputsStillNeeded(settings.given, state, true))),
    build: code(buildCommand(parts)),
    note: "`--note`",
    needsCommit
  };
}

export {
  planActionOf,
  isPlanActionKind,
  wordPlanAction,
  terminalSurface,
  ideaPath,
  holdsIdea,
  keepIdeaEdits,
  approvalOf,
  readPlanFacts,
  isOpen,
  describeProblem
};
