// The small YAML and JSON files in which a tool keeps its settings.
import { inputError } from '../../base/errors.js';
import { type Files, readText } from '../../base/files.js';

/** Real settings are a few kilobytes. */
const MAX_SETTINGS_KIB = 256;

export type Settings = Record<string, unknown>;

/** Anything but a mapping has no settings. */
export function asSettings(value: unknown): Settings {
  return typeof value === 'object' && value !== null ? (value as Settings) : {};
}

async function parse(text: string, path: string): Promise<unknown> {
  if (text.length > MAX_SETTINGS_KIB * 1024) throw new Error('it is over 256 KiB');
  if (path.endsWith('.json')) return JSON.parse(text);

  // Most repositories never need the YAML parser, which is slow to load.
  const { dataOf, parseYaml } = await import('../../base/yaml.js');
  return dataOf(parseYaml(text, { maxKiB: MAX_SETTINGS_KIB }));
}

/** Undefined when there is no such file. */
export async function readToolSettings(files: Files, path: string): Promise<Settings | undefined> {
  const text = await readText(files, path);
  if (text === undefined) return undefined;

  try {
    return asSettings(await parse(text, path));
  } catch (error) {
    throw inputError({
      code: 'BAD_TOOL_SETTINGS',
      message: `the file cannot be read (${(error as Error).message})`,
      fix: 'Correct the file, or restore it from git.',
      file: path,
      cause: error,
    });
  }
}
