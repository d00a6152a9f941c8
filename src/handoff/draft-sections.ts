// Each function gives the bullets of one section of a drafted summary.

import { oneLine } from '../base/one-line.js';
import { count, firstFew } from '../base/text.js';
import { visibleLines } from '../markdown/document.js';
import type { TextAt } from '../markdown/field-values.js';
import { withoutMarkers } from '../markdown/fields.js';
import { storyArguments } from '../plan/gate/decide.js';
import type { GatedStory } from '../plan/gate/gate.js';
import { approvesWithEvidence, type LogEntry, newestReview, readLog } from '../plan/logs/entries.js';
import { chronological } from '../plan/logs/timestamps.js';
import { readActiveClaim, readPrTracking, readSessionHandoff } from '../plan/story-file/runtime-sections.js';
import { findSections, isPlaceholder } from '../plan/story-file/sections.js';
import type { StoryFile } from '../plan/story-file/story-file.js';
import { readStatements } from './statements.js';
import type { TreeStatus } from './working-trees.js';

const MAX_PROGRESS_ENTRIES = 10;
const MAX_ENTRY_LENGTH = 400;
const MAX_CHANGED_FILES = 30;

const CONSTRAINT_SECTIONS = [
  ['Scope', '**Scope**:'],
  ['Out of Scope', '**Scope**: Out of scope:'],
  ['Non-Goals', '**Scope**: Out of scope:'],
  ['Locked Decisions', '**Technical**:'],
] as const;

const CHANGE_WORDS: readonly [RegExp, string][] = [
  [/U|AA|DD/, 'in conflict'],
  [/D/, 'deleted'],
  [/[?A]/, 'new'],
];

const said = (values: readonly TextAt[] = []): string[] =>
  values.map(({ text }) => text).filter((text) => !isPlaceholder(text));

const code = (text: string): string => `\`${text.replaceAll('`', "'")}\``;

export function entities({ tracker, row, story }: GatedStory): string[] {
  const claim = readActiveClaim(story);
  const url = readPrTracking(story)?.url;
  return [
    `**${story.path}**: step ${row.step} of ${tracker.epic}, with its acceptance criteria and logs`,
    `**${tracker.path}**: the epic's tracker, and the authority on status`,
    ...(claim?.worktrees ?? []).map(({ name, path }) => `**${path}**: the worktree of ${name} for this story`),
    ...(claim?.mainTreeTargets ?? []).map((name) => `**${name}**: a repository that the story edits in its main tree`),
    ...(url ? [`**${url}**: the story's pull request`] : []),
  ];
}

function treeState({ path, branch, changes }: TreeStatus): string {
  const files = firstFew(changes, MAX_CHANGED_FILES, (change) => {
    const word = CHANGE_WORDS.find(([letters]) => letters.test(change.status))?.[1] ?? 'modified';
    return `${code(change.path)} (${word})`;
  });
  const state = changes.length > 0 ? `${count(changes.length, 'uncommitted change')}: ${files.join(', ')}` : 'clean';
  return `**${path === '.' ? 'Working tree' : path}**: on ${branch ? code(branch) : 'a detached HEAD'} - ${state}`;
}

const placeOf = (story: StoryFile, { line }: { line: number }): string => code(`${story.path}:${line}`);

export function states({ tracker, story, result }: GatedStory, trees: readonly TreeStatus[]): string[] {
  const [claim, review, pullRequest] = [readActiveClaim(story), newestReview(story), readPrTracking(story)];
  const gate = result.pass ? `the next pass is a ${result.pass}` : result.reason && `the gate says ${result.reason}`;
  const claimed = [claim?.claimedBy && `by ${claim.claimedBy}`, claim?.claimedAt && `at ${claim.claimedAt}`];
  const done = tracker.rows.filter(({ status }) => status === 'DONE').length;
  return [
    `**${story.path}**: ${[result.status, [result.plan, gate].filter(Boolean).join('; ')].filter(Boolean).join(' - ')}`,
    ...(claim
      ? [`**Claim**: taken ${claimed.filter(Boolean).join(' ')}${claim.scope ? ` - ${claim.scope}` : ''}`]
      : []),
    ...(review ? [`**Newest review**: ${review.statedVerdict} - ${placeOf(story, review)}`] : []),
    ...said(readSessionHandoff(story)?.testsRun).map((text) => `**Tests run**: ${text}`),
    ...(pullRequest?.status ? [`**Pull request**: ${pullRequest.status}`] : []),
    ...trees.map(treeState),
    ...result.drift.map((drift) => `**Drift**: ${drift}`),
    `**Progress**: ${done} of ${count(tracker.rows.length, 'story', 'stories')} in the epic DONE`,
  ];
}

