// People paste reviews from Word, type them on other keyboards, and forget the bullet. This writes the Review Log again
// in plain markdown, line for line, so that the ordinary readers find every entry and label in it.
import { keyOf } from '../../../base/text.js';
import { expandTabs, indentOf } from '../../../markdown/containers.js';
import type { LineRange, MarkdownDocument } from '../../../markdown/document.js';
import { parseField, withoutMarkers } from '../../../markdown/fields.js';
import { LineKind, scanLines } from '../../../markdown/scan.js';
import type { StoryFile } from '../../story-file/story-file.js';
import { verdictInHeadline } from '../headline.js';
import { type Folds, HOLDS_DATE, logBodies } from '../ranges.js';
import { firstTimestamp } from '../timestamps.js';
import { isDecisionLabel, isListLabel, OUTCOME_LABEL, YES_OR_NO_LABEL } from './review-labels.js';
import { seemsToDecide } from './seeming-decision.js';
import { withPlainBoxes } from './tick-boxes.js';

/** Word and Google Docs show a list's depth by its bullet, and the indent is lost in pasting. Outermost first. */
const BULLETS_BY_DEPTH: readonly RegExp[] = [
  /^(?:[•●·∙‣⁃・･►▶➢➤◆❖\uF0B7][ \t]*|[‐‑‒–—―−－＊][ \t]+)/,
  /^(?:[◦○◇][ \t]*|o(?:\t| {2})[ \t]*)/,
  /^(?:[▪▫\uF0A7][ \t]*|§\t)/,
];

const INVISIBLE = /[\u00AD\u200C\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069]/g;
const UNUSUAL_SPACE = /[\u2000-\u200A\u205F\u3000]/g;
const FULL_WIDTH_LETTER = /[０-９Ａ-Ｚａ-ｚ＿]/g;

/** `2026/5/2`, `2026.05.02`, `2026年5月2日`, and a date whose hyphens an editor made into dashes. */
const OTHER_DATE =
  /(?<![\w./])(20\d\d)(?:[/.‐‑‒–—−－]|[年년] ?)(\d\d?)(?:[/.‐‑‒–—−－]|[月월] ?)(\d\d?)(?![\d/])[日일]?/;

/** What people put between a label and its value in place of a colon. A hyphen needs a space beside it. */
const LABEL_AND_SEPARATOR =
  /^([^:：]{2,60}?)(?: ?[：﹕︓꞉∶ː։׃;]| ?(?:[-=]>|[=→⇒‒–—―−－])| -{1,2}|-{1,2} |\t| \|)(\*{0,2})[ \t]*/;

function withPlainCharacters(line: string): string {
  return line
    .replace(INVISIBLE, '')
    .replace(UNUSUAL_SPACE, (space) => (space === '\u3000' ? '  ' : ' '))
    .replace(FULL_WIDTH_LETTER, (letter) => letter.normalize('NFKC'))
    .replace(/(?<=\d\d)：(?=\d\d)/g, ':');
}

function withPlainBullet(line: string): string {
  const text = line.trimStart();
  const indent = line.slice(0, line.length - text.length);

  for (const [depth, bullet] of BULLETS_BY_DEPTH.entries()) {
    if (bullet.test(text)) return `${indent || '  '.repeat(depth)}- ${text.replace(bullet, '')}`;
  }

  // `-Decision: blocked` and `-2026-05-02 Review` lack only a space.
  return /^-(?:\p{Lu}|\d{4}-)/u.test(text) ? `${indent}- ${text.slice(1)}` : line;
}

function withPlainDate(text: string): string {
  if (firstTimestamp(text)) return text;
  return text.replace(OTHER_DATE, (_, year, month, day) => `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`);
}

function withPlainColon(text: string): string {
  const unpiped = text.replace(/^\| ?/, '');
  const [whole = '', label = '', emphasis = ''] = LABEL_AND_SEPARATOR.exec(unpiped) ?? [];
  if (whole === '') return text;

  // A dash also follows ordinary words, so only a known label gets a colon for it.
  const key = keyOf(label);
  const hasColon = /[：﹕︓꞉∶]/.test(whole);
  const isKnown = isListLabel(key) || YES_OR_NO_LABEL.test(key) || isDecisionLabel(label);
  const isOutcome = key !== 'review' && OUTCOME_LABEL.test(key);
  return hasColon || isKnown || isOutcome ? `${label.trimEnd()}:${emphasis} ${unpiped.slice(whole.length)}` : text;
}

function retypedLine(written: string): string {
  // Boxes come first, because `withoutMarkers` would drop a `[ ]` and with it the fact that nothing is ticked.
  const line = withPlainBullet(withPlainBoxes(withPlainCharacters(written)));
  const text = withoutMarkers(line);
  const markers = line.slice(0, line.length - text.length);

  const isIndented = /^\s/.test(written);
  return (markers + withPlainColon(isIndented ? text : withPlainDate(text))).trimEnd();
}

/** The entry that the lines so far belong to. */
interface OpenEntry {
  time: number | undefined;
  hasVerdict: boolean;
}

