// Journals go by an epic's name and a step. When a plan changes, one can be left behind, or lie in another story's place.
import { type EpicycleError, inputError } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import type { Problem } from '../../plan/problem.js';
import { awaitsAcceptance, readStatus, type Status } from '../../plan/statuses.js';
import type { ToolStory } from '../reader.js';
import { readJournal, type StoredJournal } from './journals.js';
import { journalPath } from './paths.js';

function statusIn(journal: StoredJournal | undefined): Status | undefined {
  return readStatus(journal?.file?.header.status?.text ?? '');
}

/**
 * The error for a journal that speaks of finished work while the tool shows none, where an archived story had the same
 * name. A run can leave a story so before it is approved, and then the journal is that run's.
 */
export async function leftOverFault(
  { namesake, status, step }: ToolStory,
  journal: StoredJournal | undefined,
  hasUnapprovedRun: () => Promise<boolean>,
): Promise<EpicycleError | undefined> {
  if (!namesake || status !== 'TODO' || !journal?.file) return undefined;

  const said = statusIn(journal);
  const isLeftOver = said === 'DONE' || (awaitsAcceptance(said) && !(await hasUnapprovedRun()));
  if (!isLeftOver) return undefined;

  const remedy = namesake.epic ? `Move it to ${journalPath(namesake.epic, step)}` : 'Delete it';
  return inputError({
    code: 'LEFTOVER_JOURNAL',
    message: `the journal says ${said} of a story that has not begun, so it seems to be left from ${namesake.path}`,
    fix: `${remedy}. If it is this story's after all, mark the work that is done in the story's own files.`,
    file: journal.file.path,
  });
}

/**
 * Unfinished journals of steps that the epic no longer has. Their stories would otherwise lose their reviews unnoticed.
 * `stories` is undefined when the epic itself is gone.
 */
export async function orphanProblems(
  files: Files,
  epic: string,
  names: ReadonlySet<string>,
  stories: readonly ToolStory[] | undefined,
): Promise<Problem[]> {
  const owned = new Set(stories?.map(({ step }) => `${step}.md`));
  const problems: Problem[] = [];

  for (const name of names) {
    if (owned.has(name) || !name.endsWith('.md')) continue;

    const step = name.slice(0, -'.md'.length);
    const file = journalPath(epic, step);
    const status = statusIn(await readJournal(files, file));
    if (!status || status === 'DONE') continue;

    const missing = stories ? `${epic} has no story ${step}` : `the layouts in use have no epic ${epic}`;
    const message = `This journal says ${status}, but ${missing}`;
    const fix = 'If the story has another step or epic now, move the journal to match. Otherwise delete it.';
    problems.push({ severity: 'drift', code: 'ORPHAN_JOURNAL', message, fix, file, line: undefined });
  }

  return problems;
}
