import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Environment, homeFolder } from '../../process/environment.js';
import type { SessionOptions } from '../agent.js';
import { removeSessionFiles } from '../session-files.js';
import type { CliAdapter, CliSession, CliTurn } from '../stream/cli-agent.js';
import { ClaudeStream } from './claude-stream.js';

/** Those of `epicycle mcp`, where `init --mcp` has registered it. They change nothing. */
const OWN_MCP_TOOLS = 'mcp__epicycle';

function permissionArgs({ noTools, ignoreCheckoutSettings, writableFolders = [] }: SessionOptions): string[] {
  // `bypassPermissions` is refused under root, and would override the operator's own deny rules.
  const tools = noTools
    ? ['--tools', '', '--disable-slash-commands']
    : ['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash', OWN_MCP_TOOLS];
  return [
    ...tools,
    ...writableFolders.flatMap((folder) => ['--add-dir', folder]),
    ...(ignoreCheckoutSettings ? ['--setting-sources', 'user'] : []),
    ...(ignoreCheckoutSettings || noTools ? ['--strict-mcp-config'] : []),
  ];
}

function extraEnvironment({ noTools, ignoreCheckoutSettings }: SessionOptions): Environment {
  return {
    // Set when Epicycle itself runs in Claude Code's shell. This session is not part of that one.
    CLAUDECODE: undefined,
    // Its memory would carry one pass's opinions into the next.
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
    // A task that ends after the response would start another turn, which nobody reads.
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
    // It would read and send any file that the prompt mentions as `@path`, with no tool call. Only an operator who
    // wrote the prompt's note can want that, and on an unvetted checkout the note comes from comments.
    ...(noTools || ignoreCheckoutSettings ? { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' } : {}),
  };
}

/**
 * With no background tasks, a slow command is killed at its timeout, which is two minutes unless it is set. By default
 * a command gets half of the time that is left, so that the agent can still act on one that hangs.
 */
function commandTimeouts(timeLeftMs: number | undefined, env: Environment): Environment {
  if (timeLeftMs === undefined) return {};

  return {
    BASH_DEFAULT_TIMEOUT_MS: env.BASH_DEFAULT_TIMEOUT_MS ?? String(Math.ceil(timeLeftMs / 2)),
    BASH_MAX_TIMEOUT_MS: env.BASH_MAX_TIMEOUT_MS ?? String(Math.ceil(timeLeftMs)),
  };
}

function open(options: SessionOptions, env: Environment): CliSession {
  const id = randomUUID();
  let spent = 0;
  let previous: ClaudeStream | undefined;
  return {
    nextTurn(text, { maxCost, timeLeftMs }): CliTurn {
      const args = [
        ...['-p', '--output-format', 'stream-json', '--verbose'],
        ...[previous ? '--resume' : '--session-id', id],
        ...(options.model ? [`--model=${options.model}`] : []),
        ...(maxCost === undefined ? [] : ['--max-budget-usd', String(maxCost)]),
        ...permissionArgs(options),
      ];
      spent += previous?.cost() ?? 0;
      previous = new ClaudeStream(spent);
      // Text that starts with a slash, such as a path, would be run as one of its commands.
      const input = text.trimStart().startsWith('/') ? `Message:\n${text}` : text;
      return {
        args,
        input,
        env: { ...extraEnvironment(options), ...commandTimeouts(timeLeftMs, env) },
        reader: previous,
        reportsOnInterrupt: true,
      };
    },
    async removeFiles(): Promise<void> {
      const home = env.CLAUDE_CONFIG_DIR || join(homeFolder(env), '.claude');
      const scratch = join(env.CLAUDE_CODE_TMPDIR || env.TMPDIR || tmpdir(), `claude-${process.getuid?.()}`);
      removeSessionFiles(join(home, 'projects'), id, 1);
      for (const folder of ['session-env', 'file-history', 'tasks', 'todos', 'debug']) {
        removeSessionFiles(join(home, folder), id, 0);
      }
      removeSessionFiles(scratch, id, 1);
    },
  };
}

export const claude: CliAdapter = { open };
