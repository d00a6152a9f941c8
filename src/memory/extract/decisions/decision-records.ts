// Groups labelled parts into decisions and the alternatives that they displaced.
import { keyOf } from '../../../base/text.js';
import { throughSentenceEnd } from '../sentences.js';
import { isUnfilled } from '../unfilled.js';
import { DETAIL_LABELS, REJECTION_WORDS } from '../vocabulary.js';
import { choicesOf, type Draft, joined, newDraft, type Pieces, type Setting } from './decision-draft.js';
import { listKindOf, REVISIONS } from './labels.js';
import { type Choices, type ListKind, mergeChoices } from './records.js';
import type { Part } from './split-at-labels.js';

const BOLD_LINE = /^\*\*([^*]+)\*\*$/;
/** Any bold label, whether it is a known one or not. */
const BOLD_LABEL = /^\*\*([^*:]{1,60})(?::\*\*|\*\*:)/;
/** `**D-R1:** …` or `**ADR-3 — Cache.** …` */
const ID_LEAD = /^\*\*(?:D|DR|DD|AD|ADR|DEC|LD)-?[A-Z]?\d{1,4}\b/;
/** `**Cache the reads.** …` */
const SENTENCE_LEAD = /^\*\*[^*]+(?:\.\*\*|\*\* [—–]) ./;
/** A paragraph that opens as in `A cron job was rejected because …` is an alternative without a label. */
const TELLS_REJECTION =
  /\b(?:was|were|foi|foram) (?:considered (?:and|but) )?(?:rejected|rejeitad\w+|descartad\w+) (?:because|porque)\b/;
/** A Y-statement is one sentence, though it is often written with a bullet for each of its parts. */
const Y_OPENING = /^\W*in the context of\b.*\bwe (?:have )?decided\b/i;
const Y_PART =
  /^\W*(?:facing|we decided (?:for|on|to)|(?:and )?neglect(?:ed|ing)|and (?:against|not)|to achieve|accepting)\b/i;

function withLabel(part: Part): Part {
  return { ...part, text: part.text && isUnfilled(part.text) ? '' : `${part.label} ${part.text}`, bullet: false };
}

class Grouper {
  readonly drafts: Draft[] = [];
  private current: Draft;
  /** Where unlabelled text goes, and the part that opened that place. */
  private open: { pieces: Pieces; by: Part } | undefined;
  /** The unknown label that opened a record, as in a language that we have no words for. It opens the next one too. */
  private openingLabel: string | undefined;

  /** The opening of the list item that the parts are in, when it has no label. */
  private item = '';

  constructor(private readonly setting: Setting) {
    this.current = this.start(setting.subject);
  }

  add(part: Part, next: Part | undefined): void {
    if (part.kind === undefined) this.addPlain(part, next);
    else if (part.kind === 'decision') this.addDecision(part);
    else if (part.kind === 'alternative') this.openAlternative(part, part);
    else if (this.explainsAlternative(part)) this.open?.pieces.push(withLabel(part));
    else if (part.kind === 'rejection') this.addRejection(part);
    else {
      const leadsToNextDecision = part.kind === 'context' && next?.kind === 'decision' && this.current.hasDecisionLabel;
      if (leadsToNextDecision) this.start(this.setting.subject);
      this.write(this.current[part.kind], part);
    }

    if (part.closes) this.open = undefined;
  }

  /** After a decision, `Rejected:` names what it displaced. With none, it rejects the subject itself. */
  private addRejection(part: Part): void {
    const { decision, why } = this.current;
    if (decision.length > 0 || why.length > 0) this.openAlternative(part, part, 'rejected');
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
    const { hasDecisionLabel, decision, earlier } = this.current;
    const by = this.open?.by;

    // A bullet with the labels nested below it is their subject, and so is a paragraph that opens with an id.
    const followsSubject = !hasDecisionLabel && by !== undefined && (part.depth > by.depth || ID_LEAD.test(by.text));
    // A `Decision` heading may hold a `Chosen option:` label, and the two are one decision.
    const repeatsHeading = by?.kind === 'decision' && by.text === '' && decision.length === 1;

    if (decision.length > 0 && !repeatsHeading) {
      if (followsSubject) this.current.subject = joined(decision.splice(0)).replace(BOLD_LINE, '$1');
      else if (REVISIONS.includes(keyOf(part.label))) earlier.push(...decision.splice(0));
      else this.start(this.setting.subject);
    }

    const isInsideItem = part.depth > 1 || (part.depth === 1 && !part.bullet);
    if (isInsideItem && this.item !== '') this.current.subject = this.item;

    this.current.hasDecisionLabel = true;
    this.write(this.current.decision, part);
  }

  private openAlternative(part: Part, by: Part, kind: ListKind = listKindOf(by.label, 'displaced')): void {
    const pieces = [{ text: part.text, bullet: false }];
    this.current.alternatives.push({ kind, pieces });
    this.open = { pieces, by };
  }

  private explainsAlternative(part: Part): boolean {
    if (this.open?.by.kind !== 'alternative' || part.kind === 'consequence' || part.kind === 'context') return false;
    return part.kind === 'rejection' || this.current.why.length > 0 || part.depth > this.open.by.depth;
  }

