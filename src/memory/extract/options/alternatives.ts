import { keyOf } from '../../../base/text.js';
import type { MarkdownDocument } from '../../../markdown/document.js';
import { parseField } from '../../../markdown/fields.js';
import type { Section } from '../../../markdown/outline.js';
import { type Block, ownBlocks, readBlocks, unwrap } from '../../../markdown/prose.js';
import type { Table } from '../../../markdown/tables.js';
import { prosAndCons, tableRecords } from '../decisions/decision-tables.js';
import { labelKind, listKindOf, readLabel } from '../decisions/labels.js';
import type { Alternative, Choices, ListKind } from '../decisions/records.js';
import { isLabelTable, labelLines, partsOf } from '../decisions/split-at-labels.js';
import { isInstruction, isUnfilled, isUnnamed } from '../unfilled.js';
import { ASIDE_HEADINGS, DETAIL_LABELS, HEADINGS, PROS_AND_CONS, REJECTION_WORDS } from '../vocabulary.js';
import { verdictIn } from './chosen.js';
import { NUMBERED } from './option-names.js';

const CONCLUSION =
  /^(?:decisao|decisao final|escolha|recomendacao|conclusao|decision|choice|recommendation|conclusion|decision outcome|(?:chosen|selected) (?:option|approach))$/;
const LEADING_LABEL = /^(?:\*\*)?\p{L}[\p{L} ]{1,30}(?::\*\*|\*\*:|:) /u;
const GROUP = /^(?:rejected|rejeitadas|descartadas)$/;

function proseOf(block: Block): Block[] {
  if (block.type === 'table')
    return isLabelTable(block.table) ? [{ type: 'paragraph', lines: labelLines(block.table) }] : [];
  return block.type === 'quote' && isInstruction(unwrap([block])) ? [] : [block];
}

/** A sub-heading and all of its prose. Its table of pros and cons is the reason only when the prose gives none. */
export function fromSubsection(document: MarkdownDocument, section: Section): Alternative[] {
  const blocks = [...readBlocks(document, section)];
  const paragraphs = blocks.flatMap(proseOf);
  const isBlank = partsOf(paragraphs).every(({ text }) => isUnfilled(parseField(text)?.value ?? text));
  const prose = isBlank && verdictIn(unwrap(paragraphs)) !== 'chosen' ? '' : unwrap(paragraphs);

  const { pros, cons } = prosAndCons(blocks.flatMap((block) => (block.type === 'table' ? block.table : [])));
  const text = REJECTION_WORDS.test(keyOf(prose)) ? prose : `${prose} ${cons}`.trim();
  if (isUnnamed(section.title) && text === '') return [];

  const alternative = { name: section.title, text };
  return [pros || cons ? { ...alternative, weighing: { description: prose, pros, cons } } : alternative];
}

type Role = 'opens' | 'continues' | 'concludes' | 'prose';

/** What a paragraph or bullet does, judged by the label or the bold words that it starts with. */
function roleOf(text: string): Role {
  const lead = /^\*\*([^*]+)\*\*/.exec(text)?.[1];
  const written = lead?.replace(/:.*/, '') ?? /^[^:]{1,60}(?=:)/.exec(text)?.[0] ?? '';
  const kind = readLabel(written)?.kind;
  if (kind === 'alternative') return 'opens';
  if (CONCLUSION.test(keyOf(written)) && !verdictIn(text)) return 'concludes';
  if (labelKind(written) || DETAIL_LABELS.test(keyOf(written))) return 'continues';
  return lead ? 'opens' : 'prose';
}

/** A paragraph's text, cut before each line that starts a numbered alternative. */
function passagesOf(lines: readonly string[]): string[] {
  const passages: string[][] = [];
  for (const line of lines) {
    const last = passages.at(-1);
    if (last && !(roleOf(line) === 'opens' && NUMBERED.test(line.slice(0, 20)))) last.push(line);
    else passages.push([line]);
  }
  return passages.map((passage) => passage.join(' '));
}

