import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  git,
  tryGit
} from "./shared.base.at-most.mjs";

// src/git/status.ts
function branchIn(header) {
  const [name] = header.replace(/^## (?:No commits yet on )?/, "").split(/\.\.\.| /, 1);
  return name === "HEAD" ? void 0 : name;
}
async function readWorkingTree(folder, flags = []) {
  const command = ["-c", "core.fsmonitor=false", "status"];
  const format = ["--porcelain", "-z", "--branch", "--no-ahead-behind", "--no-renames"];
  const output = await git(folder, [...command, ...format, ...flags]);
  const [header = "", ...entries] = output.split("\0").filter(Boolean);
  const changes = entries.map((entry) => ({ status: entry.slice(0, 2), path: entry.slice(3) }));
  return { branch: branchIn(header), changes };
}
async function findBranch(top, branch) {
  const ref = `refs/heads/${branch}`;
  const { stdout } = await tryGit(top, ["for-each-ref", "--format=%(refname) %(worktreepath)", ref]);
  const [found = ""] = stdout.toString().split("\n");
  return found.startsWith(`${ref} `) ? { worktree: found.slice(ref.length + 1) } : void 0;
}
async function readGitStatus(top, storyBranch) {
  const [{ branch, changes }, found] = await Promise.all([
    readWorkingTree(top, ["--untracked-files=all"]),
    findBranch(top, storyBranch)
  ]);
  const paths = changes.map(({ path }) => path);
  return {
    branch,
    storyBranch: found,
    dirty: paths.filter((path) => !path.endsWith("/")),
    embedded: paths.filter((path) => path.endsWith("/"))
  };
}

export {
  readWorkingTree,
  readGitStatus
};
