import type { Command } from 'commander';
import { AGENT_CHOICES } from '../../agents/table.js';
import { addCommand } from '../command.js';

const PREVIOUS = { '--previous <file>': 'the saved summary to inherit entities and constraints from' };
const DIR = { '--dir <dir>': 'the folder to save in, which must exist (default: the Desktop)' };
const OUTPUT = { ...PREVIOUS, '--save <title>': 'save the summary and print its path, instead of printing it', ...DIR };

export function addHandoffCommands(program: Command): void {
  const handoff = program
    .command('handoff')
    .description('Write, check and save summaries from which a fresh agent can continue')
    .addHelpText('after', '\nExample:\n  epicycle handoff draft shop 02');

  addCommand(handoff, {
    usage: 'validate [file]',
    summary: 'Report every problem of a summary, read from a file or stdin',
    flags: PREVIOUS,
    examples: ['epicycle handoff validate next.md --previous summary-202603091405-vouchers.md'],
    exitCodes: '0 valid, 1 blocked',
    load: async () => (await import('../handlers/handoff-validate.js')).handoffValidate,
  });
  addCommand(handoff, {
    usage: 'save <title>',
    summary: 'Validate the summary on stdin, save those bytes, and print the path',
    flags: DIR,
    examples: ['epicycle handoff save vouchers < summary.md'],
    exitCodes: '0 saved, 1 blocked',
    load: async () => (await import('../handlers/handoff-save.js')).handoffSave,
  });
  addCommand(handoff, {
    usage: 'create [transcript]',
    summary: 'Have an agent summarise plain text, or a Claude Code or Codex session file',
    flags: {
      ...OUTPUT,
      '--agent <name>': `${AGENT_CHOICES} (default: the first of them on PATH)`,
      '--model <model>': "the agent's model",
      '--agent-command <command>': 'any other agent: a shell command that reads the prompt on stdin',
      '--agent-acp <command>': 'any other agent: a shell command that speaks the Agent Client Protocol',
      '--pass-timeout <duration>': 'the time for each call to the agent, such as 90s or 30m',
      '--timeout <duration>': 'the time for all calls together',
      '--max-cost <dollars>': 'the budget in US dollars',
      '--idle-timeout <duration>': 'how long the agent may be silent, or none (default: 10m; none for a command)',
      '--retries <n>': 'how often a call is tried again after an overload or the like (default: 3)',
    },
    examples: ['epicycle handoff create session.jsonl --save vouchers', 'epicycle handoff create < chat.txt'],
    exitCodes: '0 complete, 1 blocked',
    load: async () => (await import('../handlers/handoff-create.js')).handoffCreate,
  });
  addCommand(handoff, {
    usage: 'draft <epic> [story]',
    summary: "Summarise a story from its files and git's status, with no model",
    flags: OUTPUT,
    examples: ['epicycle handoff draft shop 02', 'epicycle handoff draft shop 02 --save vouchers --dir .'],
    exitCodes: '0 complete, 1 blocked, 2 the story cannot be resolved',
    load: async () => (await import('../handlers/handoff-draft.js')).handoffDraft,
  });
}
