import type { IndexEntry } from '../index/index-entry.js';
/** An epic must pass with each of the values. */
type Values = string | readonly string[] | undefined;
export interface SearchFilters {
    byTag?: Values;
    byCapability?: Values;
    byRule?: Values;
    byAdr?: Values;
    byPattern?: Values;
    byEpic?: Values;
}
export declare function filterValuesOf(values: Values): readonly string[];
/** The id that `--by-epic` means. An id with a qualifier, such as `bmad-epic-2`, is found without it too. */
export declare function idAmong(entries: readonly IndexEntry[], text: string): string;
/** Whether front matter passes every filter but `byEpic`. Undefined when there is no such filter. */
export declare function frontMatterFilter(filters: SearchFilters): ((frontMatter: Record<string, unknown>) => boolean) | undefined;
export {};
