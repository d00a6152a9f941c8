import type { Command } from 'commander';
import { AGENT_CHOICES } from '../../agents/table.js';
import { addCommand } from '../command.js';

export function addSetupCommands(program: Command): void {
  addCommand(program, {
    usage: 'init',
    summary: 'Write the config, the workflows and the handoff skill, or bring them up to date',
    flags: {
      '--example': 'add a sample epic, tracker and story that explain their own formats',
      '--agent <name>': `${AGENT_CHOICES} (default: the first on PATH)`,
      '--verify <command>': "the command that runs the project's tests (default: found from its build files)",
      '--epics-dir <dir>': 'the folder of epic folders (default: found)',
      '--trackers-dir <dir>': 'the folder of trackers (default: found)',
      '--out-dir <dir>': 'the folder for summaries (default: ai/memory)',
      '--bot': 'the Probot app answers comments, so write no commands workflow',
      '--no-bot': 'undo an earlier --bot',
      '--action-ref <owner/repo@ref>': 'use a published Action instead of copying it into the repository',
      '--no-action-ref': 'undo an earlier --action-ref',
      '--mcp': 'register `epicycle mcp` in .mcp.json for Claude Code, and print the line for Codex',
      '--force': 'overwrite files that were edited; the config keeps its settings',
      '--dry-run': 'list what would be written, and write nothing',
    },
    examples: ['epicycle init --example', 'epicycle init --agent codex --verify "make check"'],
    exitCodes: '0 done, also when edited files were kept',
    load: async () => (await import('../handlers/init.js')).initHandler,
  });
  addCommand(program, {
    usage: 'doctor',
    summary: 'Check the config, folders, trackers, index, agent CLI and workflows',
    examples: ['epicycle doctor'],
    exitCodes: '0 nothing failed, though there may be warnings; 1 a check failed',
    load: async () => (await import('../handlers/doctor.js')).doctorHandler,
  });
}
