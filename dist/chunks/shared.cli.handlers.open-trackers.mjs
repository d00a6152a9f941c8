import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  count,
  diskFiles,
  lazyRecords,
  loadConfig,
  needsOnlyAcceptance,
  openPlans,
  recordsForOneLook,
  statusLabel,
  toRootRelative
} from "./shared.base.at-most.mjs";

// src/plan/status-board/wording.ts
function decisionText({ decision, pass, reason, standing }) {
  if (needsOnlyAcceptance(pass, standing)) return "approved: waits to be accepted";
  return decision === "done" ? decision : `${decision}: ${pass ?? reason}`;
}
function progressText({ epic, stories, done }) {
  const ready = stories.filter(({ result, inFlight }) => result.decision === "eligible" && !inFlight).length;
  const progress = `${done} of ${count(epic.stories.length, "story", "stories")} done, ${ready} ready`;
  const approved = stories.filter(({ next }) => next.kind === "accept").length;
  return approved === 0 ? progress : `${progress} (${approved} approved, to accept)`;
}
function withStanding(status, standing) {
  return standing ? `${status} \xB7 ${standing}` : status;
}
function statusText(story) {
  return story.status ? statusLabel(story.status) : story.plainStatus;
}
function titleText(story, length) {
  const title = story.title.replace(/<br ?\/?>/gi, " ") || story.slug;
  if (title.length <= length) return title;
  const characters = Array.from(title.slice(0, length * 2 + 1));
  if (characters.length <= length) return title;
  const kept = characters.slice(0, length - 1).join("");
  return `${kept.trimEnd()}\u2026`;
}
function problemText({ code, message, fix = "", file, line }) {
  const place = line ? `${file}:${line}` : file;
  return `${code}: ${message} (${place}). ${fix}`.trimEnd();
}

// src/base/one-look.ts
import { closeSync, constants, openSync, readdirSync, readSync } from "node:fs";
import { sep } from "node:path";
var SMALL_FILE_BYTES = 64 * 1024;
var BLOCK_BYTES = 1024 * 1024;
function listFolder(files, path) {
  try {
    const place = files.locate(path);
    const entries = readdirSync(place, { withFileTypes: true }).filter((entry) => entry.isFile());
    return { place, plainFiles: new Set(entries.map(({ name }) => name)) };
  } catch {
    return { place: path, plainFiles: /* @__PURE__ */ new Set() };
  }
}
function readSmallFile(place, room) {
  let descriptor;
  try {
    descriptor = openSync(place, constants.O_RDONLY | constants.O_NOFOLLOW);
    for (let size = 0; size < room.length; ) {
      const more = readSync(descriptor, room, size, room.length - size, null);
      if (more === 0) return room.subarray(0, size);
      size += more;
    }
    return void 0;
  } catch {
    return void 0;
  } finally {
    if (descriptor !== void 0) closeSync(descriptor);
  }
}
function forOneLook(files) {
  const folders = /* @__PURE__ */ new Map();
  let block = new Uint8Array(0);
  let used = 0;
  function readIntoBlock(place) {
    if (block.length - used < SMALL_FILE_BYTES) [block, used] = [new Uint8Array(BLOCK_BYTES), 0];
    const bytes = readSmallFile(place, block.subarray(used, used + SMALL_FILE_BYTES));
    used += bytes?.length ?? 0;
    return bytes;
  }
  async function read(path) {
    const nameAt = path.lastIndexOf("/") + 1;
    const parent = path.slice(0, nameAt);
    const name = path.slice(nameAt);
    const folder = folders.get(parent) ?? listFolder(files, parent);
    folders.set(parent, folder);
    const bytes = folder.plainFiles.has(name) ? readIntoBlock(folder.place + sep + name) : void 0;
    return bytes ?? files.read(path);
  }
  return { ...files, read };
}

// src/cli/handlers/open-trackers.ts
async function openTrackers({ root, flags }, { isOneLook = false } = {}) {
  const flag = flags.trackersDir === void 0 ? void 0 : toRootRelative(root, flags.trackersDir);
  const files = diskFiles(root, flag ? [flag] : []);
  const config = await loadConfig(files);
  const trackersDir = flag ?? config["trackers-dir"];
  const records = isOneLook ? recordsForOneLook(root, process.env) : lazyRecords(root, process.env);
  const plans = openPlans(isOneLook ? forOneLook(files) : files, { ...config, "trackers-dir": trackersDir }, records);
  return { files, config, trackersDir, plans, runs: records.runs };
}

export {
  decisionText,
  progressText,
  withStanding,
  statusText,
  titleText,
  problemText,
  openTrackers
};
