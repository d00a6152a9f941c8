import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  epicsNeeded,
  linkedStories,
  listed,
  resolveDependencies
} from "./shared.base.config.mjs";
import {
  unlessBroken
} from "./shared.base.errors.mjs";

// src/plan/graph/cycles.ts
function findCycles(nodes, edgesOf) {
  const cycles = [];
  const seen = /* @__PURE__ */ new Set();
  const path = [];
  const depthOnPath = /* @__PURE__ */ new Map();
  let firstFreeDepth = 0;
  const enter = (node) => {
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
      const closesNewCycle = depth !== void 0 && depth >= firstFreeDepth;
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
function cycleProblems(epics, others) {
  const epicOf = /* @__PURE__ */ new Map();
  for (const epic of /* @__PURE__ */ new Set([...epics, ...others.values()])) {
    if (!epic) continue;
    for (const story of epic.stories) epicOf.set(story, epic);
  }
  const waitsFor = (story) => {
    const epic = epicOf.get(story);
    return epic ? resolveDependencies(epic, story, others).flatMap(linkedStories) : [];
  };
  const problemOf = (cycle) => {
    const [first] = cycle;
    const home = first && epicOf.get(first);
    if (!home) return [];
    const nameOf = (story) => {
      const epic = epicOf.get(story);
      return epic === home ? story.step : `${epic?.name} ${story.step}`;
    };
    return {
      severity: "error",
      code: "DEPENDENCY_CYCLE",
      message: `These steps wait for each other: ${listed([...cycle, first], nameOf, " \u2192 ")}`,
      fix: `Remove one of them from a ${home.wording.dependsField}.`,
      file: home.path,
      line: first.line
    };
  };
  const stories = epics.flatMap((epic) => epic.stories);
  return findCycles(stories, waitsFor).flatMap(problemOf);
}

// src/plan/graph/reachable-epics.ts
async function reachableEpics(epics, find) {
  const others = /* @__PURE__ */ new Map();
  const queue = new Set(epics);
  for (const epic of queue) {
    for (const name of epic.stories.flatMap((story) => epicsNeeded(epic, story))) {
      if (others.has(name)) continue;
      const other = await unlessBroken(() => find(name), void 0);
      others.set(name, other);
      if (other) queue.add(other);
    }
  }
  return others;
}

export {
  cycleProblems,
  reachableEpics
};
