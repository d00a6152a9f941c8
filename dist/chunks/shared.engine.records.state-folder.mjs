import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  NO_HOOKS,
  askGit,
  git,
  gitBytes,
  shortHash,
  toRootRelative,
  tryGit,
  userStateFolder
} from "./shared.base.at-most.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";

// src/engine/records/state-folder.ts
import { realpathSync as realpathSync2 } from "node:fs";
import { join as join3 } from "node:path";

// src/git/snapshot.ts
import { realpathSync } from "node:fs";
import { join as join2, resolve } from "node:path";

// src/git/distrust.ts
import { devNull } from "node:os";
var DISTRUST = Object.entries({
  "core.fsmonitor": false,
  "core.hooksPath": devNull,
  "core.ignoreStat": false,
  "core.trustctime": true,
  "core.checkStat": "default",
  "core.untrackedCache": false,
  "core.splitIndex": false,
  "core.sparseCheckout": false,
  "index.sparse": false,
  "core.safecrlf": false
}).flatMap(([key, value]) => ["-c", `${key}=${value}`]);

// src/git/index-entries.ts
import { copyFileSync, lstatSync, statSync, utimesSync } from "node:fs";
var bytePath = (top, path) => Buffer.concat([Buffer.from(`${top}/`), Buffer.from(path, "latin1")]);
function entryAt(path) {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function stampOf(path) {
  let stats;
  try {
    stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    return "";
  }
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}` : "";
}
async function listFiles(top, flags, options) {
  const listing = await gitBytes(top, [...DISTRUST, "ls-files", "-z", ...flags], options);
  return listing.toString("latin1").split("\0").slice(0, -1);
}
async function contentIdsInIndex(top, options) {
  const lines = await listFiles(top, ["--stage"], options);
  return lines.flatMap((line) => /^1[02]0\d{3} (\w+)/.exec(line)?.[1] ?? []);
}
async function unusualEntries(top, options) {
  const lines = await listFiles(top, ["--stage", "-v"], options);
  const isOrdinary = (line) => line.startsWith("H 100") || line.startsWith("H 120");
  return lines.filter((line) => !isOrdinary(line)).map((line) => {
    const [tag = "", mode = "", id = ""] = line.split(" ", 3);
    const path = line.slice(line.indexOf("	") + 1);
    return { path, mode, id, isHidden: /[hsS]/.test(tag), isSkipped: /[sS]/.test(tag) };
  });
}
async function updateGitIndex(top, flags, paths, options) {
  if (paths.length === 0) return;
  const input = Buffer.from(paths.map((path) => `${path}\0`).join(""), "latin1");
  await gitBytes(top, [...DISTRUST, "update-index", ...flags, "-z", "--stdin"], { ...options, input });
}
async function unhide(top, paths, options) {
  await updateGitIndex(top, ["--no-assume-unchanged"], paths, options);
  await updateGitIndex(top, ["--no-skip-worktree"], paths, options);
}
var isLeftOut = (top, entry) => entry.isSkipped && !entryAt(bytePath(top, entry.path));
function copyIndex(from, to) {
  const stats = statSync(from, { throwIfNoEntry: false });
  if (!stats) return;
  copyFileSync(from, to);
  utimesSync(to, stats.atime, Math.floor(stats.mtimeMs / 1e3));
}
async function addAll(top, options, forced) {
  const which = forced ? ["--force", "--pathspec-from-file=-", "--pathspec-file-nul"] : ["--all"];
  const args = [...DISTRUST, "--literal-pathspecs", "add", "--ignore-errors", ...which];
  const withPaths = { ...options, input: Buffer.from(forced?.join("\0") ?? "", "latin1") };
  const { exitCode, stderr } = await tryGit(top, args, withPaths);
  if (exitCode > 1) await gitBytes(top, args, withPaths);
  return stderr.match(/(?<=^error: ').+(?=\/' does not have a commit checked out$)/gm) ?? [];
}

// src/git/trees.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var GITLINK_MODE = "160000";
var LINK_MODE = "120000";
var FOLDER_MODE = "040000";
var isAbsent = ({ mode }) => Number(mode) === 0;
var isBlob = (entry) => !isAbsent(entry) && entry.mode !== GITLINK_MODE;
var pathOf = ({ path }) => Buffer.from(path, "latin1").toString();
var PLAIN_DIFF = ["diff-tree", "-r", "--no-renames", "--ignore-submodules=none"];
async function treeDifferences(repo, from, to, options) {
  const listing = (await gitBytes(repo, [...PLAIN_DIFF, "-z", from, to], options)).toString("latin1");
  return [...listing.matchAll(/:(\d{6}) (\d{6}) (\w+) (\w+) \w\0([^\0]+)\0/g)].map(
    ([, oldMode = "", mode = "", oldId = "", id = "", path = ""]) => ({
      before: { path, mode: oldMode, id: oldId },
      after: { path, mode, id }
    })
  );
}
async function withScratchIndex(work) {
  const folder = mkdtempSync(join(tmpdir(), "epicycle-index-"));
  const index = join(folder, "index");
  try {
    return await work({ env: { GIT_INDEX_FILE: index } }, index);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
async function stage(repo, entries, options, settings = NO_HOOKS) {
  const ordered = entries.toSorted((a, b) => Number(isAbsent(b)) - Number(isAbsent(a)));
  const input = Buffer.from(ordered.map(({ mode, id, path }) => `${mode} ${id}	${path}\0`).join(""), "latin1");
  await git(repo, [...settings, "update-index", "--add", "--replace", "-z", "--index-info"], { ...options, input });
}
async function withEntries(repo, tree, entries) {
  if (entries.length === 0) return tree;
  return withScratchIndex(async (options) => {
    await git(repo, [...NO_HOOKS, "read-tree", tree], options);
    await stage(repo, entries, options);
    return git(repo, [...NO_HOOKS, "write-tree"], options);
  });
}
function treeOf(repo, commit) {
  return git(repo, ["rev-parse", `${commit}^{tree}`]);
}
async function findCommit(repo, name) {
  const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`];
  const { exitCode, stdout } = await tryGit(repo, args);
  return exitCode === 0 ? stdout.toString().trim() : void 0;
}
async function descendsFrom(repo, commit, ancestor) {
  return (await tryGit(repo, ["merge-base", "--is-ancestor", ancestor, commit])).exitCode === 0;
}
function commitTree(repo, tree, parents, message, { name, email }) {
  const args = ["commit-tree", "--no-gpg-sign", tree, ...parents.flatMap((parent) => ["-p", parent])];
  const env = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };
  return git(repo, args, { env, input: `${message}
` });
}

