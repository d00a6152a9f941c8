// Finds what is left of a template in a plan: slots that nobody filled, and promises to write something later.
import { oneLine } from '../../base/one-line.js';
import { maskCodeSpans } from '../../markdown/code-spans.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import { MOST_PROBLEMS, type Problem } from '../problem.js';

/** What planning tools leave in their own templates. No finished plan has these. */
export const TOOL_MARKERS: readonly RegExp[] = [
  /\[NEEDS CLARIFICATION:[^\]]{0,200}\]?/,
  /\[(?:FEATURE NAME|Brief Title|DATE|initial state|expected outcome)\](?!\()/,
];

/** Where a value starts and ends: at the ends of a line or a cell, or after a bullet, a heading's signs or a label. */
const VALUE_START = '(?<=^|[|:#*-] )';
const VALUE_END = String.raw`(?=\.?(?: ?\||$))`;

/** `List<string>`, `a < b`, a `<br>` and "the TODO list" are ordinary text, so each pattern asks for more than a sign. */
export const TEMPLATE_TEXT: readonly RegExp[] = [
  ...TOOL_MARKERS,
  /(?<![\p{L}\p{N}\\])<\p{L}[\p{L}'-]{0,30}(?:,? [\p{L}'-]{1,30}){1,20}>/u,
  new RegExp(String.raw`${VALUE_START}<(?!/|br>|hr>|details>|summary>)[\p{L}_-]{1,40}>${VALUE_END}`, 'u'),
  /\{\{[^{}]{1,100}\}\}/,
  /\bTBD\b|\b(?:TODO|FIXME):|\b[Ll]orem ipsum\b/,
  new RegExp(String.raw`${VALUE_START}(?:TODO|FIXME|\.\.\.|…)${VALUE_END}`),
];

/** One problem for each of `lines` that has template text. Code and comments may hold anything. */
export function templateProblems(
  document: MarkdownDocument,
  lines: readonly number[],
  patterns: readonly RegExp[] = TEMPLATE_TEXT,
): Problem[] {
  const problems: Problem[] = [];

  for (const line of lines) {
    const text = maskCodeSpans(document.visible[line - 1] ?? '');
    const found = text && patterns.map((pattern) => pattern.exec(text)?.[0]).find(Boolean);
    if (!found) continue;

    const message = `${JSON.stringify(oneLine(found, 80))} is template text`;
    const fix = 'Write what belongs there, or remove it. If it is meant literally, put it in backticks.';
    problems.push({ severity: 'error', code: 'TEMPLATE_TEXT', message, fix, file: document.path, line });
    if (problems.length === MOST_PROBLEMS) break;
  }

  return problems;
}
