import type { Config, MemoryConfig } from '../base/config.js';
import type { JournalOptions } from '../layouts/layouts.js';
export interface MemorySettings extends MemoryConfig {
    epicsDir: string;
    outDir: string;
    trackersDir: string;
    /** The config's `layouts`. */
    layouts: Config['layouts'];
    /** The run's date. Without one, each epic's own dates are used. */
    date: string | undefined;
    /** Absolute. Needed only for links when a folder lies outside the root. */
    root?: string | undefined;
    /** What runs have recorded. Without it, boxes that an unapproved run ticked count as finished. */
    records?: JournalOptions | undefined;
    /** Set for a caller that has no flags, such as a comment command. */
    configOnly?: boolean | undefined;
}
/** From flags or Action inputs. Folders are relative to the root. */
export interface MemoryOverrides {
    epicsDir?: string | undefined;
    outDir?: string | undefined;
    date?: string | undefined;
}
type Environment = Record<string, string | undefined>;
export declare function memorySettings(config: Config, overrides?: MemoryOverrides, env?: Environment): MemorySettings;
/** How an error's advice tells the caller to choose another folder. */
export declare function howToSet(key: 'epics-dir' | 'out-dir', configOnly?: boolean): string;
export {};
