/** All that scheduling needs to know of a story. */
export interface GraphStory {
    /** Unique in its epic. */
    key: string;
    /** The keys of the stories that must land first. */
    depends: readonly string[];
}
export interface EpicGraph<Story extends GraphStory = GraphStory> {
    /** Those with the longest chain of stories waiting for them come first. Ties keep the epic's order. */
    ranked: readonly Story[];
    /** The stories that wait for each key directly. */
    dependents: ReadonlyMap<string, readonly Story[]>;
}
/** Each story comes after its dependencies. A story that is in a cycle, or behind one, is left out. */
export declare function inDependencyOrder<Story extends GraphStory>(stories: readonly Story[]): Story[];
export declare function buildGraph<Story extends GraphStory>(stories: readonly Story[]): EpicGraph<Story>;
