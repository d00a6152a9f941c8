import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { AGENT_NAMES, AGENTS } from '../../../src/agents/table.js';
import { listProcesses } from '../../../src/process/process-table.js';
import { PROJECT } from '../../support/built.js';
import { cleanEnv, toolsPath } from '../../support/environment.js';
import { installPinned } from '../../support/install-pinned.js';
import { readTree, writeTree } from '../../support/workspace.js';
import { scriptedModel } from './model-server.js';
import type { Script } from './script.js';

const FOLDER = join(PROJECT, 'test/real-agents');

export const ACP_AGENTS = AGENT_NAMES.filter((name) => typeof AGENTS[name].start === 'object');

/** Each test has a home of its own, which marks every process that it started. */
export const processesIn = (home: string) => listProcesses().filter((entry) => entry.hasInEnvironment(`HOME=${home}`));

/** Installs the pinned CLIs unless they are there, and returns the folder that holds their programs. */
export const installAgents = () => installPinned(FOLDER);

/**
 * A model name that Codex does not know fixes its set of tools. Its sandbox must not leave /tmp open, as it does by
 * default: the tests' folders lie there, and would be writable whatever Epicycle asked for.
 */
const codexConfig = (url: string) => `model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false

[model_providers.scripted]
name = "Scripted"
base_url = "${url}/v1"
env_key = "CODEX_API_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0

[sandbox_workspace_write]
exclude_slash_tmp = true

[analytics]
enabled = false

[feedback]
enabled = false

[features]
apps = false
plugins = false
`;

const GEMINI_SETTINGS = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, maxAttempts: 1 },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  // With a model named, it makes no call to choose one. It would download ripgrep.
  model: { name: 'scripted' },
  tools: { useRipgrep: false },
};

/** A million tokens of output cost $10. OpenCode reports no cost for a model whose limits it does not know. */
function openCodeConfig(url: string) {
  const model = { cost: { input: 1, output: 10 }, limit: { context: 200_000, output: 8000 } };
  const options = { baseURL: `${url}/v1`, apiKey: 'dummy' };
  return {
    model: 'scripted/small',
    enabled_providers: ['scripted'],
    autoupdate: false,
    share: 'disabled',
    permission: { edit: 'ask', bash: 'ask' },
    provider: { scripted: { npm: '@ai-sdk/openai-compatible', options, models: { small: model, large: model } } },
  };
}

const acpVariables = (url: string) => ({
  GEMINI_API_KEY: 'dummy',
  GOOGLE_GEMINI_BASE_URL: url,
  // It would start itself a second time, only to have a larger heap.
  GEMINI_CLI_NO_RELAUNCH: 'true',
  OPENCODE_CONFIG_CONTENT: JSON.stringify(openCodeConfig(url)),
  OPENCODE_DISABLE_AUTOUPDATE: '1',
  OPENCODE_DISABLE_MODELS_FETCH: '1',
  OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
  OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
  // OpenCode installs a package for plugins into each new home. This keeps it off the registry.
  npm_config_registry: url,
  COPILOT_OFFLINE: 'true',
  COPILOT_AUTO_UPDATE: 'false',
  COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
  COPILOT_PROVIDER_API_KEY: 'dummy',
  COPILOT_MODEL: 'scripted',
  // Copilot CLI unpacks 235 MB here, and Node keeps Gemini CLI's compiled code. Neither holds anything of a session.
  XDG_CACHE_HOME: join(PROJECT, '.cache/agents-unpacked'),
  NODE_COMPILE_CACHE: join(PROJECT, '.cache/agents-unpacked/node'),
});

/**
 * The real agent CLIs, talking to a model that plays `script`. `env` is the whole environment to run
 * Epicycle or an adapter in: the CLIs on PATH, a fresh HOME, dummy keys and endpoints on loopback.
 */
export async function realAgents(script: Script) {
  const bin = await installAgents();
  const model = await scriptedModel(script);
  // Codex will not set up its helper programs under the system's temporary folder.
  mkdirSync(join(PROJECT, '.cache'), { recursive: true });
  const base = mkdtempSync(join(PROJECT, '.cache/agent-'));
  onTestFinished(() => rmSync(base, { recursive: true, force: true, maxRetries: 3 }));
  const home = join(base, 'home');
  writeTree(home, {
    '.codex/config.toml': codexConfig(model.url),
    '.gemini/settings.json': JSON.stringify(GEMINI_SETTINGS),
  });
  mkdirSync(join(base, 'tmp'));
  const env = cleanEnv({
    PATH: [bin, toolsPath()].join(delimiter),
    HOME: home,
    TMPDIR: join(base, 'tmp'),
    SHELL: join(toolsPath(), 'bash'),
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: 'dummy',
    CODEX_API_KEY: 'dummy',
    CLAUDE_CODE_MAX_RETRIES: '0',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_TELEMETRY: '1',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_ERROR_REPORTING: '1',
    ...acpVariables(model.url),
  });
  /** The files in the CLIs' home and temporary folders that hold `text`, as absolute paths. */
  const filesHolding = (text: string) =>
    Object.entries(readTree(base)).flatMap(([path, content]) => (content.includes(text) ? [join(base, path)] : []));
  return { env, home, bin, filesHolding, ...model };
}
