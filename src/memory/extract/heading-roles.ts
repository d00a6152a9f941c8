// What a heading means for the search for decisions.
import { perObject } from '../../base/per-object.js';
import { keyOf } from '../../base/text.js';
import { type Section, titleKey } from '../../markdown/outline.js';
import { labelKind, readLabel } from './decisions/labels.js';
import { isUnnamed } from './unfilled.js';
import {
  ASIDE_HEADINGS,
  type Headings,
  LOG_HEADINGS,
  OVERTURNED_DECISIONS,
  PROS_AND_CONS,
  QUALIFIED_ALTERNATIVES,
  QUALIFIED_DECISIONS,
  UNSETTLED_WORDS,
} from './vocabulary.js';

export type HeadingRole =
  /** A section of decisions, such as `Key Decisions`. */
  | 'decisions'
  /** One decision with its own title, such as `Decision 2: Keep exports for a week`. */
  | 'titled'
  /** One part of a decision, as in an ADR: `Decision`, `Rationale`, `Consequences`. */
  | 'label'
  | 'alternatives'
  /** One alternative, such as `Option B: A queue`. */
  | 'option'
  | 'prosAndCons'
  | 'aside'
  | 'log'
  | 'topic';

/** `Decisões (ADR-0012)`, `Decisions — storage` and `Decisões & Trade-offs` are still the decisions section. */
export function keysOf({ key, title, level }: Section): string[] {
  const remark = level === 1 || UNSETTLED_WORDS.test(key) ? -1 : title.search(/\(|:| (?:[—–&/+-]|e|and) /);
  return remark < 0 ? [key] : [key, titleKey(title.slice(0, remark))];
}

/** As in `D1: …`, `AD-2 — …` and `ADR-0003: …`. */
const DECISION_ID = /^(?:D|DD|AD|DR|DEC)-?\d{1,4}(?::| [—–-]) /;

/** As in `Runtime decision`. */
const TOPIC_DECISION = /^(?!.*\b(?:review|gate|go|no|the|a|approval)\b)(?:[a-z]+ ){1,2}decision$/;

/** An ADR's `Decision` may have no text of its own, and a sub-heading for each of several decisions. */
function holdsSeveral({ title, children, start, ownEnd }: Section): boolean {
  if (labelKind(title) !== 'decision' || ownEnd - start > 1) return false;

  return children.filter((child) => !labelKind(child.title) && !ASIDE_HEADINGS.test(child.key)).length > 1;
}

function titledRole({ title, key, level }: Section): HeadingRole | undefined {
  const [head = '', rest = ''] = title.split(/: | [—–-] /, 2);
  const kind = readLabel(head)?.kind;
  if (kind === 'alternative') return 'option';

  const isDecision = (kind === 'decision' && !key.startsWith('choice')) || DECISION_ID.test(title);
  if (!isDecision) return undefined;

  const hasTitle = rest !== '' && level > 1 && !UNSETTLED_WORDS.test(keyOf(head)) && !isUnnamed(title);
  return hasTitle && keyOf(rest) !== 'title' ? 'titled' : undefined;
}

function roleOfTitle(section: Section, headings: Headings): HeadingRole {
  const { key, title, level } = section;
  const keys = keysOf(section);
  const isSettled = level > 1 && !UNSETTLED_WORDS.test(key);

  if (keys.some((each) => headings.decisions.includes(each))) return 'decisions';
  if (keys.some((each) => headings.alternatives.includes(each))) return 'alternatives';
  if (level > 1 && OVERTURNED_DECISIONS.test(key)) return 'alternatives';
  if (PROS_AND_CONS.test(key)) return 'prosAndCons';
  if (LOG_HEADINGS.test(key)) return 'log';

  // A numbered heading, as in `Decision 2`, is a subject and no label.
  const isNumbered = /\d|\b[A-Z]$/.test(title);
  if (isSettled && keys.some((each) => QUALIFIED_DECISIONS.test(each)) && !isNumbered) return 'decisions';
  if (isSettled && keys.some((each) => QUALIFIED_ALTERNATIVES.test(each)) && !isNumbered) return 'alternatives';
  if (!isNumbered && labelKind(title)) return 'label';
  if (isSettled && TOPIC_DECISION.test(key)) return 'titled';

  return titledRole(section) ?? (ASIDE_HEADINGS.test(key) ? 'aside' : 'topic');
}

const MAX_KNOWN_ROLES = 5000;

interface KnownRole extends Pick<Section, 'level' | 'key'> {
  role: HeadingRole;
}

/** Stories come from templates, so most of their headings have been met before. */
const knownRoles = perObject((_: Headings) => new Map<string, KnownRole>());

export function roleOfHeading(section: Section, headings: Headings): HeadingRole {
  const known = knownRoles(headings);
  if (known.size === MAX_KNOWN_ROLES) known.clear();

  const { title, level, key } = section;
  let found = known.get(title);
  if (found?.level !== level || found.key !== key) {
    found = { level, key, role: roleOfTitle(section, headings) };
    known.set(title, found);
  }

  const { role } = found;
  return role === 'label' && holdsSeveral(section) ? 'decisions' : role;
}
