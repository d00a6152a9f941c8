import { inlineCode } from '../../github/safe-text.js';
import type { GateDecision, GateResult } from '../../plan/gate/decide.js';
import type { GateAction } from '../../plan/gate/next-action.js';
import { commandFor, planCommandFor } from './thread-surface.js';

/** `forTerminal` is kept where it asks for an edit, which reads the same everywhere. */
function wordGateAction(next: GateAction, forTerminal: string): string {
  switch (next.kind) {
    case 'converge':
      return commandFor('/converge', { epic: next.story.epic, slug: next.story.step });
    case 'accept':
      return `Merge its pull request, or accept it with ${inlineCode(forTerminal)} in a clone.`;
    case 'close-epic':
      return `Close the epic with ${inlineCode(next.command)}.`;
    case 'approve-plan':
      return `${next.advice} Or have agents do this with ${planCommandFor(next.story.epic, next.story.selector)}.`;
    case 'follow-pull-request':
      return `${next.advice}. Otherwise, merge it.`;
    default:
      return forTerminal;
  }
}

/** The result with its next action worded for a thread, where a comment starts a run. */
export function resultForThread({ result, next }: Pick<GateDecision, 'result' | 'next'>): GateResult {
  return { ...result, nextAction: wordGateAction(next, result.nextAction) };
}
