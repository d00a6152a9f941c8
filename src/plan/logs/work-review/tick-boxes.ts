// A decision that is given by ticking one of several boxes: `[ ] approve [x] request_changes`.
import { readVerdict } from '../verdict.js';

export const EMPTY_BOX = '☐';
const TICKED_BOX = '☑';

/** Brackets count only at the start of a word, so that `items[]` and `f(x)` are no boxes. */
const EMPTY_BOXES =
  /(?<![\w`)\]])(?:\[[ _\u3000-]{0,3}\]|\( {1,3}\))(?![(\w])|[［【（][ \u3000]{0,3}[］】）]|[□▢◻⬜🔲🔳❏❑\uF0A8]/gu;
const TICKED_BOXES = /(?<![\w`)\]])[[(［【（] ?[xXхХｘ×✓✔√*•]\uFE0F? ?[\])］】）](?!\()|[☒⊠🗹🗷\uF0FE]/gu;

/** `text` with every kind of box written as `☐` or `☑`. */
export function withPlainBoxes(text: string): string {
  return text.replace(EMPTY_BOXES, EMPTY_BOX).replace(TICKED_BOXES, TICKED_BOX);
}

/** The one ticked option. Undefined when none or several are ticked, or when an empty box is a task and no verdict. */
export function tickedOption(text: string): string | undefined {
  const options = text.split(/(?=[☐☑✅✔✓■])/u).filter((option) => /\p{L}/u.test(option));
  const empty = options.filter((option) => option.startsWith(EMPTY_BOX));
  const ticked = options.filter((option) => /^[☑✅✔✓■]/u.test(option));

  const isClearChoice = ticked.length === 1 && empty.length === options.length - 1 && empty.every(readVerdict);
  return isClearChoice
    ? ticked[0]
        ?.slice(1)
        .replace(/[\s/|,;]{1,9}$/, '')
        .trim()
    : undefined;
}
