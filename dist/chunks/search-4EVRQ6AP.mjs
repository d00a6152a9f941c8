import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  searchMemory
} from "./chunk-4C7USHWH.mjs";
import "./chunk-H5MM3GRQ.mjs";
import "./chunk-5TXD6UMT.mjs";
import "./chunk-X275FHKU.mjs";
import "./chunk-C2PUIK6K.mjs";
import {
  diskFiles
} from "./chunk-UYHJ4OZF.mjs";
import {
  loadConfig
} from "./chunk-ANEVQ5DN.mjs";
import "./chunk-KPTPT3GG.mjs";
import {
  toRootRelative
} from "./chunk-226LYBNQ.mjs";
import "./chunk-M7LE6TR4.mjs";
import "./chunk-GGTATX3S.mjs";
import "./chunk-FUMAVX6S.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-HRWIS63I.mjs";
import "./chunk-BFD62MB7.mjs";
import "./chunk-6OPL4ZIO.mjs";
import "./chunk-ASBSK6YZ.mjs";
import {
  usageError
} from "./chunk-JR3DY6H2.mjs";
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
