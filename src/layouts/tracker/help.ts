export const TRACKER_FILE = 'MASTER.md';

export const TRACKER_HELP = {
  /** The file that makes a folder an epic. */
  epicFile: TRACKER_FILE,
  /** How that file is merged. */
  howMerged: 'row by row',
} as const;
