import type { MarkdownDocument } from '../../markdown/document.js';
import { parseField, plainValue } from '../../markdown/fields.js';
import type { Section } from '../../markdown/outline.js';
import { type Block, readBlocks, unwrap } from '../../markdown/prose.js';
import { throughSentenceEnd } from './sentences.js';
import { isUnfilled } from './unfilled.js';
import { DATE_FIELDS, type Headings, METADATA_FIELDS } from './vocabulary.js';

const MAX_SOURCE_LINES = 5;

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
  return isUnfilled(lines.join(' ')) ? [] : lines;
}

function isKnownField(line: string): boolean {
  const field = parseField(line);
  return field?.emphasised === true && METADATA_FIELDS.has(field.key);
}

function* blocksBelow(document: MarkdownDocument, section: Section): Generator<Block> {
  yield* readBlocks(document, { start: section.start, end: section.ownEnd });
  for (const child of section.children) yield* blocksBelow(document, child);
}

/** The opening paragraph of the best-named section that has one. Failing that, its opening list. */
export function extractWhy(document: MarkdownDocument, headings: Headings): string | undefined {
  let firstList: string | undefined;
  for (const section of headings.why.flatMap((title) => document.sections.filter(({ key }) => key === title))) {
    for (const block of blocksBelow(document, section)) {
      const lines = proseLines(block);
      if (lines.length > MAX_SOURCE_LINES) {
        return throughSentenceEnd(lines.join(' '), lines.slice(0, MAX_SOURCE_LINES).join(' ').length);
      }
      if (lines.length > 0) return lines.join(' ');
      if (block.type !== 'list') continue;
      const items = block.items.filter((item) => item.some((inner) => proseLines(inner).length > 0));
      firstList ||= unwrap([{ type: 'list', items }]);
    }
  }
  return firstList || undefined;
}
