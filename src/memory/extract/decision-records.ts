// Groups labelled parts into decisions and the alternatives that they displaced.
import { keyOf } from '../../base/text.js';
import { maskCodeSpans } from '../../markdown/code-spans.js';
import type { Part } from './labelled-parts.js';
import { isUnfilled } from './unfilled.js';
import { LABELS, REJECTION_WORDS } from './vocabulary.js';

export interface Decision {
  /** The heading or id that names it. */
  subject: string;
  choice: string;
  why: string;
  consequence: string;
}

export interface Alternative {
  /** The heading or cell that names it. Empty when the text does. */
  name: string;
  /** What it is, and why it was rejected. */
  text: string;
  /** The subject of the decision that displaced it. */
  displacedBy: string;
}

export interface Records {
  decisions: Decision[];
  alternatives: Alternative[];
}

/** Pieces of one value, joined at the end. */
type Pieces = { text: string; bullet: boolean }[];

interface Draft {
  subject: string;
  /** Whether a `Decision:` label was seen, filled in or not. */
  labelled: boolean;
  lead: Pieces;
  decision: Pieces;
  why: Pieces;
  consequence: Pieces;
  alternatives: Pieces[];
}

function joined(pieces: Pieces): string {
  const filled = pieces.filter(({ text }) => text !== '');
  const separated = filled.map(({ text, bullet }, index) =>
    bullet && filled[index + 1]?.bullet && !/[.;:,!?]$/.test(text) ? `${text};` : text,
  );
  const text = separated.join(' ');
  return isUnfilled(text) ? '' : text;
}

/** Text that tells how to write a decision, by quoting its labels. */
function quotesLabel(text: string): boolean {
  if (maskCodeSpans(text) === text) return false;
  return [...text.matchAll(/`[*_ ]{0,3}([^`:]{1,40}):/g)].some(([, label]) => LABELS.has(keyOf(label ?? '')));
}

const BOLD_LINE = /^\*\*([^*]+)\*\*$/;

class Grouper {
  readonly drafts: Draft[] = [];
  private current: Draft;
  /** Where unlabelled text goes, and the part that opened that place. */
  private open: { pieces: Pieces; by: Part } | undefined;

  constructor(
    private readonly subject: string,
    private readonly plainParagraphs: boolean,
  ) {
    this.current = this.start(subject);
  }

  add(part: Part, next: Part | undefined): void {
    if (part.kind === undefined) this.addPlain(part, next);
    else if (part.kind === 'decision') this.addDecision(part);
    else if (part.kind === 'alternative') this.openAlternative(part, part);
    else if (this.explainsAlternative(part))
      this.open?.pieces.push({ text: `${part.label} ${part.text}`, bullet: false });
    else this.write(this.current[part.kind === 'rejection' ? 'why' : part.kind], part);
  }

  private start(subject: string): Draft {
    this.current = { subject, labelled: false, lead: [], decision: [], why: [], consequence: [], alternatives: [] };
    this.drafts.push(this.current);
    this.open = undefined;
    return this.current;
  }

  private write(pieces: Pieces, part: Part): void {
    pieces.push({ text: part.text, bullet: false });
    this.open = { pieces, by: part };
  }

  private addDecision(part: Part): void {
    const { labelled, decision } = this.current;
    // A bullet with the labels nested below it is their subject.
    if (!labelled && decision.length > 0 && part.depth > (this.open?.by.depth ?? 0)) {
      this.current.subject = joined(decision.splice(0)).replace(BOLD_LINE, '$1');
    } else if (decision.length > 0) this.start(this.subject);
    this.current.labelled = true;
    this.write(this.current.decision, part);
  }

  private openAlternative(part: Part, by: Part): void {
    const pieces = [{ text: part.text, bullet: false }];
    this.current.alternatives.push(pieces);
    this.open = { pieces, by };
  }

  private explainsAlternative(part: Part): boolean {
    if (this.open?.by.kind !== 'alternative' || part.kind === 'consequence') return false;
    return part.kind === 'rejection' || this.current.why.length > 0 || part.depth > this.open.by.depth;
  }

  private addPlain(part: Part, next: Part | undefined): void {
    const by = this.open?.by;
    const title = part.depth === 0 && next && by?.text !== '' && BOLD_LINE.exec(part.text)?.[1];
    if (title && !REJECTION_WORDS.test(keyOf(title))) this.start(title);
    else if (by?.kind === 'alternative' && by.text === '' && part.bullet && part.depth === by.depth + 1) {
      this.openAlternative(part, by);
    } else if (this.standsAlone(part, next)) this.write(this.start('').decision, part);
    else (this.open?.pieces ?? this.current.lead).push(part);
  }

  /** Whether unlabelled text is a decision of its own, and not the rest of something earlier. */
  private standsAlone(part: Part, next: Part | undefined): boolean {
    const by = this.open?.by;
    if (this.subject !== '' || (!by && this.current.subject !== '')) return false;
    if (!part.bullet) return this.plainParagraphs && part.depth === 0 && !by?.kind && !part.text.endsWith(':');
    if (part.depth > 1 || by?.depth === 0) return false;
    return !this.current.labelled || (next?.depth ?? 0) > part.depth;
  }
}

/**
 * The records in one stretch of a decision section. `subject` is its sub-heading, if it has one; the text before the
 * first label is then the reason. Without one, plain bullets are decisions, and with `plainParagraphs` paragraphs are too.
 */
export function groupRecords(parts: readonly Part[], subject: string, plainParagraphs: boolean): Records {
  const grouper = new Grouper(subject, plainParagraphs);
  for (const [index, part] of parts.entries()) grouper.add(part, parts[index + 1]);

  const records: Records = { decisions: [], alternatives: [] };
  for (const draft of grouper.drafts) {
    const choice = joined(draft.decision);
    const lead = draft.subject && !quotesLabel(joined(draft.lead)) ? joined(draft.lead) : '';
    const why = [lead, joined(draft.why)].filter(Boolean).join(' ');
    const stated = draft.labelled
      ? choice !== ''
      : choice
        ? !quotesLabel(choice)
        : why !== '' && !isUnfilled(draft.subject);
    if (stated) records.decisions.push({ subject: draft.subject, choice, why, consequence: joined(draft.consequence) });
    for (const text of draft.alternatives.map(joined).filter(Boolean)) {
      records.alternatives.push({ name: '', text, displacedBy: draft.subject });
    }
  }
  return records;
}
