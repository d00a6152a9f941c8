import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openMemory
} from "./chunk-RDUUQXU2.mjs";
import "./chunk-YIIUS3JG.mjs";
import {
  summarize
} from "./chunk-AZQOFYVF.mjs";
import "./chunk-GX5CXQKD.mjs";
import "./chunk-N5Q72WC3.mjs";
import "./chunk-V3KMRTUR.mjs";
import "./chunk-Y6ERASBB.mjs";
import "./chunk-PFKS4EYF.mjs";
import "./chunk-NDKIJBOO.mjs";
import "./chunk-EZIVZ3EM.mjs";
import "./chunk-GAYLT45F.mjs";
import "./chunk-GTFMPU6O.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-NA7GCKQ3.mjs";
import "./chunk-H2I4CDJ7.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-MQR4DVYG.mjs";
import "./chunk-4KPUWQR5.mjs";
import {
  parseEpicId
} from "./chunk-6OPL4ZIO.mjs";
import "./chunk-ASBSK6YZ.mjs";
import "./chunk-EX5CQYNK.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-JZO7JTQH.mjs";
import {
  usageError
} from "./chunk-JR3DY6H2.mjs";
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
