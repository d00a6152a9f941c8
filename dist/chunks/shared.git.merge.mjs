import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isBlob,
  pathOf,
  treeDifferences,
  withEntries
} from "./shared.engine.records.state-folder.mjs";
import {
  conflictMerger,
  git,
  gitBytes,
  tryGit
} from "./shared.base.at-most.mjs";
import {
  EXIT,
  EpicycleError
} from "./shared.base.errors.mjs";

// src/layouts/repository-merger.ts
import { posix } from "node:path";
function repositoryMerger({ prefix = "." }, config, merger = conflictMerger) {
  const merge = merger(config);
  return (path, read) => merge(posix.relative(`/${prefix}`, `/${path}`), read);
}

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

// src/git/marker-labels.ts
function withLabels(content, commits, labels) {
  const text = content.toString("latin1").replace(new RegExp(`^<{7,} ${commits.ours}.*`, "gm"), (marker) => `${marker} (${labels.ours})`).replace(new RegExp(`^>{7,} ${commits.theirs}.*`, "gm"), (marker) => `${marker} (${labels.theirs})`);
  return Buffer.from(text, "latin1");
}
async function labelledConflicts(repo, { tree, conflicts }, commits, labels) {
  if (conflicts.length === 0) return [];
  const changed = (await treeDifferences(repo, commits.ours, tree)).map(({ after }) => after);
  const files = changed.filter((entry) => isBlob(entry) && conflicts.includes(pathOf(entry)));
  const ids = files.map(({ id }) => id);
  const blobs = await readBlobs(repo, ids);
  const labelled = [];
  for (const file of files) {
    const content = blobs.get(file.id);
    if (!content) continue;
    const input = withLabels(content, commits, labels);
    labelled.push({ ...file, id: await git(repo, ["hash-object", "-w", "--stdin"], { input }) });
  }
  return labelled;
}

// src/git/merge.ts
var MERGE_MESSAGE = "Merge newer commits and the saved work";
var OWN_MARKER = "^(<{7}|>{7}) [0-9a-f]{40}";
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
  const labelled = sides.labels ? await labelledConflicts(repo, { tree, conflicts }, sides, sides.labels) : [];
  return { tree: await withEntries(repo, tree, [...resolved, ...labelled]), conflicts, isClean: disputed.size === 0 };
}

export {
  MERGE_MESSAGE,
  OWN_MARKER,
  mergeFiles,
  repositoryMerger
};
