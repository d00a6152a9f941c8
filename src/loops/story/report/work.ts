// What the story has built, from the trees and from the story's own file. Reviews and the report both show it.

import { oneLine } from '../../../base/one-line.js';
import { count, firstFew } from '../../../base/text.js';
import { type ChangedCheck, describeCheck } from '../../../engine/changed-checks/change.js';
import { findChangedChecks } from '../../../engine/changed-checks/changed-checks.js';
import type { FileDiff, LineCounts, TreeHistory } from '../../../engine/checkpoints/history.js';
import type { Work } from '../../../engine/report/report.js';
import type { Snapshot } from '../../../git/tree-state.js';
import type { TextAt } from '../../../markdown/field-values.js';
import { someOf } from '../../../markdown/writing.js';
import { acceptanceItemsOf } from '../../../plan/story-file/acceptance-items.js';
import { readSessionHandoff } from '../../../plan/story-file/runtime-sections.js';
import { isPlaceholder } from '../../../plan/story-file/sections.js';
import { type Loss, passesOf, type StoryState } from '../steps/state.js';
import type { StoryRun } from '../story-run.js';

export interface StoryChanges {
  files: FileDiff[];
  checks: ChangedCheck[];
}

const MAX_TEXT_LENGTH = 1000;
const MAX_ITEMS = 100;
const MAX_FILES_FOR_REVIEW = 200;
const MAX_NOTES_OF_A_KIND = 20;

/**
 * A pass that threw away the operator's uncommitted edit did not build anything in that file. The report names it as
 * lost, and restoring it must not make the story look changed since its approval.
 */
async function withoutReverted(
  history: TreeHistory,
  diffs: FileDiff[],
  origin: Snapshot,
  foreign: readonly string[],
): Promise<FileDiff[]> {
  const foreignPaths = new Set(foreign);
  const suspects = diffs.map(({ path }) => path).filter((path) => foreignPaths.has(path));
  if (suspects.length === 0) return diffs;

  const committed = await history.idsAt(await history.committed(origin), suspects);
  return diffs.filter(({ path, after }) => committed.get(path) !== after);
}

export async function storyChanges({ parts }: StoryRun, { trail, verifyOutputs }: StoryState): Promise<StoryChanges> {
  const { history } = parts.workspace;
  if (!trail.origin || trail.touched.size === 0) return { files: [], checks: [] };

  const diffs = await history.diff(trail.origin, history.current());
  const touched = diffs.filter(({ path }) => trail.touched.has(path) && !verifyOutputs.has(path));
  const files = await withoutReverted(history, touched, trail.origin, trail.foreign);

  const read = async (path: string, id: string | null): Promise<Uint8Array | undefined> =>
    id === null ? undefined : history.read(path, id);
  const changes = files.map(({ path, before, after }) => ({
    // A worktree's file is judged by the path that it has in the project, which is how verify names it.
    path: parts.workspace.placeOf(path).home ?? path,
    before: () => read(path, before),
    after: () => read(path, after),
  }));

  const before = history.filesAt(trail.origin);
  const readBefore = (path: string): Promise<Uint8Array | undefined> => before.read(path).catch(() => undefined);
  return { files, checks: await findChangedChecks(changes, { verify: parts.settings.verify, readBefore }) };
}

/** The losses that no later pass has made good. A pass loses nothing in a file that verify rewrites. */
export async function remainingLosses({ parts }: StoryRun, state: StoryState): Promise<Loss[]> {
  const { history } = parts.workspace;
  const rewritten = state.history.flatMap((step) => (step.type === 'verify' ? step.changed : []));
  const ignored = new Set([...state.verifyOutputs, ...rewritten]);

  const losses: Loss[] = [];
  for (const loss of state.trail.losses) {
    const then = await history.idsAt(loss.checkpoint, loss.paths);
    const now = await history.idsAt(history.current(), loss.paths);
    const isExcused = (path: string): boolean => loss.pass > 0 && ignored.has(path);
    const paths = loss.paths.filter((path) => then.get(path) !== now.get(path) && !isExcused(path));
    if (paths.length > 0) losses.push({ ...loss, paths });
  }
  return losses;
}

