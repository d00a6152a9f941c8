import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { asEpicycleError, inputError, usageError } from '../base/errors.js';
import { MAX_FILE_BYTES } from '../base/limits.js';

/** The bytes of `file`, or of stdin. The operator named the file, so it may lie outside the root, or be a pipe. */
export async function readInput(
  root: string,
  file = '-',
  limit = MAX_FILE_BYTES,
): Promise<{ name: string; bytes: Buffer }> {
  if (file === '-' && process.stdin.isTTY) {
    throw usageError('there is nothing on stdin', 'Redirect a file into the command: see its --help.');
  }
  const name = file === '-' ? 'stdin' : file;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(resolve(root, file))) {
      size += chunk.length;
      if (size > limit) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const { message, fix } = asEpicycleError(error);
    throw inputError({ code: 'UNREADABLE_INPUT', message, fix, file: name, cause: error });
  }
  if (size <= limit) return { name, bytes: Buffer.concat(chunks) };
  const message = `the input is over the limit of ${limit / 1024 / 1024} MiB`;
  throw inputError({ code: 'FILE_TOO_LARGE', message, fix: 'Leave out logs and other bulk, or split it.', file: name });
}
