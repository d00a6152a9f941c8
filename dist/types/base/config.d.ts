import { type Files } from './files.js';
export declare const CONFIG_PATH = ".github/epicycle.yml";
export type AgentName = 'claude' | 'codex';
export interface MemoryConfig {
    'adr-dirs': string[];
    template?: string;
    schema?: string;
    'tags-catalog'?: string;
    headings: Partial<Record<'why' | 'hypothesis' | 'decisions' | 'alternatives', string[]>>;
    exempt: (string | number)[];
}
export interface ConvergeConfig {
    agent?: AgentName;
    model?: string;
    reviewer?: AgentName;
    'reviewer-model'?: string;
    'agent-command'?: string;
    verify?: string;
    'max-cycles': number;
    'pass-timeout': string;
    timeout: string;
    'max-cost'?: number;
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
/** `.github/epicycle.yml` with its defaults filled in. `schemas/config.json` describes each key. */
export interface Config {
    'epics-dir': string;
    'out-dir': string;
    'trackers-dir': string;
    'close-on-merge': boolean;
    'fail-on-reject': boolean;
    'require-approval': boolean;
    memory: MemoryConfig;
    converge: ConvergeConfig;
}
export type ConfigFile = Partial<Omit<Config, 'memory' | 'converge'>> & {
    memory?: Partial<MemoryConfig>;
    converge?: Partial<ConvergeConfig>;
};
export declare function withDefaults(file?: ConfigFile): Config;
/** The repository's settings. The YAML parser is loaded only when there is a file. */
export declare function loadConfig(files: Files): Promise<Config>;
