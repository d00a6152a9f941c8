// The items of a summary's Links section.
import { posix } from 'node:path';
import type { MarkdownDocument } from '../../markdown/document.js';
import { adrName, pullRequestsIn } from '../extract/facts/references.js';
import type { EpicFiles } from '../sources/epics.js';
import type { EpicSources, StorySource } from '../sources/sources.js';
import type { Extractor } from './content.js';
import { type LinkBase, linkTo } from './copied-text.js';

export interface Links {
  epic: string[];
  adrs: string[];
  stories: string[];
  pullRequests: string[];
  reports: string[];
  /** Where the records are that the summary has no room for. */
  rest: string[];
}

/** Stories and pull requests share a line each, so that their number cannot push a summary over its length. */
function listed(label: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${label}: ${items.join(', ')}`] : [];
}

export function storyFileName({ document }: StorySource): string {
  return posix.basename(document.path, '.md').normalize('NFC');
}

export function fileLink(path: string, base: LinkBase): string {
  return linkTo(posix.basename(path).normalize('NFC'), path, base);
}

async function adrLinks({ findAdrs, base }: Extractor, numbers: readonly string[]): Promise<string[]> {
  const lines = new Set<string>();
  for (const digits of numbers.toSorted((a, b) => Number(a) - Number(b))) {
    const adrs = await findAdrs(digits);
    if (adrs.length === 0) lines.add(`${adrName(digits)} (no file found)`);
    for (const { path, title, status } of adrs) {
      lines.add(`${linkTo(adrName(digits), path, base)}${title && `: ${title}`}${status && ` (${status})`}`);
    }
  }
  return [...lines];
}

/** A plan that has no tasks yet names a file that is not there. */
async function existingPlans({ files }: Extractor, { trackers }: EpicFiles, epicFile: string): Promise<string[]> {
  const paths = trackers.map(({ path }) => path).filter((path) => path !== epicFile);
  const kinds = await Promise.all(paths.map((path) => files.kind(path)));
  return paths.filter((_, index) => kinds[index] !== undefined);
}

interface Linked extends EpicSources {
  /** The epic's spec and design files. */
  others: readonly MarkdownDocument[];
  stories: readonly StorySource[];
  adrNumbers: readonly string[];
}

export async function collectLinks(extractor: Extractor, epic: EpicFiles, sources: Linked): Promise<Links> {
  const { base } = extractor;
  const { others, stories } = sources;
  const file = (path: string): string => fileLink(path, base);
  const trackers = await existingPlans(extractor, epic, sources.document.path);
  const pullRequests = new Map<number, string | undefined>();
  for (const [number, url] of sources.reports.flatMap((report) => [...pullRequestsIn(report)])) {
    pullRequests.set(number, url ?? pullRequests.get(number));
  }
  const folder = sources.reportsFolder ? [linkTo('reports/', `${sources.reportsFolder}/`, base)] : [];
  return {
    epic: [
      `Epic: ${file(sources.document.path)}`,
      ...listed(epic.layout && epic.layout !== 'tracker' ? 'Plan' : 'Tracker', trackers.map(file)),
      ...listed(
        'Also read',
        others.map(({ path }) => file(path)),
      ),
    ],
    adrs: await adrLinks(extractor, sources.adrNumbers),
    stories: listed(
      'Stories',
      stories.map((story) => linkTo(storyFileName(story), story.document.path, base)),
    ),
    pullRequests: listed(
      'PRs',
      [...pullRequests].sort(([a], [b]) => a - b).map(([number, url]) => (url ? `[#${number}](${url})` : `#${number}`)),
    ),
    reports: listed('Reports', [...sources.reports.map(({ path }) => file(path)), ...folder]),
    rest: [],
  };
}
