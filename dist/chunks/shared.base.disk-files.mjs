import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MAX_FILE_BYTES,
  fileTooLarge
} from "./shared.base.limits.mjs";
import {
  isWithin,
  outsideRoot
} from "./shared.base.paths.mjs";
import {
  byteOrder
} from "./shared.base.remembered.mjs";
import {
  asEpicycleError,
  errnoOf
} from "./shared.base.errors.mjs";

// src/base/disk-files.ts
import { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
var ABSENT = /* @__PURE__ */ new Set(["ENOENT", "ENOTDIR", "ENAMETOOLONG"]);
function unlessAbsent(path, read) {
  try {
    return read();
  } catch (error) {
    if (ABSENT.has(errnoOf(error) ?? "")) return void 0;
    throw asEpicycleError(error, path);
  }
}
function followLinks(absolute, path) {
  const real = unlessAbsent(path, () => realpathSync.native(absolute));
  if (real || dirname(absolute) === absolute) return real ?? absolute;
  const place = join(followLinks(dirname(absolute), path), basename(absolute));
  const target = unlessAbsent(path, () => lstatSync(place).isSymbolicLink() ? readlinkSync(place) : void 0);
  return target === void 0 ? place : followLinks(resolve(dirname(place), target), path);
}
function kindOf(stats) {
  if (stats?.isDirectory()) return "directory";
  return stats?.isFile() ? "file" : void 0;
}
function diskFiles(root, allowed = []) {
  const bounds = [".", ...allowed].map((path) => followLinks(resolve(root, path), path));
  const locate = (path) => {
    const place = followLinks(resolve(root, path), path);
    if (!bounds.some((bound) => place.startsWith(bound + sep) || isWithin(bound, place))) throw outsideRoot(path);
    return place;
  };
  const stat = (path, place) => unlessAbsent(path, () => statSync(place));
  return {
    root: resolve(root),
    locate,
    kind: async (path) => kindOf(stat(path, locate(path))),
    async read(path) {
      const place = locate(path);
      const stats = stat(path, place);
      if (!stats?.isFile()) return void 0;
      if (stats.size > MAX_FILE_BYTES) throw fileTooLarge(path, stats.size);
      return unlessAbsent(path, () => readFileSync(place));
    },
    async list(path) {
      const place = locate(path);
      const entries = [];
      for (const entry of unlessAbsent(path, () => readdirSync(place, { withFileTypes: true })) ?? []) {
        const kind = kindOf(entry.isSymbolicLink() ? linkTarget(join(place, entry.name)) : entry);
        if (kind) entries.push({ name: entry.name, kind });
      }
      return entries.sort((a, b) => byteOrder(a.name, b.name));
    }
  };
}
function linkTarget(link) {
  try {
    return statSync(link);
  } catch {
    return void 0;
  }
}

export {
  unlessAbsent,
  diskFiles
};
