import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  localMinute
} from "./shared.handoff.local-time.mjs";
import {
  explainStanding
} from "./shared.plan.standing.wording.mjs";
import {
  completeHandoff,
  readStatements
} from "./shared.handoff.blocked.mjs";
import {
  readWorkingTree
} from "./shared.git.status.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  chronological,
  count,
  countDone,
  findSection,
  findSections,
  firstFew,
  groupBy,
  isPlaceholder,
  newestReview,
  readActiveClaim,
  readLog,
  readPrTracking,
  readSessionHandoff,
  storyArguments,
  visibleLines,
  withoutMarkers
} from "./shared.base.at-most.mjs";

// src/handoff/draft-sections.ts
var MAX_PROGRESS_ENTRIES = 10;
var MAX_ENTRY_LENGTH = 400;
var MAX_CHANGED_FILES = 30;
var MAX_OPEN_TASKS = 30;
var OPEN_BOX = /^[ \t]*(?:[-*+]|\d+[.)]) +\[[^xX\]]\]\*? +(\S.*)/gm;
var CONSTRAINT_SECTIONS = [
  ["Scope", "**Scope**:"],
  ["Out of Scope", "**Scope**: Out of scope:"],
  ["Non-Goals", "**Scope**: Out of scope:"],
  ["Locked Decisions", "**Technical**:"]
];
var CHANGE_WORDS = [
  [/U|AA|DD/, "in conflict"],
  [/D/, "deleted"],
  [/[?A]/, "new"]
];
var said = (values = []) => values.map(({ text }) => text).filter((text) => !isPlaceholder(text));
var code = (text) => `\`${text.replaceAll("`", "'")}\``;
function planFiles({ epic, story, file }, contract) {
  if (!contract) {
    return [
      `**${file.path}**: step ${story.step} of ${epic.name}, with its acceptance criteria and logs`,
      `**${epic.path}**: the epic's tracker, and the authority on status`
    ];
  }
  const state = story.journal?.exists ? "with its status and logs" : "which the first pass will write";
  const partsByFile = [...groupBy(contract.parts, ({ path }) => path)];
  return [
    `**${file.path}**: the journal of step ${story.step} of ${epic.name}, ${state}`,
    ...partsByFile.map(([path, parts]) => `**${path}**: ${parts.map(({ what }) => what).join("; ")}`)
  ];
}
function entities(gated, contract, branch) {
  const { file } = gated;
  const claim = readActiveClaim(file);
  const url = readPrTracking(file)?.url;
  return [
    ...branch ? [`**${branch}**: the branch that this summary describes. Fetch it and start from there`] : [],
    ...planFiles(gated, contract),
    ...(claim?.worktrees ?? []).map(({ name, path }) => `**${path}**: the worktree of ${name} for this story`),
    ...(claim?.mainTreeTargets ?? []).map((name) => `**${name}**: a repository that the story edits in its main tree`),
    ...url ? [`**${url}**: the story's pull request`] : []
  ];
}
function treeState({ path, branch, changes }) {
  const files = firstFew(changes, MAX_CHANGED_FILES, (change) => {
    const word = CHANGE_WORDS.find(([letters]) => letters.test(change.status))?.[1] ?? "modified";
    return `${code(change.path)} (${word})`;
  });
  const state = changes.length > 0 ? `${count(changes.length, "uncommitted change")}: ${files.join(", ")}` : "clean";
  return `**${path === "." ? "Working tree" : path}**: on ${branch ? code(branch) : "a detached HEAD"} - ${state}`;
}
var placeOf = (file, { line }) => code(`${file.path}:${line}`);
function states({ epic, file, result, standing }, trees) {
  const [claim, review, pullRequest] = [readActiveClaim(file), newestReview(file), readPrTracking(file)];
  const gate = result.pass ? `the next pass is a ${result.pass}` : result.reason && `the gate says ${result.reason}`;
  const claimed = [claim?.claimedBy && `by ${claim.claimedBy}`, claim?.claimedAt && `at ${claim.claimedAt}`];
  const done = countDone(epic);
  return [
    `**${file.path}**: ${[result.status, [result.plan, gate].filter(Boolean).join("; ")].filter(Boolean).join(" - ")}`,
    ...result.tasks ? [`**Tasks**: ${result.tasks.done} of ${result.tasks.total} ticked`] : [],
    ...claim ? [`**Claim**: taken ${claimed.filter(Boolean).join(" ")}${claim.scope ? ` - ${claim.scope}` : ""}`] : [],
    ...review ? [`**Newest review**: ${review.statedVerdict} - ${placeOf(file, review)}`] : [],
    ...standing ? [`**Standing**: ${standing.name} - ${explainStanding(standing)}`] : [],
    ...said(readSessionHandoff(file)?.testsRun).map((text) => `**Tests run**: ${text}`),
    ...pullRequest?.status ? [`**Pull request**: ${pullRequest.status}`] : [],
    ...trees.map(treeState),
    ...result.drift.map((drift) => `**Drift**: ${drift}`),
    `**Progress**: ${done} of ${count(epic.stories.length, "story", "stories")} in the epic DONE`
  ];
}
function completed({ file }) {
  const log = chronological(readLog(file, "Progress Log"));
  const earlier = log.length - MAX_PROGRESS_ENTRIES;
  const describe = (entry) => {
    const words = oneLine(visibleLines(file.document, entry).map(withoutMarkers).join(" "), MAX_ENTRY_LENGTH);
    return words.endsWith("\u2026") ? `${words} (${placeOf(file, entry)})` : words;
  };
  return [
    ...earlier > 0 ? [`The story's Progress Log has ${count(earlier, "earlier entry", "earlier entries")}.`] : [],
    ...log.slice(-MAX_PROGRESS_ENTRIES).map(describe),
    ...said(readSessionHandoff(file)?.whatChanged).map((text) => `Changed: ${text}`)
  ];
}
function openFindings({ file, story }) {
  const review = newestReview(file);
  if (!review || review.verdict === "approve") return [];
  const label = story.status === "IN REVIEW" ? "Finding that the next review must check" : "Open finding";
  const findings = said(review.keyFindings);
  return (findings.length > 0 ? findings : [`see ${placeOf(file, review)}`]).map((text) => `${label}: ${text}`);
}
function openTasks(contract) {
  const tasks = [...(contract?.parts[0]?.text ?? "").matchAll(OPEN_BOX)];
  return firstFew(tasks, MAX_OPEN_TASKS, ([, text = ""]) => `Open task: ${oneLine(text, MAX_ENTRY_LENGTH)}`);
}
function pending(gated, contract) {
  if (gated.story.status === "DONE") return [];
  const remaining = said(readSessionHandoff(gated.file)?.remainingWork).map((text) => `Remaining: ${text}`);
  const open = [...openFindings(gated), ...remaining, ...openTasks(contract)];
  return open.length === 0 && gated.story.status === "TODO" ? ["The whole story: work on it has not begun."] : open;
}
function nextSteps(gated) {
  const { file, story, result } = gated;
  if (gated.next.kind === "close-epic") return [`Every story is DONE. Close the epic with ${code(result.nextAction)}.`];
  if (story.status === "DONE") return [result.nextAction];
  if (gated.next.kind === "accept") {
    return [`The story is approved. Open a pull request, or accept it with ${code(result.nextAction)}.`];
  }
  if (result.pass === "review" && result.standing === "changed-since") {
    const accept = code(`epicycle done ${storyArguments(gated.next.story)}`);
    return [
      `The work has changed since it was approved. Have it reviewed again with ${code(result.nextAction)}.`,
      `If you have checked those changes yourself, open a pull request, or run ${accept}.`
    ];
  }
  if (result.pass === "review" && result.standing === "log-only") {
    const accept = code(`epicycle done ${storyArguments(gated.next.story)}`);
    return [
      `The newest review approves. If the work has not changed since, open a pull request, or run ${accept}.`,
      `Otherwise have it reviewed again with ${code(result.nextAction)}.`
    ];
  }
  const closesFindings = result.pass === "resume" && openFindings(gated).length > 0;
  return [
    ...closesFindings ? ["Close the open findings, and record how each was closed."] : [],
    ...said(readSessionHandoff(file)?.nextStep).map((text) => `From the last session: ${text}`),
    result.decision === "eligible" ? `To have agents continue, run ${code(result.nextAction)}.` : result.nextAction
  ];
}
function constraints({ story, file }, contract) {
  const scopes = findSections(file, "Scope");
  const isInScope = (line) => scopes.some(({ start, end }) => start <= line && line < end);
  const stated = CONSTRAINT_SECTIONS.flatMap(
    ([title, label]) => findSections(file, title).filter(({ line }) => !isInScope(line)).flatMap((section) => readStatements(file.document, section)).filter(({ text }) => !isPlaceholder(text)).map(({ group, text }) => `${label} ${group ? `${group}: ` : ""}${text}`)
  );
  const contractFiles = [...new Set(contract?.parts.map(({ path }) => code(path)))].join(", ");
  const scope = contract ? `The contract is in ${contractFiles || code(story.spec)}. Tick only this story's boxes there. Any other change is a matter for planning.` : `The Acceptance section of ${code(file.path)} is the contract. Changing it is a matter for planning.`;
  return [
    `**Scope**: ${scope}`,
    ...stated,
    ...story.depends.map(({ text }) => `**Dependencies**: Step ${story.step} builds on step ${text}.`)
  ];
}

