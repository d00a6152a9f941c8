// Finds Kiro's specs, and those of cc-sdd, which shares the layout.
import { unlessBroken } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { filesIn, foldersIn } from '../boxes/plan-files.js';
import type { FoundEpic, LayoutReader } from '../reader.js';
import { readSpec } from './spec.js';

const SPEC_FILES = ['requirements.md', 'bugfix.md', 'design.md', 'tasks.md', 'spec.json'];

/** The folders of `home` that hold one of `telltales`. One that cannot be listed is kept, so that its fault is shown. */
async function specsIn(files: Files, home: string, telltales: string[]): Promise<FoundEpic[]> {
  const specs: FoundEpic[] = [];

  for (const name of await foldersIn(files, home)) {
    const folder = `${home}/${name}`;
    const names = await unlessBroken(() => filesIn(files, folder), telltales);
    if (!names.some((each) => telltales.includes(each))) continue;

    specs.push({ name, folder, path: `${folder}/tasks.md`, read: () => readSpec(files, folder) });
  }

  return specs;
}

/** cc-sdd's `--kiro-dir` gives `.kiro` another name. Its `settings/` or `steering/` beside `specs/` gives it away. */
async function movedSpecs(files: Files): Promise<FoundEpic[]> {
  for (const top of await foldersIn(files, '.')) {
    const inside = await unlessBroken(() => foldersIn(files, top), []);
    const isKiroFolder = inside.includes('specs') && (inside.includes('settings') || inside.includes('steering'));

    const specs = isKiroFolder ? await specsIn(files, `${top}/specs`, ['spec.json']) : [];
    if (specs.length > 0) return specs;
  }

  return [];
}

export const readKiro: LayoutReader = async (files) => {
  const specs = await specsIn(files, '.kiro/specs', SPEC_FILES);
  return specs.length > 0 ? specs : movedSpecs(files);
};