export function completed({ story }: GatedStory): string[] {
  const log = chronological(readLog(story, 'Progress Log'));
  const earlier = log.length - MAX_PROGRESS_ENTRIES;
  const describe = (entry: LogEntry): string => {
    const words = oneLine(visibleLines(story.document, entry).map(withoutMarkers).join(' '), MAX_ENTRY_LENGTH);
    return words.endsWith('…') ? `${words} (${placeOf(story, entry)})` : words;
  };
  return [
    ...(earlier > 0 ? [`The story's Progress Log has ${count(earlier, 'earlier entry', 'earlier entries')}.`] : []),
    ...log.slice(-MAX_PROGRESS_ENTRIES).map(describe),
    ...said(readSessionHandoff(story)?.whatChanged).map((text) => `Changed: ${text}`),
  ];
}

/** Only a later review closes a finding: that a pass says it has fixed one is a claim. */
function openFindings({ story, row }: GatedStory): string[] {
  const review = newestReview(story);
  if (!review || review.verdict === 'approve') return [];
  const label = row.status === 'IN REVIEW' ? 'Finding that the next review must check' : 'Open finding';
  const findings = said(review.keyFindings);
  return (findings.length > 0 ? findings : [`see ${placeOf(story, review)}`]).map((text) => `${label}: ${text}`);
}

export function pending(gated: GatedStory): string[] {
  if (gated.row.status === 'DONE') return [];
  const remaining = said(readSessionHandoff(gated.story)?.remainingWork).map((text) => `Remaining: ${text}`);
  const open = [...openFindings(gated), ...remaining];
  return open.length === 0 && gated.row.status === 'TODO' ? ['The whole story: work on it has not begun.'] : open;
}

export function nextSteps(gated: GatedStory): string[] {
  const { story, row, result } = gated;
  if (row.status === 'DONE') return [result.nextAction];
  if (result.pass === 'review' && approvesWithEvidence(newestReview(story))) {
    const accept = code(`epicycle done ${storyArguments(gated.tracker, row)}`);
    return [
      `The newest review approves. If the work has not changed since, open a pull request, or run ${accept}.`,
      `Otherwise have it reviewed again with ${code(result.nextAction)}.`,
    ];
  }
  const closesFindings = result.pass === 'resume' && openFindings(gated).length > 0;
  return [
    ...(closesFindings ? ['Close the open findings, and record how each was closed.'] : []),
    ...said(readSessionHandoff(story)?.nextStep).map((text) => `From the last session: ${text}`),
    result.decision === 'eligible' ? `To have agents continue, run ${code(result.nextAction)}.` : result.nextAction,
  ];
}

/** No status is named here: constraints are inherited word for word, long after a status has changed. */
export function constraints({ row, story }: GatedStory): string[] {
  const scopes = findSections(story, 'Scope');
  const isInScope = (line: number): boolean => scopes.some(({ start, end }) => start <= line && line < end);
  const stated = CONSTRAINT_SECTIONS.flatMap(([title, label]) =>
    findSections(story, title)
      // A sub-section of Scope is read with Scope.
      .filter(({ line }) => !isInScope(line))
      .flatMap((section) => readStatements(story.document, section))
      .filter(({ text }) => !isPlaceholder(text))
      .map(({ group, text }) => `${label} ${group ? `${group}: ` : ''}${text}`),
  );
  return [
    `**Scope**: The Acceptance section of ${code(story.path)} is the contract. Changing it is a matter for planning.`,
    ...stated,
    ...row.depends.map(({ text }) => `**Dependencies**: Step ${row.step} builds on step ${text}.`),
  ];
}
