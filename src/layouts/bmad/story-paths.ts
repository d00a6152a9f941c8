// Finds each story's file. BMAD has named them `<key>.md`, then `spec-<slug>.md`, then `stories/<id>-<slug>.md`.

import { posix } from 'node:path';
import { unlessBroken } from '../../base/errors.js';
import { type Files, readText } from '../../base/files.js';
import { groupBy } from '../../base/group-by.js';
import { fold } from '../../base/text.js';
import { type BmadFolders, entriesOf } from './folders.js';
import type { SprintEntry } from './sprint-file.js';
import { numbersOf } from './story-numbers.js';

/** The paths of the files whose names hold a step's numbers, by step. */
export type StoryPaths = ReadonlyMap<string | undefined, string[]>;

const STORY_FOLDER = /^(?:stories|done|completed|epic[-_]?\d.*)$/i;

/** A file about a story, such as `2-3-login.review.md` or `2-3-validation-report.md`. */
const SIDECAR = /[-._](?:review|findings|report|context|validation|checklist|summary|retro|notes)(?:[-_][\d-]+)?$/i;

function stemOf(path: string): string {
  return fold(posix.basename(path).slice(0, -'.md'.length));
}

/** The markdown files in `folder`, and in the subfolders into which teams sort stories. */
async function markdownIn(files: Files, folder: string, depth = 2): Promise<string[]> {
  const own: string[] = [];
  const below: string[][] = [];

  for (const { name, kind } of await entriesOf(files, folder)) {
    const path = posix.join(folder, name);
    if (kind === 'file' && /\.md$/i.test(name)) own.push(path);
    if (kind === 'directory' && depth > 0 && STORY_FOLDER.test(name))
      below.push(await markdownIn(files, path, depth - 1));
  }

  return [own, ...below].flat();
}

/**
 * The story files that `stories.yaml` lists. Its ids may be single numbers, so `stories/3-2-factor-login.md` is story
 * 3.2 only if `3-2` is listed.
 */
async function storiesOfSpec(files: Files, folder: string): Promise<string[]> {
  const list = await unlessBroken(() => readText(files, posix.join(folder, 'stories.yaml')), undefined);
  if (!list) return [];

  const ids = [...list.matchAll(/^[- ]{0,20}id: *["']?([\w-]+)/gm)];
  const steps = new Set(ids.flatMap(([, id = '']) => numbersOf(id)?.step ?? []));

  const paths = await markdownIn(files, posix.join(folder, 'stories'), 0);
  return paths.filter((path) => steps.has(numbersOf(stemOf(path))?.step ?? ''));
}

export async function findStoryPaths(files: Files, sprintFolder: string, folders: BmadFolders): Promise<StoryPaths> {
  const paths: string[][] = [];
  for (const folder of [sprintFolder, ...folders.stories]) paths.push(await markdownIn(files, folder));

  for (const parent of new Set([...folders.specs, ...folders.planning, sprintFolder])) {
    for (const { name, kind } of await entriesOf(files, parent)) {
      if (kind === 'directory') paths.push(await storiesOfSpec(files, posix.join(parent, name)));
    }
  }

  return groupBy(new Set(paths.flat()), (path) => numbersOf(stemOf(path))?.step);
}

/**
 * The file named after the story's key, or else one with its numbers.
 * When two keys have the same numbers, only the name can say whose a file is.
 */
export function pathOfStory(paths: StoryPaths, entry: SprintEntry, sharesNumbers: boolean): string | undefined {
  const candidates = paths.get(entry.step) ?? [];
  const key = fold(entry.key);

  const named = candidates.find((path) => [key, `spec-${key}`].includes(stemOf(path)));
  if (named || sharesNumbers) return named;

  // A title may end in such a word too: `2-3-input-validation.md` is the story of the key `2-3-form-validation`.
  const ownEnding = SIDECAR.exec(key)?.[0];
  const isSidecar = (path: string): boolean =>
    SIDECAR.test(stemOf(path)) && SIDECAR.exec(stemOf(path))?.[0] !== ownEnding;
  return candidates.find((path) => !isSidecar(path));
}
