// Small JSON documents by name. The ledger is kept on one, which is a folder on a disk and a map in tests.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits } from '../../base/atomic-write.js';
import { diskFiles, unlessAbsent } from '../../base/disk-files.js';
import { inputError } from '../../base/errors.js';
import type { Shape } from '../../base/shape.js';

export interface Shelf {
  /** Undefined when there is no such document. One that does not have `shape` is an error. */
  read<Data>(section: string, name: string, shape?: Shape): Data | undefined;
  /** A kill leaves the document as it was, or whole. */
  write(section: string, name: string, data: object): void;
  remove(section: string, name: string): void;
  names(section: string): string[];
}

const SUFFIX = '.json';

/** A damaged document is an error. Passing over it could turn a run that stopped into one that never happened. */
function parse<Data>(text: string, file: string, shape: Shape | undefined): Data {
  try {
    const data = JSON.parse(text);
    if (typeof data?.version === 'number' && (shape?.(data) ?? true)) return data;
  } catch {
    // Text that is not JSON has the same fix as JSON of another kind.
  }

  throw inputError({
    code: 'RECORD_DAMAGED',
    message: "a run's record cannot be read",
    fix: 'Delete that file, and have the story reviewed again before you accept it.',
    file,
  });
}

export function diskShelf(folder: string): Shelf {
  const fileOf = (section: string, name: string): string => join(folder, section, name + SUFFIX);

  return {
    read<Data>(section: string, name: string, shape?: Shape): Data | undefined {
      const file = fileOf(section, name);
      // Most stories have no record, and asking is much quicker than failing to read.
      if (!existsSync(file)) return undefined;

      const text = unlessAbsent(file, () => readFileSync(file, 'utf8'));
      return text === undefined ? undefined : parse<Data>(text, file, shape);
    },
    write(section, name, data): void {
      applyEdits(diskFiles(folder), [{ path: fileOf(section, name), bytes: Buffer.from(JSON.stringify(data)) }]);
    },
    remove: (section, name) => rmSync(fileOf(section, name), { force: true }),
    names(section): string[] {
      const path = join(folder, section);
      const files = unlessAbsent(path, () => readdirSync(path)) ?? [];
      return files.filter((file) => file.endsWith(SUFFIX)).map((file) => file.slice(0, -SUFFIX.length));
    },
  };
}
