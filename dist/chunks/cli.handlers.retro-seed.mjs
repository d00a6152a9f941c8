import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  textTable
} from "./shared.cli.text-table.mjs";
import {
  openMemory
} from "./shared.cli.handlers.memory-folders.mjs";
import "./shared.string-width.index.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  retroSeed
} from "./shared.memory.retro-seed.mjs";
import "./shared.memory.store.mjs";
import "./shared.memory.index.index-update.mjs";
import "./shared.memory.extract.facts.slug.mjs";
import "./shared.memory.index.index-file.mjs";
import "./shared.base.lock.mjs";
import "./shared.base.map-strings.mjs";
import "./shared.memory.errors.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.base.same-bytes.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.secrets.mjs";
import "./shared.base.yaml.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  count
} from "./shared.base.at-most.mjs";
import {
  errorFromJson,
  formatError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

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
    process.stderr.write(`${epicId}: ${printable(formatError(errorFromJson(error)))}
`);
  }
  const dryRun = flags.dryRun === true;
  print({ ...result, dryRun }, () => table(result, dryRun, colors));
  return result.failed > 0 ? 1 : 0;
}
export {
  runRetroSeed
};
