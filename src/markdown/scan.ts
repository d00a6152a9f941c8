// The one pass over a file's lines. It is linear, where a full parser is not, and a property test holds it equal to remark.
import { inputError } from '../base/errors.js';
import { MAX_HEADINGS, MAX_NESTING, tooManyParts } from '../base/limits.js';
import { inlineCommentFinder, stripComments } from './comments.js';
import {
  type Container,
  continueContainers,
  expandTabs,
  indentOf,
  isThematicBreak,
  openContainer,
} from './containers.js';
import { isDelimiterRow, splitRow } from './table-row.js';

export const LineKind = {
  blank: 0,
  text: 1,
  heading: 2,
  /** A thematic break, or a heading's underline. */
  rule: 3,
  /** Inside a code fence, or the fence itself. */
  code: 4,
  /** Nothing but an HTML comment. */
  comment: 5,
  frontMatter: 6,
  /** The `|---|` line under a table's header. */
  tableDelimiter: 7,
} as const;

export interface Heading {
  level: number;
  /** As written, without the `#` marks. */
  title: string;
  line: number;
  /** The first line after the heading. */
  bodyStart: number;
}

/** Each array has one element per line, at index `line - 1`. */
export interface Scan {
  /** The line without HTML comments. Empty in a code fence or front matter. */
  visible: string[];
  /** Values of LineKind. */
  kinds: Uint8Array;
  /** How many quotes and list items hold the line. */
  depths: Uint8Array;
  /** The depth of the list item that starts on the line, or 0. A top-level bullet has 1. */
  itemDepths: Uint8Array;
  /** Those outside quotes and lists. */
  headings: Heading[];
  /** A fence or comment that is never closed, and so hides the rest of the file. */
  unclosed?: { kind: 'code fence' | 'HTML comment'; line: number } | undefined;
}

/** The block that the previous line left open. */
type Leaf =
  | { type: 'none' | 'table' }
  | { type: 'paragraph'; start: number; last: string }
  | { type: 'fence'; start: number; marker: string }
  | { type: 'comment'; start: number };

