// Everything in a summary that follows from the epic's own files.
import { posix } from 'node:path';
import type { Files } from '../base/files.js';
import { redactSecrets } from '../base/secrets.js';
import { sortedUnique } from '../base/text.js';
import type { MarkdownDocument } from '../markdown/document.js';
import type { AdrFinder } from './adrs.js';
import { type LinkBase, linkTo, moveLinks } from './copied-text.js';
import { isNamed } from './epic-id.js';
import type { EpicFiles } from './epics.js';
import { hypothesisVerdict, reportSaysUnfinished } from './extract/completion.js';
import { newestDateField } from './extract/dates.js';
import { extractDecisions } from './extract/decisions.js';
import { extractHypotheses } from './extract/hypothesis.js';
import { identify } from './extract/identity.js';
import {
  alternativeItem,
  antiPatternsAmong,
  decisionItem,
  distinct,
  type Item,
  patternsAmong,
  type Wording,
} from './extract/items.js';
import { adrName, adrNumbersIn, capabilitiesIn, dependenciesIn, localRules, rulesIn } from './extract/references.js';
import { shortId } from './extract/slug.js';
import { matchTags, type Tag } from './extract/tags.js';
import { type Headings, LOCKED_DECISIONS } from './extract/vocabulary.js';
import { extractWhy, openingParagraph } from './extract/why.js';
import { collectLinks, type Links, storyFileName } from './links.js';
import { withoutSecrets } from './redaction.js';
import { readSources, readStories, type StorySource } from './sources.js';

export interface SummaryContent {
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
  recordCount: number;
  decisions: Item[];
  /** What stands in for the decisions when there are none. */
  localRules: string[];
  alternatives: Item[];
  patterns: Item[];
  antiPatterns: Item[];
  links: Links;
  /** The list keys of the front matter, in order. */
  lists: Record<string, string[]>;
  warnings: string[];
}

export interface Extractor {
  files: Files;
  headings: Headings;
  catalog: readonly Tag[];
  findAdrs: AdrFinder;
  base: LinkBase;
}

type Items = { decisions: Item[]; alternatives: Item[] };

async function itemsIn(
  extractor: Extractor,
  document: MarkdownDocument,
  story: string,
  headings: Headings,
): Promise<Items> {
  const records = extractDecisions(document, headings);
  const move = (text: string): Promise<string> => moveLinks(extractor.files, text, document.path, extractor.base);
  const link = linkTo(posix.basename(document.path), document.path, extractor.base);
  const moved = (items: Wording[]): Promise<Item[]> =>
    Promise.all(
      items.map(async (item) => ({
        ...item,
        link,
        record: 0,
        text: await move(item.text),
        name: await move(item.name),
      })),
    );
  return {
    decisions: await moved(records.decisions.map((decision) => decisionItem(decision, story))),
    alternatives: await moved(records.alternatives.map((alternative) => alternativeItem(alternative, story))),
  };
}

/** The epic's own records. Its stories' count when it has no decision; a tracked story's locked decisions always do. */
async function collectItems(
  extractor: Extractor,
  document: MarkdownDocument,
  stories: readonly StorySource[],
): Promise<Items> {
  const own = await itemsIn(extractor, document, '', extractor.headings);
  const lockedOnly = { ...extractor.headings, decisions: [LOCKED_DECISIONS], alternatives: [] };
  const all = [own];
  for (const story of stories) {
    if (own.decisions.length > 0 && !story.tracked) continue;
    const headings = own.decisions.length > 0 ? lockedOnly : extractor.headings;
    all.push(await itemsIn(extractor, story.document, storyFileName(story), headings));
  }
  const decisions = distinct(all.flatMap((items) => items.decisions));
  const alternatives = distinct(all.flatMap((items) => items.alternatives));
  for (const [record, item] of [...decisions, ...alternatives].entries()) item.record = record;
  return { decisions, alternatives };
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

export async function extractContent(extractor: Extractor, epic: EpicFiles): Promise<SummaryContent> {
  const { files, headings, base } = extractor;
  const sources = await readSources(files, epic);
  const { document, reports } = sources;
  const stories = await readStories(files, epic, sources);
  const { title, slug } = identify(epic, document);
  const { decisions, alternatives } = await collectItems(extractor, document, stories);
  const patterns = patternsAmong(decisions);
  const antiPatterns = antiPatternsAmong(decisions, alternatives);

  const copied = (texts: readonly (string | undefined)[]): Promise<string[]> =>
    Promise.all(texts.flatMap((text) => (text ? moveLinks(files, text, document.path, base) : [])));
  const ids = (items: readonly Item[]): string[] =>
    sortedUnique(items.map(({ name }) => shortId(redactSecrets(name))).filter(Boolean));
  return withoutSecrets({
    epicId: epic.id,
    source: document.path,
    decisionsLine:
      (document.sections.find(({ key }) => headings.decisions.includes(key)) ?? document.sections[0])?.line ?? 1,
    title: (await copied([title])).join(''),
    slug,
    date: newestDateField([document, ...reports]),
    why: await copied([extractWhy(document, headings) ?? (isNamed(epic.id) ? openingParagraph(document) : undefined)]),
    hypotheses: await copied(extractHypotheses(document, headings)),
    outcome: outcomeOf(reports, base),
    recordCount: decisions.length + alternatives.length,
    decisions,
    localRules:
      decisions.length > 0 ? [] : await copied(localRules(document).map(({ id, title }) => `**${id}** ${title}`)),
    alternatives,
    patterns,
    antiPatterns,
    links: await collectLinks(epic, sources, stories, extractor.findAdrs, base),
    lists: {
      tags: matchTags(extractor.catalog, [title, slug], document, headings),
      'capabilities-affected': sortedUnique(stories.flatMap((story) => capabilitiesIn(story.document))),
      'rules-affected': rulesIn(document),
      'adrs-referenced': sortedUnique(adrNumbersIn(document).map(adrName)),
      'patterns-introduced': ids(patterns),
      'antipatterns-rejected': ids(antiPatterns),
      'dependencies-of': dependenciesIn(document, 'prerequisites', epic.id),
      'dependencies-for': dependenciesIn(document, 'dependants', epic.id),
    },
    warnings: warningsFor(epic, [document, ...stories.map((story) => story.document)]),
  });
}
