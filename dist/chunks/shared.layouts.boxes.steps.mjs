import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  progressOf
} from "./shared.layouts.boxes.boxes.mjs";

// src/layouts/boxes/steps.ts
function stepGiver() {
  const taken = /* @__PURE__ */ new Set();
  const lastSuffix = /* @__PURE__ */ new Map();
  return (wanted) => {
    let step = wanted;
    while (taken.has(step)) {
      const suffix = (lastSuffix.get(wanted) ?? 1) + 1;
      lastSuffix.set(wanted, suffix);
      step = `${wanted}-${suffix}`;
    }
    taken.add(step);
    return step;
  };
}
function after(step) {
  return step === void 0 ? [] : [{ text: step, epic: void 0, step }];
}
function storyWithoutTasks({ slug, title, place, advice }) {
  const contract = async () => ({ parts: [], acceptance: [] });
  return { step: "1", slug, title, place, depends: [], ...progressOf([]), unplanned: { advice, place }, contract };
}

export {
  stepGiver,
  after,
  storyWithoutTasks
};
