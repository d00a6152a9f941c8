export type Environment = Readonly<Record<string, string | undefined>>;
/** What an agent or `verify` may see of `env`. */
export declare function scrubEnvironment(env: Environment): Record<string, string>;
export declare function homeFolder(env: Environment): string;
/** Where `name` is on PATH. Relative entries are skipped: they would let a checkout supply the program. */
export declare function findProgram(name: string, env: Environment): string | undefined;
