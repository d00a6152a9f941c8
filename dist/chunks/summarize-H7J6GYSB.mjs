import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openMemory
} from "./chunk-LCAY2EXS.mjs";
import {
  summarize
} from "./chunk-FQH3FXFW.mjs";
import "./chunk-C4HO3P3V.mjs";
import "./chunk-KFKCPQWP.mjs";
import "./chunk-VH77VMSP.mjs";
import "./chunk-U5ENZ7WB.mjs";
import "./chunk-DIEIUNRA.mjs";
import "./chunk-BPWD5IZX.mjs";
import "./chunk-YGGBLI6I.mjs";
import "./chunk-VCVB6UCJ.mjs";
import "./chunk-EMXKHTYO.mjs";
import "./chunk-2T6XDBTB.mjs";
import "./chunk-S2HNDRGR.mjs";
import "./chunk-W63VXXFG.mjs";
import "./chunk-OODNCJNU.mjs";
import "./chunk-BYDY2EWF.mjs";
import "./chunk-ICXLLAFM.mjs";
import "./chunk-DCXOPRQK.mjs";
import "./chunk-C5DNLAW5.mjs";
import "./chunk-KJL7DGM2.mjs";
import "./chunk-B4JTBB5L.mjs";
import "./chunk-ZRHB6BDG.mjs";
import "./chunk-6EPU66XF.mjs";
import "./chunk-QJ3DJJX5.mjs";
import {
  parseEpicId
} from "./chunk-2J5CAYBS.mjs";
import "./chunk-4PUAYXMO.mjs";
import "./chunk-Y5OSPAGA.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-JZO7JTQH.mjs";
import {
  usageError
} from "./chunk-3JZSNOSP.mjs";
import "./chunk-HRIVA7WD.mjs";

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
