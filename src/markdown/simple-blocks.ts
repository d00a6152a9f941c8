// Reads the commonest prose without remark, which would be a quarter of the time of summarising an epic: paragraphs,
// flat lists, and quotes of those. A property test holds it equal to remark.

/** Blocks with their text as written. */
export type RawBlock =
  | { type: 'paragraph'; lines: string[] }
  | { type: 'quote'; blocks: RawBlock[] }
  | { type: 'list'; items: RawBlock[][] };

/** Anything that may open a block, or be a rule. */
const MARKUP = /^(?:[-+*](?: |$)|\d{1,9}[.)](?: |$)|[>#\s]|[-*_ ]+$)/;
const ITEM = /^(?:[-+*]|(\d{1,9})[.)]) (.+)$/s;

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

    if (line === '') {
      open = undefined;
    } else if (open && isText(line.replace(/^ +/, ''))) {
      open.push(line);
    } else if (isText(line)) {
      open = [line];
      blocks.push({ type: 'paragraph', lines: open });
    } else if (item && isText(item)) {
      // Only the number 1 can start a list in the middle of a paragraph.
      if (number !== '1' && open && last?.type !== 'list') return undefined;

      open = [item];
      const content: RawBlock[] = [{ type: 'paragraph', lines: open }];
      if (last?.type === 'list') last.items.push(content);
      else blocks.push({ type: 'list', items: [content] });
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
