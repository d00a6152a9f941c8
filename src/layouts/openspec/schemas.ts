// A project's own schema, in openspec/schemas/, can give a change other files than the usual ones.
import { isFileFault } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { once } from '../../base/once.js';
import { type Problem, problemOfError } from '../../plan/problem.js';
import { foldersIn } from '../boxes/plan-files.js';
import { asSettings, readToolSettings, type Settings } from '../boxes/settings.js';

const SCHEMAS = 'openspec/schemas';
const ARTIFACT_KEYS = ['id', 'generates', 'description', 'template'];

/** Its paths are relative to a change's folder, and may be globs. */
export interface Schema {
  /** Undefined when the tasks are in `tasks.md`. */
  tracked: string | undefined;
  /** All that the schema has a change write. */
  generated: string[];
  problems: Problem[];
}

const USUAL: Schema = { tracked: undefined, generated: [], problems: [] };

export async function readConfig(files: Files): Promise<{ path: string; settings: Settings } | undefined> {
  for (const path of ['openspec/config.yaml', 'openspec/config.yml']) {
    const settings = await readToolSettings(files, path);
    if (settings) return { path, settings };
  }

  return undefined;
}

/** OpenSpec counts `tasks.md` when it cannot use a schema, and so does this. */
function unusable(file: string, why: string): Schema {
  const message = `${why}, so the tasks are read from tasks.md`;
  const fix = 'Correct the file. `openspec schema validate` checks a schema.';
  return { ...USUAL, problems: [{ severity: 'drift', code: 'DRIFT', message, fix, file, line: undefined }] };
}

async function readSchema(files: Files, name: string): Promise<Schema> {
  const path = `${SCHEMAS}/${name}/schema.yaml`;
  const schema = await readToolSettings(files, path);
  if (!schema) return USUAL;

  const artifacts = Array.isArray(schema.artifacts) ? schema.artifacts.map(asSettings) : [];
  const isNamed = typeof schema.name === 'string' && Number.isInteger(schema.version);
  const isComplete = artifacts.every((artifact) => ARTIFACT_KEYS.every((key) => typeof artifact[key] === 'string'));
  if (!isNamed || !isComplete) return unusable(path, 'The schema lacks a key that OpenSpec requires');

  // `tracks` selects an artifact. A file that no artifact generates is not tracked.
  const { tracks } = asSettings(schema.apply);
  const tracked = artifacts.find(({ id, generates }) => (tracks ? generates === tracks : id === 'tasks'));

  const generated = artifacts.map(({ generates }) => String(generates));
  return { tracked: tracked && String(tracked.generates), generated, problems: [] };
}

/** Finds the schema of the change in a folder. A project without schemas of its own costs no read for each change. */
export function schemaFinder(files: Files): (folder: string) => Promise<Schema> {
  const config = once(() => readConfig(files));
  const schemas = once(async () => {
    const names = await foldersIn(files, SCHEMAS);
    return new Map(names.map((name) => [name, once(() => readSchema(files, name))]));
  });

  async function find(folder: string): Promise<Schema> {
    const own = await schemas();
    if (own.size === 0) return USUAL;

    const metadata = await readToolSettings(files, `${folder}/.openspec.yaml`);
    const name = metadata?.schema ?? (await config())?.settings.schema ?? 'spec-driven';
    return own.get(String(name))?.() ?? USUAL;
  }

  return (folder) =>
    find(folder).catch((error: unknown) => {
      if (!isFileFault(error)) throw error;

      const { file, message } = problemOfError(error, { file: folder });
      return unusable(file, message);
    });
}
