// Makes text from an agent, a command or a file short and safe to show.
import { redactSecrets } from './secrets.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: this is how a colour code starts.
const COLOR_CODE = /\u001B\[[0-9;?]{0,30}[A-Za-z]/g;

/** Any control character other than a line ending or a tab. */
const CONTROL_CHARACTER = /[^\P{Cc}\n\r\t]/gu;

/** Longer than any credential, so one that starts in the visible part of a line ends within this reach. */
const REDACTION_REACH = 16_384;

/** `text` without colour codes, control characters or credentials. */
export function safeToShow(text: string): string {
  const redacted = redactSecrets(text.replace(COLOR_CODE, ''));
  const printable = redacted.replace(CONTROL_CHARACTER, '');

  // Removing a control character can join the two halves of a credential, so such text is searched again.
  return printable === redacted ? redacted : redactSecrets(printable);
}

/** At most `limit` characters of `line`, with `…` at a cut. An emoji is never cut in two. */
export function shorten(line: string, limit: number): string {
  if (line.length <= limit) return line;
  return `${line.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

function flatten(text: string): string {
  return safeToShow(text).replace(/\s+/g, ' ').trim();
}

/** `text` as one short line. It is redacted before it is cut, because a cut credential is no longer recognised. */
export function oneLine(text: string, limit = 300): string {
  // An agent can print megabytes, so only the start is read, unless too little of the start is visible.
  const readLength = limit + 2 * REDACTION_REACH;
  const start = flatten(text.slice(0, readLength));
  const startIsEnough = text.length <= readLength || start.length > limit + REDACTION_REACH;

  return shorten(startIsEnough ? start : flatten(text), limit);
}
