// Where a BMAD install keeps its files.
import { isFileFault, unlessBroken } from '../../base/errors.js';
import { type Files, type FolderEntry, readText } from '../../base/files.js';
import { joinInside } from '../../base/paths.js';
import { normalizeText } from '../../base/text.js';
import { scalarOf } from '../fields/yaml-line.js';

/** Each list has the likeliest folder first. */
export interface BmadFolders {
  /** Where the sprint file may be. */
  sprint: string[];
  /** Where the epics file may be. */
  planning: string[];
  /** Where story files may be, apart from the sprint file's own folder. */
  stories: string[];
  /** Where specs may be, each a folder with a `stories.yaml`. */
  specs: string[];
}

/** An earlier file's setting wins. The last two are those of early installs. */
const CONFIG_FILES = [
  '_bmad/custom/config.toml',
  '_bmad/bmm/config.yaml',
  '_bmad/config.toml',
  '.bmad/bmm/config.yaml',
  'bmad/bmm/config.yaml',
];

const USUAL_OUTPUTS = ['_bmad-output', 'docs'];

/** A setting, in YAML or TOML. */
const SETTING = /^[ \t]*(\w+_(?:artifacts|folder|location))[ \t]*[:=](.*)$/gm;

/** A folder that is only a guess may be a link out of the repository, which must not stop the search. */
export function entriesOf(files: Files, folder: string): Promise<FolderEntry[]> {
  return unlessBroken(() => files.list(folder), []);
}

async function readSettings(files: Files): Promise<Map<string, string>> {
  const settings = new Map<string, string>();

  for (const path of CONFIG_FILES) {
    const text = await unlessBroken(() => readText(files, path), undefined);
    for (const [, key = '', value = ''] of normalizeText(text ?? '').matchAll(SETTING)) {
      if (!settings.has(key)) settings.set(key, scalarOf(value.trim()));
    }
  }

  return settings;
}

/** The folders that `keys` set. One outside the repository, such as another machine's path, is passed over. */
function configured(settings: ReadonlyMap<string, string>, ...keys: string[]): string[] {
  const output = settings.get('output_folder') ?? '_bmad-output';

  return keys.flatMap((key) => {
    const path = settings.get(key)?.replace('{output_folder}', () => output);
    if (!path) return [];

    try {
      return [joinInside('.', path.replaceAll('{project-root}', '.'))];
    } catch (error) {
      if (isFileFault(error)) return [];
      throw error;
    }
  });
}

export async function findFolders(files: Files): Promise<BmadFolders> {
  const settings = await readSettings(files);
  const outputs = [...configured(settings, 'output_folder'), ...USUAL_OUTPUTS];
  const inOutputs = (...names: string[]): string[] =>
    outputs.flatMap((output) => names.map((name) => joinInside(output, name)));

  const planning = [...configured(settings, 'planning_artifacts'), ...inOutputs('planning-artifacts', '.')];
  const stories = [...configured(settings, 'dev_story_location'), ...inOutputs('stories')];
  const sprint = [
    ...configured(settings, 'implementation_artifacts', 'sprint_artifacts'),
    ...inOutputs('implementation-artifacts', 'sprint-artifacts'),
    ...planning,
    ...stories,
  ];

  const unique = (folders: string[]): string[] => [...new Set(folders)];
  return {
    sprint: unique(sprint),
    planning: unique(planning),
    stories: unique(stories),
    specs: unique(inOutputs('specs')),
  };
}

/** BMAD v4 has no sprint file, so its plans are not read. Ask this only when no plan was found. */
export async function usesBmadV4(files: Files): Promise<boolean> {
  const config = await unlessBroken(() => files.kind('.bmad-core/core-config.yaml'), undefined);
  if (config === 'file') return true;

  const stories = await entriesOf(files, 'docs/stories');
  return stories.some(({ name }) => /^\d+\.\d+\..*md$/i.test(name));
}
