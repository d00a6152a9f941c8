import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/layouts/tracker/help.ts
var TRACKER_FILE = "MASTER.md";
var TRACKER_HELP = {
  /** The file that makes a folder an epic. */
  epicFile: TRACKER_FILE,
  /** How that file is merged. */
  howMerged: "row by row"
};

export {
  TRACKER_FILE,
  TRACKER_HELP
};
