import type { Epic, Story } from '../epic.js';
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
    kind: 'edit' | 'approve-plan' | 'follow-pull-request';
    story: CommandTarget;
    advice: string;
};
export declare const ALREADY_DONE = "None. Story is already \u2705 DONE.";
export declare function commandTarget(epic: Epic, story: Story): CommandTarget;
/** `<epic> <story>` for a command line. */
export declare function storyArguments({ epic, selector }: CommandTarget): string;
export declare function wordForTerminal(action: GateAction): string;
