/** One stretch of a planning tool's files that agents must follow and may not edit. */
export interface ContractPart {
    /** Relative to the root. */
    path: string;
    /** Where in the file an agent should begin to read. */
    line?: number | undefined;
    /** What it is to this story, for a prompt: "your tasks, T012 to T018" or "requirements 1.2 and 3.1". */
    what: string;
    /** The markdown as written. Boxes may stay in it, since they are ignored when two versions are compared. */
    text: string;
}
export interface Contract {
    /** The story's own tasks come first. */
    parts: ContractPart[];
    /** Each criterion or scenario in one line. A story whose plan has none gives its tasks. */
    acceptance: string[];
}
/** How many of a story's required boxes are ticked. */
export interface TaskCount {
    done: number;
    total: number;
}
