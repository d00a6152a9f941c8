import { inputError } from '../base/errors.js';
import { keyOf } from '../base/text.js';
import type { MarkdownDocument } from '../markdown/document.js';
import type { Section } from '../markdown/outline.js';
import { LineKind } from '../markdown/scan.js';
import { saysSomething } from './content.js';
import { readStatements, type SplitsGroup, type Statement } from './statements.js';

export const REQUIRED_SECTIONS = ['Entities', 'States', 'Actions', 'Constraints'] as const;

export type ItemKind = 'entity' | 'constraint';

/** The sections that carry over. */
export const SECTION_OF = { entity: 'Entities', constraint: 'Constraints' } as const;

/** An entity or a constraint. */
export interface Item extends Statement {
  kind: ItemKind;
  /** What it is known by: an entity's name, or a constraint's text. */
  name: string;
}

export function sectionsNamed(summary: MarkdownDocument, title: string): Section[] {
  const wanted = keyOf(title);
  return summary.sections.filter(({ level, key }) => level === 2 && key === wanted);
}

/** `text` without the emphasis, spacing and typography that a rewrite changes. Signs stay: `< 5` is not `> 5`. */
export function plainWords(text: string): string {
  const words = text
    .replace(/[*`]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/–/g, '-')
    .replace(/—/g, ' - ')
    .replace(/\s+/g, ' ')
    .trim();
  return words.endsWith('.') ? words.slice(0, -1) : words;
}

/** The form's own labels only sort constraints. Any other label, as in `Node: 20`, is part of what is said. */
export function withoutFormLabel(words: string): string {
  return words.replace(/^(?:technical|scope|dependencies) ?: /i, '');
}

const MARKED_NAME = /^\*\*(.+?)\*\*(?=[\s:,]|$)|^`([^`]+)`|^\[([^\]]+)\]\(/;

/** The bold text, code or link that opens `text`. */
export function markedName(text: string): string | undefined {
  return MARKED_NAME.exec(text)?.slice(1).find(Boolean);
}

function entityName(text: string): string {
  const name = markedName(text) ?? text.split(/: | [-–—] /, 1)[0] ?? '';
  return plainWords(name).replace(/:$/, '');
}

const NAME_OF: Record<ItemKind, (text: string) => string> = {
  entity: entityName,
  constraint: (text) => withoutFormLabel(plainWords(text)),
};

/** Under `**Files**:` stand entities with names of their own. Under `**Cart**:` stand details of the cart. */
const SPLITS_GROUP: Record<ItemKind, SplitsGroup> = {
  entity: (children) => children.every(({ text }) => MARKED_NAME.test(text)),
  constraint: () => true,
};

const NOTHING = /^(?:none(?: (?:yet|known|identified|stated|recorded))?|n\/a)$/i;

/** Hundreds of times what an agent can take in. A file of 5 MiB could hold ten times more, and exhaust memory. */
const MAX_INHERITED_LINES = 100_000;

function checkSize({ kinds, path }: MarkdownDocument, sections: readonly Section[], title: string): void {
  let lines = 0;
  for (const { start, end } of sections) {
    for (let line = start; line < end; line++) if (kinds[line - 1] !== LineKind.blank) lines++;
  }
  if (lines <= MAX_INHERITED_LINES) return;
  throw inputError({
    code: 'TOO_MANY_ITEMS',
    message: `there are ${lines} lines under ${title}, and inheritance takes at most ${MAX_INHERITED_LINES}`,
    fix: 'Keep only what the next agent needs, and name the files that hold the rest.',
    file: path,
    line: sections[0]?.line,
  });
}

/** The entities, then the constraints. `None.` fills a section, but is nothing to inherit. */
export function readItems(summary: MarkdownDocument): Item[] {
  const inheritable = Object.values(SECTION_OF).flatMap((title) => sectionsNamed(summary, title));
  checkSize(summary, inheritable, 'Entities and Constraints');
  return (['entity', 'constraint'] as const).flatMap((kind) =>
    sectionsNamed(summary, SECTION_OF[kind])
      .flatMap((section) => readStatements(summary, section, SPLITS_GROUP[kind]))
      .map((statement) => Object.assign(statement, { kind, name: NAME_OF[kind](statement.text) }))
      .filter(({ text, name }) => saysSomething(text) && !NOTHING.test(name)),
  );
}

/** What stands under `### Retired` in Additional Notes. */
export function readRetirements(summary: MarkdownDocument): Statement[] {
  const notes = sectionsNamed(summary, 'Additional Notes');
  const sections = notes.flatMap(({ children }) => children.filter(({ key }) => key === 'retired'));
  checkSize(summary, sections, 'Retired');
  return sections.flatMap((section) => readStatements(summary, section, SPLITS_GROUP.entity));
}
