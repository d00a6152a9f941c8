import type { Command } from 'commander';
import { addCommand } from '../command.js';

export function addMcpCommand(program: Command): void {
  addCommand(program, {
    usage: 'mcp',
    summary: "Serve the repository's memory, status and gate to an agent, over the Model Context Protocol",
    examples: ['epicycle init --mcp', 'codex mcp add epicycle -- epicycle mcp'],
    exitCodes: '0 the client closed stdin',
    load: async () => (await import('../../mcp/server.js')).serveMcp,
  });
}
