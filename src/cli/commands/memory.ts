import type { Command } from 'commander';
import { addCommand } from '../command.js';

const OUT_DIR = { '--out-dir <dir>': 'the folder of summaries and their index (default: ai/memory)' };
const FOLDERS = { '--epics-dir <dir>': 'the folder of epic folders (default: ai/epics)', ...OUT_DIR };
const DATE = { '--date <YYYY-MM-DD>': "the run's date (default: SOURCE_DATE_EPOCH, else the epic's newest date)" };

export function addMemoryCommands(program: Command): void {
  addCommand(program, {
    usage: 'summarize [epic-id]',
    summary: "Write a closed epic's summary, and record it in the index",
    flags: {
      '--epic-id <id>': 'the epic, as EPIC-0061, 0061 or 61, or by its name if it has no number',
      ...FOLDERS,
      '--dry-run': 'validate and print the summary; write nothing',
      '--allow-legacy-fallback': 'accept an epic that records no decisions',
      ...DATE,
    },
    examples: [
      'epicycle summarize EPIC-0061',
      'epicycle summarize wishlist',
      'epicycle summarize 61 --epics-dir plans --dry-run',
    ],
    exitCodes:
      '0 done, 1 no such epic, 2 invalid front matter, 3 over 200 lines, 4 no decisions,\n  5 index locked, 6 template version differs, 7 refined by hand',
    load: async () => (await import('../handlers/summarize.js')).runSummarize,
  });
  addCommand(program, {
    usage: 'retro-seed',
    summary: 'Summarise every complete epic whose summary is missing or stale',
    flags: {
      '--all': 'also epics that are not complete',
      '--from <id>': 'the first epic to look at',
      '--to <id>': 'the last epic to look at',
      '--regenerate': "also rewrite other tools' summaries and those of another template version",
      ...FOLDERS,
      '--dry-run': 'show what would happen; write nothing',
      ...DATE,
    },
    examples: ['epicycle retro-seed --dry-run', 'epicycle retro-seed --all --epics-dir plans --from 10 --to 40'],
    exitCodes: '0 done, 1 at least one epic failed, 5 index locked',
    load: async () => (await import('../handlers/retro-seed.js')).runRetroSeed,
  });
  addCommand(program, {
    usage: 'audit',
    summary: 'Check that the memory is complete, current and consistent',
    flags: FOLDERS,
    examples: ['epicycle audit'],
    exitCodes: '0 no findings, 1 at least one',
    load: async () => (await import('../handlers/audit.js')).runAudit,
  });
  const search = addCommand(program, {
    usage: 'search [query...]',
    summary: 'Find past decisions and rejected alternatives',
    flags: {
      '--by-tag <tag>': 'only epics with this tag',
      '--by-capability <id>': 'only epics that affect this capability',
      '--by-rule <rule>': 'only epics that name this rule, as 14 or "Rule 14"',
      '--by-adr <adr>': 'only epics that name this ADR',
      '--by-pattern <id>': 'only epics with this pattern or anti-pattern',
      '--by-epic <id>': 'only this epic',
      '--include-archived': 'also search archived summaries',
      '--format <format>': "compact: each epic's best line (default); full: every matching line, whole",
      '--limit <n>': 'the most epics to show (default: 10)',
      ...OUT_DIR,
    },
    examples: ['epicycle search "why integer cents"', 'epicycle search retry --by-tag messaging --format full'],
    exitCodes: '0 searched, with or without hits; 1 no index',
    load: async () => (await import('../handlers/search.js')).runSearch,
  });
  // A filter that is given twice narrows twice. By default the second value would replace the first.
  for (const option of search.options.filter(({ long }) => long?.startsWith('--by-'))) {
    option.argParser((value: string, earlier: string[] = []) => [...earlier, value]);
  }
}
