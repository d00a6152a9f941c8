import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  cycleProblems,
  reachableEpics
} from "./shared.plan.graph.cycles.mjs";
import {
  mapAtMost
} from "./shared.base.at-most.mjs";
import {
  ambiguousStory,
  byteOrder,
  countDone,
  decisionOf,
  dependencyDrift,
  epicFinder,
  gateInEpic,
  placeOfStory,
  problemOfDrift,
  problemOfError,
  resolveDependencies,
  skillFinder,
  storiesWithStep
} from "./shared.base.config.mjs";
import {
  formatError,
  isFileFault
} from "./shared.base.errors.mjs";

// src/plan/status-board/status-board.ts
var READS_AT_ONCE = 8;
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
async function loadBoard(plans, name, options = {}) {
  const loaded = name === void 0 ? await plans.loadAll() : { epics: [await plans.load(name, options)], broken: [] };
  return boardOfEpics(plans, loaded, options);
}
async function boardOfEpics(plans, { epics, broken }, { runs, find = epicFinder(plans, epics) } = {}) {
  const others = await reachableEpics(epics, find);
  const unreadable = broken.map(({ error, path }) => problemOfError(error, { file: path }));
  const problems = [unreadable, cycleProblems(epics, others)];
  const options = { find, runs, skills: skillFinder(plans.files), decisionOnly: true };
  const boardStory = async (epic, story) => {
    const judged = await judgeStory(plans, epic, story, options);
    const dependencies = resolveDependencies(epic, story, others);
    problems.push(judged.problems, dependencyDrift(epic, story, dependencies).map(problemOfDrift));
    const { result, next, place, standing } = judged.decision;
    return { story, result, next, place, standing, dependencies };
  };
  const boards = [];
  for (const epic of epics) {
    problems.push(epic.problems());
    const stories = await mapAtMost(READS_AT_ONCE, epic.stories, (story) => boardStory(epic, story));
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
  loadBoard,
  boardResults,
  readyOnly
};
