import type { MarkdownDocument } from '../../markdown/document.js';
import { type Section, titleKey } from '../../markdown/outline.js';
import { type Block, readBlocks } from '../../markdown/prose.js';
import { isChosen, readAlternatives } from './alternatives.js';
import { type Alternative, type Decision, groupRecords, type Records } from './decision-records.js';
import { tableRecords } from './decision-tables.js';
import { type Part, partsOf } from './labelled-parts.js';
import { type Headings, LABELS, LOCKED_DECISIONS } from './vocabulary.js';

function merge(all: readonly Records[]): Records {
  return {
    decisions: all.flatMap((records) => records.decisions),
    alternatives: all.flatMap((records) => records.alternatives),
  };
}

function ownBlocks(document: MarkdownDocument, section: Section): Block[] {
  return [...readBlocks(document, { start: section.start, end: section.ownEnd })];
}

/** A quote with no label in it is the template's guidance. */
function isGuidance(block: Block): boolean {
  return block.type === 'quote' && partsOf([block])[0]?.kind === undefined;
}

function readDecisionSection(
  document: MarkdownDocument,
  section: Section,
  subject: string,
  headings: Headings,
): Records {
  const tables: Records[] = [];
  const prose = ownBlocks(document, section).filter((block) => {
    const rows = block.type === 'table' && tableRecords(block.table, false);
    if (rows) tables.push(rows);
    return !rows && !(subject === '' && isGuidance(block));
  });
  const parts: Part[][] = [partsOf(prose)];
  const below: Records[] = [];
  for (const child of section.children) {
    const kind = LABELS.get(child.key);
    if (headings.alternatives.includes(child.key)) {
      const alternatives = readAlternatives(document, child).map((found) => ({ ...found, displacedBy: subject }));
      below.push({ decisions: [], alternatives });
    } else if (kind || /^contexto?$/.test(child.key)) {
      // As in an ADR, the labels are headings.
      parts.push([{ kind: kind ?? 'why', label: `${child.title}:`, text: '', depth: 0, bullet: false }]);
      parts.push(partsOf([...readBlocks(document, child)]));
    } else {
      below.push(
        readDecisionSection(document, child, headings.decisions.includes(child.key) ? '' : child.title, headings),
      );
    }
  }
  return merge([groupRecords(parts.flat(), subject, section.key === LOCKED_DECISIONS), ...tables, ...below]);
}

function asDecision({ name, text }: Alternative): Decision {
  return { subject: name, choice: text, why: '', consequence: '' };
}

/** The decisions and rejected alternatives under the given headings, in file order. */
export function extractDecisions(document: MarkdownDocument, headings: Headings): Records {
  const found: Records[] = [];
  let readUpTo = 0;
  for (const section of document.sections) {
    if (section.line < readUpTo) continue;
    // `Decisões (ADR-0012)` is still the decisions section.
    const titles = [section.key, section.title.endsWith(')') ? keyBeforeRemark(section) : ''];
    if (titles.some((key) => headings.decisions.includes(key))) {
      found.push(readDecisionSection(document, section, '', headings));
    } else if (titles.some((key) => headings.alternatives.includes(key))) {
      found.push({ decisions: [], alternatives: readAlternatives(document, section) });
    } else continue;
    readUpTo = section.end;
  }
  const { decisions, alternatives } = merge(found);
  return {
    decisions: [...decisions, ...alternatives.filter(isChosen).map(asDecision)],
    alternatives: alternatives.filter((alternative) => !isChosen(alternative)),
  };
}

function keyBeforeRemark({ title }: Section): string {
  return titleKey(title.split('(', 1)[0] ?? '');
}
