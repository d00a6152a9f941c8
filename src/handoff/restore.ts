import type { MarkdownDocument } from '../markdown/document.js';
import { type Section, titleKey } from '../markdown/outline.js';
import { LineKind } from '../markdown/scan.js';
import { leadIn, type Statement } from './statements.js';
import { type Item, SECTION_OF, sectionsNamed } from './summary.js';

const isBullet = (source: string | undefined): boolean => /^(?:[-+*]|\d{1,9}[.)]) /.test(source ?? '');

/** Statements as markdown. Bullets make one list, and rows stand under the head of their table. */
function layOut(statements: readonly Statement[]): string {
  const pieces = statements.map(({ source, tableHead }, index) => {
    const before = statements[index - 1];
    const continues = tableHead ? before?.tableHead === tableHead : isBullet(source) && isBullet(before?.source);
    return continues ? `\n${source}` : `\n\n${tableHead ? `${tableHead}\n` : ''}${source}`;
  });
  return pieces.join('').trimStart();
}

/** The items by group, those of no group first, so that they come under no other's heading. */
function byGroup(items: readonly Item[]): [group: string | undefined, items: Item[]][] {
  const groups = new Map<string | undefined, Item[]>([[undefined, []]]);
  for (const item of items) if (!groups.get(item.group)?.push(item)) groups.set(item.group, [item]);
  return [...groups].filter(([, members]) => members.length > 0);
}

function underHeading(group: string | undefined, items: readonly Item[]): string {
  return `${group ? `### ${group}\n` : ''}${layOut(items)}`;
}

/** The sections that carry over, and nothing else of their summary. */
export function renderItems(items: readonly Item[]): string {
  return Object.entries(SECTION_OF)
    .map(([kind, title]) => {
      const groups = byGroup(items.filter((item) => item.kind === kind));
      return `## ${title}\n${groups.map(([group, members]) => underHeading(group, members)).join('\n\n') || 'None.'}`;
    })
    .join('\n\n');
}

/** Whatever came after a line such as `Out of scope:` would be read as part of its list. */
function beforeLeadIn({ kinds, depths, visible }: MarkdownDocument, { start, ownEnd }: Section): number {
  for (let line = start; line < ownEnd; line++) {
    const standsAlone = !depths[line - 1] && (line === start || kinds[line - 2] !== LineKind.text);
    if (standsAlone && leadIn(visible[line - 1] ?? '')) return line;
  }
  return ownEnd;
}

/** The text of a valid summary with `items` put back word for word, each in its section and under its sub-heading. */
export function restoreItems(summary: MarkdownDocument, items: readonly Item[]): string {
  const lines = [...summary.lines];
  const appendBefore = (end: number, block: string): void => {
    let last = end - 2;
    while (summary.kinds[last] === LineKind.blank) last--;
    const endsInList = summary.depths[last] && lines[last] === summary.lines[last] && !lines[last]?.startsWith('>');
    const gap = end === last + 2 && end < summary.end ? '\n' : '';
    lines[last] += `${endsInList && isBullet(block) ? '\n' : '\n\n'}${block}${gap}`;
  };
  for (const [kind, title] of Object.entries(SECTION_OF)) {
    const [section] = sectionsNamed(summary, title);
    if (!section) continue;
    const subsections = new Map(section.children.map((child) => [child.key, child]));
    for (const [group, members] of byGroup(items.filter((item) => item.kind === kind))) {
      const home = group === undefined ? section : subsections.get(titleKey(group));
      if (home) appendBefore(beforeLeadIn(summary, home), layOut(members));
      else appendBefore(section.ownEnd, underHeading(group, members));
    }
    // `None.` has stopped being true.
    const restored = items.some((item) => item.kind === kind);
    for (let index = section.start - 1; restored && index < section.ownEnd - 1; index++) {
      lines[index] = lines[index]?.replace(/^(?:- )?None\.?\n+/, '') ?? '';
    }
  }
  return `${lines.join('\n').trimEnd()}\n`;
}
