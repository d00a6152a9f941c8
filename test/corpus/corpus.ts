import { chmodSync, cpSync, existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { workspace } from '../support/workspace.js';

export function corpusPath(...parts: string[]) {
  const root = process.env.EPICYCLE_CORPUS;
  if (!root || !existsSync(root)) throw new Error('Set EPICYCLE_CORPUS to the folder that holds legacy/ and current/.');
  return resolve(root, ...parts);
}

/** A writable copy of one part of the corpus. */
export function corpusCopy(part: string) {
  const space = workspace();
  cpSync(corpusPath(part), space.root, { recursive: true });
  for (const path of ['.', ...readdirSync(space.root, { recursive: true })]) chmodSync(join(space.root, path), 0o755);
  return space;
}
