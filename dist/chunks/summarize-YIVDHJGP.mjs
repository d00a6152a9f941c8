import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openMemory
} from "./chunk-UQHGMECQ.mjs";
import {
  summarize
} from "./chunk-SEC27KLT.mjs";
import "./chunk-DBWGAMT7.mjs";
import "./chunk-53KJTIPG.mjs";
import "./chunk-Y6ERASBB.mjs";
import "./chunk-X275FHKU.mjs";
import "./chunk-FFYDQHSQ.mjs";
import "./chunk-C2PUIK6K.mjs";
import "./chunk-UYHJ4OZF.mjs";
import "./chunk-ANEVQ5DN.mjs";
import "./chunk-E7THQIYG.mjs";
import "./chunk-GWMTUT75.mjs";
import "./chunk-KPTPT3GG.mjs";
import "./chunk-OODNCJNU.mjs";
import "./chunk-FDE6XQML.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-M7LE6TR4.mjs";
import "./chunk-GGTATX3S.mjs";
import "./chunk-FUMAVX6S.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-HRWIS63I.mjs";
import "./chunk-BFD62MB7.mjs";
import "./chunk-TKJMV2A3.mjs";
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