  private addPlain(part: Part, next: Part | undefined): void {
    const by = this.open?.by;
    const title = this.titleIn(part, next);
    const listsAlternatives = (by?.kind === 'alternative' || by?.kind === 'rejection') && by.text === '';

    if (title) this.start(title);
    else if (this.opensOtherItem(part)) this.startItem(part);
    else if (listsAlternatives && part.bullet && part.depth === by.depth + 1) this.openAlternative(part, by);
    else if (this.tellsRejection(part)) this.openAlternative(part, { ...part, kind: 'alternative' }, 'rejected');
    else if (this.leavesAlternatives(part)) this.write(this.current.why, part);
    else if (this.standsAlone(part, next)) this.write(this.start('').decision, part);
    else if (this.headsMoreBullets(part, next)) this.start('');
    else (this.open?.pieces ?? this.current.lead).push(part);
  }

  /** A line in bold is the next record's subject. Inside a record it is only a lead-in, as in `**Trade-offs we accept**`. */
  private titleIn(part: Part, next: Part | undefined): string | undefined {
    const title = part.depth === 0 && next && this.open?.by.text !== '' ? BOLD_LINE.exec(part.text)?.[1] : undefined;
    if (!title || REJECTION_WORDS.test(keyOf(title))) return undefined;
    if (next?.kind === 'decision' || ID_LEAD.test(part.text)) return title;

    const isInRecord = this.setting.subject !== '' || (this.current.hasDecisionLabel && next?.kind !== 'context');
    return isInRecord || title.endsWith(':') ? undefined : title;
  }

  /** Under any heading, a list may have a decision inside some of its items, as a list of answered questions does. */
  private opensOtherItem(part: Part): boolean {
    const by = this.open?.by;
    const isInsideItem = by !== undefined && (by.depth > 1 || (by.depth === 1 && !by.bullet));
    return this.setting.counts === 'labelled' && part.bullet && part.depth === 1 && (!by || isInsideItem);
  }

  private startItem(part: Part): void {
    this.start(this.setting.subject);
    this.item = part.text;
  }

  private tellsRejection(part: Part): boolean {
    const { lead, decision } = this.current;
    const followsChoice = lead.length + decision.length > 0 && this.open?.by.kind !== 'alternative';
    if (part.depth > 0 || !followsChoice || !/reje|descart/i.test(part.text)) return false;

    return TELLS_REJECTION.test(keyOf(throughSentenceEnd(part.text)));
  }

  /** Text after a list of alternatives, or under a label of its own, is about the decision again. */
  private leavesAlternatives(part: Part): boolean {
    const by = this.open?.by;
    if (by?.kind !== 'alternative' || part.depth > 0) return false;

    const label = BOLD_LABEL.exec(part.text)?.[1];
    const isAfterList = by.text === '' && joined(this.open?.pieces ?? []) !== '';
    const hasOwnLabel = label !== undefined && !DETAIL_LABELS.test(keyOf(label)) && by.text !== '';
    return isAfterList || hasOwnLabel || by.label === '';
  }

  /** A line such as `**Storage:**` between two lists of decisions belongs to neither. */
  private headsMoreBullets(part: Part, next: Part | undefined): boolean {
    const by = this.open?.by;
    const endsPlainBullet = by?.bullet === true && by.kind === undefined && this.setting.subject === '';
    return endsPlainBullet && part.depth === 0 && next?.bullet === true && /:\*{0,2}$/.test(part.text);
  }

  /** Whether unlabelled text is a decision of its own, and not the rest of something earlier. */
  private standsAlone(part: Part, next: Part | undefined): boolean {
    const by = this.open?.by;
    const { subject, counts } = this.setting;
    if (counts === 'labelled' || subject !== '' || (!by && this.current.subject !== '')) return false;

    const isInYStatement = /^\W*in the context of\b/i.test(by?.text ?? '') && !Y_OPENING.test(by?.text ?? '');
    if (isInYStatement && Y_PART.test(part.text)) return false;

    if (!part.bullet) return part.depth === 0 && this.isStatement(part, next);
    if (part.depth > 1 || by?.depth === 0) return false;

    // Where each label has a bullet of its own, a plain bullet among them is one more field.
    return !this.current.hasDecisionLabel || !by?.bullet || (next?.depth ?? 0) > part.depth;
  }

  private isStatement(part: Part, next: Part | undefined): boolean {
    if (ID_LEAD.test(part.text)) return true;
    if (!this.open?.by.kind && Y_OPENING.test(part.text)) return true;
    if (this.open?.by.kind || /:\*{0,2}$/.test(part.text)) return false;

    const label = BOLD_LABEL.exec(part.text)?.[1];
    if (label && this.drafts.length === 1 && !next?.kind && !DETAIL_LABELS.test(keyOf(label)))
      this.openingLabel = label;

    // Labels of several words are each a decision's subject, as in `**No schema change:** …`.
    const isNextSubject = this.openingLabel?.includes(' ') && label?.includes(' ');
    if (label && (label === this.openingLabel || isNextSubject)) return true;

    const isMarkedOut = part.closes === true || SENTENCE_LEAD.test(part.text) || next?.kind === 'why';
    return this.setting.counts === 'paragraphs' || isMarkedOut;
  }
}

/** The records in one stretch of text. Under a sub-heading, the text before the first label is the reason. */
export function groupRecords(parts: readonly Part[], setting: Setting): Choices {
  const grouper = new Grouper(setting);
  for (const [index, part] of parts.entries()) grouper.add(part, parts[index + 1]);

  return mergeChoices(grouper.drafts.map((draft) => choicesOf(draft, setting)));
}
