import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readInput,
  readPrevious
} from "./chunk-XYV6I3NZ.mjs";
import "./chunk-T3BSGUUL.mjs";
import "./chunk-HLD73FO2.mjs";
import "./chunk-KFQZCYI7.mjs";
import {
  assertValid
} from "./chunk-S7ELPOLH.mjs";
import "./chunk-EZIVZ3EM.mjs";
import "./chunk-GAYLT45F.mjs";
import {
  parseMarkdown
} from "./chunk-GTFMPU6O.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-NA7GCKQ3.mjs";
import "./chunk-MQR4DVYG.mjs";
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
