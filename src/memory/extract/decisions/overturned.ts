// Finds the records that are written as decisions but do not hold, such as an ADR whose status is `Superseded`.
import { posix } from 'node:path';
import { keyOf } from '../../../base/text.js';
import { maskCodeSpans } from '../../../markdown/code-spans.js';
import type { MarkdownDocument } from '../../../markdown/document.js';
import { parseField, withoutMarkers } from '../../../markdown/fields.js';
import type { Section } from '../../../markdown/outline.js';
import type { Decision } from './records.js';

const OVERTURNED =
  'rejected|superseded|superceded|withdrawn|not adopted|rejeitad[ao]|superad[ao]|substituid[ao]|revogad[ao]|' +
  'rechazad[ao]|abgelehnt|verworfen|rejetee?';
/** `Decision: Deprecated` may be a decision to deprecate something, so these count only as a record's status. */
const RETIRED = 'deprecated|obsolete|reverted|declined|abandoned|obsolet[ao]|descartad[ao]';

/** `Rejected orders are retried` is no verdict. */
const VERDICT_END = '(?:$| (?:by|because|on|in|por|porque|pel[ao]|em|\\d+)\\b)';
const SAYS_OVERTURNED = new RegExp(`^(?:${OVERTURNED})${VERDICT_END}`);
const SAYS_RETIRED = new RegExp(`^(?:${OVERTURNED}|${RETIRED})${VERDICT_END}`);
export const OVERTURNED_STATUS = new RegExp(`^(?:${OVERTURNED}|${RETIRED})\\b`);

const STATUS_LABEL = /\*\*Status(?::\*\*|\*\*:) /i;
const BOLD_LABELS = /\*\*[^*]{1,40}(?::\*\*|\*\*:)/g;
/** With one of these, a mark may be about the loser, as in `Redis, not Kafka (rejected)` and `❌ No cron jobs`. */
const NAMES_LOSER = /[,;]|\. |\b(?:no|not|never|don.t|avoid|over|vs|instead|than|não|sem|nunca|vez)\b/i;
const RECORD_NAME = /^(?:adr|rfc|decision)\b/i;
const UNDECIDED = /^\W*(?:TBD|TBC)\b/;

/** The status in a section's `Status` sub-heading, or among the fields that it opens with. */
export function statusOf(document: MarkdownDocument, section: Section): string | undefined {
  const { visible, lines, frontMatter, path } = document;

  // At the top of any other file, the status is the epic's or the story's.
  const isOfRecord = section.level > 1 || RECORD_NAME.test(posix.basename(path)) || RECORD_NAME.test(section.title);
  if (!isOfRecord) return undefined;

  if (section.level === 0 && frontMatter) {
    const fields = lines.slice(0, frontMatter.end - 1).map((line) => parseField(line));
    const field = fields.find((each) => each?.key === 'status');
    if (field) return field.value;
  }

  const linesOf = ({ start, ownEnd }: Section): string[] => visible.slice(start - 1, ownEnd - 1).filter(Boolean);

  const heading = section.children.find(({ key }) => key === 'status');
  if (heading) return withoutMarkers(linesOf(heading)[0] ?? '');

  for (const line of linesOf(section)) {
    const field = parseField(line);
    if (!field) break;
    if (field.key === 'status') return field.value;
  }
  return undefined;
}

/** A status inside the record's text. One that follows a name in bold, or is one of several, is about an option. */
function statusInText({ choice, why, consequence }: Decision): string | undefined {
  const splits = [choice, why, consequence].map((text) => text.split(STATUS_LABEL)).filter(({ length }) => length > 1);
  const [before = '', status, another] = splits.flat();

  return another !== undefined || before.replace(BOLD_LABELS, '').includes('**') ? undefined : status;
}

function isVerdict(text: string, words = SAYS_OVERTURNED): boolean {
  const [opening = ''] = text
    .slice(0, 100)
    .split(/[:;,.()[\]—–|]| - |\*\*/)
    .filter((clause) => keyOf(clause) !== '');
  return words.test(keyOf(opening));
}

export function isOverturnedStatus(status: string): boolean {
  return isVerdict(status, SAYS_RETIRED);
}

/** As in `~~Use Kafka~~`, `❌ Use Kafka`, `[Superseded] Use Kafka` and `Use Kafka (rejected)`. */
function isMarked(written: string): boolean {
  const text = maskCodeSpans(written, 'x').replaceAll('**', '');

  const afterStrike = /^~~[^~]+~~(.*)/.exec(text)?.[1];
  if (afterStrike !== undefined)
    return /^\W*(?:superseded by \S+(?: \d+)?\W*)?$/i.test(afterStrike) && !/\p{Lo}/u.test(afterStrike);
  if (text.startsWith('❌')) return !NAMES_LOSER.test(text);
  if (/^[([]/.test(text)) return isVerdict(text);

  const [, statement = '', bracketed, dashed] =
    /^(.{1,200}?) (?:[([]([^()[\]]*)[)\]]\.?|[—–-] ([^—–]{1,40}))$/.exec(text) ?? [];
  return isVerdict(bracketed ?? dashed ?? '') && !NAMES_LOSER.test(statement);
}

/** What a record is when it is no decision in force. Undefined for one that is. */
export function overturnedAs(decision: Decision): 'rejected' | 'considered' | undefined {
  const { subject, choice } = decision;
  if (UNDECIDED.test(choice)) return 'considered';

  const status = decision.status ?? statusInText(decision) ?? '';
  if (isOverturnedStatus(status)) return 'rejected';

  // In `Kafka` with `Decision: Rejected`, the heading is the option and the label gives its verdict.
  if (subject !== '' && isVerdict(choice)) return 'rejected';
  if (choice === '' && /^why not /i.test(subject)) return 'rejected';

  // A question is struck out once it is answered, and its answer holds.
  if (/^~~.*\?~~$/.test(subject)) return undefined;

  // Under a heading, a mark in the text may be about anything.
  return isMarked(subject || choice) ? 'rejected' : undefined;
}
