import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseConfigFile
} from "./chunk-62LPU3DU.mjs";
import "./chunk-FDE6XQML.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-BFD62MB7.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-JZO7JTQH.mjs";
import "./chunk-JR3DY6H2.mjs";
import "./chunk-HRIVA7WD.mjs";
export {
  parseConfigFile
};
