// Compares two versions of a story's contract in another tool's plan.
import { isFileFault } from '../../../base/errors.js';
import { parseMarkdown } from '../../../markdown/document.js';
import type { Contract, ContractPart } from '../../../plan/contract.js';
import { passagesOf } from '../../../plan/story-file/wording.js';

/** Tools put other signs than `x` into a box, such as Kiro's `[-]` for a task in progress. */
const BOX = /^([ \t>]{0,200}(?:[-*+]|\d{1,9}[.)])[ \t]{1,8})\[.?\]/gm;

/** What a part asks for. Ticking a box or running a formatter leaves this as it was. */
function wordsOf({ text, path }: ContractPart): string {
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

export function contractWords(contract: Contract): string {
  return contract.parts.map(wordsOf).join('\n');
}

/** The files in which the contract was reworded, added to or cut. A contract that cannot be read is undefined. */
export function changedContractFiles(before: Contract | undefined, after: Contract | undefined): string[] {
  const [earlier, later] = [before?.parts ?? [], after?.parts ?? []];

  const differsIn = (path: string): boolean => {
    const says = (parts: ContractPart[], form: (part: ContractPart) => string): string =>
      parts
        .filter((part) => part.path === path)
        .map(form)
        .join('\n');

    // Nearly all text is untouched, and comparing it as written spares parsing it.
    const asWritten = ({ text }: ContractPart): string => text;
    return says(earlier, asWritten) !== says(later, asWritten) && says(earlier, wordsOf) !== says(later, wordsOf);
  };

  return [...new Set([...earlier, ...later].map(({ path }) => path))].filter(differsIn);
}
