import type { Epic, Story } from '../epic.js';
import type { Problem } from '../problem.js';
import { listed } from '../unresolved.js';
import { linkedStories, type OtherEpics, resolveDependencies } from './dependencies.js';

/**
 * The cycles of a directed graph, each as its nodes in order. A node is reported in one cycle at most, which keeps the
 * output linear. The search keeps its own stack, because a chain of thousands of steps would overflow the call stack.
 */
function findCycles<Node>(nodes: Iterable<Node>, edgesOf: (node: Node) => readonly Node[]): Node[][] {
  const cycles: Node[][] = [];
  const seen = new Set<Node>();
  const path: { node: Node; edges: Iterator<Node> }[] = [];
  const depthOnPath = new Map<Node, number>();
  // A new cycle may start only at this depth or below it, so that it shares no node with an earlier one.
  let firstFreeDepth = 0;

  const enter = (node: Node): void => {
    seen.add(node);
    depthOnPath.set(node, path.length);
    path.push({ node, edges: edgesOf(node).values() });
  };

  for (const root of nodes) {
    if (!seen.has(root)) enter(root);

    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.edges.next();
      if (next.done) {
        depthOnPath.delete(top.node);
        path.pop();
        firstFreeDepth = Math.min(firstFreeDepth, path.length);
        continue;
      }

      const depth = depthOnPath.get(next.value);
      const closesNewCycle = depth !== undefined && depth >= firstFreeDepth;
      if (closesNewCycle) {
        cycles.push(path.slice(depth).map(({ node }) => node));
        firstFreeDepth = path.length;
      } else if (!seen.has(next.value)) {
        enter(next.value);
      }
    }
  }

  return cycles;
}

/** The dependency cycles that the stories of `epics` lead into, through other epics too. */
export function cycleProblems(epics: readonly Epic[], others: OtherEpics): Problem[] {
  const epicOf = new Map<Story, Epic>();
  for (const epic of new Set([...epics, ...others.values()])) {
    if (!epic) continue;
    for (const story of epic.stories) epicOf.set(story, epic);
  }

  const waitsFor = (story: Story): Story[] => {
    const epic = epicOf.get(story);
    return epic ? resolveDependencies(epic, story, others).flatMap(linkedStories) : [];
  };

  const problemOf = (cycle: readonly Story[]): Problem | [] => {
    const [first] = cycle;
    const home = first && epicOf.get(first);
    if (!home) return [];

    const nameOf = (story: Story): string => {
      const epic = epicOf.get(story);
      return epic === home ? story.step : `${epic?.name} ${story.step}`;
    };
    return {
      severity: 'error',
      code: 'DEPENDENCY_CYCLE',
      message: `These steps wait for each other: ${listed([...cycle, first], nameOf, ' → ')}`,
      fix: `Remove one of them from a ${home.wording.dependsField}.`,
      file: home.path,
      line: first.line,
    };
  };

  const stories = epics.flatMap((epic) => epic.stories);
  return findCycles(stories, waitsFor).flatMap(problemOf);
}
