// What replies and reports say alike.
import type { GitHub } from '../../github/client.js';
import { disarm, fitText, inlineCode } from '../../github/safe-text.js';
import { maskCodeSpans } from '../../markdown/code-spans.js';
import type { StoryId } from './protocol.js';

const MAX_LISTED = 20;
const MAX_PROSE_BYTES = 10_000;

export const HOW_TO_ANSWER = 'Reply with `/epic answer <text>`, or with `/epic decline`.';

/** Untrusted text, safe to post and short enough to be one part of a comment. */
export function prose(text: string): string {
  return fitText(disarm(text), { maxBytes: MAX_PROSE_BYTES });
}

export function quoted(text: string): string {
  return fitText(disarm(text).replace(/^/gm, '> '), { maxBytes: MAX_PROSE_BYTES });
}

export function pathList(paths: readonly string[]): string {
  const more = paths.length > MAX_LISTED ? [`and ${paths.length - MAX_LISTED} more`] : [];
  return [...paths.slice(0, MAX_LISTED).map((path) => inlineCode(path)), ...more].join(', ');
}

export function commitLink(github: Pick<GitHub, 'url'>, sha: string): string {
  return `[\`${sha.slice(0, 7)}\`](${github.url}/commit/${sha})`;
}

export function storyName({ epic, slug }: StoryId): string {
  return inlineCode(`${epic}/${slug}`);
}

/** A command for one story, as code that can be pasted into a comment. */
export function commandFor(command: string, { epic, slug }: StoryId, ...more: string[]): string {
  const word = (text: string): string => (/\s/.test(text) ? `"${text}"` : text);
  return inlineCode([command, word(epic), word(slug), ...more].join(' '), 600);
}

/** What stands in a thread for a flag that the loop's advice names. */
const FLAGS_IN_THREADS = new Map([
  ['--note', 'a note on the lines below `/converge`'],
  ['--pass-timeout', '`converge.pass-timeout`'],
]);

/** Advice that was worded for a terminal, with comment commands in place of the CLI's. */
export function forThread(advice: string, story: StoryId): string {
  let reworded = '';
  let done = 0;
  for (const { index, 0: span } of maskCodeSpans(advice).matchAll(/\0+/g)) {
    const code = advice.slice(index, index + span.length);
    const content = code.replace(/^`+ ?/, '').split('`')[0] ?? '';
    const command = content.startsWith('epicycle converge ') ? commandFor('/converge', story) : undefined;
    reworded += advice.slice(done, index) + (command ?? FLAGS_IN_THREADS.get(content) ?? code);
    done = index + span.length;
  }
  return reworded + advice.slice(done);
}

/** A comment has no flags. Its folders come from the config. */
export function withConfigKeys(fix: string): string {
  return fix.replace(/\bpass --([a-z]{1,20}-dir)\./, 'set `$1` in the config.');
}
