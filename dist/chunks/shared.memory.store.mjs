import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  EMPTY_INDEX
} from "./shared.memory.index.index-update.mjs";
import {
  acquireLock
} from "./shared.base.lock.mjs";
import {
  memoryError
} from "./shared.memory.errors.mjs";
import {
  indexPath
} from "./shared.memory.conventions.mjs";
import {
  sameBytes
} from "./shared.base.same-bytes.mjs";
import {
  STAGED_FILE,
  applyEdits,
  makeFolder,
  stageFile
} from "./shared.base.atomic-write.mjs";
import {
  EpicycleError,
  asEpicycleError,
  errnoOf
} from "./shared.base.errors.mjs";

// src/memory/store.ts
import { existsSync, linkSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// src/base/watched-files.ts
function watched(files) {
  const seen = /* @__PURE__ */ new Map();
  return {
    files: {
      ...files,
      async read(path) {
        seen.set(path, await files.read(path));
        return seen.get(path);
      }
    },
    async isCurrent() {
      for (const [path, before] of seen) {
        if (!sameBytes(await files.read(path), before)) return false;
      }
      return true;
    }
  };
}

// src/memory/store.ts
var LOCK_TIMEOUT_MS = 5e3;
function createIndex(place) {
  if (existsSync(place)) return false;
  const staged = stageFile(place, Buffer.from(EMPTY_INDEX));
  try {
    linkSync(staged, place);
    return true;
  } catch (error) {
    if (existsSync(place)) return false;
    if (!["EPERM", "ENOTSUP", "ENOSYS"].includes(errnoOf(error) ?? "")) throw error;
    writeFileSync(place, EMPTY_INDEX, { flag: "wx" });
    return true;
  } finally {
    rmSync(staged, { force: true });
  }
}
function removeLeftovers(folder) {
  for (const name of readdirSync(folder)) if (STAGED_FILE.test(name)) rmSync(join(folder, name), { force: true });
}
async function withIndexLock(disk, index, work) {
  const place = disk.locate(index);
  const created = createIndex(place);
  const lock = await acquireLock(place, LOCK_TIMEOUT_MS);
  if (!lock) {
    const fix = "Wait for the process that holds the lock, or end it. Then run the command again.";
    throw memoryError("INDEX_LOCK_TIMEOUT", { message: "the index stayed locked for 5 seconds", fix, file: index });
  }
  const isAsCreated = async () => created && String(await disk.read(index)) === EMPTY_INDEX;
  try {
    removeLeftovers(dirname(place));
    return await work(await isAsCreated());
  } catch (error) {
    if (await isAsCreated()) rmSync(place);
    throw error;
  } finally {
    await lock.release();
  }
}
async function planUnlocked(planner, files) {
  try {
    return await planner(files);
  } catch (error) {
    if (error instanceof EpicycleError && error.code === "BAD_INDEX") return void 0;
    throw error;
  }
}
async function planAndStore(disk, outDir, planner) {
  const index = indexPath(outDir);
  const watch = watched(disk);
  const early = await planUnlocked(planner, watch.files);
  if (early?.outcomes.every(({ status }) => status === "failed" || status === "kept")) return early;
  let undoFolder;
  try {
    undoFolder = makeFolder(dirname(disk.locate(index)));
    return await withIndexLock(disk, index, async (isNew) => {
      if (isNew) await watch.files.read(index);
      const plan = early && await watch.isCurrent() ? early : await planner(disk);
      applyEdits(disk, plan.edits);
      return plan;
    });
  } catch (error) {
    undoFolder?.();
    throw errnoOf(error) ? asEpicycleError(error, index) : error;
  }
}

export {
  planAndStore
};
