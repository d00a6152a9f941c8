import type { SummaryContent } from '../content/content.js';
import { inert } from '../content/copied-text.js';
import { NO_DECISIONS, NONE_RECORDED, REFINED_MARKER } from '../conventions.js';
import { bareId, isNamed } from '../epic-id.js';
import type { Item } from '../extract/decisions/items.js';
import type { EntryFlags } from '../index/index-entry.js';
import { fillFrontMatter, PLACEHOLDER, type Template } from './template.js';

export interface Dates {
  created: string | null;
  lastUpdated: string | null;
}

export interface RenderedSummary {
  text: string;
  frontMatter: Record<string, unknown>;
}

interface Filling {
  content: SummaryContent;
  dates: Dates;
  paragraphs(texts: readonly string[]): string;
  bullets(texts: readonly string[]): string;
}

function textsOf(items: readonly Item[]): string[] {
  return items.map(({ text }) => text);
}

const FILLERS: Record<string, (filling: Filling) => string> = {
  EPIC_ID: ({ content }) => bareId(content.epicId),
  EPIC_SLUG: ({ content }) => content.slug,
  EPIC_TITLE: ({ content, paragraphs }) => paragraphs([content.title]),
  CREATED_DATE: ({ dates }) => dates.created ?? 'unknown',
  LAST_UPDATED_DATE: ({ dates }) => dates.lastUpdated ?? 'unknown',
  WHY_IT_EXISTED: ({ content, paragraphs }) => paragraphs(content.why),
  HYPOTHESIS_AND_OUTCOME: ({ content: { hypotheses, outcome }, paragraphs }) =>
    paragraphs(hypotheses.length > 0 ? [...hypotheses, outcome] : []),
  DECISIONS_LIST: ({ content: { decisions, localRules }, bullets }) => {
    const list = bullets(textsOf([...decisions, ...localRules]));
    if (decisions.length > 0) return list;
    return localRules.length > 0 ? `${NO_DECISIONS}\n\n${list}` : NO_DECISIONS;
  },
  ALTERNATIVES_LIST: ({ content, bullets }) => bullets(textsOf(content.alternatives)),
  PATTERNS_LIST: ({ content, bullets }) => bullets(textsOf(content.patterns)),
  ANTIPATTERNS_LIST: ({ content, bullets }) => bullets(textsOf(content.antiPatterns)),
  LINKS_LIST: ({ content, bullets }) => bullets(Object.values(content.links).flat()),
  // These two stand after a label of the template's own, so they are one line each.
  ADR_LINKS: ({ content: { links }, paragraphs }) => paragraphs(links.adrs.length > 0 ? [links.adrs.join('; ')] : []),
  PR_LINKS: ({ content: { links }, paragraphs }) =>
    paragraphs(links.pullRequests.map((line) => line.replace(/^PRs: /, ''))),
};

export const PLACEHOLDERS = Object.keys(FILLERS);

export function renderSummary(
  template: Template,
  content: SummaryContent,
  flags: EntryFlags,
  dates: Dates,
): RenderedSummary {
  const filling: Filling = {
    content,
    dates,
    paragraphs: (texts) => texts.map(inert).join('\n\n') || NONE_RECORDED,
    bullets: (texts) => texts.map((text) => `- ${inert(text)}`).join('\n') || NONE_RECORDED,
  };
  const fill = (name: string): string => FILLERS[name]?.(filling) ?? '';
  const frontMatter = {
    'epic-id': content.epicId,
    slug: content.slug,
    'summary-version': template.version,
    created: dates.created,
    'last-updated': dates.lastUpdated,
    indexable: flags.indexable,
    archived: flags.archived,
    'superseded-by': flags.supersededBy,
    ...content.lists,
  };

  // Templates write `EPIC-{{EPIC_ID}}`, and a name takes no such prefix.
  const frame = isNamed(content.epicId) ? template.body.replace(/EPIC-(?=\{\{ ?EPIC_ID)/g, '') : template.body;

  // One pass, so that a placeholder in copied text is never filled.
  const body = frame.replace(PLACEHOLDER, (_, name: string) => fill(name));
  const text = `---\n${fillFrontMatter(template, frontMatter, fill)}---\n${body.trimEnd()}\n`;
  // A template that explains the marker must not lock what is made from it.
  return {
    text: text.replace(new RegExp(REFINED_MARKER, 'gi'), '<!-- marker: manually-refined'),
    frontMatter,
  };
}
