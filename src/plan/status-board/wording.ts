// What the terminal, markdown and Mermaid views of a board say alike.
import { count } from '../../base/text.js';
import type { Story } from '../epic.js';
import { type GateResult, needsOnlyAcceptance } from '../gate/decide.js';
import type { Problem } from '../problem.js';
import type { StandingName } from '../standing/standing.js';
import { statusLabel } from '../statuses.js';
import type { EpicBoard } from './status-board.js';

/** Such as `eligible: claim`, `rejected: STORY_BLOCKED` or `done`. */
export function decisionText({ decision, pass, reason, standing }: GateResult): string {
  // The gate would allow another review, but `eligible: review` reads as if one were still needed.
  if (needsOnlyAcceptance(pass, standing)) return 'approved: waits to be accepted';

  return decision === 'done' ? decision : `${decision}: ${pass ?? reason}`;
}

export function progressText({ epic, stories, done }: EpicBoard): string {
  const ready = stories.filter(({ result, inFlight }) => result.decision === 'eligible' && !inFlight).length;
  const progress = `${done} of ${count(epic.stories.length, 'story', 'stories')} done, ${ready} ready`;

  const approved = stories.filter(({ next }) => next.kind === 'accept').length;
  return approved === 0 ? progress : `${progress} (${approved} approved, to accept)`;
}

/** The story's status, and after it its standing if it has one: `🟣 IN REVIEW · approved`. */
export function withStanding(status: string, standing: StandingName | null): string {
  return standing ? `${status} · ${standing}` : status;
}

export function statusText(story: Story): string {
  return story.status ? statusLabel(story.status) : story.plainStatus;
}

/** The story's title, or else its slug, cut to `length` characters. */
export function titleText(story: Story, length: number): string {
  const title = story.title.replace(/<br ?\/?>/gi, ' ') || story.slug;
  if (title.length <= length) return title;

  // An emoji is two UTF-16 units, and must not be cut in half. Only as much is split up as could be shown.
  const characters = Array.from(title.slice(0, length * 2 + 1));
  if (characters.length <= length) return title;

  const kept = characters.slice(0, length - 1).join('');
  return `${kept.trimEnd()}…`;
}

/** One line, in the form `CODE: What is wrong (file:line). What to do.` */
export function problemText({ code, message, fix = '', file, line }: Problem): string {
  const place = line ? `${file}:${line}` : file;
  return `${code}: ${message} (${place}). ${fix}`.trimEnd();
}
