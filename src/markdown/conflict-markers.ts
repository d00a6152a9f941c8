import { type EpicycleError, inputError } from '../base/errors.js';
import type { MarkdownDocument } from './document.js';

const MARKER = /^(?:<{7}|>{7})(?: |$)/;

export function mergeConflict(file: string, line: number): EpicycleError {
  return inputError({
    code: 'MERGE_CONFLICT',
    message: 'the file has merge-conflict markers',
    fix: 'Finish the merge: keep the right lines, and delete the <<<<<<<, ======= and >>>>>>> lines.',
    file,
    line,
  });
}

/** A file in the middle of a merge holds two answers, so it gives none. Markers in a code fence are only quoted. */
export function refuseConflictMarkers(document: MarkdownDocument): void {
  const index = document.visible.findIndex((line) => (line[0] === '<' || line[0] === '>') && MARKER.test(line));
  if (index >= 0) throw mergeConflict(document.path, index + 1);
}
