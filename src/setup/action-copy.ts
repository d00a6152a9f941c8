import { existsSync, readFileSync } from 'node:fs';
import actionManifest from '../../action.yml?raw';
import { EpicycleError, EXIT } from '../base/errors.js';
import { ACTION_FOLDER } from './setup.js';

export const ACTION_MANIFEST: string = actionManifest;

/** This code runs from `dist/` or from `dist/chunks/`. */
const BUNDLE_PLACES = ['./action.mjs', '../action.mjs'];

function readBundle(): string {
  const bundle = BUNDLE_PLACES.map((place) => new URL(place, import.meta.url)).find((url) => existsSync(url));
  if (bundle) return readFileSync(bundle, 'utf8');
  throw new EpicycleError({
    code: 'ACTION_BUNDLE_MISSING',
    exitCode: EXIT.io,
    message: 'this installation of Epicycle has no dist/action.mjs to copy',
    fix: 'Install Epicycle again, or use a published Action with --action-ref owner/repo@ref.',
  });
}

/** The files of the copied Action, by path. */
export function actionCopy(): Record<string, string> {
  return {
    [`${ACTION_FOLDER}/action.yml`]: ACTION_MANIFEST,
    [`${ACTION_FOLDER}/dist/action.mjs`]: readBundle(),
    [`${ACTION_FOLDER}/.gitignore`]:
      '# Most repositories ignore dist/, and this one must be committed.\n!dist/\n!dist/*\n',
    [`${ACTION_FOLDER}/.gitattributes`]: 'dist/* linguist-generated -diff\n',
  };
}
