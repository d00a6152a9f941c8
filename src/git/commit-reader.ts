// A commit's files as `Files`, read through one git process however many are asked for.
import { spawn } from 'node:child_process';
import { posix } from 'node:path';
import { atMost } from '../base/at-most.js';
import { EpicycleError, EXIT } from '../base/errors.js';
import type { EntryKind, Files, FolderEntry } from '../base/files.js';
import { fileTooLarge, MAX_FILE_BYTES } from '../base/limits.js';
import { byteOrder } from '../base/text.js';

interface StoredObject {
  id: string;
  type: string;
  size: number;
}

/** Git's answer about a link that leads nowhere. That many bytes follow it, and then a line break. */
const BROKEN_LINK = /^(?:symlink|dangling|loop|notdir) (\d+)$/;
const KINDS: Record<string, EntryKind> = { blob: 'file', tree: 'directory' };

class ObjectReader {
  readonly #git;
  readonly #chunks: AsyncIterator<Buffer>;
  readonly #inTurn = atMost(1);
  #unread: Buffer = Buffer.alloc(0);

  constructor(private readonly repo: string) {
    const args = ['-C', repo, 'cat-file', '--batch-command', '--follow-symlinks'];
    this.#git = spawn('git', args, { stdio: ['pipe', 'pipe', 'ignore'] });
    // A git that has gone shows as the end of its output.
    this.#git.on('error', () => {}).stdin.on('error', () => {});
    this.#chunks = this.#git.stdout[Symbol.asyncIterator]();
  }

  find(name: string): Promise<StoredObject | undefined> {
    return this.#inTurn(async () => {
      const answer = await this.#ask(`info ${name}`);
      const [, skipped] = BROKEN_LINK.exec(answer) ?? [];
      if (skipped) await this.#take(Number(skipped));

      const [, id, type, size] = /^(\w+) (blob|tree) (\d+)$/.exec(answer) ?? [];
      return id && type ? { id, type, size: Number(size) } : undefined;
    });
  }

  contents({ id, size }: StoredObject): Promise<Buffer> {
    return this.#inTurn(async () => {
      await this.#ask(`contents ${id}`);
      return this.#take(size);
    });
  }

  close(): void {
    this.#git.stdin.end();
    this.#git.stdout.destroy();
  }

  async #ask(command: string): Promise<string> {
    this.#git.stdin.write(`${command}\n`);
    while (!this.#unread.includes('\n')) await this.#readMore();
    return (await this.#take(this.#unread.indexOf('\n'))).toString();
  }

  /** The next `size` bytes. The line break after them is dropped. */
  async #take(size: number): Promise<Buffer> {
    while (this.#unread.length <= size) await this.#readMore();

    const taken = this.#unread.subarray(0, size);
    this.#unread = this.#unread.subarray(size + 1);
    return taken;
  }

  async #readMore(): Promise<void> {
    const { done, value } = await this.#chunks.next();
    if (done) {
      const fix = `Use git 2.38 or newer, and check that ${this.repo} is a sound git repository.`;
      throw new EpicycleError({ code: 'GIT_FAILED', exitCode: EXIT.io, message: 'git could not read a commit', fix });
    }
    this.#unread = Buffer.concat([this.#unread, value]);
  }
}

/** Each entry of a tree is a mode, a space, a name, a zero byte and an id. */
function entriesOfTree(tree: Buffer, idBytes: number): { mode: string; name: string }[] {
  const entries: { mode: string; name: string }[] = [];
  for (let at = 0; at < tree.length; ) {
    const [space, end] = [tree.indexOf(' ', at), tree.indexOf(0, at)];
    entries.push({ mode: tree.toString('latin1', at, space), name: tree.toString('utf8', space + 1, end) });
    at = end + 1 + idBytes;
  }
  return entries;
}

function filesOf(reader: ObjectReader, commit: string, prefix: string): Files {
  const find = async (path: string): Promise<StoredObject | undefined> => {
    const inner = posix.join(prefix, path);
    const canBeNamed = !/^\.\.(\/|$)|[\n\r\0]/.test(inner);
    return canBeNamed ? reader.find(`${commit}:${inner === '.' ? '' : inner}`) : undefined;
  };
  const kind = async (path: string): Promise<EntryKind | undefined> => KINDS[(await find(path))?.type ?? ''];

  return {
    kind,
    async read(path): Promise<Uint8Array | undefined> {
      const found = await find(path);
      if (found?.type !== 'blob') return undefined;

      if (found.size > MAX_FILE_BYTES) throw fileTooLarge(path, found.size);
      return reader.contents(found);
    },
    async list(path): Promise<FolderEntry[]> {
      const found = await find(path);
      if (found?.type !== 'tree') return [];

      const listed: FolderEntry[] = [];
      for (const { mode, name } of entriesOfTree(await reader.contents(found), found.id.length / 2)) {
        const entryKind = mode.startsWith('100') ? 'file' : await kind(posix.join(path, name));
        if (entryKind) listed.push({ name, kind: entryKind });
      }
      return listed.sort((a, b) => byteOrder(a.name, b.name));
    },
  };
}

/** Gives `use` the files that `commit` has below `prefix`. They cannot be read once it has returned. */
export async function withCommitFiles<Result>(
  repo: string,
  { commit, prefix }: { commit: string; prefix: string },
  use: (files: Files) => Promise<Result>,
): Promise<Result> {
  const reader = new ObjectReader(repo);
  try {
    return await use(filesOf(reader, commit, prefix));
  } finally {
    reader.close();
  }
}
