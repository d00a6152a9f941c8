import type { Config } from '../base/config.js';
import { usageError } from '../base/errors.js';
import { type ConvergeInputs, type ConvergeSettings, resolveSettings } from '../loops/story/settings.js';
import type { Environment } from '../process/environment.js';

/** The flags of `epicycle run` by name. `max-cost` and `timeout` are the whole epic's. */
export interface EpicInputs extends Omit<ConvergeInputs, 'worktrees'> {
  /** Limits the run to these stories. */
  stories?: readonly string[] | undefined;
  parallel?: string | number | undefined;
  base?: string | undefined;
  setup?: string | undefined;
  'no-verify'?: boolean | undefined;
  pr?: boolean | undefined;
}

export interface EpicSettings {
  /** For each story's `converge`, with that story's own budgets. */
  story: ConvergeSettings;
  stories: readonly string[];
  parallel: number;
  base: string | undefined;
  setup: string | undefined;
  copy: readonly string[];
  /** Whether the operator chose to land stories with no tests. */
  noVerify: boolean;
  pr: boolean;
  maxCost: number | undefined;
  timeoutMs: number;
  /** What came from flags. The command that continues a run repeats it. */
  given: EpicInputs;
}

export interface EpicRequest {
  /** The project, in the operator's checkout. */
  root: string;
  epic: string;
  config: Config;
  /** From `resolveEpicSettings`. */
  settings: EpicSettings;
  /** For git, the agents, the set-up and `verify`. */
  env: Environment;
}

const MOST_PARALLEL = 64;

function parallelOf(value: string | number): number {
  if (/^\d+$/.test(String(value)) && Number(value) >= 1 && Number(value) <= MOST_PARALLEL) return Number(value);
  throw usageError(`--parallel ${value} is not allowed`, `Give a whole number from 1 to ${MOST_PARALLEL}.`);
}

/** The flag, then the config, then the default. Throws BAD_USAGE. */
export function resolveEpicSettings(inputs: EpicInputs, { converge, run }: Config): EpicSettings {
  const { stories = [], parallel, base, setup, pr, 'no-verify': noVerifyFlag, ...shared } = inputs;
  if (noVerifyFlag && shared.verify) {
    throw usageError('--verify and --no-verify are both given', 'Leave one of them out.');
  }
  if (shared.answer && stories.length !== 1) {
    throw usageError('--answer needs the one story that asked', 'Write `epicycle run <epic> <story> --answer TEXT`.');
  }

  const { 'max-cost': _, ...withoutCost } = converge;
  const whole = resolveSettings(shared, { ...withoutCost, ...run });
  const story = resolveSettings({ ...shared, timeout: undefined, 'max-cost': undefined }, converge);
  const noVerify = noVerifyFlag ?? (run['no-verify'] && !shared.verify);

  return {
    story: { ...story, verify: noVerify ? undefined : story.verify, requireReview: true, waitForLimit: true },
    stories,
    parallel: parallelOf(parallel ?? Math.min(converge['max-parallel'], MOST_PARALLEL)),
    base: base || undefined,
    setup: (setup ?? run.setup)?.trim() || undefined,
    copy: run.copy,
    noVerify,
    pr: pr ?? false,
    maxCost: whole.maxCost,
    timeoutMs: whole.timeoutMs,
    given: inputs,
  };
}

export const NO_VERIFY_COMMAND = {
  message: 'there is no verify command, and nobody reads a story before it lands',
  fix: "Give the project's tests with --verify or `converge.verify`. To land stories on their review alone, give --no-verify.",
};

export function lacksVerify({ story, noVerify }: EpicSettings): boolean {
  return story.verify === undefined && !noVerify;
}
