import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readFrontMatter
} from "./chunk-Y5OSPAGA.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-3JZSNOSP.mjs";
import "./chunk-HRIVA7WD.mjs";
export {
  readFrontMatter
};
