export interface Timestamp {
  /** As written. */
  text: string;
  /** Milliseconds since 1970. A date alone is its midnight, and a time without a zone is in UTC. */
  time: number;
}

const TIMESTAMP =
  /(?<!\d)(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(?:Z| ?UTC| ?([+-]\d\d):?(\d\d))?)?/i;

const TIMESTAMPS = new RegExp(TIMESTAMP, 'gi');

function toTimestamp(match: RegExpMatchArray | null): Timestamp | undefined {
  if (!match) return undefined;

  const [text, date, clock = '00:00', zoneHours, zoneMinutes] = match;
  const zone = zoneHours ? `${zoneHours}:${zoneMinutes}` : 'Z';
  const time = Date.parse(`${date}T${clock}${zone}`);
  return Number.isNaN(time) ? undefined : { text, time };
}

/** A timestamp is full, without seconds, or a date alone. */
export function firstTimestamp(text: string): Timestamp | undefined {
  return toTimestamp(TIMESTAMP.exec(text));
}

export function findTimestamps(text: string): Timestamp[] {
  return [...text.matchAll(TIMESTAMPS)].flatMap((match) => toTimestamp(match) ?? []);
}

/** Whether the times fall somewhere, and never rise. */
function runsNewestFirst(times: readonly number[]): boolean {
  const steps = times.slice(1).map((time, index) => time - (times[index] ?? time));
  return steps.some((step) => step < 0) && !steps.some((step) => step > 0);
}

/**
 * Oldest first. On a tie the later one in the file is the newer, unless the log otherwise runs newest first.
 * An entry without a time stays beside the one above it.
 */
export function chronological<Entry extends { time: number | undefined }>(entries: readonly Entry[]): Entry[] {
  const times = entries.map(({ time }) => time).filter((time) => time !== undefined);

  let timeAbove = times[0] ?? 0;
  const placed = entries.map((entry) => {
    timeAbove = entry.time ?? timeAbove;
    return { entry, time: timeAbove };
  });

  // Sorting keeps tied entries in the order that it finds them.
  if (runsNewestFirst(times)) placed.reverse();
  return placed.sort((a, b) => a.time - b.time).map(({ entry }) => entry);
}
