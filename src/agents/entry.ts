// What Epicycle must know of an agent. `table.ts` has one entry for each.
import type { Environment } from '../process/environment.js';
import type { OWN_ADAPTERS } from './adapters.js';
import type { SessionOptions } from './agent.js';

/** An environment variable that decides who pays. */
export interface Credential {
  variable: string;
  /** Completes "… will bill". */
  bills: string;
  /** The converge workflow passes a `secret` on. A `cloud` is signed in to apart, which can take `id-token: write`. */
  kind?: 'secret' | 'cloud';
  /** The command that prints its value, where one does. */
  madeBy?: string;
}

export interface Abilities {
  cost: boolean;
  tokens: boolean;
  /** Whether it can be kept from loading a checkout's hooks and plugins. Without that it may not run on GitHub. */
  ignoreCheckout: boolean;
}

/** How to start an agent that speaks the Agent Client Protocol, and where it departs from the others. */
export interface AcpStart {
  args(session: SessionOptions): string[];
  env?(session: SessionOptions, inherited: Environment): Environment;
  /** With `protocol`, the model is chosen through the session's options and not by `args`. */
  modelBy?: 'protocol';
  /** What the token count of a prompt's result covers. By default it is that prompt. */
  tokensCover?: 'session';
  /** Whether a failure arrives as an ordinary message that starts with `Error: `. */
  errorsAsText?: boolean;
  /** Whether it leaves the conversation in the temporary folder. It then gets one of its own, which is removed. */
  littersTemp?: boolean;
  /** Where it keeps sessions: at most `depth` folders below `folder`, named with the first `idLength` of the id. */
  sessions?: { folder(home: string, env: Environment): string; depth: number; idLength?: number };
}

export interface AgentEntry {
  /** As its makers write it. */
  title: string;
  /** On npm. Its program has the entry's name. */
  package: string;
  /** The release that Epicycle is tested against. */
  version: string;
  /** Whether the package works only after its install script has run, which npm 12 must be told to allow. */
  needsInstallScript?: boolean;
  /** The adapter with a folder of its own, or what the shared one for the Agent Client Protocol needs. */
  start: keyof typeof OWN_ADAPTERS | AcpStart;
  can: Abilities;
  /** The command that signs in. */
  signIn: string;
  /** The environment variable that holds its API key. */
  keyVariable: string;
  /** The first of these that is set is billed. With none, the stored sign-in is. */
  credentials: readonly Credential[];
  /** Where it looks for a repository's skills. */
  skillsFolder: string;
  /** The start of the command that registers `epicycle mcp`, for an agent that does not read `.mcp.json`. */
  addMcpServer?: string;
  /** The shell lines without which its sandbox does not start on GitHub's runners. */
  sandboxSetUp?: readonly string[];
}
