// What to do about a story next, as data. This file words it for a terminal, and a thread on GitHub has its own words.
import { shellQuote } from '../../base/text.js';
import { areFinished, type Epic, type Story } from '../epic.js';
import { selectorOf } from '../graph/resolve.js';
import { KIT_SKILLS } from '../skills.js';

/** A story, as a command names it. */
export interface CommandTarget {
  epic: string;
  step: string;
  /** The step, or the spec where the step would name several stories. */
  selector: string;
}

/** `advice` says which file to edit and how, in the layout's words. It names no command that acts on the story. */
export type GateAction =
  | { kind: 'none' | 'converge' | 'accept'; story: CommandTarget }
  | { kind: 'close-epic'; story: CommandTarget; command: string }
  | { kind: 'edit' | 'approve-plan' | 'follow-pull-request'; story: CommandTarget; advice: string };

export const ALREADY_DONE = 'None. Story is already ✅ DONE.';

/** The planning tool's own command for an epic that is finished. Epicycle only names it. */
export function closingCommandOf({ closingCommand, isArchived, stories }: Epic): string | undefined {
  if (!closingCommand || isArchived) return undefined;
  return areFinished(stories) ? closingCommand : undefined;
}

export function commandTarget(epic: Epic, story: Story): CommandTarget {
  return { epic: epic.name, step: story.step, selector: selectorOf(epic, story) };
}

/** `<epic> <story>` for a command line. */
export function storyArguments({ epic, selector }: CommandTarget): string {
  return `${shellQuote(epic)} ${shellQuote(selector)}`;
}

/** The planning kit's skill that does what an action asks for. */
export const SKILL_FOR_ACTION: Partial<Record<GateAction['kind'], string>> = {
  'approve-plan': KIT_SKILLS.planning,
  'follow-pull-request': KIT_SKILLS.pullRequest,
};

/** `skill` is the action's skill, if the repository has it. */
export function wordForTerminal(action: GateAction, skill?: string): string {
  const args = storyArguments(action.story);
  const withKit = skill ? ` With the planning kit, \`/${skill} ${args}\` does this.` : '';

  switch (action.kind) {
    case 'none':
      return ALREADY_DONE;
    case 'close-epic':
      return action.command;
    case 'converge':
      return `epicycle converge ${args}`;
    case 'accept':
      return `epicycle done ${args}`;
    case 'edit':
      return action.advice;
    case 'approve-plan':
      return `${action.advice} Or have agents do this with \`epicycle plan ${args}\`.${withKit}`;
    case 'follow-pull-request':
      return `${action.advice}; once it is merged, run \`epicycle done ${args}\`.${withKit}`;
  }
}
