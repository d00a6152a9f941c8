import { keyOf } from '../../base/text.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import { parseField } from '../../markdown/fields.js';
import type { Section } from '../../markdown/outline.js';
import { type Block, joinItems, readBlocks, unwrap } from '../../markdown/prose.js';
import type { Alternative } from './decision-records.js';
import { consOf, tableRecords } from './decision-tables.js';
import { partsOf } from './labelled-parts.js';
import { isUnfilled } from './unfilled.js';
import { LABELS, REJECTION_WORDS } from './vocabulary.js';

/** A sub-heading and all of its prose. Its table of pros and cons is the reason only when the prose gives none. */
function fromSubsection(document: MarkdownDocument, section: Section): Alternative[] {
  const blocks = [...readBlocks(document, section)];
  const parts = partsOf(blocks.filter(({ type }) => type !== 'table'));
  const prose = parts.every(({ text }) => isUnfilled(parseField(text)?.value ?? text))
    ? ''
    : unwrap(blocks.filter(({ type }) => type !== 'table'));
  const cons = blocks.flatMap((block) => (block.type === 'table' ? consOf(block.table) : []));
  const text = REJECTION_WORDS.test(keyOf(prose)) ? prose : `${prose} ${joinItems(cons)}`.trim();
  const unnamed = isUnfilled(section.title.replace(/^Alt\w*[ -]?\w{0,2}\b/i, ''));
  return unnamed && text === '' ? [] : [{ name: section.title, text, displacedBy: '' }];
}

/** Bullets, table rows, or paragraphs that open with a label or a name in bold. */
function fromBlocks(blocks: Iterable<Block>): Alternative[] {
  const found: Alternative[] = [];
  const add = (text: string): Alternative => found[found.push({ name: '', text, displacedBy: '' }) - 1] as Alternative;
  let open: Alternative | undefined;
  for (const block of blocks) {
    const text = unwrap([block]);
    const label = LABELS.get(parseField(text)?.key ?? '');
    if (block.type === 'table') {
      for (const row of tableRecords(block.table, true)?.alternatives ?? []) found.push(row);
    } else if (block.type === 'list' && !open) {
      for (const item of block.items) {
        const last = found.at(-1);
        const kind = LABELS.get(parseField(unwrap(item))?.key ?? '');
        if (last && kind && kind !== 'alternative') last.text += ` ${unwrap(item)}`;
        else add(unwrap(item));
      }
    } else if (block.type === 'paragraph' && opensAlternative(text, label, open !== undefined)) open = add(text);
    else if (open) open.text += ` ${text}`;
  }
  return found.filter(({ name, text }) => name !== '' || !isUnfilled(parseField(text)?.value || text));
}

function opensAlternative(text: string, label: string | undefined, anyOpen: boolean): boolean {
  if (label) return label === 'alternative';
  const bold = /^\*\*([^*]+)\*\*/.exec(text)?.[1];
  if (bold)
    return !/^(?:rejected|rejeitad[ao]|descartad[ao]|pros|cons|contras|descricao|description)$/.test(keyOf(bold));
  return !anyOpen && !text.endsWith(':') && REJECTION_WORDS.test(keyOf(text));
}

/** Everything that a section of alternatives lists, the chosen one included. */
export function readAlternatives(document: MarkdownDocument, section: Section): Alternative[] {
  const own = fromBlocks(readBlocks(document, { start: section.start, end: section.ownEnd }));
  return [...own, ...section.children.flatMap((child) => fromSubsection(document, child))];
}

const CHOSEN = '(?:chosen|selected|escolhid[ao]|adotad[ao])';
const MARKED = new RegExp(`[([][^\\p{L}()[\\]]{0,4}${CHOSEN}[*_]{0,2}[)\\]]`, 'iu');
const DECLARED = new RegExp(
  `(?:^|\\. )\\*\\*${CHOSEN}[.:]?\\*\\*|(?:^|[—–] )(?:✅ )?[*_]{0,2}${CHOSEN}[*_]{0,2}$`,
  'iu',
);

export function isChosen({ name, text }: Alternative): boolean {
  // A reason for rejecting may well point at the chosen alternative, so a mark after it does not count.
  const beforeReason = text.split(/rejeit|rejeiç|descartad[ao] p|rejected\b(?!:?\*\*)/i, 1)[0] ?? '';
  return MARKED.test(name || beforeReason) || DECLARED.test(name) || DECLARED.test(text);
}
