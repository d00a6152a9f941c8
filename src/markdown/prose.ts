// The blocks of a prose section. remark finds them; inline markup is left as the authors wrote it.
import type { RootContent } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { LineRange, MarkdownDocument } from './document.js';
import { withoutMarkers } from './fields.js';
import type { Section } from './outline.js';
import { LineKind } from './scan.js';
import { type RawBlock, simpleBlocks } from './simple-blocks.js';
import { readTables, type Table } from './tables.js';

export type Block =
  | { type: 'paragraph'; lines: string[] }
  | { type: 'quote'; blocks: Block[]; isCallout?: true }
  | { type: 'list'; items: Block[][] }
  | { type: 'table'; table: Table };

/** The most that one call to remark gets. Its time grows faster than its input. */
const MAX_CHUNK_LENGTH = 16 * 1024;

/** The deepest list or quote that remark gets. Its time for a line grows with the square of the line's depth. */
const MAX_CHUNK_DEPTH = 10;

/** The marks of the lists and quotes that a line opens around its innermost item, as in `- 1. - Text`. */
const OUTER_MARKERS = /^(?:[ \t>]*(?:[-+*]|\d{1,9}[.)])(?=[ \t][ \t>]*(?:[-+*]|\d{1,9}[.)])[ \t])){1,100}/;

/** Inline constructs are remark's quadratic part, and the scan has already dealt with code and comments. */
const UNUSED_CONSTRUCTS = [
  ...['attention', 'autolink', 'characterEscape', 'characterReference', 'codeText', 'hardBreakEscape', 'htmlText'],
  ...['labelStartImage', 'labelStartLink', 'labelEnd', 'codeFenced', 'codeIndented', 'definition', 'htmlFlow'],
  ...['setextUnderline'],
];
const parser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: UNUSED_CONSTRUCTS } }])
  .freeze();

