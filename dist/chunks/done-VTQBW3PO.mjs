import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openTrackers
} from "./chunk-YK46J2GD.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  markDone
} from "./chunk-WKEMRN7Z.mjs";
import "./chunk-YIIUS3JG.mjs";
import "./chunk-CNHM5TRC.mjs";
import "./chunk-L7FWZ3WY.mjs";
import "./chunk-Y6ERASBB.mjs";
import "./chunk-PFKS4EYF.mjs";
import "./chunk-NDKIJBOO.mjs";
import "./chunk-EZIVZ3EM.mjs";
import "./chunk-GTFMPU6O.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-MQR4DVYG.mjs";
import "./chunk-ASBSK6YZ.mjs";
import "./chunk-JR3DY6H2.mjs";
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
