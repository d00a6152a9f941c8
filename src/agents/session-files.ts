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

/** Removes whatever has the session's id in its name, in `folder` and up to `depth` folders below it. */
export function removeSessionFiles(folder: string, id: string, depth: number): void {
  // A short or empty id would match the operator's own sessions.
  if (!SESSION_ID.test(id)) return;
  for (const entry of entriesOf(folder)) {
    const path = join(folder, entry.name);
    if (entry.name.includes(id)) rmSync(path, { recursive: true, force: true });
    else if (depth > 0 && entry.isDirectory()) removeSessionFiles(path, id, depth - 1);
  }
}