const LAYOUT_TAGS = /<\/?(?:details(?: open)?|summary|div|p|br ?\/?)>(?!`)/gi;

const LINE_BREAK = /^<br/i;

/** `<details>` that folds text is layout. In `Use <details> for each answer` it is a word, and stays. */
function withoutLayout(line: string, paragraph: string): string {
  if (!line.includes('<')) return line;
  const isAllLayout = line.replace(LAYOUT_TAGS, '').trim() === '' || /^\s*<(?:details|summary)\b.*>$/i.test(line);

  return line.replace(LAYOUT_TAGS, (tag: string, at: number) => {
    if (LINE_BREAK.test(tag)) return line[at - 1] === ' ' && /[ .,]/.test(line[at + tag.length] ?? '') ? tag : ' ';

    const wrapsText = at === 0 && paragraph.includes(`</${tag.slice(1)}`);
    const endsWrapping = tag.startsWith('</') && at + tag.length === line.length;
    return isAllLayout || wrapsText || endsWrapping ? ' ' : tag;
  });
}

/** As in `> [!note] Title`, which Obsidian and GitHub show as a box. */
const CALLOUT = /^\[!([\w-]{1,30})\][+-]? ?(.*)$/;

/** A callout's title becomes the bold lead-in of its text. A type such as `[!decision]` is its own title. */
function toQuote(blocks: Block[]): Block {
  const [first, ...rest] = blocks;
  const [, type, written] = (first?.type === 'paragraph' && CALLOUT.exec(first.lines[0] ?? '')) || [];
  if (first?.type !== 'paragraph' || !type) return { type: 'quote', blocks };

  const title = (written || (/^decision$/i.test(type) ? type : '')).replace(/^\*\*|:?\*\*$|:$/g, '');
  const [opening, ...more] = first.lines.slice(1);
  const lead = [title && `**${title}**`, opening].filter(Boolean).join(' — ');
  const own: Block[] = lead ? [{ type: 'paragraph', lines: [lead, ...more] }] : [];

  return { type: 'quote', blocks: [...own, ...rest], ...(title && { isCallout: true }) };
}

function fromRemark(nodes: readonly RootContent[]): RawBlock[] {
  return nodes.flatMap((node): RawBlock[] => {
    if (node.type === 'blockquote') return [{ type: 'quote', blocks: fromRemark(node.children) }];
    if (node.type === 'list') return [{ type: 'list', items: node.children.map((item) => fromRemark(item.children)) }];
    if (node.type !== 'paragraph' && node.type !== 'heading') return [];

    const text = node.children.map((child) => (child.type === 'text' ? child.value : '\n')).join('');
    return [{ type: 'paragraph', lines: text.split('\n') }];
  });
}

export function remarkBlocks(text: string): RawBlock[] {
  return fromRemark(parser.parse(text).children);
}

function toBlocks(raw: readonly RawBlock[]): Block[] {
  return raw.flatMap((block): Block[] => {
    if (block.type === 'quote') return [toQuote(toBlocks(block.blocks))];
    if (block.type === 'list') return [{ type: 'list', items: block.items.map(toBlocks) }];

    const text = block.lines.join('\n');
    const lines = block.lines.map((line) => withoutLayout(line.trim(), text).replace(/\\$/, '').trim()).filter(Boolean);
    return lines.length > 0 ? [{ type: 'paragraph', lines }] : [];
  });
}

function parseChunk(lines: readonly string[], depth: number): Block[] {
  const text = lines.join('\n');
  if (text.trim() === '') return [];

  if (text.length <= MAX_CHUNK_LENGTH) {
    const raw = simpleBlocks(lines) ?? (depth <= MAX_CHUNK_DEPTH ? remarkBlocks(text) : undefined);
    if (raw) return toBlocks(raw);
  }

  // One block that is over a cap keeps its words and loses its inner structure.
  const words = lines.map((line) => withoutMarkers(line.replace(OUTER_MARKERS, '')));
  return [{ type: 'paragraph', lines: words.filter(Boolean) }];
}

/** Whether remark can start afresh at this line. */
function startsBlock({ kinds, depths, itemDepths }: MarkdownDocument, line: number): boolean {
  return itemDepths[line - 1] === 1 || (kinds[line - 2] === LineKind.blank && depths[line - 1] === 0);
}

function* blocksInChunks(document: MarkdownDocument, range: LineRange): Generator<Block> {
  const tables = new Map(readTables(document, range).map((table) => [table.line, table]));
  let chunk: string[] = [];
  let length = 0;
  let depth = 0;
  for (let line = range.start; line < range.end; line++) {
    const table = tables.get(line);
    if (table || (length > MAX_CHUNK_LENGTH / 32 && startsBlock(document, line))) {
      yield* parseChunk(chunk, depth);
      chunk = [];
      length = 0;
      depth = 0;
    }
    if (table) {
      yield { type: 'table', table };
      line = table.rows.at(-1)?.line ?? line + 1;
    } else if (document.kinds[line - 1] !== LineKind.comment) {
      const text = document.visible[line - 1] ?? '';
      if (text === '' && !chunk.at(-1)) continue;
      chunk.push(text);
      length += text.length + 1;
      depth = Math.max(depth, document.depths[line - 1] ?? 0);
    }
  }
  yield* parseChunk(chunk, depth);
}

/** The blocks in `range`, parsed only as far as the caller reads. Code fences and comments are left out. */
export function* readBlocks(document: MarkdownDocument, range: LineRange): Generator<Block> {
  // A long list is parsed in several chunks, and is still one list.
  let list: Extract<Block, { type: 'list' }> | undefined;

  for (const block of blocksInChunks(document, range)) {
    if (block.type === 'list') {
      list ??= { type: 'list', items: [] };
      for (const item of block.items) list.items.push(item);
      continue;
    }

    if (list) yield list;
    list = undefined;
    yield block;
  }

  if (list) yield list;
}

/** The blocks before a section's first sub-heading. */
export function ownBlocks(document: MarkdownDocument, { start, ownEnd }: Section): Block[] {
  return [...readBlocks(document, { start, end: ownEnd })];
}

/** Joins the items of a list into one sentence, with `;` where they bring no punctuation of their own. */
export function joinItems(items: readonly string[]): string {
  const filled = items.filter(Boolean);
  return filled
    .map((item, index) => (index === filled.length - 1 || /[.;:,!?]$/.test(item) ? item : `${item};`))
    .join(' ');
}

/** Blocks as one line of text. */
export function unwrap(blocks: readonly Block[]): string {
  const textOf = (block: Block): string => {
    if (block.type === 'paragraph') return block.lines.join(' ');
    if (block.type === 'quote') return unwrap(block.blocks);
    if (block.type === 'list') return joinItems(block.items.map(unwrap));
    return joinItems(block.table.rows.map(({ cells }) => cells.filter(Boolean).join(' — ')));
  };
  return blocks.map(textOf).filter(Boolean).join(' ');
}
