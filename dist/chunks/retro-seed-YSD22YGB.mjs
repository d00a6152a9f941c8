import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openMemory
} from "./chunk-UQHGMECQ.mjs";
import {
  textTable
} from "./chunk-T3IS3VL2.mjs";
import "./chunk-UJ4PDKLA.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  retroSeed
} from "./chunk-6SIYHR5S.mjs";
import "./chunk-DBWGAMT7.mjs";
import "./chunk-53KJTIPG.mjs";
import "./chunk-Y6ERASBB.mjs";
import "./chunk-5TXD6UMT.mjs";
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
import {
  count
} from "./chunk-BFD62MB7.mjs";
import "./chunk-TKJMV2A3.mjs";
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