function said(values: readonly TextAt[]): string[] {
  const texts = values.map(({ text }) => text).filter((text) => !isPlaceholder(text));
  return texts.slice(0, MAX_ITEMS).map((text) => oneLine(text, MAX_TEXT_LENGTH));
}

export async function describeWork(
  run: StoryRun,
  state: StoryState,
  changes: StoryChanges,
  losses: readonly Loss[],
): Promise<Work> {
  const { history } = run.parts.workspace;
  const { facts, trail } = state;
  const sizes =
    trail.origin && changes.files.length > 0 ? await history.lineCounts(trail.origin, history.current()) : undefined;

  // This run knows which review came last. The dates that agents write may say otherwise.
  const reviewed = passesOf(state.history).findLast(({ review }) => review?.entries.length)?.review?.entries;
  const reviews = reviewed ?? (facts.newestReview ? [facts.newestReview] : []);
  const adverse = reviews.filter(({ verdict }) => verdict !== 'approve');

  return {
    summary: oneLine(said(readSessionHandoff(facts.file)?.whatChanged ?? []).join(' '), 2 * MAX_TEXT_LENGTH) || null,
    files: changes.files.map(({ path }) => ({ path, added: null, removed: null, ...sizes?.get(path) })),
    checksChanged: changes.checks,
    lost: [...new Set(losses.flatMap(({ paths }) => paths))],
    acceptance: (await acceptanceItemsOf(facts)).slice(0, MAX_ITEMS).map(({ id, text, proof }) => ({
      id,
      text: oneLine(text, MAX_TEXT_LENGTH),
      proof: proof && oneLine(proof, MAX_TEXT_LENGTH),
    })),
    findings: said(adverse.flatMap(({ keyFindings }) => keyFindings)),
    suggestions: said(reviews.flatMap(({ suggestions }) => suggestions)),
  };
}

function checksNote(checks: readonly ChangedCheck[]): string[] {
  if (checks.length === 0) return [];

  const lines = firstFew(checks, MAX_NOTES_OF_A_KIND, (check) => `${someOf([check.path])}: ${describeCheck(check)}`);
  return [['Changed checks:', ...lines.map((line) => `- ${line}`)].join('\n')];
}

/** What every pass is told of the story's past. */
export function carriedNotes({ trail: { carried } }: StoryState): string[] {
  const notes: string[] = [];
  if (carried.verifyFailedAtStart) notes.push('Verify failed before the story began.');
  if (carried.reworded.length > 0) {
    notes.push(
      `Text was removed from or reworded in these planning sections of the story: ${someOf(carried.reworded)}.`,
    );
  }
  return notes;
}

/** Facts for a reviewer to examine. None of them says what to conclude. */
export function notesForReview({ files, checks }: StoryChanges): string[] {
  const show = ({ path, before, after }: FileDiff): string => {
    if (after === null) return `${someOf([path])} (deleted)`;
    return before === null ? `${someOf([path])} (new)` : someOf([path]);
  };
  const listed = firstFew(files, MAX_FILES_FOR_REVIEW, show).join(', ');

  return [
    `Changed files, outside the epic's folder: ${listed || 'none that the coordinator has seen'}.`,
    ...checksNote(checks),
  ];
}

/** The size of the change, the changed checks and the open findings. */
export function notesOnWork({ files, checksChanged, findings }: Work): string[] {
  const total = (key: keyof LineCounts): number => files.reduce((sum, file) => sum + (file[key] ?? 0), 0);
  const size = `The story has changed ${count(files.length, 'file')}: ${count(total('added'), 'line')} added and ${total('removed')} removed.`;

  const notes = [...(files.length > 0 ? [size] : []), ...checksNote(checksChanged)];
  if (findings.length > 0) {
    const lines = firstFew(findings, MAX_NOTES_OF_A_KIND, (finding) => `“${finding}”`);
    notes.push(
      ["Findings that no review has closed, in the reviewer's words:", ...lines.map((line) => `- ${line}`)].join('\n'),
    );
  }
  return notes;
}
