import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  boardMermaid
} from "./chunk-JHDBNCDD.mjs";
import "./chunk-LT6D33ZM.mjs";
import "./chunk-2L6XAPVA.mjs";
import "./chunk-GLHDB55J.mjs";
import "./chunk-DCXOPRQK.mjs";
import "./chunk-C5DNLAW5.mjs";
import "./chunk-KJL7DGM2.mjs";
import "./chunk-B4JTBB5L.mjs";
import "./chunk-ZRHB6BDG.mjs";
import "./chunk-6EPU66XF.mjs";
import "./chunk-3JZSNOSP.mjs";
import "./chunk-HRIVA7WD.mjs";
export {
  boardMermaid
};
