// Groups labelled parts into decisions and the alternatives that they displaced.
import { keyOf } from '../../base/text.js';
import { type Draft, joined, newDraft, type Pieces, recordsOf } from './decision-draft.js';
import { type Choices, mergeRecords } from './records.js';
import type { Part } from './split-at-labels.js';
import { isUnfilled } from './unfilled.js';
import { REJECTION_WORDS } from './vocabulary.js';

const BOLD_LINE = /^\*\*([^*]+)\*\*$/;

/** `**D-R1:** …` or `**ADR-3 — Cache.** …` */
const ID_LEAD = /^\*\*(?:D|DR|DD|AD|ADR|DEC|LD)-?[A-Z]?\d{1,4}\b/;
/** `**Cache the reads.** …` */
const SENTENCE_LEAD = /^\*\*[^*]+(?:\.\*\*|\*\* [—–]) ./;

function withLabel(part: Part): Part {
  return { ...part, text: part.text && isUnfilled(part.text) ? '' : `${part.label} ${part.text}`, bullet: false };
}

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
    else if (this.explainsAlternative(part)) this.open?.pieces.push(withLabel(part));
    else if (part.kind === 'rejection') this.addRejection(part);
    else {
      // A context that leads up to the next decision is that one's.
      if (part.kind === 'context' && next?.kind === 'decision' && this.current.hasDecisionLabel)
        this.start(this.subject);
      this.write(this.current[part.kind], part);
    }
  }

  /** After a decision, `Rejected:` names what it displaced. With none, it rejects the subject itself. */
  private addRejection(part: Part): void {
    if (this.current.decision.length > 0) this.openAlternative(part, part);
    else this.write(this.current.rejection, withLabel(part));
  }

  private start(subject: string): Draft {
    this.current = newDraft(subject);
    this.drafts.push(this.current);
    this.open = undefined;
    return this.current;
  }

  private write(pieces: Pieces, part: Part): void {
    pieces.push({ text: part.text, bullet: false });
    this.open = { pieces, by: part };
  }

  private addDecision(part: Part): void {
    const { hasDecisionLabel, decision } = this.current;
    const by = this.open?.by;
    // A bullet with the labels nested below it is their subject, and so is a paragraph that opens with an id.
    if (!hasDecisionLabel && decision.length > 0 && by && (part.depth > by.depth || ID_LEAD.test(by.text))) {
      this.current.subject = joined(decision.splice(0)).replace(BOLD_LINE, '$1');
    } else if (decision.length > 0) this.start(this.subject);
    this.current.hasDecisionLabel = true;
    this.write(this.current.decision, part);
  }

  private openAlternative(part: Part, by: Part): void {
    const pieces = [{ text: part.text, bullet: false }];
    this.current.alternatives.push(pieces);
    this.open = { pieces, by };
  }

  private explainsAlternative(part: Part): boolean {
    if (this.open?.by.kind !== 'alternative' || part.kind === 'consequence' || part.kind === 'context') return false;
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
    if (!part.bullet) {
      if (part.depth > 0) return false;
      if (ID_LEAD.test(part.text)) return true;
      const isStatement = this.plainParagraphs || SENTENCE_LEAD.test(part.text) || next?.kind === 'why';
      return isStatement && !by?.kind && !part.text.endsWith(':');
    }
    if (part.depth > 1 || by?.depth === 0) return false;
    // Where each label has a bullet of its own, a plain bullet among them is one more field.
    return !this.current.hasDecisionLabel || !by?.bullet || (next?.depth ?? 0) > part.depth;
  }
}

/**
 * The records in one stretch of a decision section. `subject` is its sub-heading, if it has one; the text before the
 * first label is then the reason. Without one, plain bullets are decisions, and with `plainParagraphs` paragraphs are too.
 */
export function groupRecords(parts: readonly Part[], subject: string, plainParagraphs: boolean): Choices {
  const grouper = new Grouper(subject, plainParagraphs);
  for (const [index, part] of parts.entries()) grouper.add(part, parts[index + 1]);
  return mergeRecords(grouper.drafts.map(recordsOf));
}
