import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  storiesWithSpec,
  storiesWithStep
} from "./shared.plan.graph.resolve.mjs";

// src/plan/graph/dependencies.ts
var EPIC_NAME = /^[^./\\][^/\\]*$/;
var RANGE = /^(\d{1,9})(?:[-–—]|\.\.)(\d{1,9})$/;
var MAX_RANGE = 100;
function storiesInRange(epic, text) {
  const range = RANGE.exec(text);
  if (!range) return [];
  const [first, last] = [Number(range[1]), Number(range[2])];
  if (last - first >= MAX_RANGE) return [];
  const stories = [];
  for (let step = first; step <= last; step++) {
    const [story] = storiesWithStep(epic, String(step));
    if (story) stories.push(story);
  }
  return stories;
}
function storiesNamed(epic, name) {
  const byStep = storiesWithStep(epic, name);
  if (byStep.length > 0) return byStep;
  const bySpec = storiesWithSpec(epic, /\.md$/i.test(name) ? name : `${name}.md`);
  if (bySpec.length > 0) return bySpec;
  return storiesInRange(epic, name);
}
function storiesInOwnEpic(epic, dependency) {
  const byWholeText = storiesWithStep(epic, dependency.text);
  if (byWholeText.length > 0) return byWholeText;
  const namesOtherEpic = dependency.epic !== void 0 && dependency.epic !== epic.name;
  return namesOtherEpic ? [] : storiesNamed(epic, dependency.step);
}
function epicsNeeded(epic, story) {
  const names = /* @__PURE__ */ new Set();
  for (const dependency of story.depends) {
    const name = dependency.epic;
    if (!name || name === epic.name || !EPIC_NAME.test(name)) continue;
    if (storiesInOwnEpic(epic, dependency).length === 0) names.add(name);
  }
  return [...names];
}
function resolveDependencies(epic, story, others) {
  return story.depends.map((dependency) => {
    const { text, step } = dependency;
    const own = storiesInOwnEpic(epic, dependency);
    const other = own.length === 0 && dependency.epic && others.get(dependency.epic);
    if (other) return { text, epic: other, stories: storiesNamed(other, step) };
    return { text, epic, stories: own };
  });
}
function linkedStories({ stories }) {
  const isOneStep = stories[0]?.step === stories.at(-1)?.step;
  return isOneStep ? stories.slice(0, 1) : stories;
}

export {
  epicsNeeded,
  resolveDependencies,
  linkedStories
};
