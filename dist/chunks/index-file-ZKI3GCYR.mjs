import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseIndex,
  readIndex
} from "./chunk-QJ3DJJX5.mjs";
import "./chunk-2J5CAYBS.mjs";
import "./chunk-4PUAYXMO.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-3JZSNOSP.mjs";
import "./chunk-HRIVA7WD.mjs";
export {
  parseIndex,
  readIndex
};
