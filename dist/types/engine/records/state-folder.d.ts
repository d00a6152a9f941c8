import type { Environment } from '../../process/environment.js';
export interface StateFolder {
    /** The project, as an absolute path with links followed. */
    root: string;
    /** The root's path in its repository. It is `.` at the top, and outside git. */
    prefix: string;
    /** Git's name for this worktree, which stays when its folder is moved. It is `.` for the main one, and outside git. */
    checkout: string;
    /** Absolute, as is `checkpoints`. */
    path: string;
    checkpoints: string;
}
export declare function hashedName(text: string): string;
/** All worktrees of a repository share one folder. Each project below the top has its own. Nothing is created. */
export declare function findStateFolder(givenRoot: string, env: Environment): Promise<StateFolder>;
