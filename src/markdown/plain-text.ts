// A line of markdown as a person reads it on a terminal.
import { outsideCode } from './code-spans.js';

/** The stars of `src/*` and of `2 * 3` open nothing. Italics come first, since bold text may hold them. */
const ITALIC = /(?<![\w/*\\])\*[^\s/.*][^*]*(?<!\s)\*(?![\w*])/g;
const BOLD = /(?<![\w/*\\])\*\*[^\s/*][^*]*(?<!\s)\*\*/g;
const BOLD_ITALIC = /\*{3}[^*]+\*{3}/g;

const LINK = /!?\[[^[\]]{1,500}\]\([^()\s]{1,500}\)/g;
const ESCAPE = /&lt;|\\[#>|=*_[\]<.)+-]/g;

/** A relative address means nothing away from its file, so only one on the web is kept. */
function wordsOfLink(link: string): string {
  const split = link.lastIndexOf('](');
  const words = link.slice(link.indexOf('[') + 1, split);
  const address = link.slice(split + ']('.length, -1);

  return /^https?:/.test(address) && address !== words ? `${words} (${address})` : words;
}

/** `line` without its emphasis, link marks and escapes. Code spans and struck-out text keep theirs, which carry meaning. */
export function plainText(line: string): string {
  let text = outsideCode(line, BOLD_ITALIC, (marked) => marked.slice(3, -3));
  text = outsideCode(text, ITALIC, (marked) => marked.slice(1, -1));
  text = outsideCode(text, BOLD, (marked) => marked.slice(2, -2));
  text = outsideCode(text, LINK, wordsOfLink);

  return outsideCode(text, ESCAPE, (escaped) => (escaped === '&lt;' ? '<' : escaped.slice(1)));
}
