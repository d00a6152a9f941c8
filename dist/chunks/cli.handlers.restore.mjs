import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  restoreRun
} from "./shared.engine.records.restore-run.mjs";
import "./shared.engine.records.find-runs.mjs";
import "./shared.engine.checkpoints.restore.mjs";
import "./shared.engine.records.live-runs.mjs";
import "./shared.base.lock.mjs";
import "./shared.base.duration.mjs";
import {
  openRecords
} from "./shared.engine.records.local-runs.mjs";
import "./shared.engine.records.logged-runs.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.engine.records.shelf.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.shape.mjs";
import "./shared.engine.records.state-folder.mjs";
import "./shared.base.is-mapping.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.secrets.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  count,
  firstFew,
  shellQuote
} from "./shared.base.at-most.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/restore.ts
var MAX_LISTED = 50;
function readPassNumber(flag) {
  if (flag === void 0) return void 0;
  if (/^\d{1,6}$/.test(flag)) return Number(flag);
  throw usageError(`--before ${flag} is not the number of a pass`, "Count from 1, as `epicycle runs show <id>` does.");
}
function restoreText({ written, removed }, undo) {
  const total = written.length + removed.length;
  if (total === 0) return "Nothing was changed: the files are already as that checkpoint has them.";
  return [
    ...firstFew(written, MAX_LISTED, (path) => `Restored ${path}`),
    ...firstFew(removed, MAX_LISTED, (path) => `Removed ${path}`),
    "",
    `${count(total, "file")} changed. To undo this, run: ${undo}`
  ].join("\n");
}
var restore = async ({
  root,
  args,
  flags,
  print
}) => {
  const [id = "", ...paths] = args;
  const before = readPassNumber(flags.before);
  const result = await restoreRun(await openRecords(root, process.env), id, { before, paths, lost: flags.lost });
  const where = flags.root === void 0 ? [] : ["--root", root];
  const undone = flags.lost ? [...result.written, ...result.removed] : paths;
  const undo = ["epicycle", "restore", result.undoId, ...where, ...undone.map((path) => path.replace(/^-/, "./-"))].map(shellQuote).join(" ");
  print(result, () => printable(restoreText(result, undo)));
  return 0;
};
export {
  restore
};
