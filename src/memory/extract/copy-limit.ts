import type { MarkdownDocument } from '../../markdown/document.js';
import type { Section } from '../../markdown/outline.js';
import { memoryError } from '../errors.js';

const MAX_COPIED_LINES = 5000;
const MAX_COPIED_LENGTH = 1024 * 1024;

/** A summary copies these sections whole. Text that no summary could hold is refused before the slow work of parsing it. */
export function refuseOversized({ visible, path }: MarkdownDocument, sections: readonly Section[]): void {
  let lines = 0;
  let length = 0;
  let counted = 0;
  for (const { title, line, end } of sections) {
    for (counted = Math.max(counted, line - 1); counted < end - 1; counted++) {
      length += visible[counted]?.length ?? 0;
      if (visible[counted]) lines++;
    }
    if (lines <= MAX_COPIED_LINES && length <= MAX_COPIED_LENGTH) continue;
    throw memoryError('MEMORY_SUMMARY_TOO_LONG', {
      message: `the section "${title.slice(0, 100)}" takes the text to copy past ${MAX_COPIED_LINES} lines or 1 MiB`,
      fix: 'Move the bulk under another heading, or into a file that the section links to. A summary is never cut short.',
      file: path,
      line,
    });
  }
}
