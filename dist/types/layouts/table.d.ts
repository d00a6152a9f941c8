import type { PlanFormat } from './plan-format.js';
import type { LayoutReader } from './reader.js';
export interface ToolLayout {
    /** Its word in the config's `layouts`. */
    name: string;
    /** The tool's own name. */
    tool: string;
    /** Where its plans are by default, for a message that says none was found. */
    where: string;
    /** The path of a file in which several stories keep their boxes or statuses. It is merged line by line. */
    sharedFile?: RegExp;
    /** Where a story's dependencies are written, if the file's order does not decide them. */
    dependsField?: string;
    /** How that tool writes a new plan. It completes "Write the plan with …". */
    planCommand: string;
    /** Paths that show that the tool is set up, before it has any plan. */
    setUpAt: readonly string[];
    /** Set for a tool whose plans Epicycle drafts itself. */
    loadFormat?(): Promise<PlanFormat>;
    /** A reader is loaded on demand, so that a repository with trackers pays nothing for it. */
    load(): Promise<LayoutReader>;
}
export declare const TOOL_LAYOUTS: readonly ToolLayout[];
