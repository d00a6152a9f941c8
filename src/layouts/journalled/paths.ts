// Where journals are kept.
import { posix } from 'node:path';

export const JOURNALS_DIR = '.epicycle/stories';

export function journalFolder(epic: string): string {
  return posix.join(JOURNALS_DIR, epic);
}

export function journalPath(epic: string, step: string): string {
  return posix.join(journalFolder(epic), `${step}.md`);
}

/** The name of the epic that has a journal at `path`. Undefined when no journal would be there. */
export function epicOfJournal(path: string): string | undefined {
  const { dir, base } = posix.parse(posix.dirname(path));
  return dir === JOURNALS_DIR && path.endsWith('.md') ? base : undefined;
}
