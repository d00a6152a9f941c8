// Finds a file's headings with one pattern, which is many times quicker than the scan of every line. It gives up on any
// file in which it might be wrong, and a property test holds it equal to the scan.
import { remembered } from '../base/remembered.js';
import { normalizeText } from '../base/text.js';
import { type MarkdownDocument, splitLines } from './document.js';
import { plainTitle, type Section, titleKey } from './outline.js';
import { atxTitle, scanLines } from './scan.js';

/** Offsets in a skim's text. Each line there follows a line break, and a span runs from one of those to another. */
export interface Span {
  from: number;
  to: number;
}

export interface SkimmedHeading extends Pick<Section, 'level' | 'title' | 'key'> {
  /** Where the line break before the heading is. */
  at: number;
  /** Where the line break after it is. */
  bodyAt: number;
}

/** A file that has no front matter, no `<details>`, nothing unclosed, and nothing that a reader would refuse. */
export interface Skim {
  path: string;
  /** Normalised, after a line break. */
  text: string;
  headings: SkimmedHeading[];
}

/** The patterns that read a skim keep a note for each line that they pass, so a longer file is left to the scan. */
const MAX_LENGTH = 256 * 1024;

const HEADING = String.raw`(#{1,6})(?: [^\n<]*)?(?![^\n])`;

/** A code fence or a comment that starts at the margin, and whose last line holds only its end. */
const HIDDEN_BLOCKS = [
  '```[^`\\n]*(?:\\n(?! {0,3}```)[^\\n]*)*\\n```(?![^\\n])',
  String.raw`<!--[^<>-](?:[^<-]|-(?!->)|<(?!!--))*-->(?![^\n])`,
];

/** Any other heading, an underline, any other fence, a conflict marker, and a line that may be nested too deep. */
const DOUBTFUL_LINES = [
  String.raw` {0,3}#{1,6}(?!\S)`,
  String.raw`(?<!\n\n) {0,3}[=-]+[^\S\n]*(?![^\n])`,
  String.raw`[ \t>*+\d.)-]{0,24}(?:\`\`\`|~~~)`,
  '<{7}|>{7}',
  String.raw`[ \t>*+\d.)-]{25}`,
];

const LANDMARK = new RegExp(`\\n(?:${HEADING}|(${HIDDEN_BLOCKS.join('|')})|${DOUBTFUL_LINES.join('|')})`, 'g');
const DOUBTFUL_TAG = /<(?:!--|details)/i;
const MAY_BE_FRONT_MATTER = /^\s*---/;

const namesOfHeading: (line: string) => Pick<Section, 'title' | 'key'> = remembered((line) => {
  const written = atxTitle(line.trim());
  return { title: plainTitle(written), key: titleKey(written) };
});

function hasDoubtfulTag(text: string): boolean {
  return text.includes('<') && DOUBTFUL_TAG.test(text);
}

/** Undefined when only `parseMarkdown` can tell what the file holds. */
export function skimMarkdown(content: string, path: string): Skim | undefined {
  if (content.length > MAX_LENGTH) return undefined;

  const text = `\n${normalizeText(content)}`;
  if (MAY_BE_FRONT_MATTER.test(text)) return undefined;

  const headings: SkimmedHeading[] = [];
  let visibleFrom = 0;

  LANDMARK.lastIndex = 0;
  for (let match = LANDMARK.exec(text); match; match = LANDMARK.exec(text)) {
    const { 0: found, 1: marks, 2: hiddenBlock, index: at } = match;

    if (marks) {
      const { title, key } = namesOfHeading(found);
      headings.push({ level: marks.length, title, key, at, bodyAt: at + found.length });
    } else if (hiddenBlock && !hasDoubtfulTag(text.slice(visibleFrom, at))) {
      visibleFrom = at + found.length;
    } else {
      return undefined;
    }
  }

  return hasDoubtfulTag(text.slice(visibleFrom)) ? undefined : { path, text, headings };
}

/** The number of the line with which the span starts. */
export function firstLineOf({ text }: Skim, { from }: Span): number {
  let line = 1;
  for (let at = 0; at < from; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/**
 * Scans one span, which must start at the top of the file or with a bullet at the margin. As a range, the document is
 * that span. Its lines keep their numbers, those above it are empty, and it has no outline.
 */
export function parseSpan(skim: Skim, span: Span): MarkdownDocument {
  const { path, text } = skim;
  const start = firstLineOf(skim, span);
  const above = start - 1;
  const lines = new Array<string>(above).fill('').concat(splitLines(text.slice(span.from + 1, span.to)));

  const { visible, kinds, depths, itemDepths } = scanLines(lines, above, path);
  const end = lines.length + 1;
  return {
    path,
    lines,
    visible,
    kinds,
    depths,
    itemDepths,
    unclosed: undefined,
    frontMatter: undefined,
    sections: [],
    start,
    end,
  };
}
