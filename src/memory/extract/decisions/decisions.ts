// Walks a file's sections, and reads the decisions and alternatives in each.

import type { MarkdownDocument } from '../../../markdown/document.js';
import type { Section } from '../../../markdown/outline.js';
import { copyLimit } from '../copy-limit.js';
import { keysOf } from '../heading-roles.js';
import { type Headings, LOCKED_DECISIONS } from '../vocabulary.js';
import type { Setting } from './decision-draft.js';
import { hasDecisionLabel, hasSignOfDecisions, readLooseDecisions } from './loose-decisions.js';
import { isOverturnedStatus, statusOf } from './overturned.js';
import { readOwn } from './own-decisions.js';
import { type Choices, mergeChoices, type Records } from './records.js';
import { readLists } from './section-lists.js';
import { settle } from './settle.js';
import { type Child, childrenOf, headsDecision, type Walk } from './walk.js';

function settingOf({ section, role }: Child, parent: Setting['counts']): Setting {
  const { title, line, level } = section;
  if (role === 'decisions') {
    return { subject: '', line, counts: keysOf(section).includes(LOCKED_DECISIONS) ? 'paragraphs' : 'bullets' };
  }

  const isExpected = role === 'titled' || (role === 'topic' && parent !== 'labelled');
  return { subject: level > 1 ? title : '', line, counts: isExpected ? 'bullets' : 'labelled' };
}

function readSection(walk: Walk, { section, role }: Child, setting: Setting): Choices {
  const isExpected = setting.counts !== 'labelled';
  const hasLabel = hasDecisionLabel(walk.document, section);
  const isPlainLeaf = !isExpected && !hasLabel && section.children.length === 0;
  if (isPlainLeaf && !hasSignOfDecisions(walk.document, section)) return mergeChoices([]);

  const children = childrenOf(section, walk.headings);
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

  // Under a decision, a sub-heading is only a detail of that decision. Under a heading that just groups decisions,
  // each sub-heading is a decision.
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
