// The runtime sections that state the present: Active Claim, Session Handoff and PR Tracking.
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

const PR_STATUSES = ['open', 'changes_requested', 'approved', 'merged', 'closed'] as const;
export type PrStatus = (typeof PR_STATUSES)[number];

export interface PrTracking extends StorySection {
  url: string | undefined;
  status: PrStatus | undefined;
  /** Of the `PR status` field. */
  statusLine: number | undefined;
}

/** A section of `Label: value` lines. Each method takes the keys that one label goes by. */
interface LabelledSection {
  section: StorySection;
  field(...keys: string[]): FieldAt | undefined;
  /** The label's own value and the bullets below it. */
  values(...keys: string[]): TextAt[];
  /** The first of those, without bold and backticks. */
  plain(...keys: string[]): string | undefined;
}

/** These sections state the present, so the last one counts when a section or a label is repeated. */
function readLabelledSection(story: StoryFile, title: string): LabelledSection | undefined {
  const section = findSections(story, title).findLast((candidate) => hasContent(story, candidate));
  if (!section) return undefined;

  const fields = readFields(story.document, section);
  const field = (...keys: string[]): FieldAt | undefined => fields.findLast(({ key }) => keys.includes(key));
  const values = (...keys: string[]): TextAt[] => {
    const found = field(...keys);
    return found ? valuesOf(story.document, found, section) : [];
  };
  const plain = (...keys: string[]): string | undefined => plainValue(values(...keys)[0]?.text ?? '') || undefined;

  return { section, field, values, plain };
}

/** `shop: /srv/shop` or `shop = /srv/shop`, perhaps with the name in bold or backticks. */
const NAME_AND_PATH = /^[*`]*([^\s:=*`/\\]+)[*`]*(?::[*]* +| ?= ?)(.+)$/;

function readWorktree({ text, line }: TextAt): Worktree {
  const [, name, rest = text] = NAME_AND_PATH.exec(text) ?? [];

  const backticked = /^`([^`]+)`/.exec(rest)?.[1];
  const withoutRemark = rest.replace(/ \([^()]*\)$/, '');
  const path = backticked ?? plainValue(withoutRemark);

  const lastFolder = path.split(/[/\\]/).findLast(Boolean);
  return { name: name ?? lastFolder ?? path, path, line };
}

/** The names in a list such as `docs (read only), billing`. */
function namesIn({ text }: TextAt): string[] {
  const withoutRemarks = plainValue(text).replace(/\([^()]*\)/g, '');
  return withoutRemarks.split(',').map((name) => name.trim());
}

export function readActiveClaim(story: StoryFile): ActiveClaim | undefined {
  const claim = readLabelledSection(story, 'Active Claim');
  if (!claim) return undefined;

  const worktrees = [...claim.values('worktrees'), ...claim.values('worktree')].map(readWorktree);
  const targets = claim.values('main tree targets', 'main tree target').flatMap(namesIn);

  return {
    ...claim.section,
    claimedAt: claim.plain('claimed at'),
    claimedBy: claim.plain('claimed by'),
    scope: claim.values('scope')[0]?.text,
    worktrees: worktrees.filter(({ path }) => path === '.' || !isPlaceholder(path)),
    mainTreeTargets: targets.filter((name) => !isPlaceholder(name)),
  };
}

export function readSessionHandoff(story: StoryFile): SessionHandoff | undefined {
  const handoff = readLabelledSection(story, 'Session Handoff');
  if (!handoff) return undefined;

  return {
    ...handoff.section,
    status: handoff.plain('status'),
    whatChanged: handoff.values('what changed'),
    testsRun: handoff.values('tests run'),
    remainingWork: handoff.values('remaining work'),
    nextStep: handoff.values('exact next step', 'next step'),
  };
}

export function readPrTracking(story: StoryFile): PrTracking | undefined {
  const tracking = readLabelledSection(story, 'PR Tracking');
  if (!tracking) return undefined;

  return {
    ...tracking.section,
    url: /https?:\/\/[^\s<>()[\]]+/.exec(tracking.plain('pr url') ?? '')?.[0],
    status: leadingValue(tracking.plain('pr status') ?? tracking.plain('status') ?? '', PR_STATUSES),
    statusLine: (tracking.field('pr status') ?? tracking.field('status'))?.line,
  };
}