/** A section's entries, and the passage that ends it by choosing one, such as `Decision: Option B`. */
interface Listing {
  entries: Alternative[];
  conclusions: Alternative[];
  /** Set when a table has a column of reasons for rejecting. */
  kind?: ListKind;
}

function addText(alternative: Alternative, text: string): void {
  alternative.text += ` ${text}`;
  if (alternative.weighing) alternative.weighing.description += ` ${text}`;
}

function addWeighing(alternative: Alternative, table: Table): void {
  const { pros, cons } = prosAndCons([table]);
  if (pros || cons) alternative.weighing ??= { description: alternative.text, pros, cons };
  alternative.text = `${alternative.text} ${cons}`.trimEnd();
}

/** Bullets, table rows, or paragraphs that open with a label or a name in bold. */
function fromBlocks(blocks: readonly Block[]): Listing {
  const listing: Listing = { entries: [], conclusions: [] };
  let last: Alternative | undefined;
  const add = (text: string, role: Role): Alternative => {
    last = { name: '', text };
    listing[role === 'concludes' ? 'conclusions' : 'entries'].push(last);
    return last;
  };

  /** The paragraph that later blocks belong to. */
  let open: Alternative | undefined;

  for (const block of blocks) {
    if (block.type === 'table') {
      for (const { kind, entries } of tableRecords(block.table, true)?.lists ?? []) {
        for (const entry of entries) listing.entries.push(entry);
        if (kind !== 'alternatives') listing.kind = kind;
      }
      if (open) addWeighing(open, block.table);
    } else if (block.type === 'paragraph') {
      for (const text of passagesOf(block.lines)) {
        const role = roleOf(text);
        const rejects = role === 'prose' && !open && !text.endsWith(':') && REJECTION_WORDS.test(keyOf(text));
        if (role === 'opens' || role === 'concludes' || rejects) open = add(text, role);
        else if (open) addText(open, text);
      }
    } else if (open) {
      addText(open, unwrap([block]));
    } else if (block.type === 'list') {
      for (const text of block.items.map(unwrap)) {
        if (last && roleOf(text) === 'continues') last.text += ` ${text}`;
        else add(text, roleOf(text));
      }
    }
  }

  const isFilled = ({ name, text }: Alternative): boolean =>
    name !== '' || !isUnfilled(parseField(text)?.value || text);
  return { ...listing, entries: listing.entries.filter(isFilled), conclusions: listing.conclusions.filter(isFilled) };
}

function readListing(document: MarkdownDocument, section: Section): Listing {
  const listing = fromBlocks(ownBlocks(document, section));

  for (const child of section.children) {
    if (ASIDE_HEADINGS.test(child.key)) continue;

    const isGroup = GROUP.test(child.key) || HEADINGS.alternatives.includes(child.key) || PROS_AND_CONS.test(child.key);
    const isConclusion = CONCLUSION.test(child.key);
    const entries = isGroup ? readListing(document, child).entries : fromSubsection(document, child);

    for (const entry of entries) {
      if (isConclusion) listing.conclusions.push({ name: '', text: entry.text });
      else listing.entries.push(entry);
    }
  }

  return listing;
}

/** Everything that a section of alternatives lists, the chosen one included, and the decision that concludes it. */
export function readAlternatives(document: MarkdownDocument, section: Section): Choices {
  const { entries, conclusions, kind: tableKind } = readListing(document, section);
  const decisions = conclusions
    .filter(({ text }) => text !== '')
    .map(({ text }) => ({ subject: '', choice: text.replace(LEADING_LABEL, ''), why: '', consequence: '' }));

  const headingKind = listKindOf(section.title, 'alternatives');
  const kind = headingKind === 'rejected' ? headingKind : (tableKind ?? headingKind);
  return { decisions, lists: [{ kind, entries, decision: decisions[0] }], emptyLabels: [] };
}
