import type { MarkdownDocument } from '../../../markdown/document.js';
import { parseField, plainValue } from '../../../markdown/fields.js';
import type { Section } from '../../../markdown/outline.js';
import { type Block, readBlocks, unwrap } from '../../../markdown/prose.js';
import { throughSentenceEnd } from '../sentences.js';
import { isInstruction, isUnfilled } from '../unfilled.js';
import { DATE_FIELDS, type Headings, METADATA_FIELDS } from '../vocabulary.js';

const MAX_SOURCE_LINES = 5;
/** An opening paragraph stands near the start, and parsing prose is slow. */
const MAX_LINES_SEARCHED = 2000;

/** A known field, or any bold label whose value is too short to be a sentence. */
function isMetadata(line: string): boolean {
  const field = parseField(line);
  if (!field) return /^(?:\*\*[^*.!?]+\*\*|!\[[^\]]*\]\([^)]*\))$/.test(line);
  if (METADATA_FIELDS.has(field.key) || DATE_FIELDS.test(field.key)) return true;
  const value = plainValue(field.value);
  return field.emphasised && value.split(' ').length <= 4 && !/[\p{L})][.!?]$/u.test(value);
}

/** The lines of a paragraph of the authors' own prose. None for metadata, a placeholder or any other block. */
export function proseLines(block: Block): string[] {
  if (block.type !== 'paragraph') return [];
  const first = block.lines.findIndex((line) => !isMetadata(line));
  const lines = first < 0 ? [] : block.lines.slice(first).filter((line) => !isKnownField(line));
  const text = lines.join(' ');
  return isUnfilled(text) || (/^[_*(][^*]/.test(text) && isInstruction(text)) ? [] : lines;
}

function isKnownField(line: string): boolean {
  const field = parseField(line);
  return field?.emphasised === true && METADATA_FIELDS.has(field.key);
}

/** The blocks of `sections` and their sub-sections, but no further than MAX_LINES_SEARCHED in all. */
function* blocksIn(document: MarkdownDocument, sections: readonly Section[]): Generator<Block> {
  let left = MAX_LINES_SEARCHED;
  const queue = sections.toReversed();
  for (let section = queue.pop(); section && left > 0; section = queue.pop()) {
    const end = Math.min(section.ownEnd, section.start + left);
    yield* readBlocks(document, { start: section.start, end });
    left -= end - section.line;
    for (const child of section.children.toReversed()) queue.push(child);
  }
}

/** The first paragraph of prose among `blocks`. Failing that, their first list. */
function firstProse(blocks: Iterable<Block>): string | undefined {
  let firstList: string | undefined;
  let leadIn: string | undefined;

  for (const block of blocks) {
    if (leadIn) return block.type === 'list' ? `${leadIn} ${unwrap([block])}` : leadIn;

    const lines = (block.type === 'quote' && block.isCallout ? block.blocks.slice(0, 1) : [block]).flatMap(proseLines);
    const whole = lines.join(' ');
    const isLong = lines.length > MAX_SOURCE_LINES;
    const text = isLong ? throughSentenceEnd(whole, lines.slice(0, MAX_SOURCE_LINES).join(' ').length) : whole;

    // A paragraph that ends in a colon brings its list.
    if (/:[*_]{0,2}$/.test(text)) leadIn = text;
    else if (text) return text;
    if (block.type !== 'list') continue;

    const items = block.items.filter((item) => item.some((inner) => proseLines(inner).length > 0));
    firstList ||= unwrap([{ type: 'list', items }]);
  }

  return leadIn ?? (firstList || undefined);
}

/** The opening of the best-named section that has one. */
export function extractWhy(document: MarkdownDocument, headings: Headings): string | undefined {
  const sections = headings.why.flatMap((title) => document.sections.filter(({ key }) => key === title));
  return firstProse(blocksIn(document, sections));
}

/** The prose between the title and the next heading. */
export function openingParagraph(document: MarkdownDocument): string | undefined {
  const [title, next] = document.sections;
  const hasTitle = title?.level === 1;
  const start = hasTitle ? title.start : (document.frontMatter?.end ?? 1);
  const end = (hasTitle ? next : title)?.line ?? document.end;

  return firstProse(readBlocks(document, { start, end: Math.min(end, start + MAX_LINES_SEARCHED) }));
}
