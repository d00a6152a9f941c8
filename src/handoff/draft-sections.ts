// Each function gives the bullets of one section of a drafted summary.

import { groupBy } from '../base/group-by.js';
import { oneLine } from '../base/one-line.js';
import { count, firstFew } from '../base/text.js';
import { visibleLines } from '../markdown/document.js';
import type { TextAt } from '../markdown/field-values.js';
import { withoutMarkers } from '../markdown/fields.js';
import type { Contract } from '../plan/contract.js';
import { countDone } from '../plan/epic.js';
import type { GatedStory } from '../plan/gate/gate.js';
import { storyArguments } from '../plan/gate/next-action.js';
import { type LogEntry, newestReview, readLog } from '../plan/logs/entries.js';
import { chronological } from '../plan/logs/timestamps.js';
import { explainStanding } from '../plan/standing/wording.js';
import { readActiveClaim, readPrTracking, readSessionHandoff } from '../plan/story-file/runtime-sections.js';
import { findSections, isPlaceholder } from '../plan/story-file/sections.js';
import type { StoryFile } from '../plan/story-file/story-file.js';
import { readStatements } from './statements.js';
import type { TreeStatus } from './working-trees.js';

const MAX_PROGRESS_ENTRIES = 10;
const MAX_ENTRY_LENGTH = 400;
const MAX_CHANGED_FILES = 30;
const MAX_OPEN_TASKS = 30;

const OPEN_BOX = /^[ \t]*(?:[-*+]|\d+[.)]) +\[[^xX\]]\]\*? +(\S.*)/gm;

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

/** An entity is known by its name, so a file that holds several parts of the contract is listed once. */
function planFiles({ epic, story, file }: GatedStory, contract: Contract | undefined): string[] {
  if (!contract) {
    return [
      `**${file.path}**: step ${story.step} of ${epic.name}, with its acceptance criteria and logs`,
      `**${epic.path}**: the epic's tracker, and the authority on status`,
    ];
  }

  const state = story.journal?.exists ? 'with its status and logs' : 'which the first pass will write';
  const partsByFile = [...groupBy(contract.parts, ({ path }) => path)];
  return [
    `**${file.path}**: the journal of step ${story.step} of ${epic.name}, ${state}`,
    ...partsByFile.map(([path, parts]) => `**${path}**: ${parts.map(({ what }) => what).join('; ')}`),
  ];
}

