import { maskCodeSpans } from './code-spans.js';

/** `line` without its HTML comments. `opensAt` is the length of the text before a comment that does not end there. */
export function stripComments(line: string): { text: string; opensAt?: number } {
  if (!line.includes('<!--')) return { text: line };
  const masked = maskCodeSpans(line);
  let text = '';
  for (let done = 0; ; ) {
    const start = masked.indexOf('<!--', done);
    if (start < 0) return { text: (text + line.slice(done)).trimEnd() };
    text += line.slice(done, start);
    const end = line.indexOf('-->', start + 2);
    if (end < 0) return { text: text + line.slice(start), opensAt: text.length };
    done = end + 3;
  }
}

/**
 * Tells whether a comment opened in the middle of line `index` ends before the next blank line. If not, `<!--` is
 * plain text. Ask with rising indexes: each line is then looked at once.
 */
export function inlineCommentFinder(lines: readonly string[]): (index: number) => boolean {
  let stop = -1;
  return (index) => {
    if (stop <= index) {
      stop = index + 1;
      while (lines[stop] && !lines[stop]?.includes('-->')) stop++;
    }
    return Boolean(lines[stop]);
  };
}
