import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  count,
  statusLabel
} from "./shared.base.config.mjs";

// src/plan/status-board/wording.ts
function decisionText({ decision, pass, reason }) {
  return decision === "done" ? decision : `${decision}: ${pass ?? reason}`;
}
function progressText({ epic, stories, done }) {
  const ready = stories.filter(({ result, inFlight }) => result.decision === "eligible" && !inFlight).length;
  const progress = `${done} of ${count(epic.stories.length, "story", "stories")} done, ${ready} ready`;
  const approved = stories.filter(({ next }) => next.kind === "accept").length;
  return approved === 0 ? progress : `${progress} (${approved} approved, to accept)`;
}
function withStanding(status, standing) {
  return standing ? `${status} \xB7 ${standing}` : status;
}
function statusText(story) {
  return story.status ? statusLabel(story.status) : story.plainStatus;
}
function titleText(story, length) {
  const title = story.title.replace(/<br ?\/?>/gi, " ") || story.slug;
  if (title.length <= length) return title;
  const characters = Array.from(title.slice(0, length * 2 + 1));
  if (characters.length <= length) return title;
  const kept = characters.slice(0, length - 1).join("");
  return `${kept.trimEnd()}\u2026`;
}
function problemText({ code, message, fix = "", file, line }) {
  const place = line ? `${file}:${line}` : file;
  return `${code}: ${message} (${place}). ${fix}`.trimEnd();
}

export {
  decisionText,
  progressText,
  withStanding,
  statusText,
  titleText,
  problemText
};
