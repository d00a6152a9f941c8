import { keyOf } from '../../base/text.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import { parseField } from '../../markdown/fields.js';
import type { Section } from '../../markdown/outline.js';
import { type Block, joinItems, ownBlocks, readBlocks, unwrap } from '../../markdown/prose.js';
import { verdictIn } from './chosen.js';
import { consOf, tableRecords } from './decision-tables.js';
import { labelKind, readLabel } from './labels.js';
import type { Alternative } from './records.js';
import { throughSentenceEnd } from './sentences.js';
import { isLabelTable, labelLines, partsOf } from './split-at-labels.js';
import { isInstruction, isUnfilled, isUnnamed } from './unfilled.js';
import { ASIDE_HEADINGS, HEADINGS, REJECTION_WORDS } from './vocabulary.js';

const CONCLUSION =
  /^(?:decisao|decisao final|escolha|recomendacao|conclusao|decision|choice|recommendation|conclusion)$/;
const GROUP = /^(?:rejected|rejeitadas|descartadas)$/;
/** Bold words that open a further paragraph about the same alternative. */
const DETAIL =
  /^(?:pros|cons|contras|vantagens|desvantagens|descricao|description|status|veredito|verdict|chosen|escolhida)$/;
const NUMBERED = /\b(?:Alt\p{L}*|Option|Opção)[ -]([A-Z]|\d{1,3})\b/u;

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
  const cons = blocks.flatMap((block) => (block.type === 'table' ? consOf(block.table) : []));
  const text = REJECTION_WORDS.test(keyOf(prose)) ? prose : `${prose} ${joinItems(cons)}`.trim();
  if (CONCLUSION.test(section.key)) return text ? [{ name: '', text, displacedBy: '', chosen: true }] : [];
  return isUnnamed(section.title) && text === '' ? [] : [{ name: section.title, text, displacedBy: '' }];
}

type Role = 'opens' | 'continues' | 'concludes' | 'prose';

/** What a paragraph or bullet does, judged by the label or the bold words that it starts with. */
function roleOf(text: string): Role {
  const lead = /^\*\*([^*]+)\*\*/.exec(text)?.[1];
  const written = lead?.replace(/:.*/, '') ?? /^[^:]{1,60}(?=:)/.exec(text)?.[0] ?? '';
  const kind = readLabel(written)?.kind;
  if (kind === 'alternative') return 'opens';
  if (CONCLUSION.test(keyOf(written)) && !verdictIn(text)) return 'concludes';
  if (labelKind(written) || DETAIL.test(keyOf(written))) return 'continues';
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

/** Bullets, table rows, or paragraphs that open with a label or a name in bold. */
function fromBlocks(blocks: readonly Block[]): Alternative[] {
  const found: Alternative[] = [];
  const add = (text: string, role: Role): Alternative => {
    const alternative = { name: '', text, displacedBy: '', chosen: role === 'concludes' };
    found.push(alternative);
    return alternative;
  };
  /** The paragraph that later blocks belong to. */
  let open: Alternative | undefined;
  for (const block of blocks) {
    if (block.type === 'table') {
      for (const row of tableRecords(block.table, true)?.alternatives ?? []) found.push(row);
      if (open) open.text = `${open.text} ${joinItems(consOf(block.table))}`.trimEnd();
    } else if (block.type === 'paragraph') {
      for (const text of passagesOf(block.lines)) {
        const role = roleOf(text);
        const rejects = role === 'prose' && !open && !text.endsWith(':') && REJECTION_WORDS.test(keyOf(text));
        if (role === 'opens' || role === 'concludes' || rejects) open = add(text, role);
        else if (open) open.text += ` ${text}`;
      }
    } else if (open) open.text += ` ${unwrap([block])}`;
    else if (block.type === 'list') {
      for (const text of block.items.map(unwrap)) {
        const last = found.at(-1);
        if (last && roleOf(text) === 'continues') last.text += ` ${text}`;
        else add(text, roleOf(text));
      }
    }
  }
  return found.filter(({ name, text }) => name !== '' || !isUnfilled(parseField(text)?.value || text));
}

/** A conclusion such as `We take Option B` makes that one the chosen alternative. */
function withConclusion(all: readonly Alternative[]): Alternative[] {
  const conclusion = throughSentenceEnd(all.find(({ chosen }) => chosen)?.text ?? '');
  const picked = REJECTION_WORDS.test(keyOf(conclusion)) ? undefined : NUMBERED.exec(conclusion)?.[1];
  const isPicked = ({ name, text }: Alternative): boolean => NUMBERED.exec(name || text.slice(0, 30))?.[1] === picked;
  return all.map((alternative) => (picked && isPicked(alternative) ? { ...alternative, chosen: true } : alternative));
}

/** Everything that a section of alternatives lists, the chosen one included. */
export function readAlternatives(document: MarkdownDocument, section: Section): Alternative[] {
  const below = section.children.flatMap((child) => {
    if (GROUP.test(child.key) || HEADINGS.alternatives.includes(child.key)) return readAlternatives(document, child);
    return ASIDE_HEADINGS.test(child.key) ? [] : fromSubsection(document, child);
  });
  return withConclusion([...fromBlocks(ownBlocks(document, section)), ...below]);
}
