import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

/** The package as built from the source under test, so that tests never depend on a stale `dist/`. */
export const PACKAGE = join(PROJECT, '.cache/package');
export const CLI = join(PACKAGE, 'dist/cli.mjs');
export const ACTION = join(PACKAGE, 'dist/action.mjs');
