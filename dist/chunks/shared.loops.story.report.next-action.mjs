import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  REMEDIES,
  REMEDY_FOR_REASON
} from "./shared.engine.report.raised-limit.mjs";
import {
  isDamage
} from "./shared.engine.records.logged-runs.mjs";
import {
  ALREADY_DONE,
  KIT_SKILLS,
  shellQuote
} from "./shared.base.at-most.mjs";

// src/loops/story/report/next-action.ts
function storyWords({ epic, story }) {
  return `${shellQuote(epic)} ${shellQuote(story)}`;
}
function accept({ story }, { hasPullRequestSkill }) {
  const words = storyWords(story);
  const how = hasPullRequestSkill ? ` with \`/${KIT_SKILLS.pullRequest} ${words}\`` : "";
  return `Open a pull request${how}, or accept the story with \`epicycle done ${words}\``;
}
var WORDINGS = {
  ...REMEDIES,
  none: () => ALREADY_DONE,
  accept,
  "reset-then-accept": (action, surface) => `The review approved but moved the story, so set it back to \u{1F7E3} IN REVIEW in ${action.story.trackerPath}. Then: ${accept(action, surface)}`,
  fix: ({ fix }) => fix ?? "",
  unblock: ({ story: { storyPath, trackerPath } }, { again }) => {
    const where = trackerPath === storyPath ? "that file" : trackerPath;
    return `Remove the blocker that ${storyPath} describes, set the story to \u{1F504} IN PROGRESS in ${where}, then run ${again}`;
  },
  "read-then-continue": (_, { again }) => `Read the newest review and the handoff, then continue with ${again}`,
  "review-yourself": (_, { again }) => `Review the story yourself, or choose a reviewer that fills in \`Risk lenses reviewed\` and \`Finding closure\` and run ${again}`,
  "reopen-for-review": ({ story }, { again }) => `Set the story back to \u{1F7E3} IN REVIEW in ${story.trackerPath}, then run ${again}`,
  "reopen-for-work": ({ story }, { again }) => `Set the story back to \u{1F504} IN PROGRESS in ${story.trackerPath}, then run ${again}`,
  "mend-verify": (_, { verify, note, again }) => `Find out why verify fails: its last lines are in the notes. Mend the tests or ${verify}, or say what to change with ${note}. Then run ${again}`,
  "correct-verify": (_, { verify, again }) => `Install what the verify command needs, or correct ${verify}. Then run ${again}`,
  replan: ({ story }, { note }) => `If the story is too large or under-specified, take it back to planning: split it or sharpen its Acceptance with \`epicycle plan ${storyWords(story)} --note '<what to change>'\`. Otherwise say what to change with ${note}.`,
  "find-worktree": ({ story }, { again }) => `Check the WORKTREE arguments and the Active Claim in ${story.storyPath}, then run ${again}`
};
var KIND_FOR_REASON = {
  ...REMEDY_FOR_REASON,
  APPROVED: "accept",
  DONE: "none",
  STORY_BLOCKED: "unblock",
  REVIEW_BLOCKED: "unblock",
  MAX_CYCLES: "read-then-continue",
  GATE_REJECTED: "fix",
  NO_EVIDENCE: "review-yourself",
  REVIEW_REQUIRED: "reopen-for-review",
  VERIFY_FAILED: "mend-verify",
  VERIFY_UNUSABLE: "correct-verify",
  NO_PROGRESS: "replan",
  UNRESOLVED: "find-worktree"
};
function nextActionKind({ reason, question, fix }, status) {
  if (question && !isDamage(reason)) return "answer";
  if (reason === "STORY_BLOCKED" && fix) return "fix";
  if (reason === "APPROVED" && status !== "IN REVIEW") return "reset-then-accept";
  if (reason === "VERIFY_FAILED" && status === "DONE") return "reopen-for-work";
  return KIND_FOR_REASON[reason];
}
function wordNextAction(action, surface) {
  const kind = Object.hasOwn(WORDINGS, action.kind) ? action.kind : "continue";
  return WORDINGS[kind](action, surface);
}

export {
  storyWords,
  nextActionKind,
  wordNextAction
};
