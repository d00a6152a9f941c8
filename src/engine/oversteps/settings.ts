// The settings that no pass may change: the config, and the instructions for passes.
import { CONFIG_PATH, type ConvergeConfig, loadConfig } from '../../base/config.js';
import { EpicycleError } from '../../base/errors.js';
import { type Files, readText } from '../../base/files.js';
import { keyOf } from '../../base/text.js';
import type { Pass } from '../../plan/gate/decide.js';

/** Where the repository keeps its own instructions for each pass, if it has any. */
export function instructionPaths({ instructions }: ConvergeConfig): Record<Pass, string> {
  const pathFor = (pass: Pass): string => instructions[pass] ?? `.claude/skills/epic-story-${pass}/SKILL.md`;
  return { claim: pathFor('claim'), resume: pathFor('resume'), review: pathFor('review') };
}

/** What each says, by path. Formatting and the config's comments are left out. */
export async function readSettings(files: Files, config: ConvergeConfig): Promise<Map<string, string>> {
  const unreadable = (error: unknown): string => {
    if (error instanceof EpicycleError) return error.code;
    throw error;
  };

  const settings = new Map([[CONFIG_PATH, await loadConfig(files).then(JSON.stringify, unreadable)]]);
  for (const path of Object.values(instructionPaths(config))) {
    settings.set(path, await readText(files, path).then((text) => keyOf(text ?? ''), unreadable));
  }
  return settings;
}

/** A checkpoint lacks the files that git ignores, so a setting that is not among the changes is taken to be unchanged. */
export function settingsAtCheckpoint(
  inCheckpoint: ReadonlyMap<string, string>,
  now: ReadonlyMap<string, string>,
  changed: ReadonlySet<string>,
): Map<string, string> {
  return new Map([...now].map(([path, says]) => [path, changed.has(path) ? (inCheckpoint.get(path) ?? '') : says]));
}
