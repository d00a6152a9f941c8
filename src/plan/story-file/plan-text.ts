// The part of a story's file that a plan review judges: all but the log and the lines that record a state.
import { linesWhere, type MarkdownDocument } from '../../markdown/document.js';
import { acceptanceOf } from './acceptance.js';
import { sectionsTitled } from './sections.js';
import type { StoryFile } from './story-file.js';
import { passagesOf } from './wording.js';

/** The numbers of a document's lines, without those of `except`. */
export function linesExcept(document: MarkdownDocument, except: Iterable<number | undefined> = []): number[] {
  const isLeftOut = new Uint8Array(document.end);
  for (const line of except) if (line) isLeftOut[line] = 1;

  return linesWhere(document, document, (line) => !isLeftOut[line]);
}

/** What these lines say. A formatter's changes leave it as it was. */
export function wordingOf(document: MarkdownDocument, lines: readonly number[]): string {
  return JSON.stringify(passagesOf(document, lines));
}

/** The lines of a story's plan. `without` names further sections to leave out. */
export function planLines(file: StoryFile, without: readonly string[] = []): number[] {
  const logs = ['Plan Review Log', ...without].flatMap((title) => sectionsTitled(file, title));
  const inLogs = logs.flatMap(({ line, end }) => linesWhere(file.document, { start: line, end }));
  return linesExcept(file.document, [...inLogs, file.header.status?.line, file.header.plan?.line]);
}

/** The Acceptance is added by itself, so that an item which is hidden under the log's heading still counts. */
export function planTextOf(file: StoryFile, lines: readonly number[] = planLines(file)): string {
  return wordingOf(file.document, lines) + acceptanceOf(file);
}
