import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  localMinute
} from "./chunk-KFQZCYI7.mjs";
import {
  approvesWithEvidence,
  chronological,
  findSection,
  findSections,
  isPlaceholder,
  newestReview,
  readActiveClaim,
  readLog,
  readPrTracking,
  readSessionHandoff,
  storyArguments
} from "./chunk-MO64K5UY.mjs";
import {
  completeHandoff,
  readStatements
} from "./chunk-6MOZSI47.mjs";
import {
  oneLine
} from "./chunk-PAL2LSO6.mjs";
import {
  visibleLines
} from "./chunk-W63VXXFG.mjs";
import {
  redactSecrets
} from "./chunk-OODNCJNU.mjs";
import {
  withoutMarkers
} from "./chunk-ZRHB6BDG.mjs";
import {
  count
} from "./chunk-6EPU66XF.mjs";

// src/handoff/draft-sections.ts
var MAX_PROGRESS_ENTRIES = 10;
var MAX_ENTRY_LENGTH = 400;
var MAX_CHANGED_FILES = 30;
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
function entities({ tracker, row, story }) {
  const claim = readActiveClaim(story);
  const url = readPrTracking(story)?.url;
  return [
    `**${story.path}**: step ${row.step} of ${tracker.epic}, with its acceptance criteria and logs`,
    `**${tracker.path}**: the epic's tracker, and the authority on status`,
    ...(claim?.worktrees ?? []).map(({ name, path }) => `**${path}**: the worktree of ${name} for this story`),
    ...(claim?.mainTreeTargets ?? []).map((name) => `**${name}**: a repository that the story edits in its main tree`),
    ...url ? [`**${url}**: the story's pull request`] : []
  ];
}
function treeState({ path, branch, changes }) {
  const files = changes.slice(0, MAX_CHANGED_FILES).map((change) => {
    const word = CHANGE_WORDS.find(([letters]) => letters.test(change.status))?.[1] ?? "modified";
    return `${code(change.path)} (${word})`;
  });
  if (changes.length > files.length) files.push(`and ${changes.length - files.length} more`);
  const state = changes.length > 0 ? `${count(changes.length, "uncommitted change")}: ${files.join(", ")}` : "clean";
  return `**${path === "." ? "Working tree" : path}**: on ${branch ? code(branch) : "a detached HEAD"} - ${state}`;
}
var placeOf = (story, { line }) => code(`${story.path}:${line}`);
function states({ tracker, story, result }, trees) {
  const [claim, review, pullRequest] = [readActiveClaim(story), newestReview(story), readPrTracking(story)];
  const gate = result.pass ? `the next pass is a ${result.pass}` : result.reason && `the gate says ${result.reason}`;
  const claimed = [claim?.claimedBy && `by ${claim.claimedBy}`, claim?.claimedAt && `at ${claim.claimedAt}`];
  const done = tracker.rows.filter(({ status }) => status === "DONE").length;
  return [
    `**${story.path}**: ${[result.status, [result.plan, gate].filter(Boolean).join("; ")].filter(Boolean).join(" - ")}`,
    ...claim ? [`**Claim**: taken ${claimed.filter(Boolean).join(" ")}${claim.scope ? ` - ${claim.scope}` : ""}`] : [],
    ...review ? [`**Newest review**: ${review.statedVerdict} - ${placeOf(story, review)}`] : [],
    ...said(readSessionHandoff(story)?.testsRun).map((text) => `**Tests run**: ${text}`),
    ...pullRequest?.status ? [`**Pull request**: ${pullRequest.status}`] : [],
    ...trees.map(treeState),
    ...result.drift.map((drift) => `**Drift**: ${drift}`),
    `**Progress**: ${done} of ${count(tracker.rows.length, "story", "stories")} in the epic DONE`
  ];
}
function completed({ story }) {
  const log = chronological(readLog(story, "Progress Log"));
  const earlier = log.length - MAX_PROGRESS_ENTRIES;
  const describe = (entry) => {
    const words = oneLine(visibleLines(story.document, entry).map(withoutMarkers).join(" "), MAX_ENTRY_LENGTH);
    return words.endsWith("\u2026") ? `${words} (${placeOf(story, entry)})` : words;
  };
  return [
    ...earlier > 0 ? [`The story's Progress Log has ${count(earlier, "earlier entry", "earlier entries")}.`] : [],
    ...log.slice(-MAX_PROGRESS_ENTRIES).map(describe),
    ...said(readSessionHandoff(story)?.whatChanged).map((text) => `Changed: ${text}`)
  ];
}
function openFindings({ story, row }) {
  const review = newestReview(story);
  if (!review || review.verdict === "approve") return [];
  const label = row.status === "IN REVIEW" ? "Finding that the next review must check" : "Open finding";
  const findings = said(review.keyFindings);
  return (findings.length > 0 ? findings : [`see ${placeOf(story, review)}`]).map((text) => `${label}: ${text}`);
}
function pending(gated) {
  if (gated.row.status === "DONE") return [];
  const remaining = said(readSessionHandoff(gated.story)?.remainingWork).map((text) => `Remaining: ${text}`);
  const open = [...openFindings(gated), ...remaining];
  return open.length === 0 && gated.row.status === "TODO" ? ["The whole story: work on it has not begun."] : open;
}
function nextSteps(gated) {
  const { story, row, result } = gated;
  if (row.status === "DONE") return [result.nextAction];
  if (result.pass === "review" && approvesWithEvidence(newestReview(story))) {
    const accept = code(`epicycle done ${storyArguments(gated.tracker, row)}`);
    return [
      `The newest review approves. If the work has not changed since, open a pull request, or run ${accept}.`,
      `Otherwise have it reviewed again with ${code(result.nextAction)}.`
    ];
  }
  const closesFindings = result.pass === "resume" && openFindings(gated).length > 0;
  return [
    ...closesFindings ? ["Close the open findings, and record how each was closed."] : [],
    ...said(readSessionHandoff(story)?.nextStep).map((text) => `From the last session: ${text}`),
    result.decision === "eligible" ? `To have agents continue, run ${code(result.nextAction)}.` : result.nextAction
  ];
}
function constraints({ row, story }) {
  const scopes = findSections(story, "Scope");
  const isInScope = (line) => scopes.some(({ start, end }) => start <= line && line < end);
  const stated = CONSTRAINT_SECTIONS.flatMap(
    ([title, label]) => findSections(story, title).filter(({ line }) => !isInScope(line)).flatMap((section) => readStatements(story.document, section)).filter(({ text }) => !isPlaceholder(text)).map(({ group, text }) => `${label} ${group ? `${group}: ` : ""}${text}`)
  );
  return [
    `**Scope**: The Acceptance section of ${code(story.path)} is the contract. Changing it is a matter for planning.`,
    ...stated,
    ...row.depends.map(({ text }) => `**Dependencies**: Step ${row.step} builds on step ${text}.`)
  ];
}

