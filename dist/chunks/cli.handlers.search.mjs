import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  searchMemory
} from "./shared.memory.search.filters.mjs";
import "./shared.memory.extract.facts.slug.mjs";
import {
  shownAlone
} from "./shared.memory.search.statements.mjs";
import "./shared.memory.errors.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.secrets.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  diskFiles,
  loadConfig,
  outsideCode,
  toRootRelative
} from "./shared.base.at-most.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/markdown/plain-text.ts
var ITALIC = /(?<![\w/*\\])\*[^\s/.*][^*]*(?<!\s)\*(?![\w*])/g;
var BOLD = /(?<![\w/*\\])\*\*[^\s/*][^*]*(?<!\s)\*\*/g;
var BOLD_ITALIC = /\*{3}[^*]+\*{3}/g;
var LINK = /!?\[[^[\]]{1,500}\]\([^()\s]{1,500}\)/g;
var ESCAPE = /&lt;|\\[#>|=*_[\]<.)+-]/g;
function wordsOfLink(link) {
  const split = link.lastIndexOf("](");
  const words = link.slice(link.indexOf("[") + 1, split);
  const address = link.slice(split + "](".length, -1);
  return /^https?:/.test(address) && address !== words ? `${words} (${address})` : words;
}
function plainText(line) {
  let text = outsideCode(line, BOLD_ITALIC, (marked) => marked.slice(3, -3));
  text = outsideCode(text, ITALIC, (marked) => marked.slice(1, -1));
  text = outsideCode(text, BOLD, (marked) => marked.slice(2, -2));
  text = outsideCode(text, LINK, wordsOfLink);
  return outsideCode(text, ESCAPE, (escaped) => escaped === "&lt;" ? "<" : escaped.slice(1));
}

// src/cli/handlers/search.ts
var COMPACT_LENGTH = 320;
function describe(hits, full, colors) {
  const lines = hits.flatMap(({ epicId, title, path, line, ...hit }, index) => [
    ...hits[index - 1]?.epicId === epicId ? [] : ["", `${colors.bold(epicId)}  ${printable(plainText(title))}`],
    `  ${printable(shownAlone(hit, full ? void 0 : COMPACT_LENGTH, plainText))}`,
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
