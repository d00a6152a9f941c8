import type { AgentName, Config } from '../base/config.js';

/** What `init` found in the repository, with the operator's choices applied. */
export interface Setup {
  epicsDir: string;
  outDir: string;
  trackersDir: string;
  /** Empty when there are no plans yet. */
  layouts: string[];
  /** The command that runs the tests, if one is known. */
  verify: string | undefined;
  /** The command that installs the project's dependencies on a runner, if one is known. */
  install?: string | undefined;
  agent: AgentName;
  defaultBranch: string;
  /** The Probot app answers comments and posts reports, so no workflow has to. */
  bot: boolean;
  /** A published Action, as `owner/repo@ref`. Undefined when the Action is copied into the repository. */
  actionRef: string | undefined;
  /** The repository's config as it was before `init`: all defaults when there was none. */
  config: Config;
}

/** Where `init` copies the Action. */
export const ACTION_FOLDER = '.github/actions/epicycle';

export const WORKFLOWS_FOLDER = '.github/workflows';

/** The composite action that prepares a checkout for the project's tests. */
export const PROJECT_SETUP_FOLDER = '.github/actions/epicycle-setup';
export const PROJECT_SETUP_PATH = `${PROJECT_SETUP_FOLDER}/action.yml`;
