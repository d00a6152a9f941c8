// Git's loose objects, read and written in this process. A test makes hundreds of these calls, and starting git for
// each one would take most of its time. `git-objects.test.ts` holds the results equal to git's own.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';

export interface GitObject {
  type: string;
  body: Buffer;
}

export interface TreeEntry {
  name: string;
  /** Six digits, as GitHub gives it. */
  mode: string;
  sha: string;
}

export const FOLDER_MODE = '040000';
const SHA_BYTES = 20;

const pathOf = (gitDir: string, sha: string) => join(gitDir, 'objects', sha.slice(0, 2), sha.slice(2));

/** Undefined if the object is missing, or is in a pack. */
export function readLoose(gitDir: string, sha: string): GitObject | undefined {
  const path = pathOf(gitDir, sha);
  if (!existsSync(path)) return undefined;

  const object = inflateSync(readFileSync(path));
  return { type: object.toString('latin1', 0, object.indexOf(' ')), body: object.subarray(object.indexOf(0) + 1) };
}

export function writeLoose(gitDir: string, { type, body }: GitObject) {
  const object = Buffer.concat([Buffer.from(`${type} ${body.length}\0`), body]);
  const sha = createHash('sha1').update(object).digest('hex');

  const path = pathOf(gitDir, sha);
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, deflateSync(object, { level: 1 }));
  }
  return sha;
}

/** Each entry is `<mode> <name>`, a zero byte, and the hash as bytes. */
export function parseTree(body: Buffer) {
  const entries: TreeEntry[] = [];
  for (let start = 0; start < body.length; ) {
    const space = body.indexOf(' ', start);
    const hash = body.indexOf(0, space) + 1;
    entries.push({
      mode: body.toString('latin1', start, space).padStart(6, '0'),
      name: body.toString('utf8', space + 1, hash - 1),
      sha: body.toString('hex', hash, hash + SHA_BYTES),
    });
    start = hash + SHA_BYTES;
  }
  return entries;
}

export function formatTree(entries: TreeEntry[]) {
  // Git sorts by bytes, as if each folder's name ended in a slash.
  const keyed = entries.map((entry) => ({
    ...entry,
    key: Buffer.from(entry.mode === FOLDER_MODE ? `${entry.name}/` : entry.name),
  }));
  keyed.sort((a, b) => Buffer.compare(a.key, b.key));

  return Buffer.concat(
    keyed.flatMap(({ mode, name, sha }) => [Buffer.from(`${Number(mode)} ${name}\0`), Buffer.from(sha, 'hex')]),
  );
}

export function parseCommit(body: Buffer) {
  const text = body.toString();
  const headerEnd = text.indexOf('\n\n');
  const header = text.slice(0, headerEnd);

  return {
    tree: /^tree (\w+)/.exec(header)[1],
    parents: [...header.matchAll(/^parent (\w+)/gm)].map(([, sha]) => sha),
    author: /^author (.*?) </m.exec(header)[1],
    message: text.slice(headerEnd + 2).trimEnd(),
  };
}

export function formatCommit({ tree, parents, author, message }: ReturnType<typeof parseCommit>) {
  const signature = `<test@example.com> ${Math.floor(Date.now() / 1000)} +0000`;
  const header = [
    `tree ${tree}`,
    ...[...new Set(parents)].map((parent) => `parent ${parent}`),
    `author ${author} ${signature}`,
    `committer Test ${signature}`,
  ];
  return Buffer.from(`${header.join('\n')}\n\n${message}`);
}
