import type { Command } from 'commander';
import { addCommand } from '../command.js';

export function addMcpCommand(program: Command): void {
  addCommand(program, {
    usage: 'mcp',
    summary: 'Give an agent the memory, status and gate as read-only tools',
    details: 'This is a Model Context Protocol server on stdin and stdout, which the agent starts.',
    examples: ['epicycle init --mcp', 'codex mcp add epicycle -- epicycle mcp'],
    exitCodes: { 0: 'the client closed stdin' },
    load: async () => (await import('../../mcp/server.js')).serveMcp,
  });
}
