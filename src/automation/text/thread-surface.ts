// How a next action reads in a thread, where commands are comments and settings come from the config.

import { inlineCode } from '../../github/safe-text.js';
import { type NextAction, type Surface, wordNextAction } from '../../loops/story/report/next-action.js';
import type { StoryId } from '../../plan/story-names.js';
import { wipBranch } from '../runs/protocol.js';
import { fixForThread } from './fix-wording.js';

export const HOW_TO_ANSWER = 'Reply with `/epic answer <text>`, or with `/epic decline`.';

/** A command for an epic, as code that can be pasted into a comment. */
export function epicCommandFor(command: string, ...names: string[]): string {
  const word = (text: string): string => (/\s/.test(text) ? `"${text}"` : text);
  return inlineCode([command, ...names.map(word)].join(' '), 600);
}

/** The same for one story. */
export function commandFor(command: string, { epic, slug }: StoryId, ...more: string[]): string {
  return epicCommandFor(command, epic, slug, ...more);
}

export function planCommandFor(epic: string, step?: string): string {
  return epicCommandFor('/epic plan', epic, ...(step ? [step] : []));
}

/** The ways out when the saved work conflicts with a branch. `dropped` are the commits under it that the branch lacks. */
export function savedConflictAdvice(story: StoryId, dropped: readonly string[] = []): string {
  const wip = wipBranch(story);
  const discard = `or discard the saved work with ${commandFor('/converge', story, 'FRESH')}.`;
  if (dropped.length === 0) return `Merge the branch into ${inlineCode(wip)} yourself, ${discard}`;

  const copy = inlineCode(`git diff ${dropped.at(-1)?.slice(0, 12)} origin/${wip} | git apply --3way`, 600);
  return `The work was done on commits that the branch does not have, and a merge would bring them in. Copy its changes onto the branch with ${copy} and delete ${inlineCode(wip)}, ${discard}`;
}

export function threadSurface(story: StoryId): Surface {
  return {
    again: commandFor('/converge', story),
    answer: HOW_TO_ANSWER,
    note: 'a note on the lines below `/converge`',
    limit: 'in-config',
    verify: '`converge.verify`',
    // A runner's checkpoints are gone with it, so there is no `epicycle restore` here.
    undo: () =>
      `with a commit on ${inlineCode(wipBranch(story))}, or on the story's branch if the work has been applied (${commandFor('/converge', story, 'FRESH')} discards all that has not),`,
    acceptChanges: commandFor('/converge', story, 'ACCEPT'),
  };
}

/** On a terminal these name commands that a comment cannot give. */
const THREAD_WORDINGS: Partial<Record<NextAction['kind'], (surface: Surface, action: NextAction) => string>> = {
  accept: () => "Merge the story's pull request.",
  'reset-then-accept': (_, { story }) =>
    `The review approved but moved the story, so set it back to 🟣 IN REVIEW in ${story.trackerPath}. Then merge its pull request.`,
  'read-then-continue': ({ again }, { story }) =>
    `Read the newest review in the saved work's ${story.storyPath}, then continue with ${again}`,
  replan: ({ note }, { story }) =>
    `If the story is too large or under-specified, split it or sharpen its Acceptance, which ${planCommandFor(story.epic, story.story)} does with a note on the lines below. Otherwise say what to change with ${note}.`,
};

/** `again` is the command that continues the work, where that is not the story's own `/converge`. */
export function wordForThread(action: NextAction, story: StoryId = action.story, again?: string): string {
  const surface = { ...threadSurface(story), ...(again && { again }) };
  const own = Object.hasOwn(THREAD_WORDINGS, action.kind) ? THREAD_WORDINGS[action.kind] : undefined;
  return own?.(surface, action) ?? fixForThread(wordNextAction(action, surface));
}
