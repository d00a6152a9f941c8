import { codeOnly, commentsOf, withoutComments } from '../syntax.js';
import type { CodeLanguage, SkipMark } from './languages.js';

/** The name and the body are reduced to their letters and digits, which no formatter changes. */
export interface Test {
  name: string;
  body: string;
  marks: SkipMark[];
}

/** What one version of one file holds. */
export interface Census {
  tests: Test[];
  /** How often each mark stands on a suite, a class or the whole file. */
  groupMarks: Map<SkipMark, number>;
  /** All the letters and digits outside comments. */
  words: string;
}

interface PlacedTest extends Test {
  start: number;
  end: number;
  indent: number;
}

interface Line {
  start: number;
  indent: number;
  firstCharacter: string;
}

/** Decorators, annotations and attributes start with these, and belong to the test below them. */
const DECORATOR_STARTS = ['@', '#', '['];
/** These go on with a test's heading, at the heading's own indentation. */
const CONTINUATIONS = ['{', ')', ']'];

const wordsOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

function linesOf(code: string): Line[] {
  return Array.from(code.matchAll(/^[ \t]*(?=\S)/gm), ({ 0: spaces, index }) => ({
    start: index,
    indent: spaces.length,
    firstCharacter: code.charAt(index + spaces.length),
  }));
}

/** The index of the last item that starts at or before `position`, or -1. */
function indexAt(items: readonly { start: number }[], position: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.start ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A body ends at the first line that is indented no deeper than its test. That needs no parser for each language. */
function endOfBody(lines: readonly Line[], bodyStart: number, indent: number, limit: number): number {
  for (let index = indexAt(lines, bodyStart) + 1; ; index++) {
    const line = lines[index];
    if (!line || line.start >= limit) return limit;
    if (line.indent <= indent && !CONTINUATIONS.includes(line.firstCharacter)) return line.start;
  }
}

function findTests(text: string, code: string, lines: readonly Line[], language: CodeLanguage): PlacedTest[] {
  const starts = Array.from(code.matchAll(language.test), ({ index }) => index);

  return starts.map((start, position) => {
    const limit = starts[position + 1] ?? code.length;
    const [nameStart, nameEnd] = language.name.exec(code.slice(start, limit))?.indices?.groups?.name ?? [0, 0];
    const indent = lines[indexAt(lines, start)]?.indent ?? 0;
    const end = endOfBody(lines, start + nameEnd, indent, limit);

    const name = wordsOf(text.slice(start + nameStart, start + nameEnd));
    return { name, body: wordsOf(text.slice(start + nameEnd, end)), marks: [], start, end, indent };
  });
}

/** The test that a mark decorates or lies in. */
function ownerOf(position: number, tests: readonly PlacedTest[], lines: readonly Line[]): Test | undefined {
  const index = indexAt(tests, position);
  const current = tests[index];
  if (current && position < current.end) return current;

  const next = tests[index + 1];
  const line = lines[indexAt(lines, position)];
  const decoratesNext = line && line.indent === next?.indent && DECORATOR_STARTS.includes(line.firstCharacter);
  return decoratesNext ? next : undefined;
}

export function takeCensus(source: string, language: CodeLanguage): Census {
  const text = withoutComments(source, language.syntax);
  const code = codeOnly(source, language.syntax);
  const lines = linesOf(code);
  const tests = findTests(text, code, lines, language);

  const groupMarks = new Map<SkipMark, number>();
  for (const mark of language.marks) {
    for (const { index } of (mark.inComment ? source : code).matchAll(mark.pattern)) {
      const isInString = mark.inComment && code[index] === '~';
      if (isInString) continue;

      const owner = ownerOf(index, tests, lines);
      if (owner) owner.marks.push(mark);
      else groupMarks.set(mark, (groupMarks.get(mark) ?? 0) + 1);
    }
  }

  return { tests, groupMarks, words: wordsOf(text) };
}

/** The names of the tests that stand in comments. */
export function commentedOutNames(source: string, language: CodeLanguage): Set<string> {
  // `// func TestAdd` must start its line again to be a test.
  const comments = commentsOf(source, language.syntax).replace(/^[ \t]+/gm, '');
  return new Set(takeCensus(comments, language).tests.map(({ name }) => name));
}
