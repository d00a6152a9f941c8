import { type Document, isMap, isNode, isScalar } from 'yaml';
import schema from '../../schemas/config.json';
import validate from '../../schemas/config.json?validator';
import type { ConfigFile } from './config.js';
import { configError } from './errors.js';
import { joinInside } from './paths.js';
import { type SchemaProblem, schemaProblems } from './schema.js';
import { normalizeText } from './text.js';
import { dataOf, namingYamlFault, parseYaml, type YamlFault } from './yaml.js';

/** No real config comes near this. */
const MAX_CONFIG_KIB = 64;

function offsetOf(document: Document, path: readonly string[]): number {
  const parent = document.getIn(path.slice(0, -1), true);
  const key = isMap(parent) && parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key;
  const node = key || document.getIn(path, true);
  return (isNode(node) && node.range?.[0]) || 0;
}

function fixFor({ path, allowedKeys }: SchemaProblem): string {
  if (!allowedKeys) return 'Correct the value. docs/configuration.md describes every key.';
  const key = path.at(-1) ?? '';
  const homes = {
    'at the top level': schema,
    'under `memory:`': schema.properties.memory,
    'under `converge:`': schema.properties.converge,
    'under `run:`': schema.properties.run,
  };
  const home = Object.entries(homes).find(([, { properties }]) => Object.hasOwn(properties, key));
  return home ? `Move it: \`${key}\` belongs ${home[0]}.` : `The keys allowed here are ${allowedKeys.join(', ')}.`;
}

/** A key with no value, as when every line below it is commented out, is an absent key. */
function withoutEmptyKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(entries.map(([key, inner]) => [key, withoutEmptyKeys(inner)]));
}

function confinePaths(config: ConfigFile, file: string, lineOf: (path: string[]) => number): void {
  const confine = (holder: object | undefined, prefix: string[], keys = Object.keys(holder ?? {})): void => {
    const values = (holder ?? {}) as Record<string, unknown>;
    for (const key of keys) {
      const path = values[key];
      if (typeof path !== 'string') continue;
      try {
        values[key] = joinInside('.', path);
      } catch {
        const message = `\`${[...prefix, key].join('.')}\` leaves the repository`;
        throw configError({ message, fix: 'Use a path relative to the root.', file, line: lineOf([...prefix, key]) });
      }
    }
  };
  confine(config, [], ['epics-dir', 'out-dir', 'trackers-dir']);
  confine(config.memory, ['memory'], ['template', 'schema', 'tags-catalog']);
  confine(config.memory?.['adr-dirs'], ['memory', 'adr-dirs']);
  confine(config.converge?.instructions, ['converge', 'instructions']);
  confine(config.run?.copy, ['run', 'copy']);
}

export function parseConfigFile(text: string, file: string): ConfigFile {
  if (text.length > MAX_CONFIG_KIB * 1024) {
    throw configError({ message: 'the config is over 64 KiB', fix: 'Keep only settings in it.', file });
  }

  const invalidYaml = ({ message, line }: YamlFault): Error =>
    configError({
      message: `the config is not valid YAML (${message})`,
      fix: 'Indent with spaces, give each key once, and quote a value that holds `: ` or ` #`.',
      file,
      line,
    });
  const yaml = namingYamlFault(() => parseYaml(normalizeText(text), { maxKiB: MAX_CONFIG_KIB }), invalidYaml);
  const data = withoutEmptyKeys(namingYamlFault(() => dataOf(yaml), invalidYaml) ?? {});

  const lineOf = (path: string[]): number => yaml.lineAt(offsetOf(yaml.document, path));
  const [problem] = schemaProblems(validate, data);
  if (problem) throw configError({ message: problem.message, fix: fixFor(problem), file, line: lineOf(problem.path) });
  confinePaths(data as ConfigFile, file, lineOf);
  return data as ConfigFile;
}
