// The numbered criteria of a spec, and the citations that lead from a task to them.
import type { MarkdownDocument } from '../../markdown/document.js';
import { LineKind } from '../../markdown/scan.js';
import { inOneLine } from '../boxes/contract-parts.js';

export interface Criterion {
  /** The requirement's number and its own, such as `1.2`. */
  id: string;
  line: number;
  text: string;
}

const REQUIREMENT_HEADING = /^#+ +\**(?:\p{L}+ ?)?(\d{1,4})(?!\.?\d)/u;
/** `2. WHEN …` takes its first number from the heading. A bugfix.md writes both, as in `2.1 WHEN …`. */
const CRITERION = /^ {0,3}(?:[-*] )?\**(?:(\d{1,4}\.\d{1,4})\.?|(\d{1,4})[.)])\**:? +/;

/** As in `_Requirements: 1.2, 3.1_` and `**Validates: Requirements 1.2**`. */
const CITATION = /(?:requirements?\**:\**|validates:\** requirements?) *(\d[^_*\n]*)/gi;
const CITED = /(\d{1,4})(?:\.(\d{1,4}))?(?: ?[-–] ?(\d{1,4})(?:\.(\d{1,4}))?)?/g;
const MOST_CITATIONS = 200;

export function readCriteria(document: MarkdownDocument): Criterion[] {
  const criteria: Criterion[] = [];
  let requirement: string | undefined;
  let current: Criterion | undefined;

  for (const [index, text] of document.visible.entries()) {
    const line = index + 1;
    const [label, fullId, own] = CRITERION.exec(text) ?? [];
    const id = fullId ?? (requirement && own && `${requirement}.${own}`);

    if (document.kinds[index] === LineKind.heading) {
      requirement = REQUIREMENT_HEADING.exec(text)?.[1] ?? (/^#{1,3} (?!accept)/i.test(text) ? undefined : requirement);
      current = undefined;
    } else if (id && label) {
      current = { id, line, text: text.slice(label.length).replaceAll('**', '') };
      criteria.push(current);
    } else if (text === '') {
      current = undefined;
    } else if (current) {
      current.text += ` ${inOneLine(document, { start: line, end: line + 1 })}`;
    }
  }

  return criteria;
}

/** A number that sorts criteria: `2.10` comes after `2.9`. */
const rank = (requirement: unknown, criterion: unknown): number => Number(requirement) * 10_000 + Number(criterion);

/** The first and last rank that a citation covers. `3` is all of requirement 3, and `3.1-4` ends at 3.4. */
function spanOf([, requirement, criterion, to, toCriterion]: RegExpMatchArray): [number, number] {
  const first = rank(requirement, criterion ?? 0);

  if (toCriterion !== undefined) return [first, rank(to, toCriterion)];
  if (criterion === undefined) return [first, rank(to ?? requirement, 9999)];
  return [first, rank(requirement, to ?? criterion)];
}

export function citedIn(text: string, criteria: readonly Criterion[]): Criterion[] {
  const citations = [...text.matchAll(CITATION)].flatMap(([, list = '']) => [...list.matchAll(CITED)]);
  const spans = citations.slice(0, MOST_CITATIONS).map(spanOf);

  return criteria.filter(({ id }) => {
    const [requirement, criterion] = id.split('.');
    const own = rank(requirement, criterion);
    return spans.some(([first, last]) => first <= own && own <= last);
  });
}
