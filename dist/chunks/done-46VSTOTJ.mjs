import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openTrackers
} from "./chunk-RMFHPT4X.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  markDone
} from "./chunk-ZAB45R2P.mjs";
import "./chunk-2NQKOXFZ.mjs";
import "./chunk-VH77VMSP.mjs";
import "./chunk-MO64K5UY.mjs";
import "./chunk-BPWD5IZX.mjs";
import "./chunk-YGGBLI6I.mjs";
import "./chunk-VCVB6UCJ.mjs";
import "./chunk-EMXKHTYO.mjs";
import "./chunk-2T6XDBTB.mjs";
import "./chunk-W63VXXFG.mjs";
import "./chunk-ICXLLAFM.mjs";
import "./chunk-2L6XAPVA.mjs";
import "./chunk-GLHDB55J.mjs";
import "./chunk-DCXOPRQK.mjs";
import "./chunk-C5DNLAW5.mjs";
import "./chunk-KJL7DGM2.mjs";
import "./chunk-B4JTBB5L.mjs";
import "./chunk-ZRHB6BDG.mjs";
import "./chunk-6EPU66XF.mjs";
import "./chunk-4PUAYXMO.mjs";
import "./chunk-3JZSNOSP.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/cli/handlers/done.ts
function doneText({ tracker, row, edits, ready }) {
  const lines = [`${tracker.epic} ${row.step} is \u2705 DONE.`, ...edits.map(({ path }) => `Changed ${path}`), ""];
  if (ready.length > 0) return [...lines, "Now ready:", ...ready.map(({ nextAction }) => `  ${nextAction}`)].join("\n");
  const isLast = tracker.rows.every((other) => other === row || other.status === "DONE");
  return [...lines, isLast ? `Every story of ${tracker.epic} is done.` : "No other story became ready."].join("\n");
}
var done = async (invocation) => {
  const [epic = "", story = ""] = invocation.args;
  const { files, trackersDir } = await openTrackers(invocation);
  const plan = await markDone(files, { trackersDir, epic, story, force: invocation.flags.force });
  const { tracker, row, edits, ready } = plan;
  const data = { epic: tracker.epic, step: row.step, spec: row.spec, changed: edits.map(({ path }) => path), ready };
  invocation.print(data, () => printable(doneText(plan)));
  return 0;
};
export {
  done
};
