// How a next action reads in a thread, where commands are comments and settings come from the config.

import { inlineCode } from '../../github/safe-text.js';
import type { Surface } from '../../loops/story/report/next-action.js';
import type { StoryId } from '../../plan/story-names.js';
import { wipBranch } from '../runs/protocol.js';

export const HOW_TO_ANSWER = 'Reply with `/epic answer <text>`, or with `/epic decline`.';

/** A command for one story, as code that can be pasted into a comment. */
export function commandFor(command: string, { epic, slug }: StoryId, ...more: string[]): string {
  const word = (text: string): string => (/\s/.test(text) ? `"${text}"` : text);
  return inlineCode([command, word(epic), word(slug), ...more].join(' '), 600);
}

export function threadSurface(story: StoryId): Surface {
  return {
    again: commandFor('/converge', story),
    answer: HOW_TO_ANSWER,
    note: 'a note on the lines below `/converge`',
    passTimeout: '`converge.pass-timeout`',
    verify: '`converge.verify`',
    // A runner's checkpoints are gone with it, so there is no `epicycle restore` here.
    undo: () =>
      `with a commit on ${inlineCode(wipBranch(story))}, or on the story's branch if the work has been applied (${commandFor('/converge', story, 'FRESH')} discards all that has not),`,
    acceptChanges: commandFor('/converge', story, 'ACCEPT'),
  };
}
