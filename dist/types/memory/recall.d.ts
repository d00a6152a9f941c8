import type { Config } from '../base/config.js';
import type { Files } from '../base/files.js';
export interface Recalled {
    epicId: string;
    text: string;
    path: string;
    line: number;
}
/** The recorded choices closest to the story, by TF-IDF. Empty when there is no memory. */
export declare function recall(files: Files, config: Config, storyText: string): Promise<Recalled[]>;
