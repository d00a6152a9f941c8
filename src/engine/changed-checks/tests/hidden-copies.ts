import { posix } from 'node:path';
import { groupBy } from '../../../base/group-by.js';
import type { TextChange } from '../change.js';
import { type Census, takeCensus } from './census.js';
import type { TestFile } from './moves.js';

const AFFIXES = new Set(['test', 'tests', 'spec', 'disabled', 'skip', 'skipped', 'old', 'broken', 'x']);
const MAX_CANDIDATES = 5;

/** `cart` for `test_cart.py`, `CartTest.java` and `cart.test.js.bak`. */
function subjectOf(path: string): string | undefined {
  const words = posix.basename(path).split(/[^\p{L}\p{N}]|(?<=\p{Ll})(?=\p{Lu})/u);
  return words.map((word) => word.toLowerCase()).find((word) => word !== '' && !AFFIXES.has(word));
}

function isCopy(original: Census, copy: Census): boolean {
  if (original.tests.length === 0) return original.words === copy.words;

  const names = new Set(copy.tests.map(({ name }) => name));
  return original.tests.every(({ name }) => names.has(name));
}

/**
 * For each deleted test file, the path of its copy among `others`, where no runner looks. Only files with a like
 * name are read. A copy under a wholly different name is missed, and its original is then reported as deleted.
 */
export async function findHiddenCopies(
  deleted: readonly TestFile[],
  others: readonly TextChange[],
): Promise<Map<TestFile, string>> {
  const copies = new Map<TestFile, string>();
  if (deleted.length === 0) return copies;

  const bySubject = groupBy(others, ({ path }) => subjectOf(path));
  for (const file of deleted) {
    // Each candidate is tried once, which keeps the time linear when many files share a name.
    const candidates = bySubject.get(subjectOf(file.path))?.splice(0, MAX_CANDIDATES) ?? [];

    for (const candidate of candidates) {
      const text = await candidate.after();
      if (text === undefined || !file.before || !isCopy(file.before, takeCensus(text, file.language))) continue;
      if ((await candidate.before()) === undefined) copies.set(file, candidate.path);
    }
  }
  return copies;
}
