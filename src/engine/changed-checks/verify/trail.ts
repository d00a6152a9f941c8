import { type ReadFile, sourceTextOf } from '../change.js';

export type PartKind = 'script' | 'target' | 'variable' | 'directive';

/** What verify runs or reads. Much of it need not exist: adding a `pretest` script changes verify too. */
export interface VerifyInputs {
  /** Files that count as a whole. */
  files: Set<string>;
  /** For a folder, the names of the files that tools read there unasked. */
  implied: Map<string, Set<RegExp>>;
  /** For a package.json or a Makefile, the parts of it that count. */
  parts: Map<string, Map<PartKind, Set<string>>>;
}

/** Shell text that verify runs. */
export interface Script {
  text: string;
  folder: string;
  /** The file that holds it. The verify command itself has none. */
  source?: string;
}

/** This bounds the work on a hostile repository, and is far above what a real one needs. */
const MAX_READS = 500;

export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Value;
}

/** What has been found so far while following verify through the files as they were before the story. */
export class VerifyTrail {
  readonly inputs: VerifyInputs = { files: new Set(), implied: new Map(), parts: new Map() };
  readonly scripts: Script[] = [];
  private readonly texts = new Map<string, string | undefined>();

  constructor(private readonly readBefore: ReadFile) {}

  async read(path: string): Promise<string | undefined> {
    if (!this.texts.has(path) && this.texts.size < MAX_READS)
      this.texts.set(path, sourceTextOf(await this.readBefore(path)));
    return this.texts.get(path);
  }

  /** Returns whether the part is newly watched, so that each is followed once. */
  watch(path: string, kind: PartKind, name: string): boolean {
    const kinds = entryOf(this.inputs.parts, path, () => new Map<PartKind, Set<string>>());
    const names = entryOf(kinds, kind, () => new Set<string>());
    if (names.has(name)) return false;

    names.add(name);
    return true;
  }
}
