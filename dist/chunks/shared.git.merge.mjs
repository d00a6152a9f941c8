import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  pathOf,
  withEntries
} from "./shared.engine.records.state-folder.mjs";
import {
  git,
  gitBytes,
  tryGit
} from "./shared.git.run-git.mjs";
import {
  EXIT,
  EpicycleError
} from "./shared.base.errors.mjs";

// src/git/merge.ts
var MERGE_MESSAGE = "Merge newer commits and the saved work";
async function mergeTrees(repo, sides) {
  const args = ["merge-tree", "--write-tree", "--allow-unrelated-histories", "--no-messages", "-z"];
  const { exitCode, stdout, stderr } = await tryGit(repo, [...args, sides.ours, sides.theirs]);
  const [tree = "", ...lines] = stdout.toString("latin1").split("\0");
  if (exitCode > 1 || tree === "") {
    const message = `git could not merge the saved work: ${stderr.trim()}`;
    throw new EpicycleError({ code: "GIT_FAILED", exitCode: EXIT.io, message, fix: "Use git 2.38 or newer." });
  }
  const disputed = /* @__PURE__ */ new Map();
  for (const line of lines) {
    const [, mode = "", id = "", side, path] = /^(\d{6}) (\w+) ([123])\t(.+)$/s.exec(line) ?? [];
    if (path === void 0) continue;
    const versions = disputed.get(path) ?? [void 0, void 0, void 0];
    disputed.set(path, versions.with(Number(side) - 1, { path, mode, id }));
  }
  if (exitCode === 1 && disputed.size === 0) disputed.set(".", []);
  return { tree, disputed };
}
async function resolveFile(repo, mergeFile, versions) {
  const [base, ours, theirs] = versions;
  if (!base || !ours || !theirs) return void 0;
  const read = ({ id }) => gitBytes(repo, ["cat-file", "blob", id]);
  const merged = await mergeFile(pathOf(ours), async () => {
    const [baseBytes, ourBytes, theirBytes] = await Promise.all([read(base), read(ours), read(theirs)]);
    return { base: baseBytes, ours: ourBytes, theirs: theirBytes };
  });
  if (!merged?.bytes) return void 0;
  return { ...ours, id: await git(repo, ["hash-object", "-w", "--stdin"], { input: merged.bytes }) };
}
async function mergeFiles(repo, sides) {
  const { tree, disputed } = await mergeTrees(repo, sides);
  const resolved = [];
  const conflicts = [];
  for (const [path, versions] of disputed) {
    const entry = await resolveFile(repo, sides.mergeFile, versions);
    if (entry) resolved.push(entry);
    else conflicts.push(pathOf({ path }));
  }
  return { tree: await withEntries(repo, tree, resolved), conflicts, isClean: disputed.size === 0 };
}

export {
  MERGE_MESSAGE,
  mergeFiles
};
