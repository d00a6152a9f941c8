import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  mergeSkeletons
} from "./shared.layouts.merge-skeletons.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  decode,
  encode
} from "./shared.base.at-most.mjs";
import {
  isFileFault
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/layouts/merge-sections.ts
function sectionsOf(text) {
  const sections = /* @__PURE__ */ new Map();
  for (const section of text.split(/^(?=## )/m)) {
    let name = /^## .*/.exec(section)?.[0].trim() ?? "";
    while (sections.has(name)) name += "\n";
    sections.set(name, section);
  }
  return sections;
}
function withoutClash(regions) {
  return regions?.every((region) => Array.isArray(region)) ? regions.flat() : void 0;
}
function mergedNames(base, ours, theirs) {
  const regions = mergeSkeletons([...base.keys()], [...ours.keys()], [...theirs.keys()])?.map(
    (region) => Array.isArray(region) || region.base.length > 0 ? region : [...region.theirs, ...region.ours]
  );
  const names = withoutClash(regions);
  return names && [...new Set(names)];
}
function mergedText(name, base, ours, theirs, eol) {
  const lines = (side) => side.get(name)?.trimEnd().split(/\r?\n/) ?? [];
  return withoutClash(mergeSkeletons(lines(base), lines(ours), lines(theirs)))?.join(eol);
}
function mergeSides(base, ours, theirs, eol) {
  const names = mergedNames(base, ours, theirs);
  const all = /* @__PURE__ */ new Set([...ours.keys(), ...theirs.keys()]);
  const texts = new Map([...all].map((name) => [name, mergedText(name, base, ours, theirs, eol)]));
  if (!names || [...texts.values()].includes(void 0)) return void 0;
  const gapAfter = (name) => {
    const followed = [ours, theirs].find((side) => side.has(name) && [...side.keys()].at(-1) !== name)?.get(name);
    return followed?.slice(followed.trimEnd().length) ?? eol + eol;
  };
  return names.map((name, place) => texts.get(name) + (place === names.length - 1 ? eol : gapAfter(name))).join("");
}
function mergeSections(path, versions) {
  try {
    const { text, encoding } = decode(versions.ours, path);
    const base = sectionsOf(decode(versions.base, path).text);
    const [ours, theirs] = [sectionsOf(text), sectionsOf(decode(versions.theirs, path).text)];
    const addsSection = [...ours.keys(), ...theirs.keys()].some((name) => !base.has(name));
    const merged = addsSection ? mergeSides(base, ours, theirs, text.includes("\r\n") ? "\r\n" : "\n") : void 0;
    return merged === void 0 ? void 0 : { bytes: encode({ text: merged, encoding }), conflicts: [] };
  } catch (error) {
    if (isFileFault(error)) return void 0;
    throw error;
  }
}
export {
  mergeSections
};
