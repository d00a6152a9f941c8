import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  textTable
} from "./chunk-T3IS3VL2.mjs";
import "./chunk-UJ4PDKLA.mjs";
import {
  openMemory
} from "./chunk-RDUUQXU2.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  retroSeed
} from "./chunk-VBA2MV2R.mjs";
import "./chunk-YIIUS3JG.mjs";
import "./chunk-OG5LB4HM.mjs";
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
import {
  count
} from "./chunk-MQR4DVYG.mjs";
import "./chunk-4KPUWQR5.mjs";
import "./chunk-6OPL4ZIO.mjs";
import "./chunk-ASBSK6YZ.mjs";
import "./chunk-EX5CQYNK.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-JZO7JTQH.mjs";
import {
  EpicycleError,
  formatError
} from "./chunk-JR3DY6H2.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/cli/handlers/retro-seed.ts
var STATUS_COLORS = {
  created: "green",
  updated: "green",
  unchanged: "dim",
  kept: "yellow",
  skipped: "dim",
  failed: "red"
};
function table({ epics }, dryRun, colors) {
  const row = ({ epicId, status, summaryPath, note, error }) => [
    epicId,
    colors[STATUS_COLORS[status]](status),
    summaryPath ?? "",
    error?.code ?? note ?? ""
  ];
  const totals = Object.keys(STATUS_COLORS).flatMap((status) => {
    const amount = epics.filter((epic) => epic.status === status).length;
    return amount > 0 ? `${amount} ${status}` : [];
  });
  if (epics.length === 0) return "0 epics.";
  const hint = epics.some(({ status }) => status === "skipped") ? " --all includes epics that are not complete." : "";
  const footer = `${count(epics.length, "epic")}: ${totals.join(", ")}.${dryRun ? " Dry run: nothing was written." : ""}${hint}`;
  return `${textTable([["Epic", "Result", "Summary", "Note"].map((title) => colors.bold(title)), ...epics.map(row)])}

${footer}`;
}
function showProgress(done, total, epicId) {
  const line = `Reading ${epicId} (${done + 1}/${total})`;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1B[K${line}`);
  else if (done % 100 === 0) process.stderr.write(`${line}
`);
}
async function runRetroSeed({
  root,
  flags,
  print,
  warn,
  colors
}) {
  const { disk, settings } = await openMemory(root, flags);
  const result = await retroSeed(disk, settings, { ...flags, onProgress: showProgress }).finally(() => {
    if (process.stderr.isTTY) process.stderr.write("\r\x1B[K");
  });
  for (const warning of result.warnings) warn(warning);
  for (const { epicId, error } of result.epics) {
    if (!error) continue;
    const failure = new EpicycleError({ ...error, file: error.file ?? void 0, line: error.line ?? void 0 });
    process.stderr.write(`${epicId}: ${printable(formatError(failure))}
`);
  }
  const dryRun = flags.dryRun === true;
  print({ ...result, dryRun }, () => table(result, dryRun, colors));
  return result.failed > 0 ? 1 : 0;
}
export {
  runRetroSeed
};