const NONE: Leaf = { type: 'none' };
const ATX_HEADING = /^ {0,3}(#{1,6})(?:[ \t]|$)/;
/** `- Text`, `- **Text`, `- [x] Text` or `- 2026-05-01`, but not `- 1. Text`, which opens a second list. */
const PLAIN_BULLET = /^ {0,8}- (?:(?:\*\*|`)?[A-Za-z]|\[|\d{1,9}-)/;
/** No block starts with a letter or with bold text, and a table's row is no `|---|` line if a word opens it. */
const PLAIN_TEXT = /^(?:\*\*|`)?[A-Za-z]|^\| [*`[]*[A-Za-z\d]/;
const MAY_CLOSE_FENCE = /^ {0,3}[`~]/;
const FENCE = /^ {0,3}(?:(`{3,})(?!`)[^`]*$|(~{3,}))/;
const MAY_BE_MARKUP = /^ {0,3}[#`~<=|:*_-]/;
const BLOCK_COMMENT = /^ {0,3}<!--/;

function goesOnAfterBlank(container: Container): boolean {
  return container.type === 'item' && !container.empty;
}

export function atxTitle(text: string): string {
  const title = text.replace(ATX_HEADING, '').trim();
  let end = title.length;
  while (title[end - 1] === '#') end--;
  return end === 0 || /\s/.test(title[end - 1] ?? '') ? title.slice(0, end).trimEnd() : title;
}

export class Scanner {
  readonly result: Scan;
  private readonly open: Container[] = [];
  private leaf: Leaf = NONE;
  private inInlineComment = false;
  private readonly inlineCommentEnds: (index: number) => boolean;

  constructor(
    private readonly lines: readonly string[],
    private readonly file: string,
  ) {
    // From Node's pool: a buffer of its own for each of a thousand small files keeps the collector busy.
    const perLine = (): Uint8Array => Buffer.allocUnsafe(lines.length).fill(0);
    const visible = new Array<string>(lines.length).fill('');
    this.result = { visible, kinds: perLine(), depths: perLine(), itemDepths: perLine(), headings: [] };
    this.inlineCommentEnds = inlineCommentFinder(lines);
  }

  run(from: number): Scan {
    this.result.kinds.fill(LineKind.frontMatter, 0, from);
    for (let index = from; index < this.lines.length; index++) {
      const line = this.lines[index] ?? '';
      this.result.kinds[index] = this.readCommon(line, index) ?? this.read(line, index);
      this.result.depths[index] = this.open.length;
    }
    if (this.leaf.type === 'fence' || this.leaf.type === 'comment') {
      this.result.unclosed = {
        kind: this.leaf.type === 'fence' ? 'code fence' : 'HTML comment',
        line: this.leaf.start + 1,
      };
    }
    return this.result;
  }

  /** Short cuts for the commonest lines. Undefined for any other. */
  protected readCommon(line: string, index: number): number | undefined {
    if (this.inInlineComment || this.leaf.type === 'comment') return undefined;

    const isAtTop = this.open.length === 0;
    if (this.leaf.type === 'fence') return isAtTop && !MAY_CLOSE_FENCE.test(line) ? LineKind.code : undefined;

    if (line === '' && this.open.every(goesOnAfterBlank)) {
      this.leaf = NONE;
      return LineKind.blank;
    }

    if (line.includes('<!--')) return undefined;
    const isRead = (isAtTop && this.readPlainText(line, index)) || this.readPlainBullet(line, index);
    return isRead ? LineKind.text : undefined;
  }

  /** A line of a paragraph or a table, outside any list or quote. */
  private readPlainText(line: string, index: number): boolean {
    if (!PLAIN_TEXT.test(line)) return false;

    if (this.leaf.type === 'paragraph') this.leaf.last = line;
    else if (this.leaf.type !== 'table') this.leaf = { type: 'paragraph', start: index, last: line };
    this.result.visible[index] = line;
    return true;
  }

  /** A bullet that stands exactly where its list does, with only text after it. */
  private readPlainBullet(line: string, index: number): boolean {
    if (!PLAIN_BULLET.test(line)) return false;

    const indent = indentOf(line);
    let depth = 0;
    for (let column = 0; column !== indent; depth++) {
      const container = this.open[depth];
      if (container?.type !== 'item' || container.empty) return false;
      column += container.indent;
    }

    this.closeBeyond(depth);
    this.result.itemDepths[index] = this.open.push({ type: 'item', indent: 2, empty: false });
    this.result.visible[index] = line;
    this.leaf = { type: 'paragraph', start: index, last: line.slice(indent + 2) };
    return true;
  }

  private read(line: string, index: number): number {
    if (this.inInlineComment) return this.continueComment(line, index);
    let { matched, rest } = continueContainers(this.open, expandTabs(line));
    let continued = matched === this.open.length;
    if (continued && this.leaf.type === 'fence') return this.continueFence(rest, this.leaf.marker);
    if (continued && this.leaf.type === 'comment') return this.continueComment(line, index);

    for (;;) {
      const opened = openContainer(rest, continued && this.leaf.type === 'paragraph');
      if (!opened) break;
      this.closeBeyond(matched);
      matched = this.open.push(opened.container);
      if (matched > MAX_NESTING) throw this.tooDeep(index);
      if (opened.container.type === 'item') this.result.itemDepths[index] ||= matched;
      rest = opened.rest;
      continued = true;
      this.leaf = NONE;
    }

    const previous = this.leaf;
    const kind = this.readLeaf(rest, index, continued);
    // Plain text carries a paragraph on, even without the paragraph's indent or `>`.
    const lazy = previous.type === 'paragraph' && this.leaf === previous;
    if (!lazy) this.closeBeyond(matched);
    if (kind === LineKind.code) return kind;
    this.show(line, index);
    if (kind === LineKind.heading && matched === 0) {
      const level = ATX_HEADING.exec(rest)?.[1]?.length ?? 1;
      const title = atxTitle(this.result.visible[index] ?? '');
      this.addHeading({ level, title, line: index + 1, bodyStart: index + 2 });
    }
    return kind === LineKind.comment && this.result.visible[index]?.trim() ? LineKind.text : kind;
  }

  private addHeading(heading: Heading): void {
    const count = this.result.headings.push(heading);
    if (count > MAX_HEADINGS) throw tooManyParts('headings', MAX_HEADINGS, this.file, heading.line);
  }

  private closeBeyond(depth: number): void {
    while (this.open.length > depth) this.open.pop();
  }

  private readLeaf(text: string, index: number, continued: boolean): number {
    const previous = this.leaf;
    this.leaf = NONE;
    if (text === '') return LineKind.blank;
    const kind = MAY_BE_MARKUP.test(text) ? this.readMarkup(text, index, continued ? previous : NONE) : undefined;
    if (kind !== undefined) return kind;
    if (previous.type === 'paragraph') {
      previous.last = text;
      this.leaf = previous;
    } else if (!text.startsWith('    ')) {
      this.leaf = continued && previous.type === 'table' ? previous : { type: 'paragraph', start: index, last: text };
    }
    return LineKind.text;
  }

  /** The kind of a line that is not plain text. `previous` is the block that it may continue. */
  private readMarkup(text: string, index: number, previous: Leaf): number | undefined {
    if (ATX_HEADING.test(text)) return LineKind.heading;
    const fence = FENCE.exec(text);
    if (fence) {
      this.leaf = { type: 'fence', start: index, marker: fence[1] ?? fence[2] ?? '' };
      return LineKind.code;
    }
    if (BLOCK_COMMENT.test(text)) {
      if (stripComments(text).opensAt !== undefined) this.leaf = { type: 'comment', start: index };
      return LineKind.comment;
    }
    if (previous.type === 'paragraph') {
      if (/^ {0,3}(?:=+|-+)$/.test(text)) return this.underline(previous.start, index, text.endsWith('=') ? 1 : 2);
      if (isDelimiterRow(text) && splitRow(text).length === splitRow(previous.last).length) {
        this.leaf = { type: 'table' };
        return LineKind.tableDelimiter;
      }
    }
    return isThematicBreak(text) ? LineKind.rule : undefined;
  }

  private underline(start: number, index: number, level: number): number {
    if (this.open.length === 0) {
      const title = this.result.visible.slice(start, index).map((line) => line.trim());
      this.addHeading({ level, title: title.join(' '), line: start + 1, bodyStart: index + 2 });
      this.result.kinds.fill(LineKind.heading, start, index);
    }
    return LineKind.rule;
  }

  private continueFence(text: string, marker: string): number {
    if (/^ {0,3}(`+|~+)$/.exec(text)?.[1]?.startsWith(marker)) this.leaf = NONE;
    return LineKind.code;
  }

  private continueComment(line: string, index: number): number {
    const end = line.indexOf('-->');
    if (end < 0) return LineKind.comment;
    if (this.leaf.type === 'comment') this.leaf = NONE;
    this.inInlineComment = false;
    this.show(line.slice(end + 3), index);
    return this.result.visible[index] ? LineKind.text : LineKind.comment;
  }

  private show(line: string, index: number): void {
    if (!line.includes('<!--')) {
      this.result.visible[index] = line;
      return;
    }
    const { text, opensAt } = stripComments(line);
    const isBlock = this.leaf.type === 'comment';
    this.inInlineComment = opensAt !== undefined && !isBlock && this.inlineCommentEnds(index);
    this.result.visible[index] = isBlock || this.inInlineComment ? text.slice(0, opensAt).trimEnd() : text;
  }

  private tooDeep(index: number): Error {
    return inputError({
      code: 'NESTING_TOO_DEEP',
      message: `lists and quotes are nested more than ${MAX_NESTING} deep`,
      fix: 'Flatten the list or quote, or put the text in a code fence.',
      file: this.file,
      line: index + 1,
    });
  }
}

/** Scans `lines`, which have no trailing spaces. The first `frontMatterLines` of them are front matter. */
export function scanLines(lines: readonly string[], frontMatterLines: number, file: string): Scan {
  return new Scanner(lines, file).run(frontMatterLines);
}
