// An epic's id in memory is a number, as in `EPIC-0061`, or for an epic without one its name, as in `wishlist`.
import { byteOrder } from '../base/text.js';

/** `EPIC-0061`, from `61`, `0061` or `epic-0061`. Undefined for anything else. */
export function toEpicId(text: string): string | undefined {
  const digits = /^(?:epic[-_ ]?)?(\d{1,9})$/i.exec(text.trim())?.[1];
  return digits && `EPIC-${String(Number(digits)).padStart(4, '0')}`;
}

/** As `toEpicId`, for what a user typed. The name of the epic's folder will do too. */
export function numberedId(text: string): string | undefined {
  return toEpicId(text) ?? splitEpicName(text)?.id;
}

const NAMED_ID = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;

/** The id in an index entry or in a summary's file name. */
export function storedId(text: string): string | undefined {
  return toEpicId(text) ?? (NAMED_ID.test(text) ? text : undefined);
}

export function isNamed(epicId: string): boolean {
  return !epicId.startsWith('EPIC-');
}

/** The parts of a name such as `epic-0061-local-first`. */
export function splitEpicName(name: string): { id: string; slug: string } | undefined {
  const match = /^epic-(\d{1,9})(?:-([^/\\]+))?$/i.exec(name);
  const id = match && toEpicId(match[1] ?? '');
  return id ? { id, slug: match[2] ?? '' } : undefined;
}

/** The id as a file's name has it: `0061`, or `wishlist`. */
export function bareId(epicId: string): string {
  return isNamed(epicId) ? epicId : epicId.slice('EPIC-'.length);
}

/** Numbered epics come first, by number, and then named ones in byte order. */
export function compareEpicIds(a: string, b: string): number {
  if (isNamed(a) !== isNamed(b)) return isNamed(a) ? 1 : -1;
  return isNamed(a) ? byteOrder(a, b) : Number(bareId(a)) - Number(bareId(b));
}
