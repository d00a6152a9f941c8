// Turns an epic's content and what is already stored into the summary to store. Pure.
import { schemaProblems } from '../base/schema.js';
import type { SummaryContent } from './content.js';
import { MAX_SUMMARY_LINES } from './conventions.js';
import { isNamed } from './epic-id.js';
import { memoryError } from './errors.js';
import { newest } from './extract/dates.js';
import { fitToLimit, lineCount } from './fit.js';
import { NEW_ENTRY_FLAGS } from './index-entry.js';
import type { EntryUpdate } from './index-update.js';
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

A tracked story's \`## Locked Decisions\` count too. For an old epic, use \`epicycle retro-seed\` or --allow-legacy-fallback.`;

export function requireDecisions({ decisions, epicId, source, decisionsLine }: SummaryContent): void {
  if (decisions.length > 0) return;
  const message = `${epicId} records no decision, in the epic or in its stories`;
  throw memoryError('EXTRACTION_FAILED', { message, fix: DECISION_EXAMPLE, file: source, line: decisionsLine });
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

/** Throws MEMORY_SUMMARY_TOO_LONG, then SCHEMA_VIOLATION. */
export function composeSummary(
  format: SummaryFormat,
  whole: SummaryContent,
  { stored, entry }: Existing,
  runDate?: string,
): Composed {
  const flags = entry ?? NEW_ENTRY_FLAGS;
  const content = isNamed(whole.epicId) ? fitToLimit(format.template, whole) : whole;
  const render = (dates: Dates): RenderedSummary => renderSummary(format.template, content, flags, dates);

  const withStoredDates = stored && render(stored);
  const current = withStoredDates?.text === stored?.text ? withStoredDates : undefined;
  const today = runDate ?? content.date;
  const created = current ? (stored?.created ?? null) : (stored?.created ?? validDate(entry?.created) ?? today);
  const lastUpdated = newest([
    stored?.lastUpdated,
    validDate(entry?.lastUpdated),
    ...(current ? [] : [created, today]),
  ]);
  const summary = current ?? render({ created, lastUpdated });
  checkLength(summary.text, content);
  checkSchema(format, summary, content);

  const { epicId, slug } = content;
  return {
    text: summary.text,
    changed: !current,
    entry: {
      epicId,
      slug,
      summaryVersion: format.template.version,
      created: validDate(entry?.created) ?? created,
      lastUpdated,
    },
  };
}
