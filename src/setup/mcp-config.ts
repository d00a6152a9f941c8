// Registers `epicycle mcp` with agents. The file belongs to the team, so only Epicycle's own entry is touched.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { AGENTS } from '../agents/table.js';
import type { DiskFiles } from '../base/disk-files.js';
import { configError } from '../base/errors.js';
import { readText } from '../base/files.js';
import { isMapping } from '../base/is-mapping.js';
import type { InitPlan } from './plan-init.js';

/** Where Claude Code looks for a project's servers. */
const MCP_CONFIG_PATH = '.mcp.json';

type JsonMap = Record<string, unknown>;

/** `--no` keeps npx from fetching whatever the registry has under that name. */
function serverCommand(root: string): string[] {
  const isDependency = existsSync(join(root, 'node_modules/epicycle/package.json'));
  return isDependency ? ['npx', '--no', 'epicycle', 'mcp'] : ['epicycle', 'mcp'];
}

function parseConfig(text: string): { config: JsonMap; servers: JsonMap } {
  const refuse = (message: string): Error =>
    configError({ message, fix: 'Correct it, or leave --mcp out. Nothing was written.', file: MCP_CONFIG_PATH });

  let config: unknown;
  try {
    config = JSON.parse(text.trim() || '{}');
  } catch {
    // The parser's own message quotes the file, which may hold a server's key.
    throw refuse('the list of MCP servers is not valid JSON');
  }

  const servers = isMapping(config) ? (config.mcpServers ?? {}) : undefined;
  if (!isMapping(config) || !isMapping(servers))
    throw refuse('the file must hold an object, with the servers by name under `mcpServers`');
  return { config, servers };
}

/** An entry named `epicycle` that someone wrote differently is kept, unless `force` is set. */
export async function planMcpConfig(files: DiskFiles, force: boolean): Promise<InitPlan> {
  const path = MCP_CONFIG_PATH;
  const text = await readText(files, path);
  const { config, servers } = parseConfig(text ?? '');

  const [command, ...args] = serverCommand(files.root);
  const saved = isMapping(servers.epicycle) ? servers.epicycle : undefined;
  const epicycle = { ...saved, command, args };
  if (isDeepStrictEqual(saved, epicycle)) return { files: [{ path, state: 'unchanged' }], edits: [] };
  if (saved && !force) return { files: [{ path, state: 'kept' }], edits: [] };

  const indent = /^[ \t]+(?=")/m.exec(text ?? '')?.[0] ?? '  ';
  const json = `${JSON.stringify({ ...config, mcpServers: { ...servers, epicycle } }, null, indent)}\n`;
  const bytes = Buffer.from(text?.includes('\r\n') ? json.replaceAll('\n', '\r\n') : json);
  return { files: [{ path, state: text === undefined ? 'created' : 'updated' }], edits: [{ path, bytes }] };
}

/** For each agent that keeps its servers outside the repository, the command that adds this one. */
export function mcpInstructions(root: string): string[] {
  return Object.values(AGENTS).flatMap(({ title, addMcpServer }) =>
    addMcpServer
      ? `To give ${title} the MCP server too, run \`${addMcpServer} ${serverCommand(root).join(' ')}\`.`
      : [],
  );
}
