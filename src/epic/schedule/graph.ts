// An epic's stories in the order in which they should start.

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

function dependentsOf<Story extends GraphStory>(stories: readonly Story[]): Map<string, Story[]> {
  const dependents = new Map<string, Story[]>(stories.map(({ key }) => [key, []]));
  for (const story of stories) {
    for (const key of new Set(story.depends)) dependents.get(key)?.push(story);
  }
  return dependents;
}

/** Each story comes after its dependencies. A story that is in a cycle, or behind one, is left out. */
export function inDependencyOrder<Story extends GraphStory>(stories: readonly Story[]): Story[] {
  const dependents = dependentsOf(stories);
  const unmet = new Map(stories.map(({ key, depends }) => [key, new Set(depends).size]));
  const ordered = stories.filter(({ depends }) => depends.length === 0);

  // An array's iterator also visits what is added on the way.
  for (const { key } of ordered) {
    for (const dependent of dependents.get(key) ?? []) {
      const left = (unmet.get(dependent.key) ?? 0) - 1;
      unmet.set(dependent.key, left);
      if (left === 0) ordered.push(dependent);
    }
  }
  return ordered;
}

export function buildGraph<Story extends GraphStory>(stories: readonly Story[]): EpicGraph<Story> {
  const chains = new Map<string, number>();
  const chainOf = (key: string): number => chains.get(key) ?? 0;

  for (const { key, depends } of inDependencyOrder(stories).toReversed()) {
    for (const dependency of depends) chains.set(dependency, Math.max(chainOf(dependency), chainOf(key) + 1));
  }

  const ranked = stories.toSorted((a, b) => chainOf(b.key) - chainOf(a.key));
  return { ranked, dependents: dependentsOf(stories) };
}
