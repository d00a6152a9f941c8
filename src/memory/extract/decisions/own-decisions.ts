// The decisions that one section states itself.
import type { MarkdownDocument } from '../../../markdown/document.js';
import type { Section } from '../../../markdown/outline.js';
import { type Block, ownBlocks, readBlocks, unwrap } from '../../../markdown/prose.js';
import { roleOfHeading } from '../heading-roles.js';
import { isInstruction } from '../unfilled.js';
import type { Setting } from './decision-draft.js';
import { groupRecords } from './decision-records.js';
import { tableRecords } from './decision-tables.js';
import { labelKind } from './labels.js';
import { type Choices, mergeChoices } from './records.js';
import { type Part, partsOf } from './split-at-labels.js';
import { type Child, headsDecision, type Walk } from './walk.js';

interface Parent {
  section: Section;
  children: readonly Child[];
  /** Whether its own text has a decision label. */
  hasLabel: boolean;
}

/** A quote with no label in it is the template's guidance. Under a decision's own heading, it may be the reason. */
function isGuidance(block: Block, subject: string): boolean {
  if (block.type !== 'quote' || partsOf([block])[0]?.kind !== undefined) return false;
  return (subject === '' && !block.isCallout) || isInstruction(unwrap([block]));
}

/** As in an ADR, the labels are headings. */
function partsOfLabel(walk: Walk, section: Section): Part[] {
  const kind = labelKind(section.title);
  walk.spend(section, section.ownEnd);
  const own = partsOf(ownBlocks(walk.document, section));

  const below = section.children.flatMap((child): Part[] => {
    const role = roleOfHeading(child, walk.headings);
    if (role === 'label' || role === 'alternatives') return partsOfLabel(walk, child);
    if (role === 'aside') return [];

    walk.spend(child);
    const title = { kind: undefined, label: '', text: `${child.title}:`, depth: 0, bullet: false };
    return [title, ...partsOf([...readBlocks(walk.document, child)])];
  });

  return [
    { kind: kind ?? 'alternative', label: `${section.title}:`, text: '', depth: 0, bullet: false },
    ...own,
    ...below,
  ];
}

/** The label headings that are part of the section's decision. */
function labelsAmong(children: readonly Child[], { level }: Section, document: MarkdownDocument): Section[] {
  const labels = children.filter(({ role }) => role === 'label').map(({ section }) => section);
  const parts = labels.filter(({ title }) => labelKind(title) !== 'alternative');
  if (level > 1) return parts;

  // At the top of a file, `Why` and `Impact` are about the whole epic. So is `Context`, unless it is the only reason.
  const own = parts.filter(({ key }) => !/^(?:why|motivation|motivacao|impact|impacto)$/.test(key));
  const givesReason = ({ title, start, end }: Section): boolean =>
    labelKind(title) === 'why' ||
    (labelKind(title) === 'decision' &&
      /\b(?:because|porque)\b/.test(document.visible.slice(start - 1, end - 1).join(' ')));

  return own.some(givesReason) ? own.filter(({ title }) => labelKind(title) !== 'context') : own;
}

/** What the section itself states: in its own text, in its tables, and under its label headings. */
export function readOwn(walk: Walk, { section, children, hasLabel }: Parent, setting: Setting): Choices {
  const { document } = walk;
  const isExpected = setting.counts !== 'labelled';
  const hasLabelInText = isExpected || hasLabel;
  if (!hasLabelInText && !children.some(headsDecision)) return mergeChoices([]);

  if (hasLabelInText) walk.spend(section, section.ownEnd);
  const tables: Choices[] = [];
  const prose = (hasLabelInText ? ownBlocks(document, section) : []).filter((block) => {
    const rows = isExpected && block.type === 'table' && tableRecords(block.table, false);
    if (rows) tables.push(rows);
    return !rows && !isGuidance(block, setting.subject);
  });

  const takesLabels = isExpected || section.level > 1 || children.some(headsDecision);
  const labels = takesLabels ? labelsAmong(children, section, document) : [];
  const parts = [...partsOf(prose), ...labels.flatMap((label) => partsOfLabel(walk, label))];

  return mergeChoices([groupRecords(parts, setting), ...tables]);
}
