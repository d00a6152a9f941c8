import { createRequire } from 'node:module';

const loadBuiltin = createRequire(import.meta.url);

/**
 * The first `length` characters of the SHA-256 of `text`. Records, trailers and file names hold these, so the result must
 * never change. Use `hex` for a file's name, since some disks ignore letter case.
 */
export function shortHash(text: string, length: number, encoding: 'base64url' | 'hex' = 'base64url'): string {
  // This module is slow to start, and the gate needs no hash for a story that has had no run.
  const { createHash }: typeof import('node:crypto') = loadBuiltin('node:crypto');
  return createHash('sha256').update(text).digest(encoding).slice(0, length);
}
