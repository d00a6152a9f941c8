// Reads a Depends cell. What is not understood stays in the list as it was written, so that the board reports it.
import { keyOf } from '../../base/text.js';
import type { Dependency } from '../../plan/epic.js';
import { plainCell } from './cells.js';
import { AND_WORDS, NOTHING, PREFIXES, RANGE_WORDS } from './depends-words.js';

/** A step that is known by its looks: `02`, `2a`, `1.2`, `#2`, `S02` or `story-02`. */
const STEP = String.raw`#?(?:[a-z]{1,10}[-_]?)?\d{1,9}(?:\.\d{1,9}){0,3}[a-z]?`;
/** The same without a word in front, which could also be an epic's name, as `v2` is in `v2 06`. */
const BARE_STEP = String.raw`#?\d{1,9}(?:\.\d{1,9}){0,3}[a-z]?`;
const BARE_RUN = `${BARE_STEP}(?:[-–—]${BARE_STEP})?`;
const PREFIX = `(?:(?:${PREFIXES.join('|')})(?: |: ?|(?=#?\\d))){1,3}`;

const SEPARATOR = /[,;、，；•·|→⇒和]|->|<br ?\/?>/i;
/** These count only after an item, since `E` or `Y` alone may be a step. */
const AND = new RegExp(`,? (?:${AND_WORDS.join('|')}|[&+/]) `, 'gi');
const JOINED_STEPS = /(?<=\d[a-z]?)[&+](?=#?\d)/gi;
const DECORATION = /~~[^~]*~~|[\p{Extended_Pictographic}✓]|\uFE0F/gu;
const REMARK = /[(（][^()（）]*[)）]/g;

const LEADING_PREFIX = new RegExp(`^${PREFIX}`, 'i');
const RANGE_SIGN = `(?: ?(?:[-–—~～…]|\\.{2,3}) ?| (?:${RANGE_WORDS.join('|')}) )`;
const RANGE = new RegExp(`^(${STEP})${RANGE_SIGN}(?:${PREFIX})?(${STEP})$`, 'i');
/** `01 02` is two steps, where `core 06` is one. */
const SPACED_STEPS = new RegExp(`^${BARE_RUN}(?: ${BARE_RUN})+$`, 'i');
/** `S01 S02` is two steps too, because both have the same letters in front. */
const SPACED_ALIKE = /^([a-z]{1,10}-?)\d{1,9}[a-z]?(?: \1\d{1,9}[a-z]?)+$/i;
/** `01/02` is two steps, where `0061/02` is a step of the epic `0061`. */
const SLASHED_STEPS = /^\d{1,2}[a-z]?(?:\/\d{1,2}[a-z]?)+$/i;
/** `02 - the cart` and `02: the cart` name the step and then say what it is. */
const TITLED_STEP = new RegExp(`^(${BARE_STEP})(?::| [-–—]) \\D+$`, 'i');
const ONLY_NUMBERS = /^\d{1,9}(?:, \d{1,9}){0,99}$/;
const OF_EPIC = /^([^\s/:#]+)(?: |[/:] ?|(?=#))(.+)$/;

/** The steps and ranges in one item of a list, or undefined when it is not written like any. */
function stepsIn(item: string): string[] | undefined {
  const text = item.replace(LEADING_PREFIX, '');
  const withoutSign = (step: string): string => step.replace(/^#/, '');

  // `2-1` may be one step's name, so a range without spaces is left as it is written.
  const [, first, last] = RANGE.exec(text) ?? [];
  if (first && last) return [/^[\w.-]+$/.test(text) ? text : `${withoutSign(first)}..${withoutSign(last)}`];

  const isList = [SPACED_STEPS, SPACED_ALIKE, SLASHED_STEPS].some((form) => form.test(text));
  if (isList) return text.split(/[ /]/).map(withoutSign);

  const titled = TITLED_STEP.exec(text)?.[1];
  if (titled) return [withoutSign(titled)];

  return /[ /:]|.#/.test(text) ? undefined : [withoutSign(text)];
}

function readItem(text: string): Dependency[] {
  const item = text.replace(/(?<!\.)\.$/, '');

  const own = stepsIn(item);
  if (own) return own.map((step) => ({ text: own.length > 1 ? step : text, epic: undefined, step }));

  const [, epic, rest = ''] = OF_EPIC.exec(item.replace(LEADING_PREFIX, '').replace(/^epic (?=\S+ )/i, '')) ?? [];
  const steps = epic === undefined ? undefined : stepsIn(rest);
  if (!steps) return [{ text, epic: undefined, step: item }];

  return steps.map((step) => ({ text: steps.length > 1 ? `${epic} ${step}` : text, epic, step }));
}

function itemsOf(text: string): string[] {
  return text
    .replace(AND, ',')
    .replace(JOINED_STEPS, ',')
    .split(SEPARATOR)
    .map((item) => item.trim().replace(/ {2,}/g, ' '))
    .filter((item) => !NOTHING.has(keyOf(item)));
}

export function readDepends(cell: string): Dependency[] {
  // Most cells are only numbers, and the patterns for all other forms take a while to set up.
  if (ONLY_NUMBERS.test(cell)) return cell.split(', ').map((step) => ({ text: step, epic: undefined, step }));
  if (NOTHING.has(keyOf(cell))) return [];

  const text = plainCell(cell).replace(DECORATION, '');

  // Brackets hold a remark, unless they hold the whole cell.
  const list = /^[([][^()[\]]*[)\]]$/.test(text.trim()) ? text.trim().slice(1, -1) : text.replace(REMARK, '');
  return itemsOf(list).flatMap(readItem);
}
