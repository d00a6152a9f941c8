import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readInput,
  readPrevious
} from "./chunk-G4HFN7J6.mjs";
import "./chunk-KFQZCYI7.mjs";
import "./chunk-T3BSGUUL.mjs";
import {
  assertValid
} from "./chunk-73EH3PA3.mjs";
import "./chunk-E7THQIYG.mjs";
import "./chunk-HLD73FO2.mjs";
import "./chunk-GWMTUT75.mjs";
import "./chunk-PAL2LSO6.mjs";
import {
  parseMarkdown
} from "./chunk-KPTPT3GG.mjs";
import "./chunk-OODNCJNU.mjs";
import "./chunk-FUMAVX6S.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-HRWIS63I.mjs";
import "./chunk-BFD62MB7.mjs";
import "./chunk-ASBSK6YZ.mjs";
import "./chunk-JR3DY6H2.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/cli/handlers/handoff-validate.ts
var handoffValidate = async ({ root, args, flags, print }) => {
  const previous = await readPrevious(root, flags.previous);
  const { name, bytes } = await readInput(root, args[0]);
  assertValid(parseMarkdown(bytes, name), previous);
  print({ valid: true }, () => `The summary is valid${previous ? ", and drops nothing in silence" : ""}.`);
  return 0;
};
export {
  handoffValidate
};
