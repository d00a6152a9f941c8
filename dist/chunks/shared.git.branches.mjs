import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  NO_HOOKS,
  askGit,
  git
} from "./shared.base.at-most.mjs";

// src/git/branches.ts
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
var refOf = (branch) => `refs/heads/${branch}`;
async function findBranch(repo, name) {
  const listing = await git(repo, ["for-each-ref", "--format=%(refname) %(objectname) %(worktreepath)", refOf(name)]);
  const line = listing.split("\n").find((each) => each.startsWith(`${refOf(name)} `));
  const [, commit, folder] = /^[^ ]+ (\w+) (.*)$/s.exec(line ?? "") ?? [];
  return commit ? { commit, checkedOutIn: folder || void 0 } : void 0;
}
async function remoteCopies(repo, branch) {
  const format = "--format=%(refname:lstrip=2) %(objectname)";
  const listing = await askGit(repo, ["for-each-ref", format, `refs/remotes/*/${branch}`]);
  return [...(listing ?? "").matchAll(/^(([^/]+)\S+) (\w+)$/gm)].map(([, name = "", remote = "", commit = ""]) => ({
    name,
    remote,
    commit
  }));
}
async function remoteOf(repo, branch) {
  const tracked = await askGit(repo, ["config", `branch.${branch}.remote`]);
  return tracked && tracked !== "." ? tracked : "origin";
}
function mayHaveBranch({ commonDir }, name) {
  if (existsSync(join(commonDir, refOf(name)))) return true;
  if (existsSync(join(commonDir, "reftable")) || /[^ -~]/.test(name)) return true;
  const packed = join(commonDir, "packed-refs");
  return existsSync(packed) && readFileSync(packed).includes(refOf(name));
}
async function changedOnBranch(repo, name) {
  const others = ["--not", `--exclude=${name}`, "--branches", `--exclude=*/${name}`, "--remotes"];
  const commits = await git(repo, ["rev-list", "--boundary", refOf(name), ...others, "--"]);
  const start = /^-(\w+)$/m.exec(commits)?.[1];
  if (!start) return [];
  const paths = await git(repo, ["diff-tree", "-r", "-z", "--name-only", "--no-renames", start, refOf(name), "--"]);
  return paths.split("\0").filter(Boolean);
}
async function moveBranch(repo, name, from, to) {
  await git(repo, [...NO_HOOKS, "update-ref", "-m", "epicycle run", refOf(name), to, from ?? ""]);
}
async function deleteBranch(repo, name, at) {
  await git(repo, [...NO_HOOKS, "update-ref", "-d", refOf(name), at]);
}
function unlockBranch({ commonDir }, name) {
  rmSync(join(commonDir, `${refOf(name)}.lock`), { force: true });
}

export {
  refOf,
  findBranch,
  remoteCopies,
  remoteOf,
  mayHaveBranch,
  changedOnBranch,
  moveBranch,
  deleteBranch,
  unlockBranch
};
