import { usageError } from '../base/errors.js';

/** `EPIC-0061`, from `61`, `0061` or `epic-0061`. Undefined for anything else. */
export function toEpicId(text: string): string | undefined {
  const digits = /^(?:epic[-_ ]?)?(\d{1,9})$/i.exec(text.trim())?.[1];
  return digits && `EPIC-${String(Number(digits)).padStart(4, '0')}`;
}

/** As `toEpicId`, for what a user typed. */
export function parseEpicId(text: string): string {
  const id = toEpicId(text) ?? splitEpicName(text)?.id;
  if (id) return id;
  throw usageError(`${JSON.stringify(text)} is not an epic id`, 'Write it as EPIC-0061, 0061 or 61.');
}

/** The parts of a name such as `epic-0061-local-first`. */
export function splitEpicName(name: string): { id: string; slug: string } | undefined {
  const match = /^epic-(\d{1,9})(?:-([^/\\]+))?$/i.exec(name);
  const id = match && toEpicId(match[1] ?? '');
  return id ? { id, slug: match[2] ?? '' } : undefined;
}

export function digitsOf(epicId: string): string {
  return epicId.slice('EPIC-'.length);
}

export function compareEpicIds(a: string, b: string): number {
  return Number(digitsOf(a)) - Number(digitsOf(b));
}
