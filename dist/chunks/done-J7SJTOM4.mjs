import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openTrackers
} from "./chunk-O7ZR6IFN.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  markDone
} from "./chunk-UHISMWXJ.mjs";
import "./chunk-7WCOTQUL.mjs";
import "./chunk-Y6ERASBB.mjs";
import "./chunk-HW2L75N6.mjs";
import "./chunk-FFYDQHSQ.mjs";
import "./chunk-C2PUIK6K.mjs";
import "./chunk-UYHJ4OZF.mjs";
import "./chunk-ANEVQ5DN.mjs";
import "./chunk-E7THQIYG.mjs";
import "./chunk-KPTPT3GG.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-EN4T2VVS.mjs";
import "./chunk-GLHDB55J.mjs";
import "./chunk-M7LE6TR4.mjs";
import "./chunk-GGTATX3S.mjs";
import "./chunk-FUMAVX6S.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-HRWIS63I.mjs";
import "./chunk-BFD62MB7.mjs";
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
