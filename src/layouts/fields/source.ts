// A file that holds a status field, kept with its bytes so that an edit changes nothing else.
import { decode, editLines } from '../../base/encoding.js';
import { type EpicycleError, inputError } from '../../base/errors.js';
import type { FileEdit, Files } from '../../base/files.js';
import { normalizeText } from '../../base/text.js';
import { parseYamlLine, scalarOf, withScalar } from './yaml-line.js';

export interface Source {
  path: string;
  bytes: Uint8Array;
  /** With `\n` line endings and ordinary spaces. */
  text: string;
}

export function sourceOf(path: string, bytes: Uint8Array): Source {
  return { path, bytes, text: normalizeText(decode(bytes, path).text) };
}

export async function readSource(files: Files, path: string): Promise<Source | undefined> {
  const bytes = await files.read(path);
  return bytes && sourceOf(path, bytes);
}

export function notEditable(value: string, file: string, line: number): EpicycleError {
  const message = `the status cannot be set to "${value}" by changing this line alone`;
  const fix = 'Write the key and its value on one plain line, and run the command again.';
  return inputError({ code: 'STATUS_NOT_EDITABLE', message, fix, file, line });
}

/** The edit that puts `value` after the key on each of `lines`. There are several only when a key is repeated. */
export function valueEdit({ path, bytes }: Source, lines: readonly number[], value: string): FileEdit {
  const edited = editLines(bytes, path, lines, (text, line) => {
    const changed = withScalar(text, value);
    const readBack = scalarOf(parseYamlLine(normalizeText(changed))?.rest ?? '');
    if (readBack !== value) throw notEditable(value, path, line);
    return changed;
  });

  return { path, bytes: edited };
}
