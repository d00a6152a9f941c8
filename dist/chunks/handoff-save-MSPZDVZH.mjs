import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readInput,
  saveSummary,
  targetIn
} from "./chunk-G4HFN7J6.mjs";
import "./chunk-KFQZCYI7.mjs";
import "./chunk-T3BSGUUL.mjs";
import "./chunk-73EH3PA3.mjs";
import "./chunk-E7THQIYG.mjs";
import "./chunk-HLD73FO2.mjs";
import "./chunk-GWMTUT75.mjs";
import "./chunk-PAL2LSO6.mjs";
import "./chunk-KPTPT3GG.mjs";
import "./chunk-OODNCJNU.mjs";
import "./chunk-FUMAVX6S.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-HRWIS63I.mjs";
import "./chunk-BFD62MB7.mjs";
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