// src/handoff/working-trees.ts
import { resolve } from "node:path";
async function readTreeStatuses(root, paths) {
  const pathsByFolder = new Map(paths.map((path) => [resolve(root, path), path]));
  const statuses = [];
  for (const [folder, path] of pathsByFolder) {
    const status = await readWorkingTree(folder).catch(() => void 0);
    if (status) statuses.push({ path, ...status });
  }
  return statuses;
}

// src/handoff/draft.ts
var inline = (text) => redactSecrets(text).replace(/\s+/g, " ").trim();
function list(items, marker = () => "-") {
  return items.map((item, index) => `${marker(index)} ${inline(item)}`).join("\n") || "- None.";
}
async function draftSummary(gated, options) {
  const { now, trees = [], branch, previous } = options;
  const { epic, story, file } = gated;
  const contract = await story.contract?.();
  const sources = contract ? "the plan and the story's journal" : "the tracker and the story";
  const title = story.deliverable || file.title || story.slug;
  const purpose = findSection(file, "Purpose");
  const goal = purpose && readStatements(file.document, purpose)[0]?.text || title;
  const text = [
    `# Context Summary: ${inline(`${title} (${epic.name} ${story.step})`)}`,
    `**Date**: ${localMinute(now)}
**Session Goal**: ${inline(goal)}`,
    `## Entities
${list(entities(gated, contract, branch))}`,
    `## States
${list(states(gated, trees))}`,
    `## Actions
### Completed
${list(completed(gated))}`,
    `### Pending
${list(pending(gated, contract))}`,
    `### Recommended Next Steps
${list(nextSteps(gated), (index) => `${index + 1}.`)}`,
    `## Constraints
${list(constraints(gated, contract))}`,
    `## Additional Notes
Drafted with no model, from ${sources}. ${trees.length > 0 ? "" : "Git's status was not available, so uncommitted work is not listed."}`
  ];
  return completeHandoff(text.join("\n\n"), previous);
}
async function draftInCheckout(root, gated, previous) {
  const claim = readActiveClaim(gated.file);
  const trees = await readTreeStatuses(root, [
    ".",
    ...(claim?.worktrees ?? []).map(({ path }) => path),
    ...(claim?.mainTreeTargets ?? []).map((name) => `projects/${name}`)
  ]);
  return draftSummary(gated, { now: /* @__PURE__ */ new Date(), trees, previous });
}

export {
  draftSummary,
  draftInCheckout
};
