import { type Files, readText } from './files.js';

export const CONFIG_PATH = '.github/epicycle.yml';

/** A name in the table of agents, such as `claude`. The config's schema lists them. */
export type AgentName = string;

export interface MemoryConfig {
  'adr-dirs': string[];
  template?: string;
  schema?: string;
  'tags-catalog'?: string;
  headings: Partial<Record<'why' | 'hypothesis' | 'decisions' | 'alternatives', string[]>>;
  labels?: Partial<Record<'decision' | 'why' | 'consequence' | 'alternative' | 'rejection', string[]>>;
  exempt: (string | number)[];
}

export interface ConvergeConfig {
  agent?: AgentName;
  model?: string;
  reviewer?: AgentName;
  'reviewer-model'?: string;
  'agent-command'?: string;
  'agent-acp'?: string;
  'reviewer-command'?: string;
  verify?: string;
  'max-cycles': number;
  'pass-timeout': string;
  timeout: string;
  'max-cost'?: number;
  'max-tokens'?: number;
  'idle-timeout'?: string;
  retries: number;
  'retry-delay': string;
  'wait-for-limit': boolean;
  note?: string;
  answer?: string;
  'require-review': boolean;
  'dry-run': boolean;
  'board-limit': number;
  instructions: Partial<Record<'claim' | 'resume' | 'review', string>>;
  workflow: string;
  'max-parallel': number;
  'answer-timeout'?: string;
  'live-reviews': boolean;
}

export interface RunConfig {
  setup?: string;
  copy: string[];
  'no-verify': boolean;
  'max-cost'?: number;
  timeout: string;
}

/** `.github/epicycle.yml` with its defaults filled in. `schemas/config.json` describes each key. */
export interface Config {
  'epics-dir': string;
  'out-dir': string;
  'trackers-dir': string;
  /** Undefined leaves the layouts to be detected. */
  layouts?: string[];
  'close-on-merge': boolean;
  'fail-on-reject': boolean;
  'require-approval': boolean;
  memory: MemoryConfig;
  converge: ConvergeConfig;
  run: RunConfig;
}

export type ConfigFile = Partial<Omit<Config, 'memory' | 'converge' | 'run'>> & {
  memory?: Partial<MemoryConfig>;
  converge?: Partial<ConvergeConfig>;
  run?: Partial<RunConfig>;
};

export function withDefaults(file: ConfigFile = {}): Config {
  return {
    'epics-dir': 'ai/epics',
    'out-dir': 'ai/memory',
    'trackers-dir': 'agent_coordination/epics',
    'close-on-merge': false,
    'fail-on-reject': false,
    'require-approval': false,
    ...file,
    memory: { 'adr-dirs': [], headings: {}, labels: {}, exempt: [], ...file.memory },
    converge: {
      'max-cycles': 5,
      'pass-timeout': '30m',
      timeout: '3h',
      retries: 3,
      'retry-delay': '3s',
      'wait-for-limit': false,
      'require-review': false,
      'dry-run': false,
      'board-limit': 60,
      instructions: {},
      workflow: 'epicycle-converge.yml',
      'max-parallel': 3,
      'live-reviews': false,
      ...file.converge,
    },
    run: { copy: [], 'no-verify': false, timeout: '12h', ...file.run },
  };
}

/** The repository's settings. The YAML parser is loaded only when there is a file. */
export async function loadConfig(files: Files): Promise<Config> {
  for (const path of [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, 'yaml')]) {
    const text = await readText(files, path);
    if (text === undefined) continue;
    const { parseConfigFile } = await import('./config-file.js');
    return withDefaults(parseConfigFile(text, path));
  }
  return withDefaults();
}
