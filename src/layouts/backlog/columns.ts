// Translates between Epicycle's statuses and the columns of a team's board.
import { keyOf } from '../../base/text.js';
import type { Status } from '../../plan/statuses.js';
import { statusOfWord } from '../fields/status-words.js';

export interface Columns {
  names: readonly string[];
  has(written: string): boolean;
  /** Also reads a word that is no column, such as `Completed`. */
  statusOf(written: string): Status | undefined;
  /** The column for a story with that status, or the nearest that the board has. */
  nameFor(status: Status): string | undefined;
}

/** A last column with such a name closes a task, but finished work does not belong in it. */
const GIVEN_UP = /^(?:cancel+ed|won ?t (?:do|fix)|wontfix|rejected|dropped|abandoned|obsolete|duplicate|archived?)$/;

/** Where a story goes on a board that has no column for its status. */
const FALLBACK: Partial<Record<Status, Status>> = {
  'IN PR': 'IN REVIEW',
  'IN REVIEW': 'IN PROGRESS',
  'IN PROGRESS': 'TODO',
};

/** A column with a name of the team's own is judged by its place: the last is DONE, and those before work starts are TODO. */
function meanings(names: readonly string[]): Status[] {
  const known = names.map((name) => statusOfWord(name));
  const firstStarted = known.includes('IN PROGRESS') ? known.indexOf('IN PROGRESS') : 1;

  return known.map((status, index) => {
    if (status) return status;
    if (index === names.length - 1) return 'DONE';
    return index < firstStarted ? 'TODO' : 'IN PROGRESS';
  });
}

export function columnsOf(names: readonly string[]): Columns {
  const statuses = meanings(names);
  const byKey = new Map(names.map((name, index) => [keyOf(name), statuses[index]]));

  function nameFor(status: Status): string | undefined {
    const fitting = names.filter((_, index) => statuses[index] === status);
    if (status === 'DONE') return fitting.findLast((name) => !GIVEN_UP.test(keyOf(name))) ?? fitting.at(-1);

    const fallback = FALLBACK[status];
    return fitting[0] ?? (fallback && nameFor(fallback));
  }

  return {
    names,
    has: (written) => byKey.has(keyOf(written)),
    statusOf: (written) => byKey.get(keyOf(written)) ?? statusOfWord(written),
    nameFor,
  };
}
