import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openMemory
} from "./shared.cli.handlers.memory-folders.mjs";
import {
  summarize
} from "./shared.memory.summarize.mjs";
import "./shared.memory.store.mjs";
import "./shared.memory.epics.mjs";
import "./shared.memory.settings.mjs";
import "./shared.markdown.front-matter.mjs";
import "./shared.layouts.layouts.mjs";
import "./shared.memory.errors.mjs";
import "./shared.base.config.mjs";
import "./shared.base.lock.mjs";
import "./shared.base.map-strings.mjs";
import "./shared.base.disk-files.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.layouts.tracker.help.mjs";
import "./shared.base.secrets.mjs";
import "./shared.base.same-bytes.mjs";
import "./shared.base.url-path.mjs";
import "./shared.markdown.tables.mjs";
import "./shared.markdown.field-values.mjs";
import "./shared.markdown.containers.mjs";
import "./shared.base.limits.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import "./shared.base.paths.mjs";
import "./shared.markdown.code-spans.mjs";
import "./shared.plan.graph.resolve.mjs";
import "./shared.plan.statuses.mjs";
import "./shared.base.group-by.mjs";
import "./shared.plan.story-names.mjs";
import "./shared.markdown.fields.mjs";
import "./shared.base.remembered.mjs";
import "./shared.memory.index-file.mjs";
import {
  parseEpicId
} from "./shared.memory.conventions.mjs";
import "./shared.base.encoding.mjs";
import "./shared.yaml.dist.index.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/summarize.ts
function epicIdOf(given) {
  const [id, other] = new Set(given.filter((text) => text !== void 0).map(parseEpicId));
  if (!id) throw usageError("no epic was named", "Name one, as in `epicycle summarize EPIC-0061`.");
  if (other) throw usageError(`both ${id} and ${other} were named`, "Name one epic. `epicycle retro-seed` does many.");
  return id;
}
function describe({ status, changed, summaryPath, indexPath }) {
  if (status !== "unchanged") return `${status} ${summaryPath}`;
  return `${summaryPath} is current${changed ? `; updated its entry in ${indexPath}` : ""}`;
}
async function runSummarize({ root, args, flags, print, warn, colors }) {
  const epicId = epicIdOf([args[0], flags.epicId]);
  const { disk, settings } = await openMemory(root, flags);
  const result = await summarize(disk, settings, epicId, flags);
  for (const warning of result.warnings) warn(warning);
  print(
    { ...result, dryRun: flags.dryRun === true },
    () => flags.dryRun ? result.summary : `${colors.green("OK")}: ${describe(result)}`
  );
  return 0;
}
export {
  runSummarize
};
