import type { Files } from './files.js';
import { sameBytes } from './same-bytes.js';

export interface WatchedFiles {
  files: Files;
  /** Whether all that was read through `files` still reads the same. */
  isCurrent(): Promise<boolean>;
}

export function watched(files: Files): WatchedFiles {
  const seen = new Map<string, Uint8Array | undefined>();
  return {
    files: {
      ...files,
      async read(path): Promise<Uint8Array | undefined> {
        seen.set(path, await files.read(path));
        return seen.get(path);
      },
    },
    async isCurrent(): Promise<boolean> {
      for (const [path, before] of seen) {
        if (!sameBytes(await files.read(path), before)) return false;
      }
      return true;
    },
  };
}
