import { type Document, isMap, isScalar, parseDocument, visit } from 'yaml';
import { inputError } from '../base/errors.js';
import { parseMarkdown } from '../markdown/document.js';
import { GENERATED_COMMENT, GENERATED_MARKER, GENERATED_OPENING } from './conventions.js';

export interface Template {
  path: string;
  version: string;
  /** With each placeholder spelled as a plain word, because YAML reads `{{ }}` as a map. */
  frontMatter: Document;
  body: string;
}

export const PLACEHOLDER = /\{\{ ?([A-Z_]+) ?\}\}/g;
const PLACEHOLDER_WORD = /PLACEHOLDER_([A-Z_]+?)_END/g;

export function parseTemplate(content: string | Uint8Array, path: string, placeholders: readonly string[]): Template {
  const fail = (message: string, fix: string, line?: number): Error =>
    inputError({ code: 'BAD_TEMPLATE', message, fix, file: path, line });
  const { lines, frontMatter: range, sections } = parseMarkdown(content, path);
  const yaml = lines.slice(range?.start ?? 0, (range?.end ?? 2) - 2).join('\n');
  const frontMatter = parseDocument(yaml.replace(PLACEHOLDER, 'PLACEHOLDER_$1_END'), { prettyErrors: false });
  const [error] = frontMatter.errors;
  if (error) throw fail(`the template's front matter is not valid YAML (${error.message})`, 'Correct the YAML.');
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

/** The template's front matter with `values` set by key. Its comments and its other keys stay. */
export function fillFrontMatter(
  template: Template,
  values: Record<string, unknown>,
  fill: (name: string) => string,
): string {
  const document = template.frontMatter.clone();
  const filled = (text: string): string =>
    text.replace(PLACEHOLDER_WORD, (_, name: string) => fill(name).replaceAll('\n', ' '));
  visit(document, {
    Scalar(_, node): void {
      if (typeof node.value === 'string') node.value = filled(node.value);
    },
  });
  for (const [key, value] of Object.entries(values)) {
    const old = document.get(key, true) as { comment?: string | null } | undefined;
    const node = document.createNode(value, { flow: true });
    // Unquoted, other YAML readers would take these for a number or a timestamp.
    if (isScalar(node) && typeof value === 'string' && /^[\d.-]+$/.test(value)) node.type = 'QUOTE_DOUBLE';
    if (old?.comment) node.comment = old.comment;
    document.set(key, node);
  }
  return document
    .toString({ lineWidth: 0, flowCollectionPadding: false, nullStr: 'null' })
    .replace(PLACEHOLDER_WORD, '{{$1}}');
}
