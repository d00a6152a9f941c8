import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { readTree } from '../../support/workspace.js';

export const FROZEN = fileURLToPath(new URL('../frozen', import.meta.url));

/** The files below `folder` as bytes, ready to be written elsewhere. */
export function filesOf(folder: string) {
  return Object.fromEntries(Object.keys(readTree(folder)).map((path) => [path, readFileSync(join(folder, path))]));
}

function openRelease(name: string) {
  const read = (path: string) => readFileSync(join(FROZEN, name, path), 'utf8');
  return {
    name,
    read,
    data: (path: string) => parse(read(path)),
    files: (folder: string) => filesOf(join(FROZEN, name, folder)),
  };
}

/** What each release left behind. Every test runs once for each. */
export const releases = () =>
  readdirSync(FROZEN)
    .filter((name) => /^v\d+$/.test(name))
    .map(openRelease);
