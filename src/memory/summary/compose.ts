// Turns an epic's content and what is already stored into the summary to store. Pure.
import { CONFIG_PATH } from '../../base/config.js';
import { schemaProblems } from '../../base/schema.js';
import type { SummaryContent } from '../content/content.js';
import { MAX_SUMMARY_LINES } from '../conventions.js';
import { memoryError } from '../errors.js';
import { newest } from '../extract/facts/dates.js';
import { NEW_ENTRY_FLAGS } from '../index/index-entry.js';
import type { EntryUpdate } from '../index/index-update.js';
import type { MemorySettings } from '../settings.js';
import { fitToLimit, lineCount } from './fit.js';
import { type Dates, type RenderedSummary, renderSummary } from './render.js';
import { type Existing, validDate } from './stored-summary.js';
import type { SummaryFormat } from './summary-format.js';

export interface Composed {
  text: string;
  /** Whether the stored summary differs in more than its dates. */
  changed: boolean;
  entry: EntryUpdate;
}

const DECISION_EXAMPLE = `Add a section like this one to the epic:

  ## Decision Rationale

  **Decision:** what was chosen.
  **Rationale:** why.
  **Alternative rejected:** what was not chosen, and why.
  **Consequence:** what follows from it.

A tracked story's \`## Locked Decisions\` count too.`;

/** On GitHub there is no flag to pass, so the other way out must be an edit too. */
function adviceFor(epicId: string, { configOnly }: MemorySettings): string {
  const otherwise = configOnly
    ? `If the epic decided nothing, add ${epicId} to the list \`memory.exempt\` in ${CONFIG_PATH}.`
    : 'For an old epic, use `epicycle retro-seed` or --allow-legacy-fallback.';
  return `${DECISION_EXAMPLE} ${otherwise}`;
}

export function requireDecisions(content: SummaryContent, settings: MemorySettings): void {
  const { decisions, epicId, source, decisionsLine, emptyLabel } = content;
  if (decisions.length > 0) return;

  const message = `${epicId} records no decision, in the epic or in its stories${emptyLabel ? ` (${emptyLabel})` : ''}`;
  const fix = adviceFor(epicId, settings);
  throw memoryError('EXTRACTION_FAILED', { message, fix, file: source, line: decisionsLine });
}

function checkLength(text: string, { epicId, source }: SummaryContent): void {
  const lines = lineCount(text);
  if (lines <= MAX_SUMMARY_LINES) return;
  const sections = text
    .split(/^## /m)
    .slice(1)
    .map((section) => section.split('\n'));
  const [longest] = sections.sort((a, b) => b.length - a.length);
  throw memoryError('MEMORY_SUMMARY_TOO_LONG', {
    message: `the summary of ${epicId} would have ${lines} lines, over the limit of ${MAX_SUMMARY_LINES}; its longest section is "${longest?.[0]}"`,
    fix: 'Merge or remove entries of that kind in the epic, or split the epic. A summary is never cut short.',
    file: source,
  });
}

function checkSchema(
  format: SummaryFormat,
  { frontMatter }: RenderedSummary,
  { epicId, source }: SummaryContent,
): void {
  const problems = schemaProblems(format.validatorFor(epicId), {
    ...format.template.frontMatter.toJS(),
    ...frontMatter,
  });
  if (problems.length === 0) return;
  throw memoryError('SCHEMA_VIOLATION', {
    message: `the front matter of ${epicId} fails its schema: ${problems.map(({ message }) => message).join('; ')}`,
    fix: 'Correct the value where it comes from: the epic, its entry in the index, the template or the tag catalog.',
    file: source,
  });
}

interface Dated extends Dates {
  summary: RenderedSummary;
  /** Whether the stored summary is this one, but for its dates. */
  isCurrent: boolean;
}

function withDates(
  format: SummaryFormat,
  content: SummaryContent,
  { stored, entry }: Existing,
  runDate?: string,
): Dated {
  const render = (dates: Dates): RenderedSummary =>
    renderSummary(format.template, content, entry ?? NEW_ENTRY_FLAGS, dates);
  const knownUpdates = [stored?.lastUpdated, validDate(entry?.lastUpdated)];

  const asStored = stored && render(stored);
  if (stored && asStored?.text === stored.text) {
    return { summary: asStored, isCurrent: true, created: stored.created, lastUpdated: newest(knownUpdates) };
  }

  const today = runDate ?? content.date;
  const created = stored?.created ?? validDate(entry?.created) ?? today;
  const dates = { created, lastUpdated: newest([...knownUpdates, created, today]) };
  return { summary: render(dates), isCurrent: false, ...dates };
}

/** Throws MEMORY_SUMMARY_TOO_LONG, then SCHEMA_VIOLATION. */
export function composeSummary(
  format: SummaryFormat,
  content: SummaryContent,
  existing: Existing,
  runDate?: string,
): Composed {
  let dated = withDates(format, content, existing, runDate);

  const mustShorten = content.unread.length > 0 || lineCount(dated.summary.text) > MAX_SUMMARY_LINES;
  if (mustShorten) dated = withDates(format, fitToLimit(format, content), existing, runDate);

  const { summary, isCurrent, created, lastUpdated } = dated;
  checkLength(summary.text, content);
  checkSchema(format, summary, content);

  const { epicId, slug } = content;
  return {
    text: summary.text,
    changed: !isCurrent,
    entry: {
      epicId,
      slug,
      summaryVersion: format.template.version,
      created: validDate(existing.entry?.created) ?? created,
      lastUpdated,
    },
  };
}