// src/git/snapshot.ts
var knownWorktrees = /* @__PURE__ */ new Map();
function stampOfLinks({ top, gitDir, commonDir }) {
  const own = ["HEAD", "commondir", "config.worktree"].map((name) => join2(gitDir, name));
  return [join2(top, ".git"), ...own, join2(commonDir, "config")].map(stampOf).join();
}
async function findRepository(folder) {
  const known = knownWorktrees.get(folder);
  if (known && known.stamp === stampOfLinks(known.repository)) return known.repository;
  knownWorktrees.delete(folder);
  const repository = await askForRepository(folder);
  const isLinkedWorktree = repository?.top === folder && repository.gitDir !== repository.commonDir;
  if (isLinkedWorktree) knownWorktrees.set(folder, { repository, stamp: stampOfLinks(repository) });
  return repository;
}
async function askForRepository(folder) {
  const questions = ["--show-toplevel", "--absolute-git-dir", "--git-common-dir", "--show-object-format"];
  const answers = (await askGit(folder, ["rev-parse", ...questions]))?.split("\n") ?? [];
  if (answers.length > questions.length) {
    const message = `the path of the repository at ${JSON.stringify(folder)} has a line break`;
    throw usageError(message, "Rename that folder.");
  }
  const [top, gitDir, commonDir, format] = answers;
  if (!top || !gitDir || !commonDir) return void 0;
  return {
    top: resolve(top),
    gitDir,
    index: join2(gitDir, "index"),
    commonDir: realpathSync.native(resolve(folder, commonDir)),
    format: format === "sha256" ? "sha256" : "sha1"
  };
}
async function repositoryFollowing(root) {
  const found = await findRepository(root);
  if (!found || found.top === root) return found;
  const isIgnored = (await tryGit(root, ["check-ignore", "-q", "."])).exitCode === 0;
  return isIgnored ? void 0 : found;
}
async function standInRepository(top, folder, format = "sha1") {
  const env = { GIT_DIR: folder, GIT_WORK_TREE: top, GIT_DEFAULT_HASH: format };
  await git(top, ["init", "--quiet", "--template="], { env });
  return { top, gitDir: folder, index: join2(folder, "index"), commonDir: folder, format };
}
function snapshotTree({ top, index }) {
  return withScratchIndex(async (options, scratchIndex) => {
    copyIndex(index, scratchIndex);
    const unusual = await unusualEntries(top, options);
    const hidden = unusual.filter((entry) => entry.isHidden && !isLeftOut(top, entry)).map(({ path }) => path);
    await unhide(top, hidden, options);
    const unborn = await addAll(top, options);
    return { tree: await git(top, [...DISTRUST, "write-tree"], options), unborn };
  });
}

// src/engine/records/state-folder.ts
function hashedName(text) {
  return shortHash(text, 24, "hex");
}
async function findStateFolder(givenRoot, env) {
  const root = realpathSync2.native(givenRoot);
  const repository = await findRepository(root);
  const prefix = repository ? toRootRelative(repository.top, root) : ".";
  let path = repository ? join3(repository.commonDir, "epicycle") : join3(userStateFolder(env), hashedName(root));
  if (prefix !== ".") path = join3(path, "projects", hashedName(prefix));
  const checkout = repository ? toRootRelative(repository.commonDir, realpathSync2.native(repository.gitDir)) : ".";
  return { root, prefix, checkout, path, checkpoints: join3(path, "checkpoints") };
}

export {
  DISTRUST,
  bytePath,
  entryAt,
  stampOf,
  listFiles,
  contentIdsInIndex,
  unusualEntries,
  updateGitIndex,
  unhide,
  isLeftOut,
  copyIndex,
  addAll,
  GITLINK_MODE,
  LINK_MODE,
  FOLDER_MODE,
  isAbsent,
  isBlob,
  pathOf,
  PLAIN_DIFF,
  treeDifferences,
  withScratchIndex,
  stage,
  withEntries,
  treeOf,
  findCommit,
  descendsFrom,
  commitTree,
  findRepository,
  repositoryFollowing,
  standInRepository,
  snapshotTree,
  hashedName,
  findStateFolder
};
