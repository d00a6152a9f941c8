import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  planAndStore
} from "./shared.memory.store.mjs";
import {
  createPlanner,
  findEpic,
  findTypedEpic,
  readSources
} from "./shared.memory.index.index-update.mjs";
import {
  memoryError
} from "./shared.memory.errors.mjs";
import {
  indexPath
} from "./shared.memory.conventions.mjs";

// src/memory/summarize.ts
async function plannerFor(files, settings, epicId, options) {
  const epic = await (options.exact ? findEpic : findTypedEpic)(files, settings, epicId);
  await readSources(files, epic);
  return createPlanner(files, settings, [epic], {
    allowLegacyFallback: options.allowLegacyFallback,
    replaceForeign: true
  });
}
function resultOf({ outcomes: [outcome], edits }, settings) {
  if (!outcome) throw new Error("a plan for one epic has no outcome");
  if (outcome.status === "failed") throw outcome.error;
  if (outcome.status === "kept") {
    throw memoryError("MANUAL_REFINEMENT_PRESENT", {
      message: `the summary of ${outcome.epicId} was refined by hand, and is left as it is`,
      fix: "To generate it again and lose those edits, remove the `manually-refined` comment.",
      file: outcome.summaryPath,
      line: outcome.markerLine
    });
  }
  const { epicId, status, summaryPath, usedFallback, warnings, text } = outcome;
  return {
    epicId,
    status,
    changed: edits.length > 0,
    summaryPath,
    indexPath: indexPath(settings.outDir),
    usedFallback,
    warnings,
    summary: text
  };
}
async function planSummary(files, settings, epicId, options = {}) {
  const plan = await (await plannerFor(files, settings, epicId, options))(files);
  return { result: resultOf(plan, settings), edits: plan.edits };
}
async function summarize(disk, settings, epicId, options = {}) {
  if (options.dryRun) return (await planSummary(disk, settings, epicId, options)).result;
  return resultOf(
    await planAndStore(disk, settings.outDir, await plannerFor(disk, settings, epicId, options)),
    settings
  );
}

export {
  planSummary,
  summarize
};
