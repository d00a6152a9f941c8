import type { Config } from '../base/config.js';
import type { Files } from '../base/files.js';
export interface Recalled {
    epicId: string;
    text: string;
    path: string;
    line: number;
}
/** The few decisions and rejected alternatives that match the story best, by TF-IDF. Empty when there is no memory. */
export declare function recall(files: Files, config: Config, storyText: string): Promise<Recalled[]>;