export function entities(gated: GatedStory, contract: Contract | undefined, branch: string | undefined): string[] {
  const { file } = gated;
  const claim = readActiveClaim(file);
  const url = readPrTracking(file)?.url;
  return [
    ...(branch ? [`**${branch}**: the branch that this summary describes. Fetch it and start from there`] : []),
    ...planFiles(gated, contract),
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

const placeOf = (file: StoryFile, { line }: { line: number }): string => code(`${file.path}:${line}`);

export function states({ epic, file, result, standing }: GatedStory, trees: readonly TreeStatus[]): string[] {
  const [claim, review, pullRequest] = [readActiveClaim(file), newestReview(file), readPrTracking(file)];
  const gate = result.pass ? `the next pass is a ${result.pass}` : result.reason && `the gate says ${result.reason}`;
  const claimed = [claim?.claimedBy && `by ${claim.claimedBy}`, claim?.claimedAt && `at ${claim.claimedAt}`];
  const done = countDone(epic);
  return [
    `**${file.path}**: ${[result.status, [result.plan, gate].filter(Boolean).join('; ')].filter(Boolean).join(' - ')}`,
    ...(result.tasks ? [`**Tasks**: ${result.tasks.done} of ${result.tasks.total} ticked`] : []),
    ...(claim
      ? [`**Claim**: taken ${claimed.filter(Boolean).join(' ')}${claim.scope ? ` - ${claim.scope}` : ''}`]
      : []),
    ...(review ? [`**Newest review**: ${review.statedVerdict} - ${placeOf(file, review)}`] : []),
    ...(standing ? [`**Standing**: ${standing.name} - ${explainStanding(standing)}`] : []),
    ...said(readSessionHandoff(file)?.testsRun).map((text) => `**Tests run**: ${text}`),
    ...(pullRequest?.status ? [`**Pull request**: ${pullRequest.status}`] : []),
    ...trees.map(treeState),
    ...result.drift.map((drift) => `**Drift**: ${drift}`),
    `**Progress**: ${done} of ${count(epic.stories.length, 'story', 'stories')} in the epic DONE`,
  ];
}

export function completed({ file }: GatedStory): string[] {
  const log = chronological(readLog(file, 'Progress Log'));
  const earlier = log.length - MAX_PROGRESS_ENTRIES;
  const describe = (entry: LogEntry): string => {
    const words = oneLine(visibleLines(file.document, entry).map(withoutMarkers).join(' '), MAX_ENTRY_LENGTH);
    return words.endsWith('…') ? `${words} (${placeOf(file, entry)})` : words;
  };
  return [
    ...(earlier > 0 ? [`The story's Progress Log has ${count(earlier, 'earlier entry', 'earlier entries')}.`] : []),
    ...log.slice(-MAX_PROGRESS_ENTRIES).map(describe),
    ...said(readSessionHandoff(file)?.whatChanged).map((text) => `Changed: ${text}`),
  ];
}

/** A finding stays open until a later review closes it, even if a pass says that it has been fixed. */
function openFindings({ file, story }: GatedStory): string[] {
  const review = newestReview(file);
  if (!review || review.verdict === 'approve') return [];
  const label = story.status === 'IN REVIEW' ? 'Finding that the next review must check' : 'Open finding';
  const findings = said(review.keyFindings);
  return (findings.length > 0 ? findings : [`see ${placeOf(file, review)}`]).map((text) => `${label}: ${text}`);
}

/** The first part of a contract holds the story's own tasks. */
function openTasks(contract: Contract | undefined): string[] {
  const tasks = [...(contract?.parts[0]?.text ?? '').matchAll(OPEN_BOX)];
  return firstFew(tasks, MAX_OPEN_TASKS, ([, text = '']) => `Open task: ${oneLine(text, MAX_ENTRY_LENGTH)}`);
}

export function pending(gated: GatedStory, contract: Contract | undefined): string[] {
  if (gated.story.status === 'DONE') return [];
  const remaining = said(readSessionHandoff(gated.file)?.remainingWork).map((text) => `Remaining: ${text}`);
  const open = [...openFindings(gated), ...remaining, ...openTasks(contract)];
  return open.length === 0 && gated.story.status === 'TODO' ? ['The whole story: work on it has not begun.'] : open;
}

export function nextSteps(gated: GatedStory): string[] {
  const { file, story, result } = gated;
  if (gated.next.kind === 'close-epic') return [`Every story is DONE. Close the epic with ${code(result.nextAction)}.`];
  if (story.status === 'DONE') return [result.nextAction];
  if (gated.next.kind === 'accept') {
    return [`The story is approved. Open a pull request, or accept it with ${code(result.nextAction)}.`];
  }
  if (result.pass === 'review' && result.standing === 'changed-since') {
    const accept = code(`epicycle done ${storyArguments(gated.next.story)}`);
    return [
      `The work has changed since it was approved. Have it reviewed again with ${code(result.nextAction)}.`,
      `If you have checked those changes yourself, open a pull request, or run ${accept}.`,
    ];
  }
  if (result.pass === 'review' && result.standing === 'log-only') {
    const accept = code(`epicycle done ${storyArguments(gated.next.story)}`);
    return [
      `The newest review approves. If the work has not changed since, open a pull request, or run ${accept}.`,
      `Otherwise have it reviewed again with ${code(result.nextAction)}.`,
    ];
  }
  const closesFindings = result.pass === 'resume' && openFindings(gated).length > 0;
  return [
    ...(closesFindings ? ['Close the open findings, and record how each was closed.'] : []),
    ...said(readSessionHandoff(file)?.nextStep).map((text) => `From the last session: ${text}`),
    result.decision === 'eligible' ? `To have agents continue, run ${code(result.nextAction)}.` : result.nextAction,
  ];
}

/** No status is named here: constraints are inherited word for word, long after a status has changed. */
export function constraints({ story, file }: GatedStory, contract: Contract | undefined): string[] {
  const scopes = findSections(file, 'Scope');
  const isInScope = (line: number): boolean => scopes.some(({ start, end }) => start <= line && line < end);
  const stated = CONSTRAINT_SECTIONS.flatMap(([title, label]) =>
    findSections(file, title)
      // A sub-section of Scope is read with Scope.
      .filter(({ line }) => !isInScope(line))
      .flatMap((section) => readStatements(file.document, section))
      .filter(({ text }) => !isPlaceholder(text))
      .map(({ group, text }) => `${label} ${group ? `${group}: ` : ''}${text}`),
  );

  const contractFiles = [...new Set(contract?.parts.map(({ path }) => code(path)))].join(', ');
  const scope = contract
    ? `The contract is in ${contractFiles || code(story.spec)}. Tick only this story's boxes there. Any other change is a matter for planning.`
    : `The Acceptance section of ${code(file.path)} is the contract. Changing it is a matter for planning.`;

  return [
    `**Scope**: ${scope}`,
    ...stated,
    ...story.depends.map(({ text }) => `**Dependencies**: Step ${story.step} builds on step ${text}.`),
  ];
}
