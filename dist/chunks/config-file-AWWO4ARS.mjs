import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseConfigFile
} from "./chunk-QJXWVEWQ.mjs";
import "./chunk-BYDY2EWF.mjs";
import "./chunk-ICXLLAFM.mjs";
import "./chunk-6EPU66XF.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-JZO7JTQH.mjs";
import "./chunk-3JZSNOSP.mjs";
import "./chunk-HRIVA7WD.mjs";
export {
  parseConfigFile
};
