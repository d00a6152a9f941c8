import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  TRACKER_FILE
} from "./shared.layouts.tracker.help.mjs";
import {
  parseTracker
} from "./shared.base.url-path.mjs";
import {
  joinInside
} from "./shared.base.paths.mjs";
import {
  listed,
  unresolved
} from "./shared.plan.graph.resolve.mjs";
import {
  fold,
  nearest
} from "./shared.base.remembered.mjs";
import {
  isFileFault
} from "./shared.base.errors.mjs";

// src/layouts/tracker/tracker-plans.ts
import { posix } from "node:path";
async function readTracker(files, path) {
  const bytes = await files.read(path);
  return bytes && parseTracker(bytes, path);
}
function locateTracker(path) {
  if (posix.basename(path) !== TRACKER_FILE) return void 0;
  const { dir, base } = posix.parse(posix.dirname(path));
  return { trackersDir: dir || ".", epic: base };
}
function epicNotFound(trackersDir, epic, folders) {
  const code = "EPIC_NOT_FOUND";
  const message = `there is no epic ${JSON.stringify(epic)} with a ${TRACKER_FILE} in ${trackersDir}`;
  const isMistyped = folders.length > 0 && !folders.includes(epic);
  if (!isMistyped) {
    const fix = `Write ${trackersDir}/<epic>/${TRACKER_FILE} (\`epicycle init --example\` adds one to learn from), or set \`trackers-dir\` in .github/epicycle.yml.`;
    return unresolved({ code, message, fix });
  }
  const guess = folders.find((name) => fold(name).includes(fold(epic))) ?? nearest(epic, folders);
  const suggestion = guess ? `Did you mean ${guess}? ` : "";
  return unresolved({ code, message, fix: `${suggestion}The folders there are: ${listed(folders)}.` });
}
function trackerPlans(files, trackersDir) {
  const pathOf = (name) => posix.join(joinInside(trackersDir, name), TRACKER_FILE);
  async function listFolders() {
    const entries = await files.list(trackersDir);
    return entries.filter(({ kind }) => kind === "directory").map(({ name }) => name);
  }
  async function find(given) {
    const relative = given.startsWith(`${trackersDir}/`) ? given.slice(trackersDir.length + 1) : given;
    const folder = joinInside(trackersDir, relative);
    const isDirectChild = posix.dirname(folder) === posix.join(trackersDir, ".");
    if (!isDirectChild) return void 0;
    const name = posix.basename(folder);
    const exact = await readTracker(files, pathOf(name));
    if (exact) return exact;
    const alike = (await listFolders()).find((other) => other !== name && fold(other) === fold(name));
    return alike === void 0 ? void 0 : readTracker(files, pathOf(alike));
  }
  async function load(name) {
    const tracker = await find(name);
    if (!tracker) throw epicNotFound(trackersDir, name, await listFolders());
    return tracker;
  }
  async function loadAll() {
    const epics = [];
    const broken = [];
    for (const name of await listFolders()) {
      const path = posix.join(trackersDir, name, TRACKER_FILE);
      try {
        const tracker = await readTracker(files, path);
        if (tracker) epics.push(tracker);
      } catch (error) {
        if (!isFileFault(error)) throw error;
        broken.push({ name, path, error });
      }
    }
    return { epics, broken };
  }
  return { files, over: (other) => trackerPlans(other, trackersDir), find, load, loadAll, pathOf };
}
function trackerMerger(trackersDir) {
  return async (path, read) => {
    const epic = posix.basename(posix.dirname(path));
    if (path !== posix.join(trackersDir, epic, TRACKER_FILE)) return void 0;
    const { mergeTracker } = await import("./layouts.tracker.merge.mjs");
    return mergeTracker({ path, ...await read() });
  };
}

// src/layouts/layouts.ts
function openPlans(files, trackersDir) {
  return trackerPlans(files, trackersDir);
}
function planMerger(trackersDir) {
  return trackerMerger(trackersDir);
}
function locateEpic(path) {
  return locateTracker(path);
}
function readEpicAt(files, path) {
  return readTracker(files, path);
}

export {
  openPlans,
  planMerger,
  locateEpic,
  readEpicAt
};
