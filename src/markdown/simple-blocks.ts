// Reads the commonest prose without remark, which would be a quarter of the time of summarising an epic: paragraphs,
// evenly indented lists, and quotes of those. A property test holds it equal to remark.

/** Blocks with their text as written. */
export type RawBlock =
  | { type: 'paragraph'; lines: string[] }
  | { type: 'quote'; blocks: RawBlock[] }
  | { type: 'list'; items: RawBlock[][] };

/** Anything that may open a block, or be a rule. */
const MARKUP = /^(?:[-+*](?: |$)|\d{1,9}[.)](?: |$)|[>#\s]|[-*_ ]+$)/;
const ITEM = /^(?:[-+*]|(\d{1,9})[.)]) (.+)$/s;
const ENDS_PARAGRAPH = /^(?: *---)?$/;

function isText(line: string): boolean {
  return line !== '' && !MARKUP.test(line);
}

/** A quote whose lines all have their `>`. One that goes on without it is left to remark. */
function quoteAt(lines: readonly string[], start: number): { block: RawBlock; end: number } | undefined {
  let end = start;
  while (lines[end]?.startsWith('>')) end++;
  if (lines[end]) return undefined;

  const inner = lines.slice(start, end).map((line) => line.replace(/^> ?/, ''));
  const blocks = inner.some((line) => line.startsWith('>')) ? undefined : simpleBlocks(inner);
  return blocks && { block: { type: 'quote', blocks }, end };
}

/** A list item's lines without their indent, up to the first line that is not part of it. */
function itemLines(lines: readonly string[], start: number, first: string): string[] {
  const indent = ' '.repeat((lines[start]?.length ?? 0) - first.length);
  const inner = [first];

  for (let index = start + 1; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const continuesText = !ENDS_PARAGRAPH.test(inner.at(-1) ?? '') && isText(line);

    if (line.startsWith(indent)) inner.push(line.slice(indent.length));
    else if (line === '' || continuesText) inner.push(line);
    else break;
  }

  return inner;
}

/** Undefined when the lines hold anything else. Lists that follow one another become one. */
export function simpleBlocks(lines: readonly string[]): RawBlock[] | undefined {
  const blocks: RawBlock[] = [];
  /** The lines of the paragraph that the next line of text would continue. */
  let open: string[] | undefined;

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (line.includes('\t') || line.includes('\0')) return undefined;

    const last = blocks.at(-1);
    const [, number = '1', item] = ITEM.exec(line) ?? [];

    if (line === '' || line === '---') {
      open = undefined;
    } else if (open && isText(line.replace(/^ +/, ''))) {
      open.push(line);
    } else if (isText(line)) {
      open = [line];
      blocks.push({ type: 'paragraph', lines: open });
    } else if (item && isText(item)) {
      // Only the number 1 can start a list in the middle of a paragraph.
      const inner = itemLines(lines, index, item);
      const content = number !== '1' && open ? undefined : simpleBlocks(inner);
      if (!content) return undefined;

      if (last?.type === 'list') last.items.push(content);
      else blocks.push({ type: 'list', items: [content] });
      open = undefined;
      index += inner.length - 1;
    } else {
      const quote = line.startsWith('>') ? quoteAt(lines, index) : undefined;
      if (!quote) return undefined;

      blocks.push(quote.block);
      open = undefined;
      index = quote.end - 1;
    }
  }

  return blocks;
}
