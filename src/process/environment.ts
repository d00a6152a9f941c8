import { homedir } from 'node:os';

export type Environment = Readonly<Record<string, string | undefined>>;

const GITHUB_CREDENTIALS = [
  'GITHUB_TOKEN',
  'GH_TOKEN',
  'GH_ENTERPRISE_TOKEN',
  'GITHUB_ENTERPRISE_TOKEN',
  'GITHUB_PAT',
  'GITHUB_PERSONAL_ACCESS_TOKEN',
];

/** Whoever can append to these steers the job's later steps. */
const RUNNER_COMMAND_FILES = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];

/** Epicycle sets these for each pass. A value from an outer run would mislead the agent of an inner one. */
const PASS_VARIABLES = [
  'EPICYCLE_PASS',
  'EPICYCLE_SESSION_ID',
  'EPICYCLE_ANSWER',
  'EPICYCLE_MODEL',
  'EPICYCLE_EPIC',
  'EPICYCLE_STORY',
  'EPICYCLE_STORY_FILE',
];

const WITHHELD_NAMES = new Set([...GITHUB_CREDENTIALS, ...RUNNER_COMMAND_FILES, ...PASS_VARIABLES]);
const WITHHELD_PREFIXES = ['INPUT_', 'ACTIONS_'];

/** What an agent or `verify` may see of `env`. */
export function scrubEnvironment(env: Environment): Record<string, string> {
  const kept = Object.entries(env).filter((entry): entry is [string, string] => {
    const name = entry[0].toUpperCase();
    return entry[1] !== undefined && !WITHHELD_NAMES.has(name) && !WITHHELD_PREFIXES.some((p) => name.startsWith(p));
  });
  return Object.fromEntries(kept);
}

export function homeFolder(env: Environment): string {
  return env.HOME || env.USERPROFILE || homedir();
}
