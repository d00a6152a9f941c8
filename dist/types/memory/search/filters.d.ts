export interface SearchFilters {
    byTag?: string | undefined;
    byCapability?: string | undefined;
    byRule?: string | undefined;
    byAdr?: string | undefined;
    byPattern?: string | undefined;
    byEpic?: string | undefined;
}
/** Whether front matter passes every filter but `byEpic`. Undefined when there is no such filter. */
export declare function frontMatterFilter(filters: SearchFilters): ((frontMatter: Record<string, unknown>) => boolean) | undefined;
