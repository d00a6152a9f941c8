// A module of its own, so that the parser can be loaded on demand. In the bundle, `import('yaml')` has no named exports.
import { parse } from 'yaml';

export function parseYaml(text: string): unknown {
  return parse(text, { logLevel: 'error', prettyErrors: false });
}
