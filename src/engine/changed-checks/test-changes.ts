import { count } from '../../base/text.js';
import { type ChangedCheck, quotedName, type TextChange } from './change.js';
import { markChecks } from './tests/added-marks.js';
import { commentedOutNames, type Test, takeCensus } from './tests/census.js';
import { findHiddenCopies } from './tests/hidden-copies.js';
import { type CodeLanguage, isNamedAsTest, testLanguageOf } from './tests/languages.js';
import { findRenames, followTests, type Moves, type TestFile } from './tests/moves.js';

async function readTestFile(change: TextChange, language: CodeLanguage): Promise<TestFile> {
  const [before, after] = await Promise.all([change.before(), change.after()]);
  return {
    path: change.path,
    language,
    before: before === undefined ? undefined : takeCensus(before, language),
    after: after === undefined ? undefined : takeCensus(after, language),
    commentedOut: commentedOutNames(after ?? '', language),
  };
}

function hidden(path: string, newPath: string): ChangedCheck {
  return { path, kind: 'skip-added', detail: `renamed to ${quotedName(newPath)}, which is not named as a test file` };
}

/** Whether a move from `old` to `file` takes tests to where the runners do not look. */
function movesOutOfSight(old: TestFile, file: TestFile): boolean {
  const losesItsName = isNamedAsTest(old.path, old.language) && !isNamedAsTest(file.path, file.language);
  return losesItsName && !file.language.anyFileName;
}

/** The tests of `old` that no longer run anywhere. */
function goneTests(old: TestFile, { successors }: Moves): Test[] {
  return (old.before?.tests ?? []).filter((test) => {
    const successor = successors.get(test);
    return !successor || movesOutOfSight(old, successor.file);
  });
}

/** What a deleted or emptied file took with it, or `undefined` if nothing was lost. */
function lossOf(file: TestFile, moves: Moves): string | undefined {
  const { path, language, before } = file;
  if (!before) return undefined;

  const total = before.tests.length;
  if (total === 0) {
    // Its tests may be plain assertions, or be written in a way that we do not know.
    return isNamedAsTest(path, language) && before.words !== '' ? 'it was a test file' : undefined;
  }

  const lost = goneTests(file, moves).length;
  if (lost === 0) return undefined;
  return lost === total ? `it had ${count(total, 'test')}` : `it had ${total} tests, of which ${total - lost} moved`;
}

/** Compares a file with its earlier self, which is `old` after a rename, and otherwise the file itself. */
function fewerTests(old: TestFile, file: TestFile, moves: Moves): string | undefined {
  const before = old.before?.tests ?? [];
  const after = file.after?.tests ?? [];
  const gone = goneTests(old, moves);
  const fresh = after.filter((test) => !moves.predecessors.has(test));

  // A test that was both renamed and rewritten looks like one removed and one added, so only a net loss counts.
  const surplus = gone.length - fresh.length;
  const commentedOut = gone.filter(({ name }) => file.commentedOut.has(name)).length;
  if (surplus <= 0 && commentedOut === 0) return undefined;

  if (before.length - after.length === Math.max(surplus, commentedOut)) {
    return `${count(after.length, 'test')}, down from ${before.length}`;
  }
  return surplus > commentedOut ? `${count(surplus, 'test')} removed` : `${count(commentedOut, 'test')} commented out`;
}

function isEmptied({ path, language, before, after }: TestFile): boolean {
  if (!before || !after) return false;
  if (after.words === '') return true;

  // A source file that loses its inline tests still holds its code.
  return isNamedAsTest(path, language) && before.tests.length > 0 && after.tests.length === 0;
}

function lostTestChecks(old: TestFile, file: TestFile, moves: Moves): ChangedCheck[] {
  const check = (kind: ChangedCheck['kind'], detail: string | undefined): ChangedCheck[] =>
    detail === undefined ? [] : [{ path: file.path, kind, detail }];

  if (!file.after) return check('deleted', lossOf(file, moves));
  if (isEmptied(file)) return check('emptied', lossOf(file, moves));
  if (movesOutOfSight(old, file)) return [hidden(old.path, file.path)];

  return check('fewer-tests', fewerTests(old, file, moves));
}

/** Tests that were removed, turned off or put out of a runner's sight. */
export async function findTestChanges(changes: readonly TextChange[]): Promise<ChangedCheck[]> {
  const files: TestFile[] = [];
  const others: TextChange[] = [];
  for (const change of changes) {
    const language = testLanguageOf(change.path);
    if (language) files.push(await readTestFile(change, language));
    else others.push(change);
  }

  const moves = followTests(files);
  const renames = findRenames(files, moves);
  const earlierSelves = new Map(Array.from(renames, ([old, file]) => [file, old]));
  const current = files.filter((file) => !renames.has(file));

  const deleted = current.filter((file) => !file.after && lossOf(file, moves));
  const hiddenCopies = await findHiddenCopies(deleted, others);

  return current.flatMap((file) => {
    const copy = hiddenCopies.get(file);
    if (copy) return [hidden(file.path, copy)];

    const old = earlierSelves.get(file) ?? file;
    return [...lostTestChecks(old, file, moves), ...markChecks(file, old.before, moves)];
  });
}

/** Whether the rules for tests judge this text, so that its other edits need no mention. */
export function holdsTests(path: string, text: string): boolean {
  const language = testLanguageOf(path);
  return language !== undefined && takeCensus(text, language).tests.length > 0;
}
