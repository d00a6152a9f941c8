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

/** Whether each entry is later than the one above it, as in most logs. Those need no sorting. */
function isRising(entries: readonly { time: number | undefined }[]): boolean {
  let above = Number.NEGATIVE_INFINITY;

  for (const { time } of entries) {
    if (time === undefined || time <= above) return false;
    above = time;
  }
  return true;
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
  if (isRising(entries)) return [...entries];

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

interface Dated {
  timestamp: string | undefined;
  time: number | undefined;
}

export const dayOf = (timestamp: string): string => timestamp.slice(0, 10);

const hasClock = ({ timestamp = '' }: Dated): boolean => timestamp !== dayOf(timestamp);

/** As `runsNewestFirst`, but a step between a date and a time on that date shows no direction. */
function runsNewestFirstByDay(entries: readonly Dated[]): boolean {
  const steps: number[] = [];
  let previous: Dated | undefined;
  let previousWithClock: Dated | undefined;

  for (const entry of entries.filter(({ time }) => time !== undefined)) {
    if (previous && !(hasClock(previous) && hasClock(entry))) {
      steps.push(Date.parse(dayOf(entry.timestamp ?? '')) - Date.parse(dayOf(previous.timestamp ?? '')));
    }
    if (previousWithClock && hasClock(entry)) steps.push((entry.time ?? 0) - (previousWithClock.time ?? 0));

    previous = entry;
    if (hasClock(entry)) previousWithClock = entry;
  }

  return steps.some((step) => step < 0) && !steps.some((step) => step > 0);
}

/**
 * As `chronological`, but a date without a time ties with that whole day, and so its place in the file decides.
 * A rejection dated `2026-05-01` that is written after an approval of `2026-05-01T10:00Z` is the newer one.
 */
export function chronologicalWithWholeDays<Entry extends Dated>(entries: readonly Entry[]): Entry[] {
  if (isRising(entries) && entries.every(hasClock)) return [...entries];

  let above: Dated | undefined = entries.find(({ time }) => time !== undefined);
  const placed = entries.map((entry) => {
    if (entry.time !== undefined) above = entry;
    return {
      entry,
      day: dayOf(above?.timestamp ?? ''),
      time: above?.time ?? 0,
      isWholeDay: !above || !hasClock(above),
    };
  });
  if (runsNewestFirstByDay(entries)) placed.reverse();

  // East of Greenwich a day begins before its midnight in UTC.
  const reached = new Map<string, number>();
  for (const { day, time } of placed) reached.set(day, Math.min(reached.get(day) ?? time, time));

  // A date without a time is given the latest time that earlier entries have on that day, so that it sorts after them.
  for (const place of placed) {
    if (place.isWholeDay) place.time = reached.get(place.day) ?? place.time;

    const dayInUtc = dayOf(new Date(place.time).toISOString());
    for (const day of [place.day, dayInUtc]) reached.set(day, Math.max(reached.get(day) ?? place.time, place.time));
  }

  return placed.sort((a, b) => a.time - b.time).map(({ entry }) => entry);
}
