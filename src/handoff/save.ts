import { closeSync, linkSync, openSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stageFile } from '../base/atomic-write.js';
import { asEpicycleError, errnoOf } from '../base/errors.js';
import { fold } from '../base/text.js';
import { parseMarkdown } from '../markdown/document.js';
import type { Environment } from '../process/environment.js';
import { HandoffBlocked } from './blocked.js';
import { findDesktop, isFolder } from './desktop.js';
import { localMinute } from './local-time.js';
import { assertValid } from './validate.js';

export interface SaveTarget {
  title: string;
  /** Absolute. It exists. */
  folder: string;
}

const TITLE = /^[a-z0-9]+(-[a-z0-9]+)*$/;
const MAX_TITLE_LENGTH = 50;
const OWNER_ONLY = 0o600;
/** How a file system says that it has no hard links. */
const NO_HARD_LINKS = new Set(['EPERM', 'ENOTSUP', 'EOPNOTSUPP', 'ENOSYS']);

function checkTitle(title: string): void {
  if (title.length <= MAX_TITLE_LENGTH && TITLE.test(title)) return;
  const words = fold(title).replace(/[^a-z0-9]+/g, '-');
  const suggestion = words.slice(0, MAX_TITLE_LENGTH).replace(/^-|-$/g, '') || 'invoice-export';
  throw new HandoffBlocked(
    'BAD_TITLE',
    `a title is up to ${MAX_TITLE_LENGTH} lower-case letters, digits and single hyphens`,
    `Choose one such as ${suggestion}.`,
  );
}

/** Checks the title and finds the folder, which is `dir` or else the Desktop. It writes nothing. */
export function saveTarget(title: string, dir: string | undefined, env: Environment): SaveTarget {
  checkTitle(title);
  const folder = dir ?? findDesktop(env);
  if (folder !== undefined && isFolder(folder)) return { title, folder: resolve(folder) };
  const message = dir === undefined ? 'this user has no Desktop folder' : 'the folder in --dir does not exist';
  throw new HandoffBlocked('NO_FOLDER', message, 'Name a folder that exists with --dir. Epicycle creates none.');
}

/** Unlike a rename, a link fails when the name is taken. */
function publish(staged: string, path: string): void {
  try {
    linkSync(staged, path);
  } catch (error) {
    if (!NO_HARD_LINKS.has(errnoOf(error) ?? '')) throw error;
    // Creating an empty file reserves the name. The complete file then replaces it.
    closeSync(openSync(path, 'wx', OWNER_ONLY));
    try {
      renameSync(staged, path);
    } catch (renameError) {
      rmSync(path, { force: true });
      throw renameError;
    }
  }
}

function writeFailure(error: unknown): HandoffBlocked {
  if (errnoOf(error) === 'EEXIST') {
    const message = 'a summary with this title was already saved in this minute';
    return new HandoffBlocked('NAME_EXISTS', message, 'Choose another title, or save again in a minute.');
  }
  const { message, fix } = asEpicycleError(error);
  return new HandoffBlocked('WRITE_FAILED', `the summary could not be written: ${message}`, fix);
}

/** Validates `bytes`, saves exactly those, and returns the absolute path. When it throws, it has left no file. */
export function saveSummary(bytes: Uint8Array, { title, folder }: SaveTarget, now: Date): string {
  checkTitle(title);
  assertValid(parseMarkdown(bytes, 'the summary'));
  const path = join(folder, `summary-${localMinute(now).replace(/\D/g, '')}-${title}.md`);
  let staged: string | undefined;
  try {
    staged = stageFile(path, bytes, OWNER_ONLY);
    publish(staged, path);
    return path;
  } catch (error) {
    throw writeFailure(error);
  } finally {
    if (staged) rmSync(staged, { force: true });
  }
}
