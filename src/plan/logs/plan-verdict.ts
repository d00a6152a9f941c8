// The verdict of a Plan Review Log entry. Some epics' plans are approved by these rules alone, so they stay as they are.
import { valuesOf } from '../../markdown/field-values.js';
import type { FieldAt } from '../../markdown/fields.js';
import { verdictInHeadline } from './headline.js';
import { LABELS } from './labels.js';
import { type EntryParts, indentAt, valuesLabelled } from './own-fields.js';
import { opensCondition, type ReadVerdict, readVerdict, withholdsApproval } from './verdict.js';

/** A verdict's value, with the bullet below it that sets a condition, if one does. */
function statedAt({ document, range }: EntryParts, field: FieldAt): string | undefined {
  const [value, ...below] = valuesOf(document, field, range);
  if (!value) return undefined;

  const condition = below.find(({ text }) => opensCondition(text));
  return condition ? `${value.text}; ${condition.text}` : value.text;
}

/**
 * The entry's first labelled verdict. If that approves, a later adverse or conditional verdict overrules it, unless
 * the later one is nested deeper.
 */
function labelledVerdict(entry: EntryParts): string | undefined {
  const [first, ...later] = entry.own.filter(({ key }) => LABELS.verdict.test(key));
  if (!first) return undefined;

  const stated = statedAt(entry, first);
  if (later.length === 0 || readVerdict(stated ?? '') !== 'approve') return stated;

  const rivals = later.filter((field) => indentAt(entry.document, field) <= indentAt(entry.document, first));
  const rivalTexts = rivals.map((field) => field.value || (statedAt(entry, field) ?? ''));
  return rivalTexts.find(withholdsApproval) ?? stated;
}

/** Undefined for an entry that is only a note. */
export function readPlanVerdict(entry: EntryParts): ReadVerdict | undefined {
  const statedVerdict =
    labelledVerdict(entry) ??
    verdictInHeadline(entry.headline) ??
    entry.own.find(({ key, value }) => LABELS.outcome.test(key) && readVerdict(value))?.value ??
    valuesLabelled(entry, LABELS.verdict)[0]?.text;
  if (statedVerdict === undefined) return undefined;

  return {
    verdict: readVerdict(statedVerdict),
    statedVerdict,
    verdictLine: entry.range.start,
    hasDoubtfulRemark: false,
  };
}
