import { type Dirent, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

export const SESSION_ID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function removeNamed(folder: string, isOurs: (name: string) => boolean, depth: number): void {
  for (const entry of entriesOf(folder)) {
    const path = join(folder, entry.name);
    if (isOurs(entry.name)) rmSync(path, { recursive: true, force: true });
    else if (depth > 0 && entry.isDirectory()) removeNamed(path, isOurs, depth - 1);
  }
}

/**
 * Removes whatever has the session's id in its name, in `folder` and up to `depth` folders below it. With `idLength`,
 * a name that ends in that much of the id counts too, as `session-2026-03-01-0a1b2c3d.jsonl` does.
 */
export function removeSessionFiles(folder: string, id: string, depth: number, idLength?: number): void {
  // A short or empty id would match the operator's own sessions.
  if (!SESSION_ID.test(id)) return;

  const endsInStart = (name: string): boolean => idLength !== undefined && name.includes(`-${id.slice(0, idLength)}.`);
  removeNamed(folder, (name) => name.includes(id) || endsInStart(name), depth);
}
