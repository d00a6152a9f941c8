import type * as z from 'zod';
import type { Config } from '../base/config.js';
import type { DiskFiles } from '../base/disk-files.js';
import type { Environment } from '../process/environment.js';

/** The repository as it is at the time of one call. */
export interface Repository {
  files: DiskFiles;
  config: Config;
  env: Environment;
}

/** A tool reads, and changes nothing. Its descriptions are all that a model is told of it. */
export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** Returns the text for the model, or throws an EpicycleError. */
  call(input: z.output<Input>, repository: Repository): Promise<string>;
}

/** Gives `call` the type of its own input. */
export function tool<Input extends z.ZodObject>(definition: Tool<Input>): Tool {
  return definition;
}