// src/handoff/draft.ts
var inline = (text) => redactSecrets(text).replace(/\s+/g, " ").trim();
function list(items, marker = () => "-") {
  return items.map((item, index) => `${marker(index)} ${inline(item)}`).join("\n") || "- None.";
}
function draftSummary(gated, { now, trees = [], previous }) {
  const { tracker, row, story } = gated;
  const title = row.deliverable || story.title || row.slug;
  const purpose = findSection(story, "Purpose");
  const goal = purpose && readStatements(story.document, purpose)[0]?.text || title;
  const text = [
    `# Context Summary: ${inline(`${title} (${tracker.epic} ${row.step})`)}`,
    `**Date**: ${localMinute(now)}
**Session Goal**: ${inline(goal)}`,
    `## Entities
${list(entities(gated))}`,
    `## States
${list(states(gated, trees))}`,
    `## Actions
### Completed
${list(completed(gated))}`,
    `### Pending
${list(pending(gated))}`,
    `### Recommended Next Steps
${list(nextSteps(gated), (index) => `${index + 1}.`)}`,
    `## Constraints
${list(constraints(gated))}`,
    `## Additional Notes
Drafted with no model, from the tracker and the story. ${trees.length > 0 ? "" : "Git's status was not available, so uncommitted work is not listed."}`
  ];
  return completeHandoff(text.join("\n\n"), previous);
}

export {
  draftSummary
};
