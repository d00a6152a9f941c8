import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  searchMemory
} from "./shared.memory.search.search.mjs";
import "./shared.memory.settings.mjs";
import "./shared.memory.search.summaries.mjs";
import "./shared.memory.index-entries.mjs";
import "./shared.memory.errors.mjs";
import {
  loadConfig
} from "./shared.base.config.mjs";
import {
  diskFiles
} from "./shared.base.disk-files.mjs";
import "./shared.markdown.containers.mjs";
import "./shared.base.limits.mjs";
import {
  toRootRelative
} from "./shared.base.paths.mjs";
import "./shared.markdown.code-spans.mjs";
import "./shared.markdown.fields.mjs";
import "./shared.base.remembered.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.base.encoding.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/search.ts
var COMPACT_LENGTH = 240;
function shorten(text) {
  return text.length <= COMPACT_LENGTH ? text : `${text.slice(0, COMPACT_LENGTH).replace(/ [^ ]{0,40}$/, "")}\u2026`;
}
function describe(hits, full, colors) {
  const lines = hits.flatMap(({ epicId, title, path, line, text }, index) => [
    ...hits[index - 1]?.epicId === epicId ? [] : ["", `${colors.bold(epicId)}  ${printable(title)}`],
    `  ${printable(full ? text : shorten(text))}`,
    `  ${colors.cyan(printable(`${path}:${line}`))}`
  ]);
  return lines.slice(1).join("\n");
}
async function runSearch({ root, args, flags, json, print, warn, colors }) {
  const { format = "compact" } = flags;
  if (format !== "compact" && format !== "full")
    throw usageError(`--format ${format} is not known`, "Use compact or full.");
  const given = flags.outDir && toRootRelative(root, flags.outDir);
  const files = diskFiles(root, given ? [given] : []);
  const config = await loadConfig(files);
  const { hits, warnings } = await searchMemory(files, given || config["out-dir"], {
    ...flags,
    query: args.join(" "),
    limit: flags.limit === void 0 ? void 0 : Number(flags.limit),
    allLines: format === "full"
  });
  for (const warning of warnings) warn(warning);
  if (hits.length === 0 && !json) process.stderr.write("No summary matches.\n");
  print(hits, () => describe(hits, format === "full", colors));
  return 0;
}
export {
  runSearch
};