/** Whether a line that is no top-level bullet begins a review all the same. */
function beginsEntry(line: string, written: string, open: OpenEntry | undefined): boolean {
  const text = withoutMarkers(line);
  const timestamp = firstTimestamp(text);

  // A line that names both `approve` and a rejection explains the log's format.
  if (!open) return timestamp !== undefined || (seemsToDecide(text) && !/(?<!not |dis)approve\b/i.test(text));
  if (!timestamp) return false;

  const startsWithDate = /^\W{0,12}\d{4}-/.test(text);
  const isAtMargin = !/^[\s>|]/.test(written);
  if (startsWithDate && isAtMargin) return true;

  // An indented or quoted line with an earlier date only cites an old review. One with a later date must be a new
  // entry.
  const isLater = open.hasVerdict && open.time !== undefined && timestamp.time > open.time;
  const isShallow = indentOf(expandTabs(line)) < 4;
  const looksLikeReview = startsWithDate ? /review/i.test(text) || seemsToDecide(text) : /^\W{0,4}review\b/i.test(text);
  return isLater && isShallow && looksLikeReview;
}

/** Gives the lines of one log that need to change, by their numbers. */
function* retypedLines(document: MarkdownDocument, log: LineRange, folds: Folds): Generator<[number, string]> {
  let open: OpenEntry | undefined;

  for (let number = log.start; number < log.end; number++) {
    const kind = document.kinds[number - 1];
    if (kind !== LineKind.text && kind !== LineKind.heading) continue;

    const written = document.lines[number - 1] ?? '';
    const visible = document.visible[number - 1] ?? '';
    let line = retypedLine(visible);

    if (!folds[number]) {
      const isHeading = kind === LineKind.heading && document.depths[number - 1] === 0;
      if (isHeading) open = undefined;

      const isBullet = document.itemDepths[number - 1] === 1 || (line !== visible && line.startsWith('- '));
      const isEntryAlready = isBullet || (isHeading && firstTimestamp(line) !== undefined);
      const lacksBullet = !isEntryAlready && beginsEntry(line, written, open);
      if (lacksBullet) line = `- ${withoutMarkers(line).replace(/^\| ?/, '')}`;

      const text = withoutMarkers(line);
      if (isEntryAlready || lacksBullet) {
        open = { time: firstTimestamp(text)?.time ?? open?.time, hasVerdict: verdictInHeadline(text) !== undefined };
      } else if (open && !open.hasVerdict) {
        open.hasVerdict = isDecisionLabel(parseField(line)?.key ?? '');
      }
    }

    if (line !== visible) yield [number, line];
  }
}

/** A bullet in ASCII, with only words before its first colon. No other sign can be standing in for that colon. */
const PLAIN_BULLET = String.raw`- [A-Za-z\d](?:[\w ,]|-(?=\w)(?<=\w-)){0,59}(?::[ -~]*)?`;
const PLAIN_LINE = new RegExp(`^ *${PLAIN_BULLET}$`);
/** What may start a box, a `<details>` block or a date such as `2026/5/2`. */
const MAY_NEED_RETYPING = /[[(<]|20\d\d[/.]/;

/** Most logs are as agents write them: dated bullets with plain bullets below. Such a log has no line to change. */
function isPlainAlready({ kinds, visible, itemDepths }: MarkdownDocument, log: LineRange): boolean {
  let isInEntry = false;

  for (let index = log.start - 1; index < log.end - 1; index++) {
    if (kinds[index] === LineKind.blank) continue;

    const line = visible[index] ?? '';
    if (!PLAIN_LINE.test(line) || MAY_NEED_RETYPING.test(line)) return false;

    // A date below an entry's first line may begin another review.
    if (itemDepths[index] === 1) isInEntry = true;
    else if (!isInEntry || HOLDS_DATE.test(line)) return false;
  }

  return true;
}

const UNUSUAL_LINE = new RegExp(`\\n(?!\\n|$| *${PLAIN_BULLET}(?![^\\n]))|\\n [^\\n]*${HOLDS_DATE.source}`);

/** As `isPlainAlready`, for the text of a log whose entries all start at the margin. Each line follows a line break. */
export function isPlainLog(body: string): boolean {
  return !UNUSUAL_LINE.test(body) && !MAY_NEED_RETYPING.test(body);
}

function retyped(story: StoryFile): StoryFile {
  const { bodies, folds } = logBodies(story, 'Review Log');
  if (bodies.length === 0) return story;

  const { document } = story;
  const unusual = bodies.filter((body) => !isPlainAlready(document, body));
  const changes = unusual.flatMap((body) => [...retypedLines(document, body, folds)]);
  if (changes.length === 0) return story;

  // A comment may open or close on a changed line. What is visible is already free of comments, so that is scanned.
  const lines = document.lines.map((line, index) =>
    document.kinds[index] === LineKind.code ? line : (document.visible[index] ?? ''),
  );
  for (const [number, line] of changes) lines[number - 1] = line;

  // The document keeps its `lines`, so that an entry is still quoted as it was written.
  const { visible, kinds, depths, itemDepths } = scanLines(lines, 0, document.path);
  return { ...story, document: { ...document, visible, kinds, depths, itemDepths } };
}

const retypedStories = new WeakMap<StoryFile, StoryFile>();

/** `story` with its Review Log in plain markdown. Every line keeps its number. */
export function withRetypedReviewLog(story: StoryFile): StoryFile {
  const plain = retypedStories.get(story) ?? retyped(story);
  retypedStories.set(story, plain);
  return plain;
}
