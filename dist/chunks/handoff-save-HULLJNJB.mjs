import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readInput,
  saveSummary,
  targetIn
} from "./chunk-DHLS2T2C.mjs";
import "./chunk-KFQZCYI7.mjs";
import "./chunk-T3BSGUUL.mjs";
import "./chunk-6MOZSI47.mjs";
import "./chunk-HLD73FO2.mjs";
import "./chunk-2T6XDBTB.mjs";
import "./chunk-S2HNDRGR.mjs";
import "./chunk-PAL2LSO6.mjs";
import "./chunk-W63VXXFG.mjs";
import "./chunk-OODNCJNU.mjs";
import "./chunk-KJL7DGM2.mjs";
import "./chunk-B4JTBB5L.mjs";
import "./chunk-ZRHB6BDG.mjs";
import "./chunk-6EPU66XF.mjs";
import "./chunk-4PUAYXMO.mjs";
import "./chunk-3JZSNOSP.mjs";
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
