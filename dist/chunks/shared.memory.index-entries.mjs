import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readText
} from "./shared.base.config.mjs";
import {
  indexPath,
  toEntry
} from "./shared.memory.conventions.mjs";

// src/memory/index-entries.ts
var HEADER = /^(?:schemaVersion: "[\d.]+"\n)?entries:$/;
var ENTRY_LINE = /^ {2}([- ]) ([a-z][a-z-]{0,60}): (?:"([\w .-]*)"|(\w[\w.-]*))$/;
function plainEntries(text, file) {
  const header = [];
  const entries = [];
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (/^ *(?:#.*)?$/.test(line)) continue;
    const [, dash, key, quoted, bare = ""] = ENTRY_LINE.exec(line) ?? [];
    if (dash === "-") entries.push({ line: index + 1, values: /* @__PURE__ */ new Map() });
    const values = entries.at(-1)?.values;
    if (!values) header.push(line);
    else if (!key || values.has(key)) return void 0;
    else values.set(key, quoted ?? (/^(?:null|Null|NULL)$/.test(bare) ? null : bare));
  }
  if (!HEADER.test(header.join("\n"))) return void 0;
  return entries.map(({ line, values }) => toEntry((key) => values.get(key) ?? null, file, line));
}
async function readEntries(files, outDir) {
  const path = indexPath(outDir);
  const text = await readText(files, path);
  if (text === void 0) return void 0;
  return plainEntries(text, path) ?? (await import("./memory.index-file.mjs")).parseIndex(Buffer.from(text), path).entries;
}

export {
  readEntries
};
