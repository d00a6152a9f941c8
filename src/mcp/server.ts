// `epicycle mcp`: the repository's plans and memory, served to an agent. Only this file loads the MCP package.
import { type CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { version } from '../../package.json';
import { loadConfig } from '../base/config.js';
import { diskFiles } from '../base/disk-files.js';
import { asEpicycleError, formatError } from '../base/errors.js';
import { safeToShow } from '../base/one-line.js';
import type { Environment } from '../process/environment.js';
import { draftHandoffTool, validateHandoffTool } from './handoff-tools.js';
import { readSummaryTool, searchMemoryTool } from './memory-tools.js';
import { gateTool, statusTool } from './plan-tools.js';
import type { Tool } from './tool.js';

const TOOLS = [searchMemoryTool, readSummaryTool, statusTool, gateTool, draftHandoffTool, validateHandoffTool];

/** Codex, with approvals off, refuses a tool that is not marked as read-only. */
const CHANGES_NOTHING = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };

/** About 10,000 tokens. */
const MAX_REPLY_LENGTH = 40_000;

function reply(text: string, isError: boolean): CallToolResult {
  const whole = safeToShow(text);
  const cut = `\n[${whole.length - MAX_REPLY_LENGTH} more characters were left out. Ask for less, or read the file.]`;
  const shown = whole.length > MAX_REPLY_LENGTH ? whole.slice(0, MAX_REPLY_LENGTH) + cut : whole;
  return { content: [{ type: 'text', text: shown }], isError };
}

/** A server outlives many edits, so each call reads the config and the files anew. */
async function answer(
  tool: Tool,
  input: Record<string, unknown>,
  root: string,
  env: Environment,
): Promise<CallToolResult> {
  try {
    const files = diskFiles(root);
    return reply(await tool.call(input, { files, config: await loadConfig(files), env }), false);
  } catch (error) {
    return reply(formatError(asEpicycleError(error)), true);
  }
}

function createServer(root: string, env: Environment): McpServer {
  const server = new McpServer({ name: 'epicycle', version });

  for (const tool of TOOLS) {
    const definition = { description: tool.description, inputSchema: tool.input, annotations: CHANGES_NOTHING };
    server.registerTool(tool.name, definition, (input) => answer(tool, input, root, env));
  }
  return server;
}

/** Returns at once. The open stdin keeps the process alive, and the client ends it by closing that. */
export async function serveMcp({ root }: { root: string }): Promise<number> {
  if (process.stdin.isTTY) {
    process.stderr.write(
      'This serves an agent over stdin and stdout. `epicycle init --mcp` registers it. Ctrl-C ends it.\n',
    );
  }

  serveStdio(() => createServer(root, process.env));
  return 0;
}
