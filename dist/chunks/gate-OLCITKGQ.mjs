import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openTrackers
} from "./chunk-RMFHPT4X.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  gateStory
} from "./chunk-MO64K5UY.mjs";
import "./chunk-BPWD5IZX.mjs";
import "./chunk-YGGBLI6I.mjs";
import "./chunk-VCVB6UCJ.mjs";
import "./chunk-EMXKHTYO.mjs";
import "./chunk-W63VXXFG.mjs";
import "./chunk-ICXLLAFM.mjs";
import {
  decisionText
} from "./chunk-LT6D33ZM.mjs";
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
