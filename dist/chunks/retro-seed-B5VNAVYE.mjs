import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openMemory
} from "./chunk-LCAY2EXS.mjs";
import {
  textTable
} from "./chunk-T3IS3VL2.mjs";
import "./chunk-UJ4PDKLA.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  retroSeed
} from "./chunk-H6RJPAML.mjs";
import "./chunk-C4HO3P3V.mjs";
import "./chunk-KFKCPQWP.mjs";
import "./chunk-VH77VMSP.mjs";
import "./chunk-U5ENZ7WB.mjs";
import "./chunk-EM2OXKQO.mjs";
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
import {
  count
} from "./chunk-6EPU66XF.mjs";
import "./chunk-QJ3DJJX5.mjs";
import "./chunk-2J5CAYBS.mjs";
import "./chunk-4PUAYXMO.mjs";
import "./chunk-Y5OSPAGA.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-JZO7JTQH.mjs";
import {
  EpicycleError,
  formatError
} from "./chunk-3JZSNOSP.mjs";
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
