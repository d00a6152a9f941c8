import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/errors.ts
var EXIT = { usage: 64, input: 65, bug: 70, io: 74, config: 78 };
var EpicycleError = class extends Error {
  name = "EpicycleError";
  code;
  exitCode;
  fix;
  file;
  line;
  constructor(details) {
    super(details.message, { cause: details.cause });
    this.code = details.code;
    this.exitCode = details.exitCode;
    this.fix = details.fix;
    this.file = details.file;
    this.line = details.line;
  }
  toJSON() {
    const { code, exitCode, message, fix } = this;
    return { code, exitCode, message, file: this.file ?? null, line: this.line ?? null, fix };
  }
};
function errorFromJson(json) {
  return new EpicycleError({ ...json, file: json.file ?? void 0, line: json.line ?? void 0 });
}
function usageError(message, fix) {
  return new EpicycleError({ code: "BAD_USAGE", exitCode: EXIT.usage, message, fix });
}
function refusal(code, message, fix) {
  return new EpicycleError({ code, exitCode: 1, message, fix });
}
function inputError(details) {
  return new EpicycleError({ ...details, exitCode: EXIT.input });
}
function configError(details) {
  return new EpicycleError({ ...details, code: "BAD_CONFIG", exitCode: EXIT.config });
}
var PERMISSION_FIX = "Give this user access to the file and its folder, then run the command again.";
var IO_FAILURES = {
  ENOSPC: ["the disk is full", "Free some space, then run the command again."],
  EDQUOT: ["the disk quota is used up", "Free some space, then run the command again."],
  EROFS: ["the file system is read-only", "Run the command on a writable copy."],
  EACCES: ["permission was denied", PERMISSION_FIX],
  EPERM: ["the operation is not permitted", PERMISSION_FIX],
  ENOENT: ["no such file or folder", "Check the path."],
  EISDIR: ["a folder is where a file should be", "Move the folder away, or name a file."],
  ENOTDIR: ["a file is where a folder should be", "Move the file away, or name a folder."],
  EEXIST: ["something else already has that name", "Move it away, or choose another name."],
  ELOOP: ["its symbolic links form a loop", "Remove or repair the link."]
};
function errnoOf(error) {
  return error instanceof Error && "syscall" in error ? error.code : void 0;
}
function asEpicycleError(error, file) {
  if (error instanceof EpicycleError) return error;
  const errno = errnoOf(error);
  if (errno) {
    const { syscall, path } = error;
    const [problem, fix] = IO_FAILURES[errno] ?? ["the system refused", "Check the path and the disk, then try again."];
    const message = `${problem} (${errno} on ${syscall})`;
    return new EpicycleError({ code: "IO_ERROR", exitCode: EXIT.io, message, fix, file: file ?? path, cause: error });
  }
  return new EpicycleError({
    code: "INTERNAL_ERROR",
    exitCode: EXIT.bug,
    message: error instanceof Error ? error.message : String(error),
    fix: "This is a bug in Epicycle. Run the command again with --verbose, and report the output.",
    cause: error
  });
}
function inPlace(file, line) {
  return file ? `, in ${file}${line ? `:${line}` : ""}` : "";
}
function formatError(error) {
  return `${error.code}: ${error.message}${inPlace(error.file, error.line)}
${error.fix}`;
}
function isFileFault(error) {
  return error instanceof EpicycleError && (error.exitCode === 2 || error.exitCode === 65 || error.code === "IO_ERROR");
}
function ignoreFileFault(error) {
  if (!isFileFault(error)) throw error;
}
async function unlessBroken(read, fallback) {
  try {
    return await read();
  } catch (error) {
    if (isFileFault(error)) return fallback;
    throw error;
  }
}

// src/base/limits.ts
var MAX_FILE_BYTES = 5 * 1024 * 1024;
var MAX_NESTING = 100;
var MAX_HEADINGS = 2e5;
var MOST_CYCLES = 50;
function fileTooLarge(file, bytes, limit = MAX_FILE_BYTES) {
  return inputError({
    code: "FILE_TOO_LARGE",
    message: `the file has ${bytes} bytes, over the limit of ${limit / 1024 / 1024} MiB`,
    fix: "Move logs and other bulk into a separate file, and link to it.",
    file
  });
}
function tooManyParts(what, limit, file, line) {
  const message = `the file has over ${limit} ${what}`;
  return inputError({ code: "FILE_TOO_LARGE", message, fix: "Split it into several smaller files.", file, line });
}
var MOST_RETRIES = 100;

// src/layouts/tracker/help.ts
var TRACKER_FILE = "MASTER.md";
var TRACKER_HELP = {
  /** The file that makes a folder an epic. */
  epicFile: TRACKER_FILE,
  /** How that file is merged. */
  howMerged: "row by row"
};

export {
  EXIT,
  EpicycleError,
  errorFromJson,
  usageError,
  refusal,
  inputError,
  configError,
  errnoOf,
  asEpicycleError,
  inPlace,
  formatError,
  isFileFault,
  ignoreFileFault,
  unlessBroken,
  MAX_FILE_BYTES,
  MAX_NESTING,
  MAX_HEADINGS,
  MOST_CYCLES,
  fileTooLarge,
  tooManyParts,
  MOST_RETRIES,
  TRACKER_FILE,
  TRACKER_HELP
};
