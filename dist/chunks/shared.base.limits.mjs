import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  inputError
} from "./shared.base.errors.mjs";

// src/base/limits.ts
var MAX_FILE_BYTES = 5 * 1024 * 1024;
var MAX_NESTING = 100;
var MOST_CYCLES = 50;
function fileTooLarge(file, bytes, limit = MAX_FILE_BYTES) {
  return inputError({
    code: "FILE_TOO_LARGE",
    message: `the file has ${bytes} bytes, over the limit of ${limit / 1024 / 1024} MiB`,
    fix: "Move logs and other bulk into a separate file, and link to it.",
    file
  });
}

export {
  MAX_FILE_BYTES,
  MAX_NESTING,
  MOST_CYCLES,
  fileTooLarge
};
