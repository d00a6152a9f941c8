// A decision while its parts are being collected, and the records that it ends as.
import { groupBy } from '../../../base/group-by.js';
import { keyOf } from '../../../base/text.js';
import { maskCodeSpans } from '../../../markdown/code-spans.js';
import { isUnfilled, isUnnamed } from '../unfilled.js';
import { REVIEW_VERDICT } from '../vocabulary.js';
import { labelKind } from './labels.js';
import type { Choices, Decision, ListKind, OptionList } from './records.js';

/** Pieces of one value, joined at the end. */
export type Pieces = { text: string; bullet: boolean }[];

export interface Draft extends Record<'decision' | 'context' | 'why' | 'consequence' | 'rejection', Pieces> {
  subject: string;
  /** Whether a `Decision:` label was seen, filled in or not. */
  hasDecisionLabel: boolean;
  /** The text before the first label. */
  lead: Pieces;
  /** What the decision was before it was revised. */
  earlier: Pieces;
  alternatives: { kind: ListKind; pieces: Pieces }[];
}

/** Where the parts stand. */
export interface Setting {
  /** Their sub-heading, if they have one. */
  subject: string;
  /** That heading's line. */
  line: number;
  /**
   * What counts as a decision. Under any heading, only one that is `labelled`. In a section of decisions, also
   * `bullets` and sub-headings. Among Locked Decisions, also plain `paragraphs`.
   */
  counts: 'labelled' | 'bullets' | 'paragraphs';
}

export function newDraft(subject: string): Draft {
  const values = { lead: [], earlier: [], decision: [], context: [], why: [], consequence: [], rejection: [] };
  return { subject, hasDecisionLabel: false, ...values, alternatives: [] };
}

export function joined(pieces: Pieces): string {
  const filled = pieces.filter(({ text }) => text !== '');
  if (isUnfilled(filled[0]?.text ?? '')) return '';
  const separated = filled.map(({ text, bullet }, index) =>
    bullet && filled[index + 1]?.bullet && !/[.;:,!?]$/.test(text) ? `${text};` : text,
  );
  return separated.join(' ');
}

/** Text that tells how to write a decision, by quoting its labels. */
function quotesLabel(text: string): boolean {
  if (maskCodeSpans(text) === text) return false;
  return [...text.matchAll(/`[*_ ]{0,3}([^`:]{1,40}):/g)].some(([, label]) => labelKind(label ?? ''));
}

function isStated(
  { hasDecisionLabel, subject, decision }: Draft,
  choice: string,
  why: string,
  setting: Setting,
): boolean {
  const hasSubject = subject !== '' && !(isUnnamed(subject) && /[<{]/.test(subject));

  if (hasDecisionLabel) {
    // A label's value may be a code block, which is not copied. The heading and the reason still make a record.
    const isBlank = decision.every(({ text }) => text === '');
    return isBlank ? hasSubject && why !== '' : choice !== '' && !REVIEW_VERDICT.test(keyOf(choice));
  }

  if (setting.counts === 'labelled') return false;
  return choice ? !quotesLabel(choice) : why !== '' && hasSubject;
}

function labelled(label: string, text: string): string {
  return text && `**${label}:** ${text}`;
}

/** Under a heading that is not about decisions, the text before the label may be about anything, so it is no reason. */
function reasonOf(draft: Draft, { counts }: Setting): { why: string; background: string } {
  const lead = draft.subject && !quotesLabel(joined(draft.lead)) ? joined(draft.lead) : '';
  const isReason = counts !== 'labelled';
  const reason = [isReason && lead, joined(draft.why)].filter(Boolean).join(' ');
  const context = joined(draft.context);

  const why = reason && context ? `${reason} ${labelled('Context', context)}` : reason || context;
  return { why, background: !isReason && why === '' && draft.lead.length === 1 ? lead : '' };
}

function listsOf({ alternatives }: Draft, decision: Decision | undefined): OptionList[] {
  return [...groupBy(alternatives, ({ kind }) => kind)].map(([kind, group]) => {
    const texts = group.map(({ pieces }) => joined(pieces)).filter(Boolean);
    return { kind, entries: texts.map((text) => ({ name: '', text })), decision };
  });
}

export function choicesOf(draft: Draft, setting: Setting): Partial<Choices> {
  const { subject } = draft;
  const stated = joined(draft.decision);
  const { why, background } = reasonOf(draft, setting);

  const rejection = joined(draft.rejection);
  if (rejection && setting.counts !== 'labelled') {
    const entry = { name: subject, text: [stated, why, rejection].filter(Boolean).join(' ') };
    return { lists: [{ kind: 'rejected', entries: [entry] }, ...listsOf(draft, undefined)] };
  }

  if (!isStated(draft, stated, why, setting)) {
    const gaveNothing = draft.hasDecisionLabel && stated === '';
    return { lists: listsOf(draft, undefined), emptyLabels: gaveNothing ? [setting.line] : [] };
  }

  const choice = [stated, labelled('Earlier', joined(draft.earlier)), labelled('Context', background)];
  const decision = { subject, choice: choice.filter(Boolean).join(' '), why, consequence: joined(draft.consequence) };
  return { decisions: [decision], lists: listsOf(draft, decision) };
}
