import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  byteOrder
} from "./shared.base.remembered.mjs";
import {
  decode
} from "./shared.base.encoding.mjs";

// src/base/files.ts
async function readText(files, path) {
  const bytes = await files.read(path);
  return bytes && decode(bytes, path).text;
}
function withEdits(base, edits) {
  const edited = new Map(edits.map(({ path, bytes }) => [path, bytes]));
  const added = (folder) => {
    const prefix = folder === "." ? "" : `${folder}/`;
    return [...edited.keys()].filter((path) => path.startsWith(prefix)).map((path) => {
      const [name = "", ...below] = path.slice(prefix.length).split("/");
      return { name, kind: below.length > 0 ? "directory" : "file" };
    });
  };
  return {
    read: async (path) => edited.get(path) ?? base.read(path),
    async list(path) {
      const entries = new Map([...await base.list(path), ...added(path)].map((entry) => [entry.name, entry]));
      return [...entries.values()].sort((a, b) => byteOrder(a.name, b.name));
    },
    async kind(path) {
      if (edited.has(path)) return "file";
      return added(path).length > 0 ? "directory" : base.kind(path);
    }
  };
}

// src/base/config.ts
var CONFIG_PATH = ".github/epicycle.yml";
function withDefaults(file = {}) {
  return {
    "epics-dir": "ai/epics",
    "out-dir": "ai/memory",
    "trackers-dir": "agent_coordination/epics",
    "close-on-merge": false,
    "fail-on-reject": false,
    "require-approval": false,
    ...file,
    memory: { "adr-dirs": [], headings: {}, exempt: [], ...file.memory },
    converge: {
      "max-cycles": 5,
      "pass-timeout": "30m",
      timeout: "3h",
      "require-review": false,
      "dry-run": false,
      "board-limit": 60,
      instructions: {},
      workflow: "epicycle-converge.yml",
      "max-parallel": 3,
      "live-reviews": false,
      ...file.converge
    }
  };
}
async function loadConfig(files) {
  for (const path of [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, "yaml")]) {
    const text = await readText(files, path);
    if (text === void 0) continue;
    const { parseConfigFile } = await import("./base.config-file.mjs");
    return withDefaults(parseConfigFile(text, path));
  }
  return withDefaults();
}

export {
  readText,
  withEdits,
  CONFIG_PATH,
  withDefaults,
  loadConfig
};
