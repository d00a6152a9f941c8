// Checks the form of stored JSON. Keys that are not asked for are allowed, since a later version may have written them.
import { isMapping } from './is-mapping.js';

/** Whether a value is of the expected form. A key that was added to the format later is not asked for. */
export type Shape = (value: unknown) => boolean;

export const isText: Shape = (value) => typeof value === 'string';
export const isNumber: Shape = (value) => typeof value === 'number';
export const isBoolean: Shape = (value) => typeof value === 'boolean';

export function listOf(shape: Shape): Shape {
  return (value) => Array.isArray(value) && value.every(shape);
}

export function mapOf(shape: Shape): Shape {
  return (value) => isMapping(value) && Object.values(value).every(shape);
}

export function orNull(shape: Shape): Shape {
  return (value) => value === null || shape(value);
}

export function orAbsent(shape: Shape): Shape {
  return (value) => value === undefined || shape(value);
}

export function having(keys: Record<string, Shape>): Shape {
  const shapes = Object.entries(keys);
  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    shapes.every(([key, shape]) => shape((value as Record<string, unknown>)[key]));
}

export const isObject = having({});
export const texts = listOf(isText);
