import { type Epic, type Story } from '../epic.js';
/** A story, as a command names it. */
export interface CommandTarget {
    epic: string;
    step: string;
    /** The step, or the spec where the step would name several stories. */
    selector: string;
}
/** `advice` says which file to edit and how, in the layout's words. It names no command that acts on the story. */
export type GateAction = {
    kind: 'none' | 'converge' | 'accept';
    story: CommandTarget;
} | {
    kind: 'close-epic';
    story: CommandTarget;
    command: string;
} | {
    kind: 'edit' | 'approve-plan' | 'follow-pull-request';
    story: CommandTarget;
    advice: string;
};
export declare const ALREADY_DONE = "None. Story is already \u2705 DONE.";
/** The planning tool's own command for an epic that is finished. Epicycle only names it. */
export declare function closingCommandOf({ closingCommand, isArchived, stories }: Epic): string | undefined;
export declare function commandTarget(epic: Epic, story: Story): CommandTarget;
/** `<epic> <story>` for a command line. */
export declare function storyArguments({ epic, selector }: CommandTarget): string;
/** The planning kit's skill that does what an action asks for. */
export declare const SKILL_FOR_ACTION: Partial<Record<GateAction['kind'], string>>;
/** `skill` is the action's skill, if the repository has it. */
export declare function wordForTerminal(action: GateAction, skill?: string): string;
