import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  groupBy
} from "./shared.base.group-by.mjs";
import {
  looseStep
} from "./shared.plan.story-names.mjs";
import {
  firstFew,
  fold
} from "./shared.base.remembered.mjs";
import {
  EpicycleError
} from "./shared.base.errors.mjs";

// src/plan/graph/resolve.ts
import { posix } from "node:path";

// src/plan/unresolved.ts
var MAX_LISTED = 30;
function unresolved(details) {
  return new EpicycleError({ ...details, exitCode: 2 });
}
function listed(items, name = String, separator = ", ") {
  return firstFew(items, MAX_LISTED, name).join(separator);
}

// src/plan/graph/resolve.ts
function groupStories(stories, keyFor) {
  const groups = groupBy(stories, keyFor);
  groups.delete("");
  return groups;
}
var indexes = /* @__PURE__ */ new WeakMap();
function indexOf(epic) {
  const known = indexes.get(epic);
  if (known) return known;
  const index = {
    byStep: groupStories(epic.stories, ({ step }) => step),
    bySpec: groupStories(epic.stories, ({ spec }) => spec),
    byLooseStep: groupStories(epic.stories, ({ step }) => looseStep(step))
  };
  indexes.set(epic, index);
  return index;
}
function storiesWithStep(epic, step) {
  const { byStep, byLooseStep } = indexOf(epic);
  return byStep.get(step) ?? byLooseStep.get(looseStep(step)) ?? [];
}
function storiesWithSpec(epic, spec) {
  return indexOf(epic).bySpec.get(spec) ?? [];
}
function matchingStories(epic, selector) {
  const withExactStep = indexOf(epic).byStep.get(selector) ?? [];
  const exact = /* @__PURE__ */ new Set([...withExactStep, ...storiesWithSpec(epic, selector)]);
  if (exact.size > 0) return [...exact];
  const fileName = fold(posix.normalize(selector));
  const hasThatFile = ({ spec, slug, path }) => spec !== "" && [slug, `${slug}.md`, spec, path ?? spec].some((form) => fold(form) === fileName);
  return [.../* @__PURE__ */ new Set([...storiesWithStep(epic, selector), ...epic.stories.filter(hasThatFile)])];
}
function ambiguousStory(epic, selector, stories) {
  const explanation = epic.wording.severalStories(selector, stories);
  return unresolved({ code: "AMBIGUOUS_STORY", ...explanation, file: epic.path, line: stories[0]?.line });
}
function resolveStory(epic, selector) {
  const stories = matchingStories(epic, selector.trim().normalize("NFC"));
  if (stories.length > 1) throw ambiguousStory(epic, selector, stories);
  const [story] = stories;
  if (!story) throw unresolved({ code: "STORY_NOT_FOUND", ...epic.wording.noSuchStory(selector), file: epic.path });
  return story;
}
function selectorOf(epic, story) {
  const isUnique = storiesWithStep(epic, story.step).length === 1 && storiesWithSpec(epic, story.step).length === 0;
  return isUnique ? story.step : story.spec;
}

export {
  unresolved,
  listed,
  storiesWithStep,
  storiesWithSpec,
  ambiguousStory,
  resolveStory,
  selectorOf
};
