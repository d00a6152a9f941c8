import { keyOf } from '../../../base/text.js';
import { maskCodeSpans } from '../../../markdown/code-spans.js';
import type { MarkdownDocument } from '../../../markdown/document.js';
import { parseField } from '../../../markdown/fields.js';
import type { Section } from '../../../markdown/outline.js';
import { type Block, ownBlocks, unwrap } from '../../../markdown/prose.js';
import type { Table } from '../../../markdown/tables.js';
import { copyLimit } from '../copy-limit.js';
import { isInstruction, isUnfilled } from '../unfilled.js';
import { ASIDE_HEADINGS, type Headings, HYPOTHESIS_WORDS } from '../vocabulary.js';
import { proseLines } from './why.js';

const OPENING = /^(?:(?:acreditamos que|we believe that|we believe) )?(?:se|if)\b/;
const THEN = /\b(?:entao|then)\b/;
const CLAUSE = /^(?:entao|then|porque|because)\b/;
const TEMPLATE_OPENING = /\b(?:se|if)[\s*_:]{1,9}(?:<[^<>]*>|\{\{|\[[^[\]]*\](?!\()|…|\.\.\.|TODO\b)/i;

interface Passage {
  text: string;
  isList: boolean;
}

/** The rows of a table whose columns are the clauses. */
function clauseRows({ columns, titles, rows }: Table): Passage[] {
  if (!columns.some((key) => OPENING.test(key))) return [];
  const isClause = (key = ''): boolean => OPENING.test(key) || CLAUSE.test(key);
  return rows.map(({ cells }) => ({
    text: cells
      .flatMap((cell, column) => (cell && isClause(columns[column]) ? `${titles[column]} ${cell}` : []))
      .join(' '),
    isList: false,
  }));
}

/** A quote that speaks of hypotheses is the template's guidance, not one of them. */
function isOwnQuote(text: string): boolean {
  return !isInstruction(text) && !isUnfilled(text) && !HYPOTHESIS_WORDS.test(keyOf(text));
}

/** Quotes are opened up, and so is a list whose bullets are the clauses. */
function passagesOf(blocks: Iterable<Block>): Passage[] {
  return [...blocks].flatMap((block): Passage[] => {
    if (block.type === 'table') return clauseRows(block.table);
    if (block.type === 'quote') return passagesOf(block.blocks);
    if (block.type === 'list' && block.items.some((item) => OPENING.test(keyOf(unwrap(item))))) {
      return block.items.flatMap(passagesOf);
    }
    return [{ text: unwrap([block]), isList: block.type === 'list' }];
  });
}

function opensStatement(text: string): boolean {
  return OPENING.test(keyOf(text)) || OPENING.test(keyOf(parseField(text)?.value ?? ''));
}

function statementsIn(passages: readonly Passage[]): string[] {
  const statements: string[][] = [];
  let open: string[] | undefined;
  for (const { text, isList } of passages) {
    const unfinished = /[:,][*_]{0,3}$|\b(?:então|entao|then|porque|because)[*_]{0,3}$/i.test(open?.at(-1) ?? '');
    if (opensStatement(text)) {
      open = [text];
      statements.push(open);
    } else if (open && (CLAUSE.test(keyOf(text)) || (unfinished && (isList || open.length === 1)))) open.push(text);
    else open = undefined;
  }
  return statements.map((parts) => parts.join(' ')).filter((text) => THEN.test(keyOf(text)));
}

/** Each If/then/because statement. Where the authors wrote a hypothesis in other words, its first paragraph. */
export function extractHypotheses(document: MarkdownDocument, headings: Headings): string[] {
  const isHypothesis = (section: Section | undefined): boolean =>
    section !== undefined &&
    section.level > 1 &&
    (HYPOTHESIS_WORDS.test(section.key) || headings.hypothesis.includes(section.key));
  const blocksOf = (section: Section): Block[] => ownBlocks(document, section);
  const isFilled = (text: string): boolean => !TEMPLATE_OPENING.test(maskCodeSpans(text).slice(0, 300));

  const sections = document.sections.filter(
    (section) => isHypothesis(section) || (isHypothesis(section.parent) && !ASIDE_HEADINGS.test(section.key)),
  );
  const spend = copyLimit(document);
  for (const section of sections) spend(section, section.ownEnd);

  const statements = sections.flatMap((section) => statementsIn(passagesOf(blocksOf(section))));
  if (statements.length > 0) return [...new Set(statements.filter(isFilled))];
  const blocks = sections.filter(isHypothesis).flatMap(blocksOf);
  const paragraphs = blocks.map((block) => proseLines(block).join(' '));
  const quotes = blocks.flatMap((block) => (block.type === 'quote' ? unwrap([block]) : [])).filter(isOwnQuote);
  return [...paragraphs, ...quotes].filter((text) => text !== '' && isFilled(text)).slice(0, 1);
}
