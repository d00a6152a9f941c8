// The one way into the YAML parser. On its own, the parser overflows the stack on deep nesting, takes quadratic time over
// keys and aliases, and goes on collecting errors after the first.
import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isCollection,
  isPair,
  isScalar,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type SchemaOptions,
} from 'yaml';
import { MAX_NESTING } from './limits.js';

/** Why a text cannot be read as YAML. Each caller words it as an error about its own kind of file. */
export class YamlFault extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

export interface YamlOptions extends SchemaOptions {
  /** The parser needs some hundred times its input in memory, so each kind of file has a limit. */
  maxKiB: number;
  allowRepeatedKeys?: boolean;
}

export interface ParsedYaml {
  document: Document.Parsed;
  /** The line that holds the character at `offset`. */
  lineAt(offset?: number): number;
}

type Fail = (reason: string, offset?: number) => never;

/** The parser looks for each alias's anchor from the top of the file. */
const MAX_ALIASES = 1000;

/** `{{NAME}}` is a map whose key is a map. Such a key is turned into text, which doubles in length with each level. */
const MAX_KEY_NESTING = 4;

/** Besides the open lists and maps, the parser's stack holds the document and perhaps a value. */
function isTooDeep({ stack }: Parser): boolean {
  return stack.length > MAX_NESTING + 1 && stack.filter((token) => 'items' in token).length > MAX_NESTING;
}

/** The syntax of `text`, up to the first thing that cannot be YAML. */
function* tokensOf(text: string, lines: LineCounter, fail: Fail): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);

  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    if (isTooDeep(parser)) fail(`it is nested more than ${MAX_NESTING} deep`, parser.offset - 1);
  }

  yield* parser.end();
}

function compose(text: string, options: SchemaOptions, lines: LineCounter, fail: Fail): Document.Parsed {
  const composer = new Composer({ ...options, uniqueKeys: false, logLevel: 'error' });

  // The composer has no option to stop at an error, and makes one with a stack trace for each stray quote.
  // So its handler is replaced. It catches what the handler throws and reports that too, hence `first`.
  let first: [reason: string, offset: number] | undefined;
  const onError = (
    at: number | number[] | { offset: number },
    _: string,
    reason: string,
    isWarning?: boolean,
  ): void => {
    if (isWarning) return;
    first ??= [reason, typeof at === 'object' && 'offset' in at ? at.offset : ([at].flat()[0] ?? 0)];
    fail(...first);
  };
  Object.assign(composer, { onError });

  const [document, second] = composer.compose(tokensOf(text, lines, fail), true, text.length);
  const error = document?.errors[0];
  if (error) fail(error.message, error.pos[0]);
  if (!document || second) fail('it holds more than one document', second?.range[0]);

  return document;
}

/** Refuses what would be slow or endless to turn into data, and a key that a map repeats. */
function checkNodes(document: Document.Parsed, allowRepeatedKeys: boolean, fail: Fail): void {
  const anchored = new Map<string, Node>();
  const open = new Set<Node | undefined>();
  let aliases = 0;

  function check(node: unknown, keyDepth: number): void {
    if (isAlias(node)) {
      if (++aliases > MAX_ALIASES) fail(`it has more than ${MAX_ALIASES} aliases`, node.range?.[0]);
      if (open.has(anchored.get(node.source))) fail('it nests without end', node.range?.[0]);
    }

    if ((isScalar(node) || isCollection(node)) && node.anchor) anchored.set(node.anchor, node);
    if (!isCollection(node)) return;
    if (keyDepth > MAX_KEY_NESTING) fail('a key is made of lists or maps inside one another', node.range?.[0]);

    const keys = new Set<unknown>();
    open.add(node);

    for (const item of node.items) {
      if (!isPair(item)) {
        check(item, keyDepth);
        continue;
      }

      if (isScalar(item.key) && !allowRepeatedKeys) {
        if (keys.has(item.key.value)) fail('a key is repeated', item.key.range?.[0]);
        keys.add(item.key.value);
      }
      check(item.key, keyDepth + 1);
      check(item.value, keyDepth);
    }

    open.delete(node);
  }

  check(document.contents, 0);
}

/** The document, with its comments and the place of each value. Throws a YamlFault. */
export function parseYaml(text: string, { maxKiB, allowRepeatedKeys = false, ...options }: YamlOptions): ParsedYaml {
  if (text.length > maxKiB * 1024) throw new YamlFault(`it is over ${maxKiB} KiB`, 1);

  const lines = new LineCounter();
  const lineAt = (offset = 0): number => lines.linePos(offset).line;
  const fail: Fail = (reason, offset) => {
    throw new YamlFault(reason, lineAt(offset));
  };

  const document = compose(text, options, lines, fail);
  checkNodes(document, allowRepeatedKeys, fail);
  return { document, lineAt };
}

/** The document as plain data. Throws a YamlFault, as for an alias with no anchor. */
export function dataOf({ document }: ParsedYaml): unknown {
  try {
    return document.toJS();
  } catch (error) {
    throw new YamlFault((error as Error).message, 1);
  }
}

/** What `read` gives. A YamlFault becomes the error that `named` makes of it. */
export function namingYamlFault<Result>(read: () => Result, named: (fault: YamlFault) => Error): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof YamlFault ? named(error) : error;
  }
}
