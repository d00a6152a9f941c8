// The title and the statements of a summary. Search reads every summary, so this goes by line and builds no outline.
import { shorten as cut } from '../../base/one-line.js';
import { keyOf, normalizeText } from '../../base/text.js';
import { withoutMarkers } from '../../markdown/fields.js';
import { GENERATED_MARKER, NO_DECISIONS, NONE_RECORDED, VERDICT_LABEL, WINNER_LABEL } from '../conventions.js';
import type { Verdict } from '../extract/decisions/records.js';

/** One item or paragraph of a summary. */
export interface Statement {
  line: number;
  text: string;
  kind: 'decision' | 'alternative' | 'prose';
}

export interface Contents {
  /** The heading without `Memory: EPIC-0061 —`. */
  title: string;
  titleLine: number;
  statements: Statement[];
}

const TITLE_PREFIX = /^Memory: [a-z0-9-]+ — |^(?:Memory: ?)?EPIC-\d+[\s:—–-]*/i;
const HEADING = /^(#{1,6}) +(.*)/;
const FILLER = new Set([NONE_RECORDED, NO_DECISIONS, 'outcome: pending']);

/** Undefined for a section that is not searched. Our own patterns and anti-patterns only repeat other lines. */
function kindUnder(title: string, isOurs: boolean): Statement['kind'] | undefined {
  const key = keyOf(title).replace(/^[\d ]+/, '');
  if (key === 'links' || (isOurs && /^(?:reusable|anti) patterns/.test(key))) return undefined;

  if (key.startsWith('decis')) return 'decision';
  return key.startsWith('alternativ') ? 'alternative' : 'prose';
}

/** The lines with the front matter, comments and code blanked. */
function proseLines(text: string): string[] {
  const blank = (hidden: string): string => hidden.replace(/[^\n]+/g, '');

  return normalizeText(text)
    .replace(/^\n*--- *\n[\s\S]*?\n--- *(?=\n)/, blank)
    .replace(/^ *<!--[\s\S]*?(?:-->|$(?![\s\S]))|^ *(```|~~~)[\s\S]*?(?:^ *\1|$(?![\s\S]))/gm, blank)
    .split('\n');
}

export function contentsOf(summary: string): Contents {
  const isOurs = GENERATED_MARKER.test(summary);
  const contents: Contents = { title: '', titleLine: 0, statements: [] };
  let kind: Statement['kind'] | undefined;
  let open: Statement | undefined;

  for (const [index, written] of proseLines(summary).entries()) {
    const line = written.trimEnd();
    if (line === '' || (!kind && !line.startsWith('#'))) {
      open = undefined;
      continue;
    }

    const [, marks, heading] = HEADING.exec(line) ?? [];
    const text = heading === undefined ? withoutMarkers(line) : '';

    if (heading !== undefined && contents.titleLine === 0) {
      Object.assign(contents, { title: heading.replace(TITLE_PREFIX, ''), titleLine: index + 1 });
      kind = 'prose';
    } else if (marks && marks.length <= 2) {
      kind = kindUnder(heading ?? '', isOurs);
    }

    if (!kind || FILLER.has(text) || !/[\p{L}\p{N}]/u.test(text)) {
      open = undefined;
    } else if (isOurs && open && text === line.trimStart()) {
      // We write each item on one line, so a formatter has wrapped this one.
      open.text += ` ${text}`;
    } else {
      open = { line: index + 1, text, kind };
      contents.statements.push(open);
    }
  }

  return contents;
}

const OUR_LABELS = /\*\*(?:Why|Why that won|Context|Consequence|Earlier|Under|Chosen option):\*\*/g;
const VERDICT = new RegExp(` \\*\\*${VERDICT_LABEL}:\\*\\* (considered|out of scope|rejected)`);
const WINNER = new RegExp(` \\*\\*${WINNER_LABEL}:\\*\\* .*?(?= \\*\\*(?:Why that won|Under|Story):\\*\\*|$)`);

/** The words to match. An alternative's line also names the winner, but a query for the winner wants the decision. */
export function ownWords({ text }: Statement): string {
  if (!text.includes(':**')) return text;
  return text
    .replace(WINNER, '')
    .replace(VERDICT, '')
    .replace(/ \*\*Story:\*\* \S+$/, '')
    .replace(OUR_LABELS, '');
}

/** An alternative's own words, before any label, and the title of the decision that it lost to. */
export function partsOfAlternative({ text }: Statement): { own: string; under: string } | undefined {
  const under = / \*\*Under:\*\* (.*?)(?: \*\*Story:\*\* \S+)?$/.exec(text)?.[1];
  if (under === undefined) return undefined;
  return { own: text.slice(0, text.search(/ \*\*[\w ]+:\*\*/)), under };
}

/** How an alternative ended. One whose line does not say stands under "Alternatives rejected". */
export function verdictOf({ text, kind }: Statement): Verdict | undefined {
  if (kind !== 'alternative') return undefined;
  return (VERDICT.exec(text)?.[1] as Verdict | undefined) ?? 'rejected';
}

/** Cuts between words where it can. */
function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : cut(text, Math.floor(limit)).replace(/ [^ ]{0,40}…$/, '…');
}

const OPENINGS: Record<Verdict, string> = {
  rejected: 'Rejected',
  considered: 'Only considered',
  'out of scope': 'Out of scope',
};

/** The space before an alternative's reason, as in `… Rejected because`, `… **Por que rejeitada:**` and `…, because`. */
const BEFORE_REASON =
  / (?=[*_(]{0,2}(?:rejected|discarded|rejeitad|descartad|why rejected|por que rejeit|decisão de rejei|cons:|because|porque))/i;

function splitAt(text: string, index: number): string[] {
  return index < 0 ? [text] : [text.slice(0, index), text.slice(index)];
}

/** Joins the parts within `limit`. Short parts stay whole, and the long ones share the room that is left. */
function shareRoom(parts: readonly string[], limit: number): string {
  let room = limit;
  let share = limit;
  for (const [index, length] of parts
    .map((part) => part.length)
    .sort((a, b) => a - b)
    .entries()) {
    share = room / (parts.length - index);
    if (length > share) break;
    room -= length;
  }

  return parts.map((part) => shorten(part, share)).join('');
}

/**
 * A line as it is shown alone. An alternative opens with its verdict, and keeps the start of its reason and of its
 * winner however short it gets. `render` is applied before the line is cut, so that it never meets half of a link or of
 * a bold label.
 */
export function shownAlone(
  { text, verdict }: { text: string; verdict?: Verdict | undefined },
  limit = Number.POSITIVE_INFINITY,
  render = (markdown: string): string => markdown,
): string {
  if (!verdict) return shorten(render(text), limit);

  const whole = `${OPENINGS[verdict]}: ${text.replace(VERDICT, '')}`;
  const [own = '', outcome = ''] = splitAt(whole, whole.search(WINNER)).map((part) => render(part));

  const optionAndReason = splitAt(own, own.search(BEFORE_REASON));
  const winnerAndReason = splitAt(outcome, outcome.search(/ \**Why that won:/));
  return shareRoom([...optionAndReason, ...winnerAndReason], limit);
}
