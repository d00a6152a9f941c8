// What the readers of a file's sections share: each section's children, with the role that their headings give them.
import type { MarkdownDocument } from '../../../markdown/document.js';
import type { Section } from '../../../markdown/outline.js';
import { type HeadingRole, roleOfHeading } from '../heading-roles.js';
import type { Headings } from '../vocabulary.js';
import { labelKind } from './labels.js';

export interface Walk {
  document: MarkdownDocument;
  headings: Headings;
  /** Throws when the sections that are read add up to more than any summary could hold. */
  spend(section: Section, end?: number): void;
}

export interface Child {
  section: Section;
  role: HeadingRole;
}

/** `Choice` and `Escolha` are common words, so they head a decision only where decisions are expected. */
export function headsDecision({ section, role }: Child): boolean {
  return role === 'label' && labelKind(section.title) === 'decision' && !/^(?:choice|escolha)$/.test(section.key);
}

/** `Decision: Use Redis` takes in a `Rationale` and the `Alternatives` that follow it at its own level. */
export function childrenOf({ children: sections }: Section, headings: Headings): Child[] {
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
