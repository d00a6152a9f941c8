import { decode } from './encoding.js';
import { byteOrder } from './text.js';

export type EntryKind = 'file' | 'directory';

export interface FolderEntry {
  name: string;
  kind: EntryKind;
}

/**
 * Read access to one tree: a checkout, or a commit on GitHub.
 * Paths are relative to the root and use forward slashes; the root itself is `.`.
 */
export interface Files {
  /** Undefined when there is no such file. Throws FILE_TOO_LARGE over MAX_FILE_BYTES. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** In byte order. Empty when there is no such folder. */
  list(path: string): Promise<FolderEntry[]>;
  kind(path: string): Promise<EntryKind | undefined>;
}

/** The new content of one file. Planners return these, and the disk or GitHub applies them. */
export interface FileEdit {
  path: string;
  bytes: Uint8Array;
}

export async function readText(files: Files, path: string): Promise<string | undefined> {
  const bytes = await files.read(path);
  return bytes && decode(bytes, path).text;
}

/** Every file at or below `path`, in byte order. A link can lead back up, so only so many levels are followed. */
export async function filesBelow(files: Files, path: string, levels = 12): Promise<string[]> {
  if ((await files.kind(path)) === 'file') return [path];

  const found: string[] = [];
  for (const { name, kind } of await files.list(path)) {
    if (kind === 'file') found.push(`${path}/${name}`);
    else if (levels > 1) found.push(...(await filesBelow(files, `${path}/${name}`, levels - 1)));
  }
  return found;
}

/** `base` as it would be after the edits. */
export function withEdits(base: Files, edits: readonly FileEdit[]): Files {
  const edited = new Map(edits.map(({ path, bytes }) => [path, bytes]));
  const added = (folder: string): FolderEntry[] => {
    const prefix = folder === '.' ? '' : `${folder}/`;
    return [...edited.keys()]
      .filter((path) => path.startsWith(prefix))
      .map((path) => {
        const [name = '', ...below] = path.slice(prefix.length).split('/');
        return { name, kind: below.length > 0 ? 'directory' : 'file' };
      });
  };
  return {
    read: async (path) => edited.get(path) ?? base.read(path),
    async list(path): Promise<FolderEntry[]> {
      const entries = new Map([...(await base.list(path)), ...added(path)].map((entry) => [entry.name, entry]));
      return [...entries.values()].sort((a, b) => byteOrder(a.name, b.name));
    },
    async kind(path): Promise<EntryKind | undefined> {
      if (edited.has(path)) return 'file';
      return added(path).length > 0 ? 'directory' : base.kind(path);
    },
  };
}

const NO_FILES: Files = { read: async () => undefined, list: async () => [], kind: async () => undefined };

/** A tree held in memory, from paths to contents. */
export function memoryFiles(contents: Record<string, string | Uint8Array>): Files {
  const edits = Object.entries(contents).map(([path, content]) => ({
    path,
    bytes: typeof content === 'string' ? Buffer.from(content) : content,
  }));
  return withEdits(NO_FILES, edits);
}
