import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  fold
} from "./shared.base.remembered.mjs";

// src/plan/story-names.ts
import { posix } from "node:path";
function slugOf(spec) {
  return posix.basename(spec).replace(/\.md$/i, "");
}
var REFUSED_IN_BRANCH = /[\0- ~^:?*[\\/%\x7F]|^\.|\.(?=\.|lock$|$)|@(?=\{)/g;
function encodeForBranch(name) {
  return name.replace(REFUSED_IN_BRANCH, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, "0")}`);
}
function storyBranch({ epic, slug }) {
  return `${encodeForBranch(epic)}/${encodeForBranch(slug)}`;
}
function epicOfBranch(branch) {
  const [encoded = "", slug] = branch.split("/");
  if (slug === void 0) return void 0;
  const name = encoded.replace(/%([0-9a-f]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const isFolderName = !/[/\\\0]|^\.\.?$/.test(name);
  return isFolderName ? name : void 0;
}
function looseStep(step) {
  return fold(step).replace(/(?<!\d)0+(?=\d)/g, "");
}

export {
  slugOf,
  storyBranch,
  epicOfBranch,
  looseStep
};
