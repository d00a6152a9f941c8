// Everything in a summary that follows from the epic's own files.
import { posix } from 'node:path';
import type { MemoryConfig } from '../../base/config.js';
import type { Files } from '../../base/files.js';
import { redactSecrets } from '../../base/secrets.js';
import { sortedUnique } from '../../base/text.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import { isNamed } from '../epic-id.js';
import { antiPatternsAmong, type Item, patternsAmong } from '../extract/decisions/items.js';
import { plainForm } from '../extract/editor-forms.js';
import { hypothesisVerdict, reportSaysUnfinished } from '../extract/facts/completion.js';
import { isCalendarDate, newest, newestDateField } from '../extract/facts/dates.js';
import { extractHypotheses } from '../extract/facts/hypothesis.js';
import { identify } from '../extract/facts/identity.js';
import { adrName, adrNumbersIn, capabilitiesIn, dependenciesIn, rulesIn } from '../extract/facts/references.js';
import { shortId } from '../extract/facts/slug.js';
import { matchTags, type Tag } from '../extract/facts/tags.js';
import { extractWhy, openingParagraph } from '../extract/facts/why.js';
import type { Headings } from '../extract/vocabulary.js';
import type { AdrFinder } from '../sources/adrs.js';
import type { EpicFiles } from '../sources/epics.js';
import { readCompanions, readSources, readStories } from '../sources/sources.js';
import { type LinkBase, linkTo, moveLinks } from './copied-text.js';
import { collectItems, type EpicItems } from './items-of-epic.js';
import { collectLinks, type Links } from './links.js';
import { redactedContent } from './redaction.js';

export interface SummaryContent extends EpicItems {
  epicId: string;
  /** The epic file. */
  source: string;
  /** Where the epic's decisions are expected: its decision heading, else its title. */
  decisionsLine: number;
  title: string;
  slug: string;
  /** The newest date in the epic and its completion reports. */
  date: string | null;
  why: string[];
  hypotheses: string[];
  outcome: string;
  patterns: Item[];
  antiPatterns: Item[];
  links: Links;
  /** The list keys of the front matter, in order. */
  lists: Record<string, string[]>;
}

export interface Extractor {
  files: Files;
  headings: Headings;
  labels: MemoryConfig['labels'];
  catalog: readonly Tag[];
  findAdrs: AdrFinder;
  base: LinkBase;
}

function outcomeOf(reports: readonly MarkdownDocument[], base: LinkBase): string {
  const finished = reports.find((report) => !reportSaysUnfinished(report));
  if (!finished) return 'outcome: pending';
  const verdict = hypothesisVerdict(finished);
  return `outcome: completed${verdict ? `, hypothesis ${verdict}` : ''} (${linkTo('report', finished.path, base)})`;
}

function warningsFor(epic: EpicFiles, documents: readonly MarkdownDocument[]): string[] {
  const [first, ...others] = epic.folders;
  const unclosed = documents.flatMap(({ path, unclosed }) =>
    unclosed
      ? `the ${unclosed.kind} at ${path}:${unclosed.line} is never closed, so the rest of that file was not read`
      : [],
  );
  return [
    ...(others.length > 0 ? [`${epic.id} has several folders: read ${first}, not ${others.join(', ')}`] : []),
    ...unclosed,
  ];
}

/** From the first file that has a heading for it. The opening paragraph of a named epic or of a tracker will do too. */
async function whyOf(
  { files, headings, base }: Extractor,
  epic: EpicFiles,
  documents: readonly MarkdownDocument[],
): Promise<string[]> {
  for (const document of documents) {
    const isTracker = document.path === epic.trackers[0]?.path;
    const mayOpenWithIt = document === documents[0] && (isNamed(epic.id) || isTracker);
    const why = extractWhy(document, headings) ?? (mayOpenWithIt ? openingParagraph(document) : undefined);
    if (why) return [await moveLinks(files, why, document.path, base)];
  }

  return [];
}

/** OpenSpec puts it in the name of the change's folder. */
function archiveDate({ trackers: [plan] }: EpicFiles): string | undefined {
  const date = plan?.isArchived ? posix.basename(plan.folder).slice(0, 10) : '';
  return isCalendarDate(date) ? date : undefined;
}

function shortIds(items: readonly Item[]): string[] {
  return sortedUnique(items.map(({ name }) => shortId(redactSecrets(name))).filter(Boolean));
}

export async function extractContent(extractor: Extractor, epic: EpicFiles): Promise<SummaryContent> {
  const { files, headings, base } = extractor;
  const plain = (saved: MarkdownDocument): MarkdownDocument => plainForm(saved, extractor.labels);

  const sources = await readSources(files, epic);
  const document = plain(sources.document);
  const companions = (await readCompanions(epic, sources)).map(plain);
  const stories = (await readStories(files, epic, sources)).map((story) => ({
    ...story,
    document: plain(story.document),
  }));
  const documents = [document, ...companions] as const;

  const { title, slug } = identify(epic, document);
  const items = await collectItems(extractor, { documents, stories, isNamed: isNamed(epic.id) });
  const patterns = patternsAmong(items.decisions);
  const antiPatterns = antiPatternsAmong(items.alternatives);

  const copied = (text: string): Promise<string> => moveLinks(files, text, document.path, base);
  const decisionsHeading = document.sections.find(({ key }) => headings.decisions.includes(key));
  const adrNumbers = adrNumbersIn(document);
  const capabilities = await Promise.all(stories.map((story) => capabilitiesIn(story.document)));

  return redactedContent({
    ...items,
    epicId: epic.id,
    source: document.path,
    decisionsLine: (decisionsHeading ?? document.sections[0])?.line ?? 1,
    title: await copied(title),
    slug,
    date: newest([newestDateField([document, ...sources.reports]), archiveDate(epic)]),
    why: await whyOf(extractor, epic, documents),
    hypotheses: await Promise.all(extractHypotheses(document, headings).filter(Boolean).map(copied)),
    outcome: outcomeOf(sources.reports, base),
    patterns,
    antiPatterns,
    links: await collectLinks(extractor, epic, { ...sources, others: companions, stories, adrNumbers }),
    lists: {
      tags: matchTags(extractor.catalog, [title, slug], document, headings),
      'capabilities-affected': sortedUnique(capabilities.flat()),
      'rules-affected': rulesIn(document),
      'adrs-referenced': sortedUnique(adrNumbers.map(adrName)),
      'patterns-introduced': shortIds(patterns),
      'antipatterns-rejected': shortIds(antiPatterns),
      'dependencies-of': dependenciesIn(document, 'prerequisites', epic.id),
      'dependencies-for': dependenciesIn(document, 'dependants', epic.id),
    },
    warnings: [...warningsFor(epic, [...documents, ...stories.map((story) => story.document)]), ...items.warnings],
  });
}
