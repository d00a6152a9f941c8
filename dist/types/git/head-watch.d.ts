import type { Repository } from './snapshot.js';
import type { TreeState } from './tree-state.js';
/** What was done in a working tree. */
export interface Activity {
    branches: Set<string>;
    commits: Set<string>;
}
export declare class HeadWatch {
    #private;
    private readonly repository;
    /** The branch as of the latest look. Undefined when HEAD is detached. */
    branch: string | undefined;
    constructor(repository: Repository);
    look(): Promise<Pick<TreeState, 'head' | 'merging'>>;
    /** What was done in this run, or since HEAD first came to `head` if that was in an earlier run. */
    activitySince(head: string | null): Activity;
}
