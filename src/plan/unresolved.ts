import { EpicycleError, type ErrorDetails } from '../base/errors.js';
import { firstFew, shellQuote } from '../base/text.js';

const MAX_LISTED = 30;

/** The epic, the story or its file cannot be found. */
export function unresolved(details: Omit<ErrorDetails, 'exitCode'>): EpicycleError {
  return new EpicycleError({ ...details, exitCode: 2 });
}

/** The items for a message, cut short so that an epic of thousands of stories does not flood it. */
export function listed<Item>(items: readonly Item[], name: (item: Item) => string = String, separator = ', '): string {
  return firstFew(items, MAX_LISTED, name).join(separator);
}

/** A story's id was given in place of an epic's name. Some tools, such as Backlog.md, number stories across all epics. */
export class StoryForEpicError extends EpicycleError {
  constructor(
    readonly epic: string,
    readonly story: string,
  ) {
    super({
      code: 'EPIC_NOT_FOUND',
      exitCode: 2,
      message: `${story} is a story, and not an epic`,
      fix: `Name its epic first: \`${shellQuote(epic)} ${shellQuote(story)}\`.`,
    });
  }
}
