import type { Config, MemoryConfig } from '../base/config.js';
import { usageError } from '../base/errors.js';
import type { JournalOptions } from '../layouts/layouts.js';
import { isCalendarDate } from './extract/facts/dates.js';

export interface MemorySettings extends MemoryConfig {
  epicsDir: string;
  outDir: string;
  trackersDir: string;
  /** The config's `layouts`. */
  layouts: Config['layouts'];
  /** The run's date. Without one, each epic's own dates are used. */
  date: string | undefined;
  /** Absolute. Needed only for links when a folder lies outside the root. */
  root?: string | undefined;
  /** What runs have recorded. Without it, boxes that an unapproved run ticked count as finished. */
  records?: JournalOptions | undefined;
  /** Set for a caller that has no flags, such as a comment command. */
  configOnly?: boolean | undefined;
}

/** From flags or Action inputs. Folders are relative to the root. */
export interface MemoryOverrides {
  epicsDir?: string | undefined;
  outDir?: string | undefined;
  date?: string | undefined;
}

type Environment = Record<string, string | undefined>;

function runDate(date: string | undefined, { SOURCE_DATE_EPOCH: epoch }: Environment): string | undefined {
  if (date !== undefined) {
    if (isCalendarDate(date)) return date;
    throw usageError(`the date ${JSON.stringify(date)} is not a day of the calendar`, 'Write it as YYYY-MM-DD.');
  }
  if (!epoch) return undefined;
  if (/^\d{1,11}$/.test(epoch)) return new Date(Number(epoch) * 1000).toISOString().slice(0, 10);
  throw usageError(`SOURCE_DATE_EPOCH is ${JSON.stringify(epoch)}`, 'Set it to whole seconds since 1970, or unset it.');
}

export function memorySettings(config: Config, overrides: MemoryOverrides = {}, env: Environment = {}): MemorySettings {
  return {
    ...config.memory,
    epicsDir: overrides.epicsDir ?? config['epics-dir'],
    outDir: overrides.outDir ?? config['out-dir'],
    trackersDir: config['trackers-dir'],
    layouts: config.layouts,
    date: runDate(overrides.date, env),
  };
}

/** How an error's advice tells the caller to choose another folder. */
export function howToSet(key: 'epics-dir' | 'out-dir', configOnly = false): string {
  return configOnly ? `set \`${key}\` in the config` : `pass --${key}`;
}
