// The words that people and tools put in a status field.
import { remembered } from '../../base/remembered.js';
import { keyOf } from '../../base/text.js';
import type { Status } from '../../plan/statuses.js';

/** BMAD's early `drafted` and `contexted` mean what its own script takes them for. */
const WORDS: ReadonlyArray<[Status, string[]]> = [
  [
    'TODO',
    [
      'to do',
      'todo',
      'backlog',
      'ready for dev',
      'ready',
      'draft',
      'drafted',
      'not started',
      'planned',
      'pending',
      'open',
      'new',
    ],
  ],
  ['IN PROGRESS', ['in progress', 'inprogress', 'contexted', 'doing', 'started', 'wip']],
  ['IN REVIEW', ['review', 'in review', 'ready for review', 'code review', 'needs review', 'under review']],
  ['DONE', ['done', 'complete', 'completed', 'finished']],
  ['BLOCKED', ['blocked', 'on hold', 'paused', 'deferred']],
];

const STATUS_OF_WORD = new Map(WORDS.flatMap(([status, words]) => words.map((word) => [word, status] as const)));

/** Where a remark begins, as in `done (merged)` or `done - see the notes`. */
const REMARK = /\(| [-–—] /;

const DROPPED =
  /^(?:cancel+ed|won ?t (?:do|fix)|wontfix|dropped|abandoned|obsolete|duplicate|archived?|skipped|descoped|superseded|removed)$/;

/** Whether the word says that the work will not be done, as `cancelled` does. */
export function saysDropped(written: string): boolean {
  const [word = ''] = written.split(REMARK, 1);
  return DROPPED.test(keyOf(word));
}

/** Undefined for any other word, so that `not done` and `done → review` are never taken for DONE. */
export const statusOfWord: (written: string) => Status | undefined = remembered((written) => {
  const [word = ''] = written.split(REMARK, 1);
  return STATUS_OF_WORD.get(keyOf(word));
});
