import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MAX_FILE_BYTES,
  asEpicycleError,
  inputError,
  usageError
} from "./shared.base.errors.mjs";

// src/cli/read-input.ts
import { createReadStream } from "node:fs";
import { resolve } from "node:path";
async function readInput(root, file = "-", limit = MAX_FILE_BYTES) {
  if (file === "-" && process.stdin.isTTY) {
    throw usageError("there is nothing on stdin", "Redirect a file into the command: see its --help.");
  }
  const name = file === "-" ? "stdin" : file;
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(resolve(root, file))) {
      size += chunk.length;
      if (size > limit) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const { message: message2, fix } = asEpicycleError(error);
    throw inputError({ code: "UNREADABLE_INPUT", message: message2, fix, file: name, cause: error });
  }
  if (size <= limit) return { name, bytes: Buffer.concat(chunks) };
  const message = `the input is over the limit of ${limit / 1024 / 1024} MiB`;
  throw inputError({ code: "FILE_TOO_LARGE", message, fix: "Leave out logs and other bulk, or split it.", file: name });
}

export {
  readInput
};
