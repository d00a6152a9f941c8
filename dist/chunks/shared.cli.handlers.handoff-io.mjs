import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readInput
} from "./shared.cli.read-input.mjs";
import {
  localMinute
} from "./shared.handoff.local-time.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  HandoffBlocked,
  assertValid,
  parsePrevious
} from "./shared.handoff.blocked.mjs";
import {
  stageFile
} from "./shared.base.atomic-write.mjs";
import {
  count,
  fold,
  homeFolder,
  parseMarkdown
} from "./shared.base.at-most.mjs";
import {
  asEpicycleError,
  errnoOf,
  usageError
} from "./shared.base.errors.mjs";

// src/handoff/save.ts
import { closeSync, linkSync, openSync, renameSync, rmSync } from "node:fs";
import { join as join2, resolve as resolve2 } from "node:path";

// src/handoff/desktop.ts
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
var WINDOWS_CALL_MS = 1e4;
function isFolder(path) {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
function userDirsSetting(env, home) {
  try {
    const text = readFileSync(join(env.XDG_CONFIG_HOME || join(home, ".config"), "user-dirs.dirs"), "utf8");
    const settings = [...text.matchAll(/^[ \t]*XDG_DESKTOP_DIR=(.*)$/gm)];
    return settings.at(-1)?.[1]?.trim().replace(/^"(.*)"$/, "$1").replace(/\\(.)/g, "$1");
  } catch {
    return void 0;
  }
}
function xdgDesktop(env, home) {
  const setting = env.XDG_DESKTOP_DIR || userDirsSetting(env, home);
  const folder = setting?.replace(/^\$(?:HOME\b|\{HOME\})/, () => home);
  return folder && isAbsolute(folder) && resolve(folder) !== resolve(home) ? [folder] : [];
}
function outputOf(program, args, env) {
  const { status, stdout } = spawnSync(program, args, { env, timeout: WINDOWS_CALL_MS });
  return status === 0 ? stdout.toString(stdout.includes(0) ? "utf16le" : "utf8").trim() : "";
}
function windowsDesktops(env) {
  if (process.platform !== "win32" && !env.WSL_DISTRO_NAME && !env.WSL_INTEROP) return [];
  const written = env.USERPROFILE || outputOf("cmd.exe", ["/u", "/c", "echo", "%USERPROFILE%"], env);
  const profile = written === "" || isAbsolute(written) ? written : outputOf("wslpath", ["-u", written], env);
  return profile ? [join(profile, "Desktop"), join(profile, "OneDrive", "Desktop")] : [];
}
function findDesktop(env) {
  const home = homeFolder(env);
  return xdgDesktop(env, home).find(isFolder) ?? [...windowsDesktops(env), join(home, "Desktop")].find(isFolder);
}

// src/handoff/save.ts
var TITLE = /^[a-z0-9]+(-[a-z0-9]+)*$/;
var MAX_TITLE_LENGTH = 50;
var OWNER_ONLY = 384;
var NO_HARD_LINKS = /* @__PURE__ */ new Set(["EPERM", "ENOTSUP", "EOPNOTSUPP", "ENOSYS"]);
function checkTitle(title) {
  if (title.length <= MAX_TITLE_LENGTH && TITLE.test(title)) return;
  const words = fold(title).replace(/[^a-z0-9]+/g, "-");
  const suggestion = words.slice(0, MAX_TITLE_LENGTH).replace(/^-|-$/g, "") || "invoice-export";
  throw new HandoffBlocked(
    "BAD_TITLE",
    `a title is up to ${MAX_TITLE_LENGTH} lower-case letters, digits and single hyphens`,
    `Choose one such as ${suggestion}.`
  );
}
function saveTarget(title, dir, env) {
  checkTitle(title);
  const folder = dir ?? findDesktop(env);
  if (folder !== void 0 && isFolder(folder)) return { title, folder: resolve2(folder) };
  const message = dir === void 0 ? "this user has no Desktop folder" : "the folder in --dir does not exist";
  throw new HandoffBlocked("NO_FOLDER", message, "Name a folder that exists with --dir. Epicycle creates none.");
}
function publish(staged, path) {
  try {
    linkSync(staged, path);
  } catch (error) {
    if (!NO_HARD_LINKS.has(errnoOf(error) ?? "")) throw error;
    closeSync(openSync(path, "wx", OWNER_ONLY));
    try {
      renameSync(staged, path);
    } catch (renameError) {
      rmSync(path, { force: true });
      throw renameError;
    }
  }
}
function writeFailure(error) {
  if (errnoOf(error) === "EEXIST") {
    const message2 = "a summary with this title was already saved in this minute";
    return new HandoffBlocked("NAME_EXISTS", message2, "Choose another title, or save again in a minute.");
  }
  const { message, fix } = asEpicycleError(error);
  return new HandoffBlocked("WRITE_FAILED", `the summary could not be written: ${message}`, fix);
}
function saveSummary(bytes, { title, folder }, now) {
  checkTitle(title);
  assertValid(parseMarkdown(bytes, "the summary"));
  const path = join2(folder, `summary-${localMinute(now).replace(/\D/g, "")}-${title}.md`);
  let staged;
  try {
    staged = stageFile(path, bytes, OWNER_ONLY);
    publish(staged, path);
    return path;
  } catch (error) {
    throw writeFailure(error);
  } finally {
    if (staged) rmSync(staged, { force: true });
  }
}

// src/cli/handlers/handoff-io.ts
import { resolve as resolve3 } from "node:path";
async function readPrevious(root, file) {
  return file === void 0 ? void 0 : parsePrevious((await readInput(root, file)).bytes, file);
}
function targetIn(root, title, dir) {
  return saveTarget(title, dir === void 0 ? void 0 : resolve3(root, dir), process.env);
}
function plannedTarget({ root, flags }) {
  if (flags.save !== void 0) return targetIn(root, flags.save, flags.dir);
  if (flags.dir === void 0) return void 0;
  throw usageError("--dir does nothing without --save", "Add --save <title>, or leave --dir out.");
}
function deliverHandoff({ print, warn }, { text, restored }, target, more = {}) {
  const summary = printable(text);
  if (restored.length > 0) warn(`added back ${count(restored.length, "item")} from the previous summary`);
  const path = target ? saveSummary(Buffer.from(summary), target, /* @__PURE__ */ new Date()) : null;
  print({ summary, path, restored, ...more }, () => path ?? summary);
  return 0;
}

export {
  saveSummary,
  readPrevious,
  targetIn,
  plannedTarget,
  deliverHandoff
};
