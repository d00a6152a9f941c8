import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  badIndex,
  indexPath,
  toEntry
} from "./shared.memory.conventions.mjs";
import {
  require_dist
} from "./shared.yaml.dist.index.mjs";
import {
  decode
} from "./shared.base.config.mjs";
import {
  __toESM
} from "./shared.esbuild.mjs";

// src/memory/index-file.ts
var import_yaml = __toESM(require_dist(), 1);
var MAX_MARKS = 1e5;
var YAML_MARK = /[\n[\]{},:>|?&*!]|[-"'] /;
var MAX_INDEX_BYTES = 1024 * 1024;
function repeatedKeyOffset(document) {
  let offset;
  (0, import_yaml.visit)(document, {
    Map(_, { items }) {
      const seen = /* @__PURE__ */ new Set();
      const repeat = items.find(({ key }) => seen.size === seen.add(String(key)).size);
      if (repeat) offset ??= (0, import_yaml.isNode)(repeat.key) ? repeat.key.range?.[0] : 0;
    }
  });
  return offset;
}
function isWithinLimits(bytes, text) {
  return bytes.length <= MAX_INDEX_BYTES && text.split(YAML_MARK, MAX_MARKS + 1).length <= MAX_MARKS;
}
function parseIndex(bytes, path) {
  const decoded = decode(bytes, path);
  if (!isWithinLimits(bytes, decoded.text)) {
    throw badIndex("the index is over the limit of 1 MiB, or about 4,000 entries", path, 1);
  }
  const lineCounter = new import_yaml.LineCounter();
  const readable = decoded.text.replace(/\r(?!\n)/g, "\n").replaceAll("\xA0", " ");
  const document = (0, import_yaml.parseDocument)(readable, {
    schema: "failsafe",
    customTags: ["null"],
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false
  });
  const lineOf = (offset = 0) => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) throw badIndex(`the index is not valid YAML (${error.message})`, path, lineOf(error.pos[0]));
  const repeat = repeatedKeyOffset(document);
  if (repeat !== void 0) throw badIndex("the index is not valid YAML (a key is repeated)", path, lineOf(repeat));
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
    return { ...toEntry(text, path, lineOf(node?.range[0])), node };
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
