// Translates between Epicycle's statuses and the columns of a team's board.
import { keyOf } from '../../base/text.js';
import type { Status } from '../../plan/statuses.js';
import { saysDropped, statusOfWord } from '../fields/status-words.js';

export interface Columns {
  names: readonly string[];
  has(written: string): boolean;
  /** Also reads a word that is no column, such as `Completed`. */
  statusOf(written: string): Status | undefined;
  /** The column for a story with that status, or the nearest that the board has. */
  nameFor(status: Status): string | undefined;
}

/** A last column with such a name closes a task, but finished work does not belong in it. */
function isGivenUp(name: string): boolean {
  return saysDropped(name) || keyOf(name) === 'rejected';
}

/** After Done, such a column holds finished work. One such as `Icebox` may stand there too, and does not. */
const DELIVERED = /^(?:deployed|released|shipped|merged|verified|accepted|closed|live)$/;

/** Where a story goes on a board that has no column for its status. */
const FALLBACK: Partial<Record<Status, Status>> = {
  'IN PR': 'IN REVIEW',
  'IN REVIEW': 'IN PROGRESS',
  'IN PROGRESS': 'TODO',
};

/**
 * A column with a name of the team's own is judged by its place: the last is DONE, and those before work starts are
 * TODO. One such as `Cancelled` has no status unless it is the last, so no agent takes it up.
 */
function meanings(names: readonly string[]): (Status | undefined)[] {
  const known = names.map((name) => statusOfWord(name));
  const firstStarted = known.includes('IN PROGRESS') ? known.indexOf('IN PROGRESS') : 1;

  return known.map((status, index) => {
    if (status) return status;
    if (index === names.length - 1) return 'DONE';

    const name = names[index] ?? '';
    if (saysDropped(name)) return undefined;
    if (DELIVERED.test(keyOf(name)) && known.slice(0, index).includes('DONE')) return 'DONE';
    return index < firstStarted ? 'TODO' : 'IN PROGRESS';
  });
}

export function columnsOf(names: readonly string[]): Columns {
  const statuses = meanings(names);
  const byKey = new Map(names.map((name, index) => [keyOf(name), statuses[index]]));

  function nameFor(status: Status): string | undefined {
    const fitting = names.filter((_, index) => statuses[index] === status);
    const last = names.at(-1);
    if (status === 'DONE' && last && fitting.includes(last) && !isGivenUp(last)) return last;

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
