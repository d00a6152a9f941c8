import { EpicycleError, type ErrorDetails } from '../base/errors.js';

const MAX_LISTED = 30;

/** The epic, the story or its file cannot be found. */
export function unresolved(details: Omit<ErrorDetails, 'exitCode'>): EpicycleError {
  return new EpicycleError({ ...details, exitCode: 2 });
}

/** The items for a message, which a tracker of thousands of rows must not flood. */
export function listed<Item>(items: readonly Item[], name: (item: Item) => string = String, separator = ', '): string {
  const more = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : [];
  return [...items.slice(0, MAX_LISTED).map(name), ...more].join(separator);
}
