import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  once
} from "./shared.base.once.mjs";

// src/engine/records/lazy-runs.ts
function lazyRuns(root, env) {
  const load = once(async () => (await import("./engine.records.local-runs.mjs")).localRuns(root, env));
  return async (story) => (await load()).lookup(story);
}

export {
  lazyRuns
};
