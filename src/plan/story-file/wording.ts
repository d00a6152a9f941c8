// What a part of a story says, in a form that ticking an item or running a formatter leaves as it was.
import type { MarkdownDocument } from '../../markdown/document.js';
import { withoutMarkers } from '../../markdown/fields.js';
import { LineKind } from '../../markdown/scan.js';
import { codeForm } from './code-form.js';

/** A paragraph, a list item, a heading, a table's row or a code fence. */
export interface Passage {
  kind: 'prose' | 'code' | 'comment';
  text: string;
}

/** Other punctuation stays, because `< 5` and `> 5` ask for different things. */
const SAME_MEANING: readonly [pattern: RegExp, replacement: string][] = [
  [/\[[ xX]\]|[✅✓✔☑☐⬜]\uFE0F?/gu, ''],
  [/\\(?=[^\p{L}\p{N}])/gu, ''],
  [/_/g, '*'],
  [/'/g, '"'],
  [/\s+/g, ' '],
  [/ ?\| ?/g, '|'],
  // Chinese and Japanese are wrapped between any two characters.
  [/(?<=[\u3001-\u9FFF\uFF01-\uFF60]) | (?=[\u3001-\u9FFF\uFF01-\uFF60])/g, ''],
];

function proseForm(lines: readonly string[]): string {
  const text = lines.map((line) => withoutMarkers(line).replace(/ #{1,6}$/, '')).join(' ');
  const plain = SAME_MEANING.reduce((done, [pattern, replacement]) => done.replace(pattern, replacement), text);

  // A table's row may or may not have pipes at its ends.
  return plain.trim().replace(/^\||\|$/g, '');
}

const FENCE = /(`{3,}|~{3,})[ \t]*([\w+#-]*)/;
const MARKDOWN_RULE = /^[-|:*_= ]*$/;

/** Reads the fence that opens at `numbers[first]`, and gives the index of the line after it. */
function readFence({ lines, kinds }: MarkdownDocument, numbers: readonly number[], first: number): [Passage, number] {
  const opening = FENCE.exec(lines[(numbers[first] ?? 0) - 1] ?? '');
  const [, marker = '```', language = ''] = opening ?? [];

  // Inside a list or a quote, each line of the fence repeats its indent and quote marks.
  const margin = new RegExp(`^[ >]{0,${opening?.index ?? 0}}`);
  const body: string[] = [];
  let next = first + 1;
  while (kinds[(numbers[next] ?? 0) - 1] === LineKind.code) {
    const line = (lines[(numbers[next++] ?? 0) - 1] ?? '').replace(margin, '');
    if (/^\s*(`+|~+)$/.exec(line)?.[1]?.startsWith(marker)) break;
    body.push(line);
  }

  const text = /^(?:md|markdown)$/i.test(language)
    ? proseForm(body.filter((line) => !MARKDOWN_RULE.test(line)))
    : codeForm(body.join('\n'), language.toLowerCase());
  return [{ kind: 'code', text: `\`\`\`${text}\`\`\`` }, next];
}

/** The part of a line from the start of its first comment to the end of its last. Either may lie on another line. */
function commentOn(line: string): string {
  const [opens, closes] = [line.indexOf('<!--'), line.lastIndexOf('-->')];
  return closes > opens ? line.slice(Math.max(opens, 0), closes) : line.slice(Math.max(opens, 0));
}

/** The passages on the lines with these numbers, which are in file order. */
export function passagesOf(document: MarkdownDocument, numbers: readonly number[]): Passage[] {
  const { lines, visible, kinds, itemDepths } = document;
  const passages: Passage[] = [];
  const commented: string[] = [];
  let paragraph: string[] = [];
  let isInTable = false;

  const endParagraph = (): void => {
    if (paragraph.length > 0) passages.push({ kind: 'prose', text: proseForm(paragraph) });
    paragraph = [];
  };

  for (let index = 0; index < numbers.length; ) {
    const at = (numbers[index] ?? 0) - 1;
    const kind = kinds[at];
    isInTable = kind === LineKind.tableDelimiter || (isInTable && kind === LineKind.text && !itemDepths[at]);
    const continuesParagraph = kind === LineKind.text && !itemDepths[at] && kinds[at - 1] !== LineKind.heading;
    if (!continuesParagraph || isInTable) endParagraph();

    if (kind === LineKind.code) {
      const [fence, next] = readFence(document, numbers, index);
      passages.push(fence);
      index = next;
      continue;
    }

    const [written = '', shown = ''] = [lines[at], visible[at]];
    const isText = kind === LineKind.text || kind === LineKind.heading;
    if (isText) paragraph.push(shown);
    if (written !== shown) commented.push(commentOn(written));
    index++;
  }

  endParagraph();
  if (commented.length > 0) passages.push({ kind: 'comment', text: proseForm(commented) });
  return passages.filter(({ text }) => text !== '');
}
