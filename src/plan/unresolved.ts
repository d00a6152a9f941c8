import { EpicycleError, type ErrorDetails } from '../base/errors.js';
import { firstFew } from '../base/text.js';

const MAX_LISTED = 30;

/** The epic, the story or its file cannot be found. */
export function unresolved(details: Omit<ErrorDetails, 'exitCode'>): EpicycleError {
  return new EpicycleError({ ...details, exitCode: 2 });
}

/** The items for a message, cut short so that an epic of thousands of stories does not flood it. */
export function listed<Item>(items: readonly Item[], name: (item: Item) => string = String, separator = ', '): string {
  return firstFew(items, MAX_LISTED, name).join(separator);
}
