import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  code,
  fenced,
  someOf
} from "./shared.markdown.writing.mjs";
import {
  readCommits
} from "./shared.engine.records.logged-runs.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";

// src/epic/landing/messages.ts
var MOST_NAMED_FILES = 50;
var SIDE_LABELS = {
  story: "this story",
  epic: "the epic's branch",
  base: "the base branch",
  wip: "committed to the WIP branch"
};
function storyMessage({ epic, slug }, title, trailer) {
  const subject = `${epic}/${slug}: ${oneLine(title, 200) || slug}`;
  return trailer ? `${subject}

${trailer}` : subject;
}
function verifyLine(verify) {
  return `Epicycle-Verify: ${verify === void 0 ? "skipped" : `passed ${oneLine(verify)}`}`;
}
function verifiedBy(message) {
  return /^Epicycle-Verify: passed (.+)$/m.exec(message)?.[1];
}
function describeFailure({ command, exitCode }) {
  return `${code(oneLine(command))} ${exitCode === void 0 ? "ran out of time" : `exited with ${exitCode}`}`;
}
function failureWithOutput(failure) {
  const output = oneLine(failure.lastLines.slice(-5).join(" "), 400);
  return `${describeFailure(failure)}${output ? `: \u201C${output}\u201D` : ""}`;
}
function conflictNote(files) {
  return [
    `Other work was merged into this story's files, and these conflict: ${someOf(files, MOST_NAMED_FILES)}.`,
    "Resolve each so that the work of both sides still holds, and leave no conflict marker.",
    "A file with no markers was deleted or renamed on one side, or is not text."
  ].join(" ");
}
function markersNote(files) {
  const named = someOf(files, MOST_NAMED_FILES);
  return `Conflict markers are left in ${named}. Resolve each so that the work of both sides still holds.`;
}
function failureNote(failure) {
  const what = [
    `This story could not land: the ${failure.name} command ${describeFailure(failure)}.`,
    "It ran on a clean checkout of the epic's branch with this story merged in, which has no file that git ignores.",
    "The other stories' work is in your files now. Make the command pass, and keep their work."
  ].join(" ");
  return failure.lastLines.length > 0 ? `${what} Its last lines:

${fenced(failure.lastLines.join("\n"))}` : what;
}

// src/epic/landing/landings.ts
var EVERY_COMMIT = -1;
async function readLandings({ root, prefix }, { epic, base, tip }) {
  const landings = /* @__PURE__ */ new Map();
  for (const { sha, message, trailers } of await readCommits(root, `${base}..${tip}`, EVERY_COMMIT)) {
    const own = trailers.filter((trailer) => trailer.approved && trailer.root === prefix && trailer.epic === epic);
    for (const trailer of own) landings.set(trailer.slug, { commit: sha, trailer, verify: verifiedBy(message) });
  }
  return landings;
}

export {
  SIDE_LABELS,
  storyMessage,
  verifyLine,
  describeFailure,
  failureWithOutput,
  conflictNote,
  markersNote,
  failureNote,
  readLandings
};
