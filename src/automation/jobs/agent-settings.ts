// On a runner the agent ignores the checkout's settings. The default branch's are given to it as its user's own.
// The checkout is left as it is, so a story may change those files like any other.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from '../../base/encoding.js';
import { configError } from '../../base/errors.js';

interface SettingsHome {
  folder: string;
  file: string;
  /** The variable that tells the agent's CLI where its user's settings are. */
  variable: string;
  relocate?(text: string, root: string): string;
}

const CLAUDE_FOLDER_BY_VARIABLE = /CLAUDE_PROJECT_DIR(\}?"?)\/\.claude\//g;
const CLAUDE_FOLDER_BY_PATH = /(^|[\s;&|(])(["']?)(?:\.\/)?\.claude\//g;

/** Makes a hook run the default branch's script, and a rule about `/path` still mean the project's. */
export function relocateClaudeSettings(text: string, root: string): string {
  const relocate = (key: string, value: unknown): unknown => {
    if (key === 'command' && typeof value === 'string') {
      return value
        .replace(CLAUDE_FOLDER_BY_VARIABLE, 'CLAUDE_CONFIG_DIR$1/')
        .replace(CLAUDE_FOLDER_BY_PATH, (_, gap: string, quote: string) => `${gap}"$CLAUDE_CONFIG_DIR"/${quote}`);
    }
    if (!['allow', 'ask', 'deny'].includes(key) || !Array.isArray(value)) return value;
    return value.map((rule) => String(rule).replace(/^(?:Read|Edit|Write)\(\/(?!\/)/, (open) => `${open}${root}/`));
  };
  try {
    return JSON.stringify(JSON.parse(text.trim() || '{}', relocate));
  } catch (cause) {
    // Claude Code would pass over the file in silence, and its deny rules with it.
    const message = `the agent's settings are not valid JSON (${(cause as Error).message})`;
    throw configError({
      message,
      fix: 'Correct the file on the default branch.',
      file: '.claude/settings.json',
      cause,
    });
  }
}

const HOMES: readonly SettingsHome[] = [
  { folder: '.claude', file: 'settings.json', variable: 'CLAUDE_CONFIG_DIR', relocate: relocateClaudeSettings },
  { folder: '.codex', file: 'config.toml', variable: 'CODEX_HOME' },
];

/** Copies the settings that `trustedRoot` has into `scratch`, and returns the variables that point the agents there. */
export function installAgentSettings(trustedRoot: string, root: string, scratch: string): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const { folder, file, variable, relocate } of HOMES) {
    const source = join(trustedRoot, folder, file);
    if (!existsSync(source)) continue;
    const home = join(scratch, folder);
    cpSync(join(trustedRoot, folder), home, { recursive: true, dereference: true });
    const text = decode(readFileSync(source), `${folder}/${file}`).text;
    // The copy may be a link back to the original.
    rmSync(join(home, file));
    writeFileSync(join(home, file), relocate?.(text, root) ?? text);
    variables[variable] = home;
  }
  return variables;
}
