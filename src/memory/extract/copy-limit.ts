import type { MarkdownDocument } from '../../markdown/document.js';
import type { Section } from '../../markdown/outline.js';
import { memoryError } from '../errors.js';

const MAX_COPIED_LINES = 5000;
const MAX_COPIED_LENGTH = 1024 * 1024;

/**
 * Counts the text of each section that is about to be read, up to the line `end`. Text that no summary could hold is
 * refused before the slow work of parsing it.
 */
export function copyLimit({ visible, path }: MarkdownDocument): (section: Section, end?: number) => void {
  let lines = 0;
  let length = 0;

  return (section, end = section.end) => {
    for (let index = section.line - 1; index < end - 1; index++) {
      length += visible[index]?.length ?? 0;
      if (visible[index]) lines++;
    }
    if (lines <= MAX_COPIED_LINES && length <= MAX_COPIED_LENGTH) return;

    throw memoryError('MEMORY_SUMMARY_TOO_LONG', {
      message: `the section "${section.title.slice(0, 100)}" takes the text to copy past ${MAX_COPIED_LINES} lines or 1 MiB`,
      fix: 'Move the bulk under another heading, or into a file that the section links to. A summary is never cut short.',
      file: path,
      line: section.line,
    });
  };
}
