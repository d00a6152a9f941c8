import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  loggedRuns
} from "./shared.engine.records.logged-runs.mjs";
import {
  Ledger,
  evidenceOf,
  isAboutStory,
  markValue
} from "./shared.engine.records.evidence.mjs";
import {
  diskShelf
} from "./shared.engine.records.shelf.mjs";
import {
  GITLINK_MODE,
  copyIndex,
  entryAt,
  findRepository,
  findStateFolder,
  isLeftOut,
  listFiles,
  repositoryFollowing,
  standInRepository,
  unhide,
  unusualEntries,
  updateGitIndex,
  withScratchIndex
} from "./shared.engine.records.state-folder.mjs";
import {
  decisionsSince,
  isWithin,
  once,
  readLog,
  toRootRelative
} from "./shared.base.at-most.mjs";

// src/engine/records/local-runs.ts
import { existsSync as existsSync2, statSync } from "node:fs";
import { dirname as dirname2, resolve as resolve2 } from "node:path";

// src/git/content-ids.ts
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

// src/git/object-ids.ts
import { createHash } from "node:crypto";
var OBJECT_FORMATS = ["sha1", "sha256"];
var isObjectId = (text) => /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(text);
var formatOf = (id) => id.length === 64 ? "sha256" : "sha1";
function blobId(bytes, format) {
  return createHash(format).update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
var emptyTree = (format) => createHash(format).update("tree 0\0").digest("hex");

// src/git/content-ids.ts
var MOST_BYTES_TO_HASH = 32 * 1024 * 1024;
function plainlyHas(file, id) {
  const stats = entryAt(file);
  if (!stats || stats.isDirectory()) return id === null;
  if (id === null || stats.size > MOST_BYTES_TO_HASH) return false;
  if (stats.isSymbolicLink()) return blobId(readlinkSync(file, "buffer"), formatOf(id)) === id;
  return stats.isFile() && blobId(readFileSync(file), formatOf(id)) === id;
}
function holderOf(root, file) {
  for (let folder = dirname(file); ; folder = dirname(folder)) {
    if (folder === root || existsSync(join(folder, ".git"))) return folder;
    if (folder === dirname(folder)) return void 0;
  }
}
async function idsIn(repository, files, index) {
  const { top, gitDir } = repository;
  const options = { env: { GIT_DIR: gitDir, GIT_WORK_TREE: top, GIT_INDEX_FILE: index } };
  const wanted = new Map(files.map((file) => [Buffer.from(toRootRelative(top, file)).toString("latin1"), file]));
  copyIndex(repository.index, index);
  const [followed, unusual] = await Promise.all([
    listFiles(top, ["--cached", "--others", "--exclude-standard"], options),
    unusualEntries(top, options)
  ]);
  const hidden = unusual.filter((entry) => wanted.has(entry.path) && entry.isHidden);
  const leftOut = new Set(hidden.filter((entry) => isLeftOut(top, entry)).map(({ path }) => path));
  const present = hidden.map(({ path }) => path).filter((path) => !leftOut.has(path));
  await unhide(top, present, options);
  const onDisk = [...new Set(followed)].filter((path) => {
    const file = wanted.get(path);
    return file !== void 0 && entryAt(file)?.isDirectory() === false;
  });
  await updateGitIndex(top, ["--add", "--replace", "--info-only"], onDisk, options);
  const held = /* @__PURE__ */ new Set([...onDisk, ...leftOut]);
  const ids = /* @__PURE__ */ new Map();
  for (const line of await listFiles(top, ["--stage"], options)) {
    const [mode, id = ""] = line.split(" ", 2);
    const path = line.slice(line.indexOf("	") + 1);
    if (held.has(path) && mode !== GITLINK_MODE) ids.set(wanted.get(path) ?? path, id);
  }
  return ids;
}
function idsBelow(holder, root, files) {
  return withScratchIndex(async (_options, index) => {
    const found = holder === root ? await repositoryFollowing(root) : await findRepository(holder);
    const repository = found ?? await standInRepository(holder, join(dirname(index), "stand-in"));
    const inside = files.filter((file) => isWithin(repository.top, file));
    return idsIn(repository, inside, index);
  });
}
async function contentIds(root, paths, expected = /* @__PURE__ */ new Map()) {
  const ids = /* @__PURE__ */ new Map();
  const unsettled = /* @__PURE__ */ new Map();
  for (const path of paths) {
    const file = resolve(root, path);
    const id = expected.get(path);
    const isAsExpected = id !== void 0 && plainlyHas(file, id);
    ids.set(path, isAsExpected ? id : null);
    const holder = isAsExpected ? void 0 : holderOf(root, file);
    if (holder && !unsettled.has(holder)) unsettled.set(holder, []);
    if (holder) unsettled.get(holder)?.push(path);
  }
  for (const [holder, group] of unsettled) {
    const files = group.map((path) => resolve(root, path));
    const found = await idsBelow(holder, root, files);
    for (const path of group) ids.set(path, found.get(resolve(root, path)) ?? null);
  }
  return ids;
}

// src/engine/records/moved-checkout.ts
function followingMoves(shelf, { root, checkout }) {
  return {
    ...shelf,
    read(section, name, shape) {
      const data = shelf.read(section, name, shape);
      return data?.checkout === checkout ? { ...data, root } : data;
    },
    write(section, name, data) {
      shelf.write(section, name, data.root === root ? { ...data, checkout } : data);
    }
  };
}

// src/engine/records/pulled-run.ts
function isNewerThanRecord(trailer, newest) {
  return !newest || trailer.id !== newest.id && trailer.startedAt > newest.startedAt;
}
async function adoptPulledRun(ledger, { root, prefix }, subject) {
  const trailer = await loggedRuns(root, prefix).trailerOf(subject);
  if (!trailer || trailer.approved || !/^\w[\w.-]{0,79}$/.test(trailer.id)) return;
  const isUnsettled = trailer.doubtsDone || trailer.oversteps.length > 0;
  if (isUnsettled && isNewerThanRecord(trailer, ledger.newest(trailer))) ledger.adopt({ ...trailer, files: [] }, root);
}

// src/engine/records/local-runs.ts
var FILE_CLOCK_LAG_MS = 20;
async function openRecords(root, env) {
  const folder = await findStateFolder(root, env);
  return { folder, ledger: new Ledger(followingMoves(diskShelf(folder.path), folder)) };
}
function placeNow(root, { path, home, worktree }) {
  const isGone = worktree !== void 0 && !existsSync2(resolve2(root, worktree, ".git"));
  return isGone && home ? home : path;
}
function changedAt(path) {
  return existsSync2(path) ? statSync(path).ctimeMs : changedAt(dirname2(path));
}
function presentOnDisk(root) {
  return {
    root,
    async changedFiles(files) {
      const expected = new Map(files.map((file) => [placeNow(root, file), file.id]));
      const found = await contentIds(root, [...expected.keys()], expected);
      return [...expected].filter(([path, id]) => found.get(path) !== id).map(([path]) => path);
    },
    isTouchedSince({ since }, path) {
      return changedAt(resolve2(root, path)) >= since - FILE_CLOCK_LAG_MS;
    }
  };
}
function isOfAnotherBranch({ run }, trailer, file) {
  const approvedOtherFiles = run?.approved === true && run.changedSince.length > 0;
  if (!approvedOtherFiles || !trailer?.decisions || trailer.approved) return false;
  return decisionsSince(readLog(file, "Review Log"), trailer.decisions).length === 0;
}
function localRuns(root, env, opened) {
  const records = once(async () => opened ?? openRecords(root, env));
  const log = once(async () => loggedRuns(root, (await records()).folder.prefix));
  const overstepMarks = async () => (await records()).ledger.unsettled().flatMap(({ oversteps }) => oversteps.flatMap(({ marks }) => marks));
  return {
    async lookup(subject) {
      const [{ folder, ledger }, logged] = [await records(), await log()];
      const hasNoRuns = !existsSync2(folder.path) && !await logged.hasAny();
      if (hasNoRuns) return {};
      const newest = ledger.newest({ epic: subject.epic.name, slug: subject.story.slug });
      const [local, trailer] = await Promise.all([
        evidenceOf(ledger.unsettled(), newest, subject, presentOnDisk(folder.root)),
        logged.trailerOf(subject)
      ]);
      const isLocalNewest = newest && !(trailer && isNewerThanRecord(trailer, newest));
      const onRecord = newest || trailer || local.tamperedBy ? ledger.runIds() : [];
      if (isLocalNewest && !isOfAnotherBranch(local, trailer, subject.file)) return { ...local, onRecord };
      const { run, tamperedBy } = await logged.lookup(subject);
      const isFromElsewhere = tamperedBy !== void 0 && !onRecord.includes(tamperedBy);
      return { run, tamperedBy: isFromElsewhere ? tamperedBy : local.tamperedBy, onRecord };
    },
    async isUnapproved(story) {
      const marks = (await overstepMarks()).filter((mark) => isAboutStory(mark, story));
      if (marks.some(({ value }) => value === markValue(story.fingerprint))) return true;
      const newest = (await records()).ledger.newest(story);
      const trailer = await (await log()).trailerNamed(story);
      return (trailer && isNewerThanRecord(trailer, newest) ? trailer : newest)?.approved === false;
    },
    accepted: async (story) => (await records()).ledger.accept(story)
  };
}

export {
  OBJECT_FORMATS,
  isObjectId,
  formatOf,
  emptyTree,
  isNewerThanRecord,
  adoptPulledRun,
  openRecords,
  presentOnDisk,
  localRuns
};
