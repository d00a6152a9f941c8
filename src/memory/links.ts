// The items of a summary's Links section.
import { posix } from 'node:path';
import type { AdrFinder } from './adrs.js';
import { type LinkBase, linkTo } from './copied-text.js';
import type { EpicFiles } from './epics.js';
import { adrName, adrNumbersIn, pullRequestsIn } from './extract/references.js';
import type { EpicSources, StorySource } from './sources.js';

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

async function adrLinks(sources: EpicSources, findAdrs: AdrFinder, base: LinkBase): Promise<string[]> {
  const lines = new Set<string>();
  for (const digits of adrNumbersIn(sources.document).sort((a, b) => Number(a) - Number(b))) {
    const adrs = await findAdrs(digits);
    if (adrs.length === 0) lines.add(`${adrName(digits)} (no file found)`);
    for (const { path, title, status } of adrs) {
      lines.add(`${linkTo(adrName(digits), path, base)}${title && `: ${title}`}${status && ` (${status})`}`);
    }
  }
  return [...lines];
}

export async function collectLinks(
  epic: EpicFiles,
  sources: EpicSources,
  stories: readonly StorySource[],
  findAdrs: AdrFinder,
  base: LinkBase,
): Promise<Links> {
  const file = (path: string): string => linkTo(posix.basename(path).normalize('NFC'), path, base);
  const trackers = epic.trackers.map(({ path }) => path).filter((path) => path !== sources.document.path);
  const pullRequests = new Map<number, string | undefined>();
  for (const [number, url] of sources.reports.flatMap((report) => [...pullRequestsIn(report)])) {
    pullRequests.set(number, url ?? pullRequests.get(number));
  }
  const folder = sources.reportsFolder ? [linkTo('reports/', `${sources.reportsFolder}/`, base)] : [];
  return {
    epic: [`Epic: ${file(sources.document.path)}`, ...listed('Tracker', trackers.map(file))],
    adrs: await adrLinks(sources, findAdrs, base),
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
