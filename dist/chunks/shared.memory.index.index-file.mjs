import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  badIndex,
  indexPath,
  toEntry
} from "./shared.memory.conventions.mjs";
import {
  namingYamlFault,
  parseYaml,
  require_dist
} from "./shared.base.yaml.mjs";
import {
  decode
} from "./shared.base.at-most.mjs";
import {
  __toESM
} from "./shared.esbuild.mjs";

// src/memory/index/index-file.ts
var import_yaml = __toESM(require_dist(), 1);
var MAX_MARKS = 1e5;
var YAML_MARK = /[\n[\]{},:>|?&*!]|[-"'] |["']{2}/;
var MAX_INDEX_KIB = 1024;
function isWithinLimits(bytes, text) {
  return bytes.length <= MAX_INDEX_KIB * 1024 && text.split(YAML_MARK, MAX_MARKS + 1).length <= MAX_MARKS;
}
function parseIndex(bytes, path) {
  const decoded = decode(bytes, path);
  if (!isWithinLimits(bytes, decoded.text)) {
    throw badIndex("the index is over the limit of 1 MiB, or about 4,000 entries", path, 1);
  }
  const readable = decoded.text.replace(/\r(?!\n)/g, "\n").replaceAll("\xA0", " ");
  const { document, lineAt } = namingYamlFault(
    () => parseYaml(readable, { maxKiB: MAX_INDEX_KIB, schema: "failsafe", customTags: ["null"] }),
    ({ message, line }) => badIndex(`the index is not valid YAML (${message})`, path, line)
  );
  const top = document.contents;
  const list = (0, import_yaml.isMap)(top) ? top.get("entries", true) : void 0;
  const isShaped = top === null || (0, import_yaml.isMap)(top) && ((0, import_yaml.isSeq)(list) || top.get("entries") === void 0 || top.get("entries") === null);
  const strayKey = (0, import_yaml.isMap)(top) && !top.has("entries") && top.items.some(({ key }) => String(key) !== "schemaVersion");
  if (!isShaped || strayKey) throw badIndex("the index has no list under `entries:`", path, 1);
  const entries = ((0, import_yaml.isSeq)(list) ? list.items : []).map((node) => {
    const text = (key) => {
      const value = (0, import_yaml.isMap)(node) ? node.get(key) : void 0;
      return typeof value === "string" ? value : null;
    };
    return { ...toEntry(text, path, lineAt(node?.range[0])), node };
  });
  return { ...decoded, path, document, list: (0, import_yaml.isSeq)(list) ? list : void 0, entries };
}
async function readIndex(files, outDir) {
  const bytes = await files.read(indexPath(outDir));
  return bytes && parseIndex(bytes, indexPath(outDir));
}

export {
  isWithinLimits,
  parseIndex,
  readIndex
};
