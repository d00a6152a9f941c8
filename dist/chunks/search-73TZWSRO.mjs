import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  searchMemory
} from "./chunk-FUATDXPS.mjs";
import "./chunk-QSFIG7DG.mjs";
import "./chunk-EM2OXKQO.mjs";
import "./chunk-DIEIUNRA.mjs";
import "./chunk-YGGBLI6I.mjs";
import {
  diskFiles
} from "./chunk-VCVB6UCJ.mjs";
import {
  loadConfig
} from "./chunk-EMXKHTYO.mjs";
import "./chunk-W63VXXFG.mjs";
import {
  toRootRelative
} from "./chunk-ICXLLAFM.mjs";
import "./chunk-DCXOPRQK.mjs";
import "./chunk-C5DNLAW5.mjs";
import "./chunk-KJL7DGM2.mjs";
import "./chunk-B4JTBB5L.mjs";
import "./chunk-ZRHB6BDG.mjs";
import "./chunk-6EPU66XF.mjs";
import "./chunk-2J5CAYBS.mjs";
import "./chunk-4PUAYXMO.mjs";
import {
  usageError
} from "./chunk-3JZSNOSP.mjs";
import "./chunk-HRIVA7WD.mjs";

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
