import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openTrackers
} from "./chunk-YK46J2GD.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import "./chunk-YIIUS3JG.mjs";
import {
  decisionText
} from "./chunk-RVQSJBGV.mjs";
import {
  gateStory
} from "./chunk-L7FWZ3WY.mjs";
import "./chunk-PFKS4EYF.mjs";
import "./chunk-NDKIJBOO.mjs";
import "./chunk-GTFMPU6O.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-MQR4DVYG.mjs";
import "./chunk-ASBSK6YZ.mjs";
import "./chunk-JR3DY6H2.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/cli/handlers/gate.ts
function gateText(result, colors) {
  const paint = result.decision === "rejected" ? colors.red : colors.green;
  const details = [
    `Story:  ${result.epic} ${result.step} (${result.spec})`,
    `Status: ${result.status}`,
    ...result.plan === null ? [] : [`Plan:   ${result.plan}`],
    ...result.drift.map((item) => `Drift:  ${item}`),
    `Next:   ${result.nextAction}`
  ];
  return `${colors.bold(paint(decisionText(result)))}
${printable(details.join("\n"))}`;
}
var gate = async (invocation) => {
  const [epic = "", story = ""] = invocation.args;
  const { files, trackersDir } = await openTrackers(invocation);
  const { result } = await gateStory(files, { trackersDir, epic, story });
  invocation.print(result, () => gateText(result, invocation.colors));
  return result.decision === "rejected" ? 1 : 0;
};
export {
  gate
};
