import { byteOrder } from '../../base/text.js';
import { type ChangedCheck, type FileChange, type ReadFile, textChange } from './change.js';
import { findInputChanges } from './input-changes.js';
import { findTestChanges } from './test-changes.js';

export interface CheckContext {
  verify: string | undefined;
  /** Reads any file as it was before the changes, by its path from the root. */
  readBefore: ReadFile;
}

const INSTALLED_PACKAGE = /(?:^|\/)(?:node_modules|site-packages)\//;

/** The changes that could make verify pass for another reason than better code, in the order of their paths. */
export async function findChangedChecks(
  changes: readonly FileChange[],
  context: CheckContext,
): Promise<ChangedCheck[]> {
  const texts = changes.map(textChange);
  const ownFiles = texts.filter(({ path }) => !INSTALLED_PACKAGE.test(path));

  const inTests = await findTestChanges(ownFiles);
  const inInputs = await findInputChanges(ownFiles, context.verify, (path) => context.readBefore(path));

  return [...inTests, ...inInputs].sort((a, b) => byteOrder(a.path, b.path));
}
