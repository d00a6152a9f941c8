// Walks a file's sections, and reads the decisions and alternatives in each.
import type { MarkdownDocument } from '../../../markdown/document.js';
import type { Section } from '../../../markdown/outline.js';
import { type Block, ownBlocks, readBlocks, unwrap } from '../../../markdown/prose.js';
import { copyLimit } from '../copy-limit.js';
import { type HeadingRole, keysOf, roleOfHeading } from '../heading-roles.js';
import { readAlternatives } from '../options/alternatives.js';
import { addProsAndCons, readOptions } from '../options/option-sections.js';
import { isInstruction } from '../unfilled.js';
import { type Headings, LOCKED_DECISIONS } from '../vocabulary.js';
import type { Setting } from './decision-draft.js';
import { groupRecords } from './decision-records.js';
import { tableRecords } from './decision-tables.js';
import { labelKind } from './labels.js';
import { hasDecisionLabel, readLooseDecisions } from './loose-decisions.js';
import { isOverturnedStatus, statusOf } from './overturned.js';
import { type Choices, type Decision, mergeChoices, type OptionList, type Records } from './records.js';
import { settle } from './settle.js';
import { type Part, partsOf } from './split-at-labels.js';

interface Walk {
  document: MarkdownDocument;
  headings: Headings;
  /** Throws when the sections that are read add up to more than any summary could hold. */
  spend(section: Section, end?: number): void;
}

interface Child {
  section: Section;
  role: HeadingRole;
}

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

