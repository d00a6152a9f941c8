import type { Config } from '../base/config.js';
import type { Files } from '../base/files.js';
import type { Verdict } from './extract/decisions/records.js';
export interface Recalled {
    epicId: string;
    text: string;
    path: string;
    line: number;
    /** Only an alternative has one. */
    verdict?: Verdict;
}
/**
 * The recorded choices closest to the story: in its words, or in a file that it names or that is among `changed`.
 * Empty when there is no memory.
 */
export declare function recall(files: Files, config: Config, storyText: string, changed?: readonly string[]): Promise<Recalled[]>;
/** What an agent should do with a recalled line. An alternative must never read as an instruction. */
export declare function recallAdvice(epicId: string, verdict: Verdict | undefined): string;
