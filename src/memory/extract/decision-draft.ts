// A decision while its parts are being collected, and the records that it ends as.
import { maskCodeSpans } from '../../markdown/code-spans.js';
import { labelKind } from './labels.js';
import type { Choices } from './records.js';
import { isUnfilled, isUnnamed } from './unfilled.js';

/** Pieces of one value, joined at the end. */
export type Pieces = { text: string; bullet: boolean }[];

export interface Draft extends Record<'decision' | 'context' | 'why' | 'consequence' | 'rejection', Pieces> {
  subject: string;
  /** Whether a `Decision:` label was seen, filled in or not. */
  hasDecisionLabel: boolean;
  /** The text before the first label. */
  lead: Pieces;
  alternatives: Pieces[];
}

export function newDraft(subject: string): Draft {
  const values = { lead: [], decision: [], context: [], why: [], consequence: [], rejection: [] };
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

function isStated({ hasDecisionLabel, subject }: Draft, choice: string, why: string): boolean {
  if (hasDecisionLabel) return choice !== '';
  if (choice) return !quotesLabel(choice);
  return why !== '' && subject !== '' && !(isUnnamed(subject) && /[<{]/.test(subject));
}

export function recordsOf(draft: Draft): Choices {
  const { subject } = draft;
  const choice = joined(draft.decision);
  const lead = subject && !quotesLabel(joined(draft.lead)) ? joined(draft.lead) : '';
  const reason = [lead, joined(draft.why)].filter(Boolean).join(' ');
  const context = joined(draft.context);
  const why = reason && context ? `${reason} **Context:** ${context}` : reason || context;
  const alternatives = draft.alternatives
    .map(joined)
    .filter(Boolean)
    .map((text) => ({ name: '', text, displacedBy: subject }));
  const rejection = joined(draft.rejection);
  if (rejection) {
    const text = [choice, why, rejection].filter(Boolean).join(' ');
    return { decisions: [], alternatives: [{ name: subject, text, displacedBy: '' }, ...alternatives] };
  }
  const decision = { subject, choice, why, consequence: joined(draft.consequence) };
  return { decisions: isStated(draft, choice, why) ? [decision] : [], alternatives };
}
