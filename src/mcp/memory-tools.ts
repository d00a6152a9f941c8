import * as z from 'zod';
import { readSummary } from '../memory/search/read-summary.js';
import { searchMemory } from '../memory/search/search.js';
import { shownAlone } from '../memory/search/statements.js';
import { type Tool, tool } from './tool.js';

const HIT_LENGTH = 400;
const MOST_HITS = 50;

const filter = (description: string): z.ZodOptional<z.ZodString> => z.string().min(1).optional().describe(description);

export const searchMemoryTool: Tool = tool({
  name: 'search_memory',
  description:
    "Find this repository's past decisions and rejected alternatives, in the summaries of its closed epics. " +
    'Use it before a design choice. Returns the best line of each epic, with its path and line.',
  input: z.strictObject({
    query: z.string().optional().describe('A few words, such as "why integer cents"'),
    tag: filter('Only epics with this tag'),
    capability: filter('Only epics that affect this capability'),
    rule: filter('Only epics that name this rule'),
    adr: filter('Only epics that name this ADR'),
    pattern: filter('Only epics with this pattern or anti-pattern'),
    epic: filter('Only this epic, such as EPIC-0061'),
    include_archived: z.boolean().optional().describe('Also search archived summaries'),
    limit: z.int().min(1).max(MOST_HITS).optional().describe('The most epics to return. 10 by default'),
  }),

  async call({ query, tag, capability, rule, adr, pattern, epic, include_archived, limit }, { files, config }) {
    const filters = {
      byTag: tag,
      byCapability: capability,
      byRule: rule,
      byAdr: adr,
      byPattern: pattern,
      byEpic: epic,
    };
    const options = { ...filters, query, limit, includeArchived: include_archived };
    const { hits, warnings } = await searchMemory(files, config['out-dir'], options);

    const found = hits.map(
      ({ epicId, title, path, line, ...hit }) => `${epicId} ${title}\n${path}:${line}: ${shownAlone(hit, HIT_LENGTH)}`,
    );
    return [
      ...(found.length > 0 ? found : ['No summary matches.']),
      ...warnings.map((text) => `Warning: ${text}`),
    ].join('\n\n');
  },
});

export const readSummaryTool: Tool = tool({
  name: 'read_summary',
  description: 'Read the whole summary of one closed epic: why it existed, what was decided and what was rejected.',
  input: z.strictObject({ epic: z.string().min(1).describe('Its id, as search_memory gives it, such as EPIC-0061') }),

  async call({ epic }, { files, config }) {
    const { path, text } = await readSummary(files, config['out-dir'], epic);
    return `${path}:1\n\n${text}`;
  },
});
