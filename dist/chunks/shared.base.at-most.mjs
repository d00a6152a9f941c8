import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  countDone,
  decisionOf,
  dependencyDrift,
  epicFinder,
  gateInEpic,
  placeOfStory
} from "./shared.plan.epic.mjs";
import {
  epicsNeeded,
  linkedStories,
  resolveDependencies
} from "./shared.plan.graph.dependencies.mjs";
import {
  ambiguousStory,
  listed,
  storiesWithStep
} from "./shared.plan.graph.resolve.mjs";
import {
  byteOrder
} from "./shared.base.remembered.mjs";
import {
  formatError,
  isFileFault
} from "./shared.base.errors.mjs";

// src/base/at-most.ts
function atMost(width) {
  const waiting = [];
  let running = 0;
  return async (task) => {
    if (running < width) running++;
    else await new Promise((resolve) => waiting.push(resolve));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}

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

// src/plan/problem.ts
function problemOfError(error, fallback) {
  const { code, fix } = error;
  const message = error.message.charAt(0).toUpperCase() + error.message.slice(1);
  const { file, line } = error.file ? { file: error.file, line: error.line } : fallback;
  return { severity: "error", code, message, fix, file, line };
}
function problemOfDrift(drift) {
  return { severity: "drift", code: "DRIFT", fix: void 0, ...drift };
}

// src/plan/status-board/status-board.ts
var READS_AT_ONCE = 8;
async function findIfReadable(find, name) {
  try {
    return await find(name);
  } catch (error) {
    if (isFileFault(error)) return void 0;
    throw error;
  }
}
async function reachableEpics(epics, find) {
  const others = /* @__PURE__ */ new Map();
  const queue = new Set(epics);
  for (const epic of queue) {
    for (const name of epic.stories.flatMap((story) => epicsNeeded(epic, story))) {
      if (others.has(name)) continue;
      const other = await findIfReadable(find, name);
      others.set(name, other);
      if (other) queue.add(other);
    }
  }
  return others;
}
function rejectedFor(error, epic, story) {
  const place = placeOfStory(epic, story);
  const advice = formatError(error).replace("\n", ". ");
  const decision = decisionOf(epic, story, { decision: "rejected", reason: error.code, remedy: "edit", advice, place });
  const isReported = error.code === "AMBIGUOUS_STORY";
  return { decision, problems: isReported ? [] : [problemOfError(error, place)] };
}
async function judgeStory(plans, epic, story, options) {
  try {
    const decision = await gateInEpic(plans, epic, story, options);
    const namesakes = storiesWithStep(epic, story.step);
    if (decision.result.decision === "eligible" && namesakes.length > 1) {
      throw ambiguousStory(epic, story.step, namesakes);
    }
    return { decision, problems: decision.drift.map(problemOfDrift) };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return rejectedFor(error, epic, story);
  }
}
function distinctInOrder(problems) {
  const distinct = new Map(problems.map((problem) => [`${problem.file}:${problem.line}:${problem.message}`, problem]));
  return [...distinct.values()].sort((a, b) => byteOrder(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
}
async function loadBoard(plans, name, { runs } = {}) {
  const { epics, broken } = name === void 0 ? await plans.loadAll() : { epics: [await plans.load(name)], broken: [] };
  const find = epicFinder(plans, epics);
  const others = await reachableEpics(epics, find);
  const unreadable = broken.map(({ error, path }) => problemOfError(error, { file: path }));
  const problems = [unreadable, cycleProblems(epics, others)];
  const limit = atMost(READS_AT_ONCE);
  const boardStory = async (epic, story) => {
    const judged = await limit(() => judgeStory(plans, epic, story, { find, runs }));
    const dependencies = resolveDependencies(epic, story, others);
    problems.push(judged.problems, dependencyDrift(epic, story, dependencies).map(problemOfDrift));
    const { result, next, place, standing } = judged.decision;
    return { story, result, next, place, standing, dependencies };
  };
  const boards = [];
  for (const epic of epics) {
    problems.push(epic.problems());
    const stories = await Promise.all(epic.stories.map((story) => boardStory(epic, story)));
    boards.push({ epic, stories, done: countDone(epic) });
  }
  return { epics: boards, problems: distinctInOrder(problems.flat()) };
}
function boardResults({ epics }) {
  return epics.flatMap(({ stories }) => stories.map(({ result }) => result));
}
function isReady({ result }) {
  return result.decision === "eligible";
}
function readyOnly(board) {
  const epics = board.epics.map((epic) => ({ ...epic, stories: epic.stories.filter(isReady) }));
  return { ...board, epics };
}

export {
  atMost,
  loadBoard,
  boardResults,
  readyOnly
};
