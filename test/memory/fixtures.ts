import { withDefaults } from '../../src/base/config.js';
import { memoryFiles } from '../../src/base/files.js';
import { parseMarkdown, sourceText } from '../../src/markdown/document.js';
import { readFrontMatter } from '../../src/markdown/front-matter.js';
import { SECTION_TITLES } from '../../src/memory/conventions.js';
import { memorySettings } from '../../src/memory/settings.js';
import { planSummary } from '../../src/memory/summarize.js';

export const FOLDER = 'ai/epics/epic-0007-stock';
export const EPIC = `${FOLDER}/epic-0007.md`;
export const SUMMARY = 'ai/memory/epic-0007-summary.md';
export const INDEX = 'ai/memory/_index.yaml';

export const DECISION =
  '## Decisions\n\n**Decision:** Reserve stock at checkout.\n\n**Why:** Carts are often abandoned.\n';

export const epicText = (body = DECISION, header = '**Status:** Done\n**Date:** 2026-05-04') =>
  `# Epic: Stock\n\n${header}\n\n${body}`;

export const settingsOf = (config = {}, overrides = {}) => memorySettings(withDefaults(config), overrides);

export function readSummary(text: string) {
  const document = parseMarkdown(text, SUMMARY);
  const section = (title) =>
    sourceText(
      document,
      document.sections.find((found) => found.title === title),
    );
  const sections = Object.fromEntries(Object.entries(SECTION_TITLES).map(([name, title]) => [name, section(title)]));
  return { ...sections, text, frontMatter: readFrontMatter(document) };
}

/** The summary of an epic with this body, by section. */
export async function summaryOf(body: string, more = {}, config = {}) {
  const files = memoryFiles({ [EPIC]: epicText(body), ...more });
  const { result } = await planSummary(files, settingsOf(config), '7', { allowLegacyFallback: true });
  return { ...readSummary(result.summary), ...result };
}

export const entryText = (id: string, more = '') =>
  `  - epic-id: EPIC-${id}\n    slug: old\n    summary-path: epic-${id}-summary.md\n    summary-version: "1.0"\n${more}`;

export const indexText = (...entries: string[]) => `schemaVersion: "1.0"\nentries:\n${entries.join('')}`;
