import { redactSecrets } from '../base/secrets.js';
import { backticksAround } from '../base/text.js';

/** Text from an agent or a file as part of one line. Redacted first, because a cut credential is no longer recognised. */
export function oneLine(text: string, limit = 300): string {
  const line = redactSecrets(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return line.length > limit ? `${line.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : line;
}

/** A code span that no backtick in `text` can close. */
export function code(text: string): string {
  const ticks = backticksAround(text, 1);
  const padding = text.startsWith('`') || text.endsWith('`') ? ' ' : '';
  return `${ticks}${padding}${text}${padding}${ticks}`;
}

/** A code block that no line of `text` can close. */
export function fenced(text: string): string {
  const fence = backticksAround(text, 3);
  return `${fence}\n${text}\n${fence}`;
}

export function quoted(text: string): string {
  return text
    .split('\n')
    .map((line) => `> ${line}`.trimEnd())
    .join('\n');
}

/** A list item. Later lines are indented, so that they stay inside it. */
export function bullet(text: string): string {
  return `- ${text.replace(/\n(?=.)/g, '\n  ')}`;
}

/** The first few of `names` in code spans, and how many more there are. */
export function someOf(names: readonly string[], shown = 8): string {
  const listed = names.slice(0, shown).map((name) => code(name.replace(/\p{Cc}/gu, '?')));
  return listed.join(', ') + (names.length > shown ? ` and ${names.length - shown} more` : '');
}

export function dollars(amount: number): string {
  return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}
