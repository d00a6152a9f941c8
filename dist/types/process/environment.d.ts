export type Environment = Readonly<Record<string, string | undefined>>;
/** What an agent or `verify` may see of `env`. */
export declare function scrubEnvironment(env: Environment): Record<string, string>;
export declare function homeFolder(env: Environment): string;
