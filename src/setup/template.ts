/** Each is written as one YAML scalar, or a list of them on one line, so that no value can add structure. */
export type TemplateValues = Record<string, string | number | boolean | readonly string[] | undefined>;

const YAML_WORDS = /^(true|false|null|yes|no|on|off|y|n|\.inf|\.nan)$/i;

function yamlValue(value: NonNullable<TemplateValues[string]>): string {
  if (typeof value === 'object') return `[${value.map(yamlValue).join(', ')}]`;
  if (typeof value !== 'string') return String(value);
  const plain = /^([a-z]|\.[a-z/])[\w./@ -]*$/i.test(value) && !value.endsWith(' ') && !YAML_WORDS.test(value);
  return plain ? value : JSON.stringify(value);
}

function lookUp(values: TemplateValues, name: string): TemplateValues[string] {
  if (!Object.hasOwn(values, name)) throw new Error(`the template names an unknown value: ${name}`);
  return values[name];
}

/**
 * Fills a YAML template. Lines between `#if name`, `#else` and `#end` are kept or dropped, and may nest.
 * `__NAME__` stands for a whole scalar. GitHub's own `${{ }}` passes through.
 */
export function fillTemplate(template: string, values: TemplateValues): string {
  const conditions: boolean[] = [];
  const kept: string[] = [];
  for (const line of template.split('\n')) {
    const [, directive, name = ''] = /^ *#(if|else|end)(?: (\w+))?$/.exec(line) ?? [];
    if (directive === 'if') conditions.push(Boolean(lookUp(values, name)));
    else if (directive === 'else') conditions.push(!conditions.pop());
    else if (directive === 'end') conditions.pop();
    else if (conditions.every(Boolean)) kept.push(line);
  }
  return kept.join('\n').replace(/__([A-Z][A-Z_]*?)__/g, (_, name: string) => yamlValue(lookUp(values, name) ?? ''));
}