/** `Choice` and `Escolha` are common words, so they head a decision only where decisions are expected. */
function headsDecision({ section, role }: Child): boolean {
  return role === 'label' && labelKind(section.title) === 'decision' && !/^(?:choice|escolha)$/.test(section.key);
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
function readOwn(walk: Walk, { section, children, hasLabel }: Parent, setting: Setting): Choices {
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

/** The lists under the section's sub-headings. Each is tied to the section's decision, where it has one. */
function readLists(walk: Walk, children: readonly Child[], stated: readonly Decision[], isExpected: boolean): Choices {
  const { document } = walk;
  const hasDecision = isExpected || stated.length > 0;
  const found: Partial<Choices>[] = [];
  let latest: OptionList | undefined;
  let decisionsBefore = 0;

  // Options lead up to the next decision, and alternatives follow their own.
  const decisionFor = ({ kind }: OptionList): Decision | undefined => {
    if (stated.length === 1) return stated[0];
    if (children.filter(headsDecision).length !== stated.length) return undefined;
    return stated[kind === 'options' ? decisionsBefore : Math.max(decisionsBefore - 1, 0)];
  };

  // A list that comes before any decision is what was chosen from, so the winner is likely to be in it.
  const firstDecision = children.find((child) => headsDecision(child) || ['decisions', 'titled'].includes(child.role));
  const add = (choices: Partial<Choices>, { line }: Section): void => {
    for (const list of choices.lists ?? []) {
      if (list.kind === 'alternatives' && line < (firstDecision?.section.line ?? 0)) list.kind = 'options';
      list.decision ??= decisionFor(list);
    }
    latest = choices.lists?.[0];
    found.push(choices);
  };

  const options = children.filter(({ role }) => role === 'option').map(({ section }) => section);

  for (const child of children) {
    const { section, role } = child;
    const isBareOptions = role === 'label' && hasDecision && labelKind(section.title) === 'alternative';
    if (headsDecision(child)) decisionsBefore++;

    if (role === 'alternatives' || isBareOptions) {
      walk.spend(section);
      add(readAlternatives(document, section), section);
    } else if (section === options[0] && (hasDecision || options.length > 1)) {
      for (const option of options) walk.spend(option);
      add({ lists: [readOptions(document, options)] }, section);
    } else if (role === 'prosAndCons') {
      walk.spend(section);
      if (!latest) add({ lists: [{ kind: 'options', entries: [] }] }, section);
      if (latest) addProsAndCons(document, section, latest);
    }
  }

  return mergeChoices(found);
}

function settingOf({ section, role }: Child, parent: Setting['counts']): Setting {
  const { title, line, level } = section;
  if (role === 'decisions') {
    return { subject: '', line, counts: keysOf(section).includes(LOCKED_DECISIONS) ? 'paragraphs' : 'bullets' };
  }

  const isExpected = role === 'titled' || (role === 'topic' && parent !== 'labelled');
  return { subject: level > 1 ? title : '', line, counts: isExpected ? 'bullets' : 'labelled' };
}

/** `Decision: Use Redis` takes in a `Rationale` and the `Alternatives` that follow it at its own level. */
function childrenOf({ children: sections }: Section, headings: Headings): Child[] {
  const children: Child[] = [];
  let taking: Section | undefined;

  for (const section of sections) {
    const child = { section, role: roleOfHeading(section, headings) };
    const isReason = child.role === 'label' && labelKind(section.title) === 'why';
    const isFurtherPart = child.role === 'alternatives' || (child.role === 'label' && !headsDecision(child));

    const last = children.at(-1);
    if (last?.role === 'titled' && isReason && !taking) {
      taking = { ...last.section, children: [...last.section.children] };
      last.section = taking;
    }

    if (taking && isFurtherPart) {
      taking.children.push(section);
    } else {
      taking = undefined;
      children.push(child);
    }
  }

  return children;
}

function readSection(walk: Walk, { section, role }: Child, setting: Setting): Choices {
  const children = childrenOf(section, walk.headings);
  const isExpected = setting.counts !== 'labelled';
  const hasLabel = hasDecisionLabel(walk.document, section);
  const own = readOwn(walk, { section, children, hasLabel }, setting);

  // `Decision: Keep exports for a week` is a decision even with nothing but code below it. A question is not.
  const isQuestion = section.title.endsWith('?');
  const isLabelled = hasLabel || children.some(headsDecision);
  const hasOptions = children.some((child) => child.role === 'option' || child.role === 'alternatives');
  if (isQuestion && hasOptions && !isLabelled) own.decisions.length = 0;
  const statesItself = role === 'titled' && !isQuestion && !section.key.endsWith('decision');
  if (statesItself && !isLabelled && own.decisions.length + own.lists.length === 0) {
    own.decisions.push({ subject: section.title, choice: '', why: '', consequence: '' });
  }

  const [sole] = own.decisions.length === 1 ? own.decisions : [];
  for (const list of own.lists) list.decision ??= sole;
  const lists = readLists(walk, children, own.decisions, isExpected);

  // Below a decision, a sub-heading is a detail of it. Below a mere group's heading, it is a decision.
  const isRecord = role === 'titled' || (setting.subject !== '' && isLabelled);
  const below = children
    .filter((child) => isWalked(child, own))
    .map((child) => readSection(walk, child, settingOf(child, isRecord ? 'labelled' : setting.counts)));

  const loose = isExpected && setting.subject === '' ? {} : readLooseDecisions(walk.document, section, walk.spend);
  const all = mergeChoices([own, loose, lists, ...below]);

  // Of several decisions in the section's own text, a status that opens it is only the first one's.
  const status = all.decisions.length > 0 && own.decisions.length <= 1 ? statusOf(walk.document, section) : undefined;
  if (status && isOverturnedStatus(status)) for (const decision of all.decisions) decision.status ??= status;

  return all;
}

/** A label heading such as `Context` may hold anything when its section has no decision. */
function isWalked(child: Child, own: Choices): boolean {
  if (child.role === 'label') return own.decisions.length + own.emptyLabels.length === 0 && !headsDecision(child);
  return ['decisions', 'titled', 'topic', 'aside'].includes(child.role);
}

/** A section that holds the whole file, for one whose sections have no title above them. */
function wholeFile(document: MarkdownDocument): Section {
  const { sections, frontMatter, end } = document;
  const children = sections.filter(({ parent }) => parent === undefined);
  const range = { line: 1, start: frontMatter?.end ?? 1, end, ownEnd: sections[0]?.line ?? end };

  return { level: 0, title: '', key: '', ...range, parent: undefined, children };
}

function newWalk(document: MarkdownDocument, headings: Headings): Walk {
  return { document, headings, spend: copyLimit(document) };
}

/** Every decision in the file and every alternative, in file order. */
export function extractDecisions(document: MarkdownDocument, headings: Headings): Records {
  const file: Child = { section: wholeFile(document), role: 'topic' };
  return settle(readSection(newWalk(document, headings), file, settingOf(file, 'labelled')));
}

/** Only what stands under `Locked Decisions`. */
export function extractLockedDecisions(document: MarkdownDocument, headings: Headings): Records {
  const walk = newWalk(document, headings);
  const isLocked = (section: Section | undefined): boolean => !!section && keysOf(section).includes(LOCKED_DECISIONS);
  const locked = document.sections.filter((section) => isLocked(section) && !isLocked(section.parent));

  const children = locked.map((section): Child => ({ section, role: 'decisions' }));
  return settle(mergeChoices(children.map((child) => readSection(walk, child, settingOf(child, 'labelled')))));
}
