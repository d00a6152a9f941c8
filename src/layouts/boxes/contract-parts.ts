import { perObject } from '../../base/per-object.js';
import { type LineRange, type MarkdownDocument, sourceText, visibleLines } from '../../markdown/document.js';
import { withoutMarkers } from '../../markdown/fields.js';
import type { ContractPart } from '../../plan/contract.js';

const wholeText = perObject((document: MarkdownDocument) => sourceText(document, document));

/** All of a file is protected, and `what` says which of it concerns the story. An absent file gives no part. */
export function wholeFile(document: MarkdownDocument | undefined, what: string, line?: number): ContractPart[] {
  return document ? [{ path: document.path, line, what, text: wholeText(document) }] : [];
}

/** A story's own tasks, and then the whole file, so that it cannot reword the tasks of another story either. */
export function taskParts(document: MarkdownDocument, own: readonly LineRange[], what: string): ContractPart[] {
  const text = own.map((range) => sourceText(document, range)).join('\n');

  return [
    { path: document.path, line: own[0]?.start, what, text },
    ...wholeFile(document, 'the rest of the task list, which is not yours to build or tick'),
  ];
}

/** The words of `range` on one line, without bullets, rules or bold. */
export function inOneLine(document: MarkdownDocument, range: LineRange): string {
  const lines = visibleLines(document, range).map((line) => withoutMarkers(line).replaceAll('**', '').trim());
  return lines.filter((line) => line !== '' && !/^-{3,}$/.test(line)).join(' ');
}
