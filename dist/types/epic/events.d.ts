import type { OperatorQuestion, OperatorReply, ProgressEvent } from '../engine/ports.js';
import type { Stage } from './schedule/scheduler.js';
export interface StoryLabel {
    /** Unique in the epic. */
    key: string;
    step: string;
    title: string;
}
/** `text` is one line, with secrets redacted. It is empty when there is nothing to add. */
export type EpicEvent = 
/** The stories as the run found them. It comes first. */
{
    type: 'listed';
    branch: string;
    stories: (StoryLabel & {
        stage: Stage;
        text: string;
    })[];
} | {
    type: 'stage';
    story: StoryLabel;
    stage: Stage;
    text: string;
}
/** Its cycle, time and cost are the story's in this whole run. */
 | {
    type: 'pass';
    story: StoryLabel;
    progress: ProgressEvent;
}
/** Work that is no pass, such as a set-up. With no story, it is on the epic's branch. */
 | {
    type: 'chore';
    story: StoryLabel | null;
    text: string;
};
export interface EpicOperator {
    /** Questions come one at a time. `signal` aborts when the story can no longer use an answer. */
    ask(question: OperatorQuestion & {
        story: StoryLabel;
    }, signal: AbortSignal): Promise<OperatorReply>;
}
/** How a caller steers and follows an epic's run. */
export interface EpicControls {
    /** Without one, a story that asks a question is stuck. */
    operator?: EpicOperator | undefined;
    /** Aborting stops the run, which still returns its report. */
    signal?: AbortSignal | undefined;
    onEvent?: ((event: EpicEvent) => void) | undefined;
    /** Receives what the operator should know at once. The report repeats it. */
    onWarning?: ((message: string) => void) | undefined;
}
export declare function labelOf({ key, step, title }: StoryLabel): StoryLabel;
