// Compares two versions of a story's contract in another tool's plan.

import type { Contract, ContractPart } from '../../../plan/contract.js';
import { wordsOf } from '../../../plan/contract-words.js';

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
