import { remembered } from '../base/remembered.js';
import { keyOf } from '../base/text.js';
import type { Heading } from './scan.js';

/** A heading and what lies under it. As a range, it is the body, sub-sections included. */
export interface Section {
  level: number;
  /** As written, without its number or the emphasis around it. */
  title: string;
  /** The title for matching: `6.1 Decisões` gives `decisoes`. */
  key: string;
  /** The heading's line. */
  line: number;
  start: number;
  end: number;
  /** Where the text before the first sub-heading ends. */
  ownEnd: number;
  parent: Section | undefined;
  children: Section[];
}

/** `6.`, `6.1`, `6)`, `§6`, `IV.` and `6 —`, but not the start of `2FA` or `3-way merge`. */
const NUMBERING = /^(?:§ ?)?(?:\d{1,3}(?:\.\d{1,3}){0,5}[.):]?|[IVX]{1,5}[.)])(?: [-–—])? +(?=\S)|^\d{1,3}\.(?=\p{L})/u;

/** Emphasis, an anchor or an escape. Most titles have none. */
const MAY_BE_DECORATED = /[*_{\\]/;

export const plainTitle: (written: string) => string = remembered((written) => {
  if (!MAY_BE_DECORATED.test(written)) return written.replace(NUMBERING, '');

  const unwrap = (text: string): string => /^(\*\*|__)([^*]+)\1$/.exec(text)?.[2] ?? text;

  // Google Docs saves a numbered heading as `**2\. Decisions** {#decisions}`.
  const bare = unwrap(written.replace(/ ?\{#[^\s{}]{1,100}\}$/, '')).replace(/(?<=^[\d.]{1,20})\\(?=[.)])/, '');
  return unwrap(bare.replace(NUMBERING, ''));
});

/** The key of a heading's title, for tables of synonyms. */
export const titleKey: (title: string) => string = remembered((title) =>
  keyOf(plainTitle(title.replace(/^[^\p{L}\p{N}*_]+/u, ''))),
);

export function buildOutline(headings: readonly Heading[], end: number): Section[] {
  const open: Section[] = [];
  return headings.map(({ level, title, line, bodyStart }, index) => {
    for (let last = open.at(-1); last && last.level >= level; last = open.at(-1)) {
      last.end = line;
      open.pop();
    }
    const parent = open.at(-1);
    const ownEnd = headings[index + 1]?.line ?? end;
    const section: Section = {
      level,
      title: plainTitle(title),
      key: titleKey(title),
      line,
      start: bodyStart,
      end,
      ownEnd,
      parent,
      children: [],
    };
    parent?.children.push(section);
    open.push(section);
    return section;
  });
}
