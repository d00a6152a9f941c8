import type { Repository } from './snapshot.js';
import type { StoredTrees } from './stored-trees.js';
import type { TreeState } from './tree-state.js';
type Content = Pick<TreeState, 'tree' | 'exact'>;
export declare class LiveIndex {
    #private;
    private readonly repository;
    private readonly stored;
    private readonly file;
    constructor(repository: Repository, stored: StoredTrees, file: string);
    /** Submodules and other repositories inside this one, relative to its top. A tree holds only their commit. */
    get nested(): string[];
    /** Every file that is not ignored. The store holds all of it. */
    snapshot(headTree: string | undefined): Promise<Content>;
}
export {};
