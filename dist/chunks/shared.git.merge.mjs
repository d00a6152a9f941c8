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
} from "./shared.base.at-most.mjs";
import {
  EXIT,
  EpicycleError
} from "./shared.base.errors.mjs";

// src/git/blobs.ts
async function readBlobs(repo, ids) {
  const output = await gitBytes(repo, ["cat-file", "--batch"], { input: ids.map((id) => `${id}
`).join("") });
  const blobs = /* @__PURE__ */ new Map();
  let at = 0;
  for (const id of ids) {
    const start = output.indexOf("\n", at) + 1;
    const [, type, size] = output.toString("latin1", at, start).split(" ");
    if (type === "blob") blobs.set(id, output.subarray(start, start + Number(size)));
    at = size === void 0 ? start : start + Number(size) + 1;
  }
  return blobs;
}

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
function contentOf(entry, blobs) {
  const content = blobs.get(entry.id);
  if (content) return content;
  const message = `git has no content for ${pathOf(entry)} at ${entry.id}`;
  throw new EpicycleError({
    code: "GIT_FAILED",
    exitCode: EXIT.io,
    message,
    fix: "Check the repository with `git fsck`."
  });
}
async function resolveFile(repo, mergeFile, versions) {
  const [base, ours, theirs] = versions;
  if (!base || !ours || !theirs) return void 0;
  const merged = await mergeFile(pathOf(ours), async () => {
    const blobs = await readBlobs(repo, [base.id, ours.id, theirs.id]);
    return { base: contentOf(base, blobs), ours: contentOf(ours, blobs), theirs: contentOf(theirs, blobs) };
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
