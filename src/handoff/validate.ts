import { posix } from 'node:path';
import { oneLine } from '../base/one-line.js';
import { findSecrets } from '../base/secrets.js';
import { count, keyOf } from '../base/text.js';
import { type MarkdownDocument, parseMarkdown } from '../markdown/document.js';
import { HandoffBlocked, type HandoffProblem } from './blocked.js';
import { isFilledIn } from './content.js';
import { droppedItems } from './inheritance.js';
import { restoreItems } from './restore.js';
import { REQUIRED_SECTIONS, SECTION_OF, sectionsNamed } from './summary.js';

function missingSection(summary: MarkdownDocument, title: string): HandoffProblem {
  const wanted = keyOf(title);
  const atOtherLevel = summary.sections.find(({ key }) => key === wanted);
  const { unclosed } = summary;
  let why = '';
  if (atOtherLevel) why = `: this heading is at level ${atOtherLevel.level}`;
  else if (unclosed) why = `: the ${unclosed.kind} that opens here is never closed, and hides what follows`;
  const line = atOtherLevel?.line ?? unclosed?.line ?? null;
  return { code: 'MISSING_SECTION', line, message: `there is no \`## ${title}\` section${why}` };
}

function sectionProblems(summary: MarkdownDocument, title: string): HandoffProblem[] {
  const [first, ...repeats] = sectionsNamed(summary, title);
  if (!first) return [missingSection(summary, title)];
  const problems = repeats.map(({ line }): HandoffProblem => {
    const message = `\`## ${title}\` is repeated: merge it into the one on line ${first.line}`;
    return { code: 'REPEATED_SECTION', line, message };
  });
  if (isFilledIn(summary, first)) return problems;
  const message = `\`## ${title}\` says nothing: sub-headings, comments and [placeholders] do not count`;
  return [{ code: 'EMPTY_SECTION', line: first.line, message }, ...problems];
}

const MAX_NAME_LENGTH = 300;

function droppedProblems(summary: MarkdownDocument, previous: MarkdownDocument): HandoffProblem[] {
  const lineOf = (title: string): number | null => sectionsNamed(summary, title)[0]?.line ?? null;
  const homes = { entity: lineOf(SECTION_OF.entity), constraint: lineOf(SECTION_OF.constraint) };
  return droppedItems(summary, previous).map(({ kind, name, line, listedAt }) => {
    const item = `the ${kind} "${oneLine(name, MAX_NAME_LENGTH)}", from line ${line} of the previous summary,`;
    const fate = listedAt
      ? 'is retired without a reason'
      : 'is gone: keep it, or list it with a reason under `### Retired`';
    return { code: 'DROPPED_ITEM', line: listedAt ?? homes[kind], message: `${item} ${fate}` };
  });
}

/** Everything that is wrong with a summary, in line order. With `previous`, also what it dropped in silence. */
export function validateSummary(summary: MarkdownDocument, previous?: MarkdownDocument): HandoffProblem[] {
  const credentials = findSecrets(summary.lines.join('\n')).map(({ kind, line }): HandoffProblem => {
    return { code: 'CREDENTIAL', line, message: `there is a credential (${kind}): say where it is kept instead` };
  });
  return [
    ...REQUIRED_SECTIONS.flatMap((title) => sectionProblems(summary, title)),
    ...credentials,
    ...(previous ? droppedProblems(summary, previous) : []),
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

/** Throws HandoffBlocked, with every problem, unless the summary is valid. */
export function assertValid(summary: MarkdownDocument, previous?: MarkdownDocument): void {
  const problems = validateSummary(summary, previous);
  if (problems.length === 0) return;
  const message = `${summary.path} has ${count(problems.length, 'problem')}`;
  throw new HandoffBlocked('INVALID_SUMMARY', message, 'Correct the summary, then run the command again.', problems);
}

const SAVED_NAME = /^summary-\d{12}-.+\.md$/;

/** A summary to inherit from. It must be valid, and have the name that saving gives. */
export function parsePrevious(content: string | Uint8Array, path: string): MarkdownDocument {
  if (!SAVED_NAME.test(posix.basename(path.replaceAll('\\', '/')))) {
    const fix = 'Give --previous a file that `epicycle handoff save` wrote.';
    throw new HandoffBlocked('BAD_PREVIOUS', `${path} is not named summary-YYYYMMDDHHmm-<title>.md`, fix);
  }
  return parseValidPrevious(content, path, 'Correct that file, or leave --previous out.');
}

/** The same for a summary that need not be a file. `name` is how an error refers to it. */
export function parseValidPrevious(content: string | Uint8Array, name: string, fix: string): MarkdownDocument {
  const previous = parseMarkdown(content, name);
  const problems = validateSummary(previous);
  if (problems.length === 0) return previous;

  const message = `the previous summary, ${name}, has ${count(problems.length, 'problem')}`;
  throw new HandoffBlocked('BAD_PREVIOUS', message, fix, problems);
}

export interface Handoff {
  /** A valid summary. */
  text: string;
  /** The names of the inherited entities and constraints that had to be put back. */
  restored: string[];
}

/** Puts back what `text` dropped from `previous` in silence, and proves the result valid. */
export function completeHandoff(text: string, previous: MarkdownDocument | undefined): Handoff {
  const summary = parseMarkdown(text, 'the summary');
  const dropped = previous ? droppedItems(summary, previous) : [];
  const whole = restoreItems(summary, dropped);
  assertValid(parseMarkdown(whole, 'the summary'), previous);
  return { text: whole, restored: dropped.map(({ name }) => name) };
}

/** Every problem of a summary given as text. With `previous`, an item that was dropped silently is one. */
export function validateHandoff(summary: string, previous?: string): HandoffProblem[] {
  const inherited = previous === undefined ? undefined : parseMarkdown(previous, 'the previous summary');
  return validateSummary(parseMarkdown(summary, 'the summary'), inherited);
}
