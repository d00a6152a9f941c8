import { decode } from '../base/encoding.js';
import type { Files } from '../base/files.js';
import { fileTooLarge, MAX_FILE_BYTES } from '../base/limits.js';
import { normalizeText } from '../base/text.js';
import { buildOutline, type Section } from './outline.js';
import { LineKind, type Scan, scanLines } from './scan.js';

/** Lines `start` up to but not including `end`, counted from 1. */
export interface LineRange {
  start: number;
  end: number;
}

export function lineNumbersIn({ start, end }: LineRange): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}

/** A markdown file. As a range, it is all of its lines. */
export interface MarkdownDocument extends Omit<Scan, 'headings'>, LineRange {
  path: string;
  /** Every line, code and comments too, in NFC and without trailing spaces. */
  lines: string[];
  /** Every section in file order, whatever its level. */
  sections: Section[];
  /** The lines of the front matter, both `---` included. */
  frontMatter: LineRange | undefined;
}

/**
 * The numbers of the lines in `range` that `isWanted` keeps. Of several blank lines between two blocks only the first is
 * listed. The others say nothing, and a file may have millions.
 */
export function linesWhere(
  { lines, kinds }: MarkdownDocument,
  { start, end }: LineRange,
  isWanted: (line: number) => boolean = () => true,
): number[] {
  // An array that grows line by line leaves several times its size as garbage.
  const found = new Uint32Array(end - start);
  let amount = 0;

  for (let line = start; line < end; line++) {
    const repeatsBlank = kinds[line - 1] === LineKind.blank && lines[line - 1] === '' && lines[line - 2] === '';
    if (!repeatsBlank && isWanted(line)) found[amount++] = line;
  }

  return Array.from({ length: amount }, (_, index) => found[index] ?? 0);
}

/** A rule at the top of a file is not front matter: that needs a closing line, and must open like YAML. */
function findFrontMatter(lines: readonly string[]): LineRange | undefined {
  const first = lines.findIndex((line) => line !== '');
  if (!/^---[a-z]*$/i.test(lines[first] ?? '')) return undefined;
  const last = lines.indexOf('---', first + 1);
  const opening = lines.slice(first + 1, Math.max(last, 0)).find((line) => line !== '' && !line.startsWith('#'));
  const likeYaml =
    lines[first] !== '---' || /^\s*["']?[\p{L}_$][^:*]*:(\s|$)/u.test(opening ?? '') || last === first + 1;
  return last > first && likeYaml ? { start: first + 1, end: last + 2 } : undefined;
}

/** The lines of a normalised text, without their trailing spaces. */
export function splitLines(text: string): string[] {
  const lines = text.split('\n');
  for (let index = 0; index < lines.length; index++) lines[index] = lines[index]?.trimEnd() ?? '';
  return lines;
}

export function parseMarkdown(content: string | Uint8Array, path: string): MarkdownDocument {
  const size = Buffer.byteLength(content);
  if (size > MAX_FILE_BYTES) throw fileTooLarge(path, size);
  const text = normalizeText(typeof content === 'string' ? content : decode(content, path).text);
  const lines = splitLines(text);
  const frontMatter = findFrontMatter(lines);
  const { visible, kinds, depths, itemDepths, unclosed, headings } = scanLines(
    lines,
    (frontMatter?.end ?? 1) - 1,
    path,
  );
  const end = lines.length + 1;
  const sections = buildOutline(headings, end);
  return { path, lines, visible, kinds, depths, itemDepths, unclosed, frontMatter, sections, start: 1, end };
}

/** Undefined when there is no such file. */
export async function readMarkdown(files: Files, path: string): Promise<MarkdownDocument | undefined> {
  const bytes = await files.read(path);
  return bytes && parseMarkdown(bytes, path);
}

/** The lines of `range` without code fences and comments. */
export function visibleLines(document: MarkdownDocument, range: LineRange = document): string[] {
  return document.visible.slice(range.start - 1, range.end - 1);
}

/** The text of `range` as written, code and comments too, without blank lines around it. */
export function sourceText(document: MarkdownDocument, range: LineRange): string {
  const text = document.lines.slice(range.start - 1, range.end - 1).join('\n');
  return text.replace(/^\n+/, '').trimEnd();
}

/** What comes before the first heading below the title. */
export function headerOf(document: MarkdownDocument): LineRange {
  return { start: 1, end: document.sections.find(({ level }) => level > 1)?.line ?? document.end };
}
