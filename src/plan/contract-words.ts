// What a story's contract asks for, in a form in which two versions can be compared.
import { isFileFault } from '../base/errors.js';
import { parseMarkdown } from '../markdown/document.js';
import type { Contract, ContractPart } from './contract.js';
import { passagesOf } from './story-file/wording.js';

/** The pattern of what a box may hold: any one sign, such as Kiro's `-` for a task in progress, and stray spaces. */
export const INSIDE_BOX: string = String.raw`[ \t]{0,8}(?:[^\]\s][ \t]{0,8})?`;

/** Every box that a layout counts, also in a slip such as `-[ ]`. */
const BOX = new RegExp(String.raw`^([ \t>]{0,200}(?:[-*+]|\d{1,9}[.)])[ \t]{0,8})\[${INSIDE_BOX}\]`, 'gm');

/** What a part asks for. Ticking a box or running a formatter leaves this as it was. */
export function wordsOf({ text, path }: ContractPart): string {
  try {
    const document = parseMarkdown(text.replace(BOX, '$1[ ]'), path);
    const everyLine = document.lines.map((_, index) => index + 1);
    return passagesOf(document, everyLine)
      .map(({ kind, text: words }) => (kind === 'comment' ? `<!-- ${words}` : words))
      .join(' ');
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return text;
  }
}

export function contractWords(contract: Pick<Contract, 'parts'>): string {
  return contract.parts.map(wordsOf).join('\n');
}
