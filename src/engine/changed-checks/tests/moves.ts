import { posix } from 'node:path';
import { groupBy } from '../../../base/group-by.js';
import type { Census, Test } from './census.js';
import type { CodeLanguage } from './languages.js';

/** A changed file that may hold tests. A side is missing where the file is. */
export interface TestFile {
  path: string;
  language: CodeLanguage;
  before: Census | undefined;
  after: Census | undefined;
  /** The names of the tests that now stand in comments. */
  commentedOut: ReadonlySet<string>;
}

export interface TestInFile {
  file: TestFile;
  test: Test;
}

/** Which test became which. A test that is in neither map was removed, or is new. */
export interface Moves {
  successors: Map<Test, TestInFile>;
  predecessors: Map<Test, TestInFile>;
}

/** What two versions of a test may share, from the surest sign to the weakest. An empty key matches nothing. */
const SIGNS: ((place: TestInFile) => string)[] = [
  ({ file, test }) => `${file.path}\n${test.name}\n${test.body}`,
  ({ file, test }) => test.name && `${file.path}\n${test.name}`,
  ({ file, test }) => test.body && `${file.path}\n${test.body}`,
  ({ test }) => `${test.name}\n${test.body}`,
  ({ test }) => test.name,
  ({ test }) => test.body,
];

function placesOf(files: readonly TestFile[], side: 'before' | 'after'): TestInFile[] {
  return files.flatMap((file) => file[side]?.tests.map((test) => ({ file, test })) ?? []);
}

/** Follows each test through renames and moves, by its name or its body. */
export function followTests(files: readonly TestFile[]): Moves {
  const moves: Moves = { successors: new Map(), predecessors: new Map() };
  let earlier = placesOf(files, 'before');
  // Reversed, so that `pop` pairs tests of the same name in their order.
  let later = placesOf(files, 'after').reverse();

  for (const signOf of SIGNS) {
    const candidates = groupBy(later, signOf);
    candidates.delete('');

    for (const place of earlier) {
      const successor = candidates.get(signOf(place))?.pop();
      if (!successor) continue;
      moves.successors.set(place.test, successor);
      moves.predecessors.set(successor.test, place);
    }

    earlier = earlier.filter(({ test }) => !moves.successors.has(test));
    later = later.filter(({ test }) => !moves.predecessors.has(test));
  }
  return moves;
}

/** The new file that took at least half of a file's tests. */
function mainHeir({ tests }: Census, { successors }: Moves): TestFile | undefined {
  for (const [heir, taken] of groupBy(tests, (test) => successors.get(test)?.file)) {
    if (heir && !heir.before && taken.length * 2 >= tests.length) return heir;
  }
  return undefined;
}

/** For each deleted file that lives on under another path, the new file. */
export function findRenames(files: readonly TestFile[], moves: Moves): Map<TestFile, TestFile> {
  const added = files.filter(({ before, after }) => !before && after);
  const byContent = groupBy(added, ({ after }) => after?.words);
  const byName = groupBy(added, ({ path }) => posix.basename(path));

  const renames = new Map<TestFile, TestFile>();
  const taken = new Set<TestFile>();
  for (const file of files) {
    if (!file.before || file.after) continue;

    let heir = mainHeir(file.before, moves);
    if (file.before.tests.length === 0) {
      heir = byContent.get(file.before.words)?.pop() ?? byName.get(posix.basename(file.path))?.pop();
    }
    if (!heir || taken.has(heir)) continue;

    renames.set(file, heir);
    taken.add(heir);
  }
  return renames;
}
