import type { MarkdownDocument } from '../../markdown/document.js';
import { type Section, titleKey } from '../../markdown/outline.js';
import { type Block, ownBlocks, readBlocks, unwrap } from '../../markdown/prose.js';
import { fromSubsection, readAlternatives } from './alternatives.js';
import { isChosen } from './chosen.js';
import { refuseOversized } from './copy-limit.js';
import { groupRecords } from './decision-records.js';
import { tableRecords } from './decision-tables.js';
import { labelKind, readLabel } from './labels.js';
import { type Alternative, type Choices, type Decision, mergeRecords } from './records.js';
import { type Part, partsOf } from './split-at-labels.js';
import { isInstruction } from './unfilled.js';
import { ASIDE_HEADINGS, type Headings, LOCKED_DECISIONS, UNSETTLED_WORDS } from './vocabulary.js';

/** A quote with no label in it is the template's guidance. Under a decision's own heading, it may be the reason. */
function isGuidance(block: Block, subject: string): boolean {
  if (block.type !== 'quote' || partsOf([block])[0]?.kind !== undefined) return false;
  return subject === '' || isInstruction(unwrap([block]));
}

function displacedBy(subject: string, alternatives: readonly Alternative[]): Choices {
  return { decisions: [], alternatives: alternatives.map((found) => ({ ...found, displacedBy: subject })) };
}

function readDecisionSection(
  document: MarkdownDocument,
  section: Section,
  subject: string,
  headings: Headings,
): Choices {
  const tables: Choices[] = [];
  const prose = ownBlocks(document, section).filter((block) => {
    const rows = block.type === 'table' && tableRecords(block.table, false);
    if (rows) tables.push(rows);
    return !rows && !isGuidance(block, subject);
  });
  const parts: Part[][] = [partsOf(prose)];
  const below: Choices[] = [];
  for (const child of section.children) {
    // A numbered heading, as in `Decision 2`, is a subject and no label.
    const kind = /\d|\b[A-Z]$/.test(child.title) ? undefined : labelKind(child.title);
    if (headings.alternatives.includes(child.key)) {
      below.push(displacedBy(subject, readAlternatives(document, child)));
    } else if (kind) {
      // As in an ADR, the labels are headings.
      parts.push([{ kind, label: `${child.title}:`, text: '', depth: 0, bullet: false }]);
      parts.push(partsOf([...readBlocks(document, child)]));
    } else if (readLabel(child.title.split(':', 1)[0] ?? '')?.kind === 'alternative') {
      below.push(displacedBy(subject, fromSubsection(document, child)));
    } else if (!ASIDE_HEADINGS.test(child.key)) {
      below.push(
        readDecisionSection(document, child, headings.decisions.includes(child.key) ? '' : child.title, headings),
      );
    }
  }
  return mergeRecords([
    groupRecords(parts.flat(), subject, keysOf(section).includes(LOCKED_DECISIONS)),
    ...tables,
    ...below,
  ]);
}

function asDecision({ name, text }: Alternative): Decision {
  return { subject: name, choice: text, why: '', consequence: '' };
}

/** `Decisões (ADR-0012)`, `Decisions — storage` and `Decisões & Trade-offs` are still the decisions section. */
function keysOf({ key, title, level }: Section): string[] {
  const remark = level === 1 || UNSETTLED_WORDS.test(key) ? -1 : title.search(/\(| (?:[—–&/+-]|e|and) /);
  return remark < 0 ? [key] : [key, titleKey(title.slice(0, remark))];
}

function outermostTitled({ sections }: MarkdownDocument, titles: readonly string[]): Section[] {
  const found: Section[] = [];
  for (const section of sections) {
    const isInside = section.line < (found.at(-1)?.end ?? 0);
    if (!isInside && keysOf(section).some((key) => titles.includes(key))) found.push(section);
  }
  return found;
}

/** The decisions and rejected alternatives under the given headings, in file order. */
export function extractDecisions(document: MarkdownDocument, headings: Headings): Choices {
  const sections = outermostTitled(document, [...headings.decisions, ...headings.alternatives]);
  refuseOversized(document, sections);
  const found = sections.map((section) =>
    keysOf(section).some((key) => headings.decisions.includes(key))
      ? readDecisionSection(document, section, '', headings)
      : { decisions: [], alternatives: readAlternatives(document, section) },
  );
  const { decisions, alternatives } = mergeRecords(found);
  return {
    decisions: [...decisions, ...alternatives.filter(isChosen).map(asDecision)],
    alternatives: alternatives.filter((alternative) => !isChosen(alternative)),
  };
}
