import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readInput,
  readPrevious
} from "./chunk-DHLS2T2C.mjs";
import "./chunk-KFQZCYI7.mjs";
import "./chunk-T3BSGUUL.mjs";
import {
  assertValid
} from "./chunk-6MOZSI47.mjs";
import "./chunk-HLD73FO2.mjs";
import "./chunk-2T6XDBTB.mjs";
import "./chunk-S2HNDRGR.mjs";
import "./chunk-PAL2LSO6.mjs";
import {
  parseMarkdown
} from "./chunk-W63VXXFG.mjs";
import "./chunk-OODNCJNU.mjs";
import "./chunk-KJL7DGM2.mjs";
import "./chunk-B4JTBB5L.mjs";
import "./chunk-ZRHB6BDG.mjs";
import "./chunk-6EPU66XF.mjs";
import "./chunk-4PUAYXMO.mjs";
import "./chunk-3JZSNOSP.mjs";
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
