import { Document, isMap, isScalar, visit } from 'yaml';
import { inputError } from '../../base/errors.js';
import { remembered } from '../../base/remembered.js';
import { namingYamlFault, parseYaml } from '../../base/yaml.js';
import { parseMarkdown } from '../../markdown/document.js';
import { GENERATED_COMMENT, GENERATED_MARKER, GENERATED_OPENING } from '../conventions.js';

export interface Template {
  path: string;
  version: string;
  /** With each placeholder spelled as a plain word, because YAML reads `{{ }}` as a map. */
  frontMatter: Document;
  body: string;
}

export const PLACEHOLDER = /\{\{ ?([A-Z_]+) ?\}\}/g;
const PLACEHOLDER_WORD = /PLACEHOLDER_([A-Z_]+?)_END/g;
const MAX_FRONT_MATTER_KIB = 64;

export function parseTemplate(content: string | Uint8Array, path: string, placeholders: readonly string[]): Template {
  const fail = (message: string, fix: string, line?: number): Error =>
    inputError({ code: 'BAD_TEMPLATE', message, fix, file: path, line });
  const { lines, frontMatter: range, sections } = parseMarkdown(content, path);
  const yaml = lines.slice(range?.start ?? 0, (range?.end ?? 2) - 2).join('\n');
  const { document: frontMatter } = namingYamlFault(
    () => parseYaml(yaml.replace(PLACEHOLDER, 'PLACEHOLDER_$1_END'), { maxKiB: MAX_FRONT_MATTER_KIB }),
    ({ message }) => fail(`the template's front matter is not valid YAML (${message})`, 'Correct the YAML.'),
  );
  const version = isMap(frontMatter.contents) && frontMatter.get('summary-version', true);
  if (!range || !isScalar(version) || !version.source) {
    throw fail(
      'the template has no `summary-version`',
      'Start it with front matter that has `summary-version: "1.0"`.',
    );
  }
  for (const [index, line] of lines.entries()) {
    const unknown = [...line.matchAll(PLACEHOLDER)].find(([, name]) => !placeholders.includes(name ?? ''));
    if (unknown)
      throw fail(`${unknown[0]} is not a known placeholder`, `Use one of ${placeholders.join(', ')}.`, index + 1);
  }

  // Our comment is how a later run knows that the file is ours to rewrite.
  const afterTitle = (sections.find(({ level }) => level === 1)?.start ?? range.end) - 1;
  const comment = GENERATED_MARKER.test(lines.join('\n')) ? [] : ['', GENERATED_COMMENT];
  const body = [...lines.slice(range.end - 1, afterTitle), ...comment, ...lines.slice(afterTitle)].join('\n');
  return { path, version: version.source, frontMatter, body: body.replace(GENERATED_MARKER, GENERATED_OPENING) };
}

const YAML_STYLE = { lineWidth: 0, flowCollectionPadding: false, nullStr: 'null' };
const VALUE_WORD = /VALUE_OF_([a-z-]+)_END/g;

/** As in `EPIC-0061`, `gift-cards` and `Rule 06`, which need no quotes. */
function isPlainId(value: unknown): value is string {
  return typeof value === 'string' && /^(?!(?:null|true|false)$)[a-z][a-z\d-]*(?: \d+)?$/i.test(value);
}

const yamlOf: (json: string) => string = remembered((json) => {
  const value: unknown = JSON.parse(json);
  if (isPlainId(value)) return value;
  if (Array.isArray(value) && value.every(isPlainId)) return `[${value.join(', ')}]`;

  // Unquoted, other YAML readers would take these for a number or a timestamp.
  if (typeof value === 'string' && /^[\d.-]+$/.test(value)) return json;
  return new Document(value, { flow: true }).toString(YAML_STYLE).trimEnd();
}, 200);

/** The front matter as text, with a word in place of each value of `keys`. Its comments and its other keys stay. */
function frameOf(template: Template, keys: readonly string[], fill: (name: string) => string): string {
  const document = template.frontMatter.clone();

  for (const key of keys) {
    const old = document.get(key, true) as { comment?: string | null } | undefined;
    const node = document.createNode(`VALUE_OF_${key}_END`);
    if (old?.comment) node.comment = old.comment;
    document.set(key, node);
  }

  visit(document, {
    Scalar(_, node): void {
      if (typeof node.value !== 'string') return;
      node.value = node.value.replace(PLACEHOLDER_WORD, (_, name: string) => fill(name).replaceAll('\n', ' '));
    },
  });

  return document.toString(YAML_STYLE).replace(PLACEHOLDER_WORD, '{{$1}}');
}

/** Printing YAML is slow, so a frame that has no placeholder of its own serves every summary. */
const frames = new WeakMap<Template, string>();

/** The template's front matter with `values` set by key. */
export function fillFrontMatter(
  template: Template,
  values: Record<string, unknown>,
  fill: (name: string) => string,
): string {
  let isReusable = true;
  const fillOwn = (name: string): string => {
    isReusable = false;
    return fill(name);
  };

  const frame = frames.get(template) ?? frameOf(template, Object.keys(values), fillOwn);
  if (isReusable) frames.set(template, frame);

  return frame.replace(VALUE_WORD, (word, key: string) => (key in values ? yamlOf(JSON.stringify(values[key])) : word));
}
