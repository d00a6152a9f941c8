import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openMemory
} from "./shared.cli.handlers.memory-folders.mjs";
import {
  summarize
} from "./shared.memory.summarize.mjs";
import "./shared.memory.store.mjs";
import "./shared.memory.index.index-update.mjs";
import "./shared.memory.extract.facts.slug.mjs";
import "./shared.memory.index.index-file.mjs";
import "./shared.base.lock.mjs";
import "./shared.base.map-strings.mjs";
import "./shared.memory.errors.mjs";
import {
  numberedId
} from "./shared.memory.conventions.mjs";
import "./shared.base.same-bytes.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.secrets.mjs";
import "./shared.base.yaml.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.at-most.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/summarize.ts
function epicIdOf(given) {
  const texts = given.filter((text) => text !== void 0);
  const [id, other] = new Set(texts.map((text) => numberedId(text) ?? text));
  if (!id) throw usageError("no epic was named", "Name one, as in `epicycle summarize EPIC-0061`.");
  if (other) throw usageError(`both ${id} and ${other} were named`, "Name one epic. `epicycle retro-seed` does many.");
  return texts[0] ?? id;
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
