// A file that holds a status field, kept with its bytes so that an edit changes nothing else.
import { decode, editLine } from '../../base/encoding.js';
import { inputError } from '../../base/errors.js';
import type { FileEdit, Files } from '../../base/files.js';
import { normalizeText } from '../../base/text.js';
import { parseYamlLine, scalarOf, withScalar } from './yaml-line.js';

export interface Source {
  path: string;
  bytes: Uint8Array;
  /** With `\n` line endings and ordinary spaces. */
  text: string;
}

export async function readSource(files: Files, path: string): Promise<Source | undefined> {
  const bytes = await files.read(path);
  return bytes && { path, bytes, text: normalizeText(decode(bytes, path).text) };
}

/** The edit that puts `value` after the key on each of `lines`. There are several only when a key is repeated. */
export function valueEdit({ path, bytes }: Source, lines: readonly number[], value: string): FileEdit {
  let edited = bytes;

  for (const line of lines) {
    edited = editLine(edited, path, line, (text) => {
      const changed = withScalar(text, value);
      const readBack = scalarOf(parseYamlLine(normalizeText(changed))?.rest ?? '');
      if (readBack === value) return changed;

      throw inputError({
        code: 'STATUS_NOT_EDITABLE',
        message: `the status cannot be set to "${value}" by changing this line alone`,
        fix: 'Write the key and its value on one plain line, and run the command again.',
        file: path,
        line,
      });
    });
  }

  return { path, bytes: edited };
}
