// Rewrites what Obsidian, Google Docs, Word and Notion save, and labels in the config's own language, as plain markdown.
import type { MemoryConfig } from '../../base/config.js';
import { keyOf } from '../../base/text.js';
import { type MarkdownDocument, parseMarkdown } from '../../markdown/document.js';

/** No rewrite adds or removes a line, so every line number still holds. */
const REWRITES: readonly [pattern: RegExp, plain: string][] = [
  // Word's bullets. Its second level is `o` or `◦`, and its third `▪` or `§`.
  [/^([ >]*)\t?[•·●‣\uF0B7][\t ]+/gm, '$1- '],
  [/^([ >]*)\t?(?:[◦○▪■\uF0A7][\t ]+|[o§]\t)/gm, '$1  - '],
  // A full-width colon after a label, inside or outside its bold.
  [/^([^：\n。，、]{1,60}?)(?:：(\*\*|__)|：) ?/gm, '$1:$2 '],
  // Google Docs escapes punctuation that needs no escape, as in `EPIC\-0007`.
  [/\\(?:(?<=[\p{L}\d]\\)(?=-[\p{L}\d])|(?<=\d\\)(?=\. .*\*\*))/gu, ''],
  // Pandoc writes Word's underlining and highlighting as spans.
  [/\[([^[\]\n]{1,300})\]\{\.(?:underline|mark|smallcaps)\}/g, '$1'],
  // Notion puts a callout in an `aside`, behind an emoji.
  [/^<\/?aside>$|(?<=^<aside>\n{1,2})\p{Extended_Pictographic}\uFE0F? ?/gmu, ''],
  // Obsidian's comments are private, as HTML's are.
  [/(?<=^| )%%([^%]{1,5000})%%(?= |$)/gm, '<!--$1-->'],
];

const SIGNS = [...'•·●‣◦○▪■：\uF0B7\uF0A7', '\\-', '\\.', ']{.', '<aside>', '%%'];

/** Most files have none of the above. Searching for each sign is quicker than one pattern for them all. */
function mayNeedRewrites(text: string): boolean {
  const hasBulletBeforeTab = text.includes('\t') && /[o§]\t/.test(text);
  return hasBulletBeforeTab || SIGNS.some((sign) => text.includes(sign));
}

const ENGLISH = {
  decision: 'Decision',
  why: 'Why',
  consequence: 'Consequence',
  alternative: 'Alternatives',
  rejection: 'Rejected because',
} as const;

/** A label in bold, before a colon at the start of a line, as a whole heading, or as a table's cell. */
const LABEL =
  /(?<=\*\*)[^*:\n]{1,60}(?=:\*\*|\*\*)|(?<=^[ >]{0,9}(?:[-*+] )?)\p{L}[^*:|\n]{0,59}(?=:)|(?<=^#{1,6} )[^\n]{1,60}$|(?<=\| )[^|\n]{1,60}?(?= *\|)/gmu;

function inEnglish(text: string, labels: MemoryConfig['labels'] = {}): string {
  const english = new Map<string, string>();
  for (const [kind, words] of Object.entries(labels)) {
    for (const word of words) english.set(keyOf(word), ENGLISH[kind as keyof typeof ENGLISH]);
  }

  return english.size === 0 ? text : text.replace(LABEL, (label) => english.get(keyOf(label)) ?? label);
}

export function plainForm(document: MarkdownDocument, labels: MemoryConfig['labels']): MarkdownDocument {
  const saved = document.lines.join('\n');

  let text = saved;
  if (mayNeedRewrites(saved)) for (const [pattern, plain] of REWRITES) text = text.replace(pattern, plain);
  text = inEnglish(text, labels);

  return text === saved ? document : parseMarkdown(text, document.path);
}
