import { maskCodeSpans } from './code-spans.js';

/** `line` with spaces over what the reader skips: a quote's marks, comments and invisible characters. */
export function blankHidden(line: string): string {
  const spaces = (text: string): string => ' '.repeat(text.length);
  const masked = maskCodeSpans(line);
  let shown = '';
  for (let start = masked.indexOf('<!--'); start >= 0; start = masked.indexOf('<!--', shown.length)) {
    const end = line.indexOf('-->', start + 2);
    shown += line.slice(shown.length, start) + spaces(line.slice(start, end < 0 ? undefined : end + 3));
  }
  return (shown + line.slice(shown.length)).replace(/\u200B/g, ' ').replace(/^[\s>]+/, spaces);
}
