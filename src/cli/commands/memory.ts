import type { Command } from 'commander';
import { addCommand } from '../command.js';

const OUT_DIR = { '--out-dir <dir>': 'the folder of summaries and their index (default: ai/memory)' };
const FOLDERS = { '--epics-dir <dir>': 'the folder of numbered epics (default: ai/epics)', ...OUT_DIR };
const DATE = { '--date <YYYY-MM-DD>': "the date to record (default: SOURCE_DATE_EPOCH, else the epic's newest date)" };

/**
 * V8 compiles a regular expression for its interpreter, and again to machine code once it is reused. Over many epics
 * hundreds are reused, so the first step is skipped. This applies to the modules that are loaded afterwards.
 */
async function compilePatternsOnce(): Promise<void> {
  (await import('node:v8')).setFlagsFromString('--regexp-tier-up-ticks=0');
}

export function addMemoryCommands(program: Command): void {
  addCommand(program, {
    usage: 'summarize [epic-id]',
    summary: "Write a finished epic's summary into the memory",
    details: 'The summary is made from the plan, with no model. `epicycle run` writes one when the last story lands.',
    arguments: { 'epic-id': 'the epic, as EPIC-0061, 0061 or 61, or by its name if it has no number' },
    flags: {
      '--epic-id <id>': 'the same as the argument',
      ...FOLDERS,
      '--dry-run': 'print the summary, and write nothing',
      '--allow-legacy-fallback': 'accept an epic that records no decisions',
      ...DATE,
    },
    examples: [
      'epicycle summarize EPIC-0061',
      'epicycle summarize wishlist',
      'epicycle summarize 61 --epics-dir plans --dry-run',
    ],
    exitCodes: {
      0: 'done',
      1: 'no such epic',
      2: 'the front matter is invalid',
      3: 'the summary would have over 200 lines',
      4: 'the epic records no decisions',
      5: 'another process has locked the index',
      6: 'the existing summary has another template version',
      7: 'the existing summary was refined by hand',
    },
    load: async () => (await import('../handlers/summarize.js')).runSummarize,
  });
  addCommand(program, {
    usage: 'retro-seed',
    summary: 'Summarise every finished epic whose summary is missing or stale',
    flags: {
      '--all': 'also summarise epics that are not finished',
      '--from <id>': 'the first epic to look at',
      '--to <id>': 'the last epic to look at',
      '--regenerate': "also rewrite other tools' summaries and those of another template version",
      ...FOLDERS,
      '--dry-run': 'list what would be written, and write nothing',
      ...DATE,
    },
    examples: ['epicycle retro-seed --dry-run', 'epicycle retro-seed --all --epics-dir plans --from 10 --to 40'],
    exitCodes: { 0: 'done', 1: 'at least one epic failed', 5: 'another process has locked the index' },
    load: async () => {
      await compilePatternsOnce();
      return (await import('../handlers/retro-seed.js')).runRetroSeed;
    },
  });
  addCommand(program, {
    usage: 'audit',
    summary: 'Check that the memory is complete, current and consistent',
    flags: FOLDERS,
    examples: ['epicycle audit'],
    exitCodes: { 0: 'no problem was found', 1: 'at least one was' },
    load: async () => (await import('../handlers/audit.js')).runAudit,
  });
  const search = addCommand(program, {
    usage: 'search [query...]',
    summary: 'Find past decisions and rejected alternatives in the memory',
    arguments: { query: 'words or a question; with a filter, it may be left out' },
    flags: {
      '--include-archived': 'also search archived summaries',
      '--format <format>': "compact: each epic's best line (default); full: every matching line, whole",
      '--limit <n>': 'the most epics to show (default: 10)',
      ...OUT_DIR,
    },
    flagGroups: {
      Filters: {
        '--by-tag <tag>': 'only epics with this tag',
        '--by-capability <id>': 'only epics that affect this capability',
        '--by-rule <rule>': 'only epics that name this rule, as 14 or "Rule 14"',
        '--by-adr <adr>': 'only epics that name this ADR',
        '--by-pattern <id>': 'only epics with this pattern or anti-pattern',
        '--by-epic <id>': 'only this epic',
      },
    },
    examples: ['epicycle search "why integer cents"', 'epicycle search retry --by-tag messaging --format full'],
    exitCodes: { 0: 'the search ran, with or without hits', 1: 'there is no memory index yet' },
    load: async () => (await import('../handlers/search.js')).runSearch,
  });
  // A filter that is given twice narrows twice. By default the second value would replace the first.
  for (const option of search.options.filter(({ long }) => long?.startsWith('--by-'))) {
    option.argParser((value: string, earlier: string[] = []) => [...earlier, value]);
  }
}
