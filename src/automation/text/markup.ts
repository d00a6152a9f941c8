// The pieces of markdown that replies and reports are made of.

import { firstFew } from '../../base/text.js';
import type { GitHub } from '../../github/client.js';
import { disarm, fitText, inlineCode } from '../../github/safe-text.js';
import type { StoryId } from '../../plan/story-names.js';
import { PLAN_SLUG } from '../runs/tasks.js';

const MAX_LISTED = 20;
const MAX_PROSE_BYTES = 10_000;

/** Untrusted text, safe to post and short enough to be one part of a comment. */
export function prose(text: string): string {
  return fitText(disarm(text), { maxBytes: MAX_PROSE_BYTES });
}

export function quotedProse(text: string): string {
  return fitText(disarm(text).replace(/^/gm, '> '), { maxBytes: MAX_PROSE_BYTES });
}

export function pathList(paths: readonly string[]): string {
  return firstFew(paths, MAX_LISTED, inlineCode).join(', ');
}

export function commitLink(github: Pick<GitHub, 'url'>, sha: string): string {
  return `[\`${sha.slice(0, 7)}\`](${github.url}/commit/${sha})`;
}

export function storyLabel({ epic, slug }: StoryId): string {
  return slug === PLAN_SLUG ? `the plan of ${inlineCode(epic)}` : inlineCode(`${epic}/${slug}`);
}

/** `markdown` behind a line that opens it. `title` is HTML. */
export function folded(title: string, markdown: string): string {
  return `<details><summary>${title}</summary>\n\n${markdown}\n\n</details>`;
}
