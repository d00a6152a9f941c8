import type { Command } from 'commander';
import { AGENT_CHOICES } from '../../agents/table.js';
import { addCommand } from '../command.js';

export function addSetupCommands(program: Command): void {
  addCommand(program, {
    usage: 'init',
    summary: 'Write or update the config and the GitHub workflows',
    details: 'It also writes the handoff skill for agents. Files that you have edited are kept.',
    flags: {
      '--example': 'add a sample epic and story that explain their own format',
      '--agent <name>': `${AGENT_CHOICES} (default: the first on PATH)`,
      '--verify <cmd>': "the project's tests (default: found from its build files)",
      '--mcp': 'register `epicycle mcp` in .mcp.json for Claude Code, and print the line for Codex',
      '--force': 'overwrite files that you edited; the config keeps its settings',
      '--dry-run': 'list what would be written, and write nothing',
    },
    flagGroups: {
      Folders: {
        '--trackers-dir <dir>': 'the folder of plans that agents build (default: found in the repository)',
        '--epics-dir <dir>': 'the folder of numbered epics to summarise (default: found in the repository)',
        '--out-dir <dir>': 'the folder of summaries and their index (default: ai/memory)',
      },
      GitHub: {
        '--bot': 'leave comments to `epicycle bot`, and write no workflow for them',
        '--no-bot': 'undo an earlier --bot',
        '--action-ref <ref>': 'use a published Action, as owner/repo@ref, instead of a copy in the repository',
        '--no-action-ref': 'undo an earlier --action-ref',
      },
    },
    examples: ['epicycle init --example', 'epicycle init --agent codex --verify "make check"'],
    exitCodes: { 0: 'done, also when files that you edited were kept' },
    load: async () => (await import('../handlers/init.js')).initHandler,
  });
  addCommand(program, {
    usage: 'doctor',
    summary: 'Check the config, plans, memory, agent and workflows',
    examples: ['epicycle doctor'],
    exitCodes: { 0: 'nothing failed, though there may be warnings', 1: 'a check failed' },
    load: async () => (await import('../handlers/doctor.js')).doctorHandler,
  });
}
