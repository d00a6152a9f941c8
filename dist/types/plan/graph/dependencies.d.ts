import type { Dependency, Epic, Story } from '../epic.js';
/** Other epics, by the name that a dependency gives them. A name that no epic has maps to undefined. */
export type OtherEpics = ReadonlyMap<string, Epic | undefined>;
export interface ResolvedDependency {
    /** As written: `01`, or `core 06`. */
    text: string;
    /** The epic that holds `stories`. */
    epic: Epic;
    /** Empty when nothing matches. There are several for a range, or for a step that is not unique. */
    stories: readonly Story[];
    offBoard?: Dependency['offBoard'];
}
/** The names of the other epics that must be read to resolve the story's dependencies. */
export declare function epicsNeeded(epic: Epic, story: Story): string[];
export declare function resolveDependencies(epic: Epic, story: Story, others: OtherEpics): ResolvedDependency[];
/** The stories that a graph joins a dependency to: every step of a range, but only the first of a repeated step. */
export declare function linkedStories({ stories }: ResolvedDependency): readonly Story[];
