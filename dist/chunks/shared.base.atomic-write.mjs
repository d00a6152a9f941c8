import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  asEpicycleError
} from "./shared.base.errors.mjs";

// src/base/atomic-write.ts
import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync
} from "node:fs";
import { basename, dirname, join } from "node:path";
var STAGED_FILE = /^\..+\.epicycle-[0-9a-f]{12}\.tmp$/;
var MAX_UNFLUSHED = 64;
function writeBeside(target, bytes, mode) {
  const staged = join(dirname(target), `.${basename(target)}.epicycle-${randomBytes(6).toString("hex")}.tmp`);
  const descriptor = openSync(staged, "wx", mode);
  try {
    if (mode !== void 0) fchmodSync(descriptor, mode);
    writeFileSync(descriptor, bytes);
  } catch (error) {
    closeSync(descriptor);
    rmSync(staged, { force: true });
    throw error;
  }
  return { staged, descriptor };
}
function flushAndClose(descriptor) {
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
function stageFile(target, bytes, mode) {
  const { staged, descriptor } = writeBeside(target, bytes, mode);
  try {
    flushAndClose(descriptor);
  } catch (error) {
    rmSync(staged, { force: true });
    throw error;
  }
  return staged;
}
function makeFolder(folder) {
  const missing = [];
  for (let path = folder; !existsSync(path) && path !== dirname(path); path = dirname(path)) missing.push(path);
  const undo = () => {
    for (const path of missing) {
      try {
        rmdirSync(path);
      } catch {
      }
    }
  };
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    undo();
    throw error;
  }
  return undo;
}
function applyEdits(files, edits) {
  const staged = [];
  const undoFolders = [];
  const unflushed = [];
  let current;
  const flush = () => {
    for (let next = unflushed.shift(); next; next = unflushed.shift()) {
      current = next.path;
      flushAndClose(next.descriptor);
    }
  };
  try {
    for (const { path, bytes } of edits) {
      current = path;
      const to = files.locate(path);
      undoFolders.push(makeFolder(dirname(to)));
      const mode = statSync(to, { throwIfNoEntry: false })?.mode;
      const { staged: from, descriptor } = writeBeside(to, bytes, mode && mode & 511);
      staged.push({ path, to, from });
      if (unflushed.push({ path, descriptor }) === MAX_UNFLUSHED) flush();
    }
    flush();
    for (const { path, from, to } of staged) {
      current = path;
      renameSync(from, to);
    }
  } catch (error) {
    for (const { descriptor } of unflushed) closeSync(descriptor);
    for (const { from } of staged) rmSync(from, { force: true });
    for (const undo of undoFolders.toReversed()) undo();
    throw asEpicycleError(error, current);
  }
}

export {
  STAGED_FILE,
  stageFile,
  makeFolder,
  applyEdits
};
