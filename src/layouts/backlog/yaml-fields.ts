// Reads the YAML that Backlog.md writes in front matter and in its config: top-level keys with texts and lists.
import { type EpicycleError, inputError } from '../../base/errors.js';
import { isBlankOrComment, parseYamlLine, scalarOf } from '../fields/yaml-line.js';
import { refuseOver } from '../size-limits.js';

export interface YamlField {
  line: number;
  /** What follows the colon. */
  rest: string;
  /** The lines that continue the value, without their indent. */
  below: string[];
}

export type YamlFields = ReadonlyMap<string, YamlField>;

/** `>-` or `|`, after which the text is on the lines below. */
const BLOCK_HEADER = /^[>|][-+\d]{0,2}(?:\s|$)/;
const NO_VALUE = /^(?:null|~|)$/i;

/** An item of a list in brackets, or the comment after them. A comma or a `#` inside quotes does not end an item. */
const FLOW_ITEM = /"(?:[^"\\]|\\.){0,999}"|'(?:[^']|''){0,999}'|#.*|[^\s,[\]][^,\]#]*/g;

function badYaml(problem: string, file: string, line: number): EpicycleError {
  const fix = 'Write one `key: value` on each line, with the items of a list indented below their key.';
  return inputError({ code: 'BAD_FRONT_MATTER', message: `the YAML cannot be read (${problem})`, fix, file, line });
}

/** Whether an indented `text` is a key that would be lost if it were taken for more of `field`'s value. */
function isMisplacedKey(field: YamlField, text: string): boolean {
  const mayHoldColon = BLOCK_HEADER.test(field.rest) || /^["']/.test(field.rest);
  return !mayHoldColon && /^(?:status|dependencies|parent_task_id|milestone):/.test(text);
}

/** In a block or in quotes, a line that starts with `#` is text. */
function continuesValue({ rest }: YamlField, text: string): boolean {
  if (BLOCK_HEADER.test(rest)) return true;
  return /^["']/.test(rest) ? text !== '' : !isBlankOrComment(text);
}

/** `firstLine` is the number that the first of `lines` has in the file. */
export function readYamlFields(lines: readonly string[], firstLine: number, file: string): YamlFields {
  const fields = new Map<string, YamlField>();
  let current: YamlField | undefined;
  let line = firstLine - 1;
  let length = 0;

  for (const text of lines) {
    line++;
    length += text.length + 1;
    refuseOver('characters of YAML', length, file, line);

    if (current && /^[\s-]/.test(text)) {
      const more = text.trim();
      if (isMisplacedKey(current, more)) throw badYaml('this key is indented', file, line);
      if (continuesValue(current, more)) current.below.push(more);
      continue;
    }

    const entry = parseYamlLine(text);
    if (!entry && (isBlankOrComment(text) || text === '---')) continue;
    if (!entry) throw badYaml('this line has no key', file, line);

    const key = entry.key.toLowerCase();
    if (fields.has(key)) throw badYaml(`\`${entry.key}\` is given twice`, file, line);

    current = { line, rest: entry.rest, below: [] };
    fields.set(key, current);
  }

  return fields;
}

/** The value as one line of text. Empty when there is none. */
export function textOf(field: YamlField | undefined): string {
  if (!field) return '';
  if (BLOCK_HEADER.test(field.rest)) return field.below.join(' ').trim();

  const value = scalarOf([field.rest, ...field.below].join(' ').trim());
  return NO_VALUE.test(value) ? '' : value;
}

/** The items of a list, whether it is in brackets, on the lines below, or only a text with commas. */
export function listOf(field: YamlField | undefined): string[] {
  if (!field) return [];

  const items = [field.rest, ...field.below].flatMap((line) => {
    const isBlockItem = /^-(?: |$)/.test(line);
    return isBlockItem ? [line.slice(1).trim()] : (line.match(FLOW_ITEM) ?? []);
  });

  return items.map(scalarOf).filter((item) => !NO_VALUE.test(item));
}
