/**
 * Each is written as one YAML scalar, or a list of them on one line, so that no value can add structure.
 * `{ lines }` is written as a block, and must not come from a user. `{ items }` is for `#each`.
 */
export type TemplateValues = {
  [name: string]: Scalar | readonly string[] | { lines: readonly string[] } | { items: TemplateValues[] } | undefined;
};

type Scalar = string | number | boolean;

const YAML_WORDS = /^(true|false|null|yes|no|on|off|y|n|\.inf|\.nan)$/i;

function yamlScalar(value: Scalar): string {
  if (typeof value !== 'string') return String(value);
  const plain = /^([a-z]|\.[a-z/])[\w./@= -]*$/i.test(value) && !value.endsWith(' ') && !YAML_WORDS.test(value);
  return plain ? value : JSON.stringify(value);
}

function lookUp(values: TemplateValues, name: string): TemplateValues[string] {
  if (!Object.hasOwn(values, name)) throw new Error(`the template names an unknown value: ${name}`);
  return values[name];
}

function fillLine(line: string, values: TemplateValues): string {
  return line.replace(/__([A-Z][A-Z_]*?)__/g, (_, name: string) => {
    const value = lookUp(values, name) ?? '';
    if (typeof value !== 'object') return yamlScalar(value);
    if ('items' in value) throw new Error(`the template can use this only in #each: ${name}`);
    if (!('lines' in value)) return `[${value.map(yamlScalar).join(', ')}]`;

    const indent = `${/^[ -]*/.exec(line)?.[0].replace('-', ' ')}  `;
    return ['|', ...value.lines.map((each) => indent + each)].join('\n');
  });
}

const directiveOf = (line = ''): (string | undefined)[] =>
  /^ *#(if|each|else|end)(?: (\w+))?$/.exec(line)?.slice(1) ?? [];

/** The lines of the block that opens at `start`, before and after its `#else`, and the index of its `#end`. */
function blockAt(lines: readonly string[], start: number): { body: string[]; otherwise: string[]; end: number } {
  let depth = 0;
  let middle: number | undefined;

  for (let end = start; end < lines.length; end++) {
    const [directive] = directiveOf(lines[end]);
    if (directive === 'if' || directive === 'each') depth++;
    if (directive === 'else' && depth === 1) middle = end;
    if (directive === 'end' && --depth === 0) {
      return { body: lines.slice(start + 1, middle ?? end), otherwise: lines.slice((middle ?? end) + 1, end), end };
    }
  }
  throw new Error(`the template has no #end for ${lines[start]?.trim()}`);
}

function fillLines(lines: readonly string[], values: TemplateValues): string[] {
  const filled: string[] = [];

  for (let index = 0; index < lines.length; index++) {
    const [directive, name = ''] = directiveOf(lines[index]);
    if (!directive) {
      filled.push(fillLine(lines[index] ?? '', values));
      continue;
    }

    const { body, otherwise, end } = blockAt(lines, index);
    const value = lookUp(values, name);
    if (directive === 'each' && typeof value === 'object' && 'items' in value) {
      filled.push(...value.items.flatMap((item) => fillLines(body, { ...values, ...item })));
    } else {
      filled.push(...fillLines(value ? body : otherwise, values));
    }
    index = end;
  }
  return filled;
}

/**
 * Fills a YAML template. Lines between `#if name`, `#else` and `#end` are kept or dropped, and those between
 * `#each name` and `#end` are written for each item of a list. Both may nest.
 * `__NAME__` stands for a whole scalar. GitHub's own `${{ }}` passes through.
 */
export function fillTemplate(template: string, values: TemplateValues): string {
  return fillLines(template.split('\n'), values).join('\n');
}
