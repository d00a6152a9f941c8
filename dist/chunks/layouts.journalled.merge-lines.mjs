import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  mergeSkeletons
} from "./shared.layouts.merge-skeletons.mjs";
import {
  INSIDE_BOX
} from "./shared.plan.contract-words.mjs";
import "./shared.plan.story-file.wording.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  decode,
  encode
} from "./shared.base.at-most.mjs";
import {
  isFileFault
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/layouts/journalled/merge-lines.ts
var BOX = new RegExp(String.raw`^([ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]*\[)(${INSIDE_BOX})(?=\])`);
var KEY = /^([ \t]*(?:# ?(?=last_updated))?["']?[\w.-]+["']?:[ \t]+)([^\r\n]+)/;
var TIMESTAMP = /^[\s#]*last_updated:/;
var GAP = "\0";
function readSide(text, form) {
  const side = { skeleton: [], states: /* @__PURE__ */ new Map() };
  const counts = /* @__PURE__ */ new Map();
  for (const line of text.split(/(?<=\n)/)) {
    const [whole, before, state] = form.exec(line) ?? [];
    if (whole === void 0 || state === void 0) {
      side.skeleton.push(line);
      continue;
    }
    const name = before + GAP + line.slice(whole.length);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const token = name + GAP + counts.get(name);
    side.skeleton.push(token);
    side.states.set(token, state);
  }
  return side;
}
function lineOf(token, state) {
  const [before, after] = token.split(GAP);
  return `${before}${state}${after}`;
}
function mergeSides(base, ours, theirs) {
  const regions = mergeSkeletons(base.skeleton, ours.skeleton, theirs.skeleton);
  if (!regions?.every((region) => Array.isArray(region)))
    return { text: "", conflicts: ["Both sides changed the same text"] };
  const states = /* @__PURE__ */ new Map();
  const conflicts = [];
  for (const token of /* @__PURE__ */ new Set([...ours.states.keys(), ...theirs.states.keys()])) {
    const [was, mine, other] = [base, ours, theirs].map((side) => side.states.get(token));
    if (mine === was || mine === other) states.set(token, other);
    else if (other === was) states.set(token, mine);
    else if (TIMESTAMP.test(token)) states.set(token, [mine ?? "", other ?? ""].sort().at(-1));
    else conflicts.push(`Both sides changed "${lineOf(token, was ?? mine ?? "").trim()}"`);
  }
  const lines = regions.flat().map((line) => {
    if (!line.includes(GAP)) return line;
    return lineOf(line, states.get(line) ?? base.states.get(line) ?? "");
  });
  return { text: lines.join(""), conflicts };
}
function mergeLines(path, versions) {
  const form = /\.ya?ml$/i.test(path) ? KEY : BOX;
  const sideOf = (bytes) => readSide(decode(bytes, path).text, form);
  try {
    const { text, conflicts } = mergeSides(sideOf(versions.base), sideOf(versions.ours), sideOf(versions.theirs));
    if (conflicts.length > 0) return { bytes: void 0, conflicts: conflicts.map((message) => ({ message })) };
    return { bytes: encode({ text, encoding: decode(versions.ours, path).encoding }), conflicts: [] };
  } catch (error) {
    if (isFileFault(error)) return void 0;
    throw error;
  }
}
export {
  mergeLines
};
