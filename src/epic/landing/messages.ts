// The words of a landing: a commit's message, and what a story is told when it is sent back.
import { oneLine } from '../../base/one-line.js';
import { code, fenced, someOf } from '../../markdown/writing.js';
import type { StoryId } from '../../plan/story-names.js';

/** A command that failed on the code that was to land. */
export interface FailedCheck {
  name: 'set-up' | 'verify';
  command: string;
  /** Undefined when it ran out of time. */
  exitCode: number | undefined;
  lastLines: string[];
}

const MOST_NAMED_FILES = 50;

/** What conflict markers call the sides of a merge. */
export const SIDE_LABELS = {
  story: 'this story',
  epic: "the epic's branch",
  base: 'the base branch',
  wip: 'committed to the WIP branch',
};

export function storyMessage({ epic, slug }: StoryId, title: string, trailer: string | undefined): string {
  const subject = `${epic}/${slug}: ${oneLine(title, 200) || slug}`;
  return trailer ? `${subject}\n\n${trailer}` : subject;
}

/** The line by which a landed commit says what tested it. This is stored format. */
export function verifyLine(verify: string | undefined): string {
  return `Epicycle-Verify: ${verify === undefined ? 'skipped' : `passed ${oneLine(verify)}`}`;
}

/** The command that passed on a landed commit. Undefined when it landed on its review alone. */
export function verifiedBy(message: string): string | undefined {
  return /^Epicycle-Verify: passed (.+)$/m.exec(message)?.[1];
}

export function describeFailure({ command, exitCode }: FailedCheck): string {
  return `${code(oneLine(command))} ${exitCode === undefined ? 'ran out of time' : `exited with ${exitCode}`}`;
}

/** How a command ended, with the last of its output. It has no full stop. */
export function failureWithOutput(failure: FailedCheck): string {
  const output = oneLine(failure.lastLines.slice(-5).join(' '), 400);
  return `${describeFailure(failure)}${output ? `: “${output}”` : ''}`;
}

export function conflictNote(files: readonly string[]): string {
  return [
    `Other work was merged into this story's files, and these conflict: ${someOf(files, MOST_NAMED_FILES)}.`,
    'Resolve each so that the work of both sides still holds, and leave no conflict marker.',
    'A file with no markers was deleted or renamed on one side, or is not text.',
  ].join(' ');
}

export function markersNote(files: readonly string[]): string {
  const named = someOf(files, MOST_NAMED_FILES);
  return `Conflict markers are left in ${named}. Resolve each so that the work of both sides still holds.`;
}

export function failureNote(failure: FailedCheck): string {
  const what = [
    `This story could not land: the ${failure.name} command ${describeFailure(failure)}.`,
    "It ran on a clean checkout of the epic's branch with this story merged in, which has no file that git ignores.",
    "The other stories' work is in your files now. Make the command pass, and keep their work.",
  ].join(' ');
  return failure.lastLines.length > 0 ? `${what} Its last lines:\n\n${fenced(failure.lastLines.join('\n'))}` : what;
}
