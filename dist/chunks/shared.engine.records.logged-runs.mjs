import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  evidenceAt,
  newestTrailer,
  readTrailers,
  trailerStory,
  trailersOverBoxes
} from "./shared.engine.records.evidence.mjs";
import {
  git,
  tryGit
} from "./shared.git.run-git.mjs";
import {
  isPlanFile,
  once
} from "./shared.base.config.mjs";

// src/engine/records/logged-runs.ts
import { posix } from "node:path";
var MAX_COMMITS = 1e3;
var EDITED = "0".repeat(40);
var fieldsOf = (output) => output.split("\0").filter(Boolean);
async function readCommits(root, range = "HEAD", most = MAX_COMMITS) {
  const format = ["-z", "--format=%H %B", "--no-show-signature", "--encoding=UTF-8"];
  const { exitCode, stdout } = await tryGit(root, ["log", `--max-count=${most}`, ...format, range, "--"]);
  if (exitCode !== 0) return [];
  const commits = fieldsOf(stdout.toString()).map((text) => {
    const gap = text.indexOf(" ");
    const message = text.slice(gap + 1);
    return { sha: text.slice(0, gap), message, trailers: readTrailers(message) };
  });
  return commits.filter(({ trailers }) => trailers.length > 0).reverse();
}
async function readWorkingFiles(root) {
  const [staged, edited] = await Promise.all([
    git(root, ["ls-files", "--stage", "--full-name", "-z", ":/"]),
    git(root, ["diff", "--name-only", "--no-renames", "--no-relative", "-z"])
  ]);
  const editedPaths = new Set(fieldsOf(edited));
  return fieldsOf(staged).map((entry) => {
    const path = entry.slice(entry.indexOf("	") + 1);
    return { path, id: editedPaths.has(path) ? EDITED : entry.split(" ")[1] ?? null };
  });
}
async function pathsChangedBy(root, commits) {
  const input = commits.map(({ sha }) => `${sha}
`).join("");
  return fieldsOf(await git(root, ["diff-tree", "--stdin", "-r", "--name-only", "--no-commit-id", "-z"], { input }));
}
function loggedRuns(root, prefix) {
  const commits = once(() => readCommits(root));
  const trailers = once(async () => (await commits()).flatMap((commit) => commit.trailers));
  const workingFiles = once(() => readWorkingFiles(root));
  const readHead = async (subject) => {
    const story = trailerStory(prefix, subject);
    const own = (await commits()).filter((commit) => newestTrailer(commit.trailers, story));
    const [files, changed] = await Promise.all([workingFiles(), pathsChangedBy(root, own)]);
    const planPaths = subject.epic.planPaths.map((path) => posix.join(prefix, path));
    return { files, changed: changed.filter((path) => !isPlanFile({ planPaths }, path)) };
  };
  return {
    lookup: async (subject) => evidenceAt(await trailers(), prefix, subject, () => readHead(subject)),
    overBoxes: trailersOverBoxes(trailers, prefix),
    hasAny: async () => (await trailers()).length > 0,
    trailerNamed: async (story) => newestTrailer(await trailers(), { ...story, root: prefix, step: "" }),
    trailerOf: async (subject) => newestTrailer(await trailers(), trailerStory(prefix, subject))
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

export {
  readCommits,
  loggedRuns,
  isNewerThanRecord,
  adoptPulledRun
};
