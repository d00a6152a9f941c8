import type { Files } from '../../base/files.js';
import type { Verdict } from '../extract/decisions/records.js';
import type { MemorySettings } from '../settings.js';
import { type SearchFilters } from './filters.js';
export interface SearchOptions extends SearchFilters {
    query?: string | undefined;
    includeArchived?: boolean | undefined;
    /** The most epics to return. 10 by default. */
    limit?: number | undefined;
    /** Every matching line of each epic, not only its best. */
    allLines?: boolean | undefined;
}
export interface SearchHit {
    epicId: string;
    title: string;
    path: string;
    line: number;
    /** That line of the file, without its bullet. */
    text: string;
    /** Only an alternative has one. */
    verdict?: Verdict;
}
export interface SearchResult {
    hits: SearchHit[];
    warnings: string[];
}
/** Ranked epics, each with the line that matches best. Throws INDEX_NOT_FOUND. */
export declare function searchMemory(files: Files, outDir: string, options?: SearchOptions, { configOnly }?: Pick<MemorySettings, 'configOnly'>): Promise<SearchResult>;
