import { type TextAt, valuesOf } from '../../markdown/field-values.js';
import { type FieldAt, plainValue, readFields } from '../../markdown/fields.js';
import { leadingValue } from '../statuses.js';
import { findSections, hasContent, isPlaceholder, type StorySection } from './sections.js';
import type { StoryFile } from './story-file.js';

export interface Worktree {
  /** The repository's base name. For the older `Worktree: <path>` form, the last part of the path. */
  name: string;
  path: string;
  line: number;
}

export interface ActiveClaim extends StorySection {
  claimedAt: string | undefined;
  claimedBy: string | undefined;
  scope: string | undefined;
  worktrees: Worktree[];
  mainTreeTargets: string[];
}

/** Each list holds the label's own value and the bullets below it. */
export interface SessionHandoff extends StorySection {
  status: string | undefined;
  whatChanged: TextAt[];
  testsRun: TextAt[];
  remainingWork: TextAt[];
  nextStep: TextAt[];
}

export const PR_STATUSES = ['open', 'changes_requested', 'approved', 'merged', 'closed'] as const;
export type PrStatus = (typeof PR_STATUSES)[number];

export interface PrTracking extends StorySection {
  url: string | undefined;
  status: PrStatus | undefined;
  /** Of the `PR status` field. */
  statusLine: number | undefined;
}

interface Labelled {
  section: StorySection;
  field(...keys: string[]): FieldAt | undefined;
  values(...keys: string[]): TextAt[];
  plain(...keys: string[]): string | undefined;
}

/** These sections state the present, so of a repeated section or label the last one counts. */
function readLabelled(story: StoryFile, title: string): Labelled | undefined {
  const section = findSections(story, title).findLast((candidate) => hasContent(story, candidate));
  if (!section) return undefined;
  const fields = readFields(story.document, section);
  const field = (...keys: string[]): FieldAt | undefined => fields.findLast(({ key }) => keys.includes(key));
  const values = (...keys: string[]): TextAt[] => {
    const found = field(...keys);
    return found ? valuesOf(story.document, found, section) : [];
  };
  return { section, field, values, plain: (...keys) => plainValue(values(...keys)[0]?.text ?? '') || undefined };
}

function readWorktree({ text, line }: TextAt): Worktree {
  const [, name, rest = text] = /^[*`]*([^\s:=*`/\\]+)[*`]*(?::[*]* +| ?= ?)(.+)$/.exec(text) ?? [];
  const path = /^`([^`]+)`/.exec(rest)?.[1] ?? plainValue(rest.replace(/ \([^()]*\)$/, ''));
  return { name: name ?? path.split(/[/\\]/).findLast(Boolean) ?? path, path, line };
}

export function readActiveClaim(story: StoryFile): ActiveClaim | undefined {
  const claim = readLabelled(story, 'Active Claim');
  if (!claim) return undefined;
  const targets = claim.values('main tree targets', 'main tree target').flatMap(({ text }) =>
    plainValue(text)
      .replace(/\([^()]*\)/g, '')
      .split(','),
  );
  return {
    ...claim.section,
    claimedAt: claim.plain('claimed at'),
    claimedBy: claim.plain('claimed by'),
    scope: claim.values('scope')[0]?.text,
    worktrees: [...claim.values('worktrees'), ...claim.values('worktree')]
      .map(readWorktree)
      .filter(({ path }) => path === '.' || !isPlaceholder(path)),
    mainTreeTargets: targets.map((name) => name.trim()).filter((name) => !isPlaceholder(name)),
  };
}

export function readSessionHandoff(story: StoryFile): SessionHandoff | undefined {
  const handoff = readLabelled(story, 'Session Handoff');
  return (
    handoff && {
      ...handoff.section,
      status: handoff.plain('status'),
      whatChanged: handoff.values('what changed'),
      testsRun: handoff.values('tests run'),
      remainingWork: handoff.values('remaining work'),
      nextStep: handoff.values('exact next step', 'next step'),
    }
  );
}

export function readPrTracking(story: StoryFile): PrTracking | undefined {
  const tracking = readLabelled(story, 'PR Tracking');
  return (
    tracking && {
      ...tracking.section,
      url: /https?:\/\/[^\s<>()[\]]+/.exec(tracking.plain('pr url') ?? '')?.[0],
      status: leadingValue(tracking.plain('pr status') ?? tracking.plain('status') ?? '', PR_STATUSES),
      statusLine: (tracking.field('pr status') ?? tracking.field('status'))?.line,
    }
  );
}
