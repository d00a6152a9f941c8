import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  applyEdits
} from "./shared.base.atomic-write.mjs";
import {
  diskFiles,
  unlessAbsent
} from "./shared.base.at-most.mjs";
import {
  inputError
} from "./shared.base.errors.mjs";

// src/engine/records/shelf.ts
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
var SUFFIX = ".json";
function parse(text, file, shape) {
  try {
    const data = JSON.parse(text);
    if (typeof data?.version === "number" && (shape?.(data) ?? true)) return data;
  } catch {
  }
  throw inputError({
    code: "RECORD_DAMAGED",
    message: "a run's record cannot be read",
    fix: "Delete that file, and have the story reviewed again before you accept it.",
    file
  });
}
function diskShelf(folder) {
  const fileOf = (section, name) => join(folder, section, name + SUFFIX);
  return {
    read(section, name, shape) {
      const file = fileOf(section, name);
      if (!existsSync(file)) return void 0;
      const text = unlessAbsent(file, () => readFileSync(file, "utf8"));
      return text === void 0 ? void 0 : parse(text, file, shape);
    },
    write(section, name, data) {
      applyEdits(diskFiles(folder), [{ path: fileOf(section, name), bytes: Buffer.from(JSON.stringify(data)) }]);
    },
    remove: (section, name) => rmSync(fileOf(section, name), { force: true }),
    names(section) {
      const path = join(folder, section);
      const files = unlessAbsent(path, () => readdirSync(path)) ?? [];
      return files.filter((file) => file.endsWith(SUFFIX)).map((file) => file.slice(0, -SUFFIX.length));
    }
  };
}

export {
  diskShelf
};
