import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  resolveLoopSettings
} from "./shared.engine.settings.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";

// src/loops/story/settings.ts
function verifyCommand(value) {
  if (value?.trim() !== "") return value;
  throw usageError("--verify is blank", "Give the command that runs the project's tests, or leave it out.");
}
function worktree(value) {
  if (/^[^=/\\"\p{Cc}]+=[^"\p{Cc}]+$/u.test(value)) return value;
  const fix = 'Write WORKTREE="<basename>=<path>", such as WORKTREE="shop=../shop-coupons".';
  throw usageError(`WORKTREE=${JSON.stringify(value)} is not a repository's name and a path`, fix);
}
function resolveSettings(inputs, config) {
  const shared = resolveLoopSettings(inputs, config);
  const { given } = shared;
  return {
    ...shared,
    verify: verifyCommand(given.verify ?? config.verify),
    requireReview: given["require-review"] ?? config["require-review"],
    worktrees: (given.worktrees ?? []).map(worktree)
  };
}

export {
  resolveSettings
};
