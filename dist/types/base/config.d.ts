import { type Files } from './files.js';
export declare const CONFIG_PATH = ".github/epicycle.yml";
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
export declare function withDefaults(file?: ConfigFile): Config;
/** The repository's settings. The YAML parser is loaded only when there is a file. */
export declare function loadConfig(files: Files): Promise<Config>;
