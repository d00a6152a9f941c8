import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readInput,
  saveSummary,
  targetIn
} from "./chunk-XYV6I3NZ.mjs";
import "./chunk-T3BSGUUL.mjs";
import "./chunk-HLD73FO2.mjs";
import "./chunk-KFQZCYI7.mjs";
import "./chunk-S7ELPOLH.mjs";
import "./chunk-EZIVZ3EM.mjs";
import "./chunk-GAYLT45F.mjs";
import "./chunk-GTFMPU6O.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-NA7GCKQ3.mjs";
import "./chunk-MQR4DVYG.mjs";
import "./chunk-ASBSK6YZ.mjs";
import "./chunk-JR3DY6H2.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/cli/handlers/handoff-save.ts
var handoffSave = async ({ root, args: [title = ""], flags, print }) => {
  const target = targetIn(root, title, flags.dir);
  const path = saveSummary((await readInput(root)).bytes, target, /* @__PURE__ */ new Date());
  print({ path }, () => path);
  return 0;
};
export {
  handoffSave
};
