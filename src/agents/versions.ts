import type { AgentName } from '../base/config.js';

export interface AgentCli {
  /** As its makers write it. */
  title: string;
  /** On npm. */
  package: string;
  /** The release that the adapter is tested against. */
  version: string;
  /** The environment variable that holds its API key. */
  keyVariable: string;
}

/** In the order in which they are looked for on PATH. */
export const AGENT_CLIS: Readonly<Record<AgentName, AgentCli>> = {
  claude: {
    title: 'Claude Code',
    package: '@anthropic-ai/claude-code',
    version: '2.1.358',
    keyVariable: 'ANTHROPIC_API_KEY',
  },
  codex: { title: 'Codex', package: '@openai/codex', version: '0.177.3', keyVariable: 'CODEX_API_KEY' },
};

export const AGENT_NAMES = Object.keys(AGENT_CLIS) as readonly AgentName[];

export function installCommand(name: AgentName): string {
  return `npm install --global ${AGENT_CLIS[name].package}@${AGENT_CLIS[name].version}`;
}
