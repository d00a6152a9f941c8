// Finds spec-kit's features. Many projects have a `specs/` folder for something else, so the content decides.

import { posix } from 'node:path';
import { unlessBroken } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { readMarkdown } from '../../markdown/document.js';
import { readBoxes } from '../boxes/boxes.js';
import { filesIn, foldersIn } from '../boxes/plan-files.js';
import { readToolSettings } from '../boxes/settings.js';
import type { LayoutReader } from '../reader.js';
import { readFeature } from './feature.js';
import { taskIdOf } from './phases.js';

const HOMES = ['specs', '.specify/specs'];
const FEATURE_FILES = ['spec.md', 'plan.md', 'tasks.md'];

/** The first words of headings that spec-kit's template gives a spec. */
const SPEC_HEADING = /^(?:feature specification|user scenarios)\b/;

/** As in `003-wishlist` and `20260302-094000-wishlist`. */
const isNumbered = (folder: string): boolean => /^\d{3,}-/.test(posix.basename(folder));

/** The feature that spec-kit was last pointed at, which may lie anywhere in the repository. */
async function selectedFolder(files: Files): Promise<string[]> {
  const written = (await readToolSettings(files, '.specify/feature.json'))?.feature_directory;
  if (typeof written !== 'string') return [];

  const folder = posix.normalize(written.replaceAll('\\', '/')).replace(/\/$/, '');
  const isInside = !/^(?:\/|\.\.?(?:\/|$)|$)/.test(folder);
  return isInside ? [folder] : [];
}

async function candidateFolders(files: Files): Promise<string[]> {
  const folders = new Set<string>();

  for (const home of HOMES) {
    for (const name of await unlessBroken(() => foldersIn(files, home), [])) folders.add(`${home}/${name}`);
  }
  for (const folder of await unlessBroken(() => selectedFolder(files), [])) folders.add(folder);

  const candidates: string[] = [];
  for (const folder of folders) {
    const names = await unlessBroken(() => filesIn(files, folder), FEATURE_FILES);
    if (names.some((name) => FEATURE_FILES.includes(name))) candidates.push(folder);
  }

  return candidates;
}

async function readsLikeFeature(files: Files, folder: string): Promise<boolean> {
  const tasks = await readMarkdown(files, `${folder}/tasks.md`);
  if (tasks && readBoxes(tasks).some(taskIdOf)) return true;

  const spec = await readMarkdown(files, `${folder}/spec.md`);
  return spec?.sections.some(({ key }) => SPEC_HEADING.test(key)) ?? false;
}

export const readSpecKit: LayoutReader = async (files) => {
  const candidates = await candidateFolders(files);
  if (candidates.length === 0) return [];

  const isInstalled = (await files.kind('.specify')) === 'directory';
  const isFeature = (folder: string): Promise<boolean> =>
    unlessBroken(() => readsLikeFeature(files, folder), isInstalled || isNumbered(folder));

  // Once spec-kit is known to be in use, a numbered folder is a feature however little it holds.
  let isInUse = isInstalled;
  for (const folder of candidates.filter(isNumbered)) isInUse ||= await isFeature(folder);

  const features: string[] = [];
  for (const folder of candidates) {
    if (isNumbered(folder) ? isInUse : await isFeature(folder)) features.push(folder);
  }

  return features.map((folder) => ({
    name: posix.basename(folder),
    folder,
    path: `${folder}/tasks.md`,
    read: () => readFeature(files, folder, HOMES.includes(posix.dirname(folder))),
  }));
};
