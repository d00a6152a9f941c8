import { backticksAround } from '../base/text.js';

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
