// An agent's JSON is read field by field, because any release of its CLI may change the shape.
import { isMapping } from '../base/is-mapping.js';

export type JsonObject = Readonly<Record<string, unknown>>;

export function objectOf(value: unknown): JsonObject {
  return isMapping(value) ? value : {};
}

export function objectsOf(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.map(objectOf) : [];
}

export function stringOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** Undefined unless `value` can be a cost, a count or a time. */
export function amountOf(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : undefined;
}

/** The sum of those of the named fields that hold an amount. Undefined when none does. */
export function sumOf(value: unknown, fields: readonly string[]): number | undefined {
  const amounts = fields.flatMap((field) => amountOf(objectOf(value)[field]) ?? []);
  return amounts.length > 0 ? amounts.reduce((sum, amount) => sum + amount) : undefined;
}

/** Undefined unless `line` is a JSON object. */
export function parseJsonLine(line: string): JsonObject | undefined {
  const text = line.trim();
  if (!text.startsWith('{') || !text.endsWith('}')) return undefined;
  try {
    return objectOf(JSON.parse(text));
  } catch {
    return undefined;
  }
}
