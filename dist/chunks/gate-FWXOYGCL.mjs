import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openTrackers
} from "./chunk-O7ZR6IFN.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  gateStory
} from "./chunk-HW2L75N6.mjs";
import "./chunk-FFYDQHSQ.mjs";
import "./chunk-C2PUIK6K.mjs";
import "./chunk-UYHJ4OZF.mjs";
import "./chunk-ANEVQ5DN.mjs";
import "./chunk-KPTPT3GG.mjs";
import "./chunk-226LYBNQ.mjs";
import {
  decisionText
} from "./chunk-U5T2CSA6.mjs";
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
