import { createHash } from 'node:crypto';
import { commandLines } from './meaning.js';

export interface Rule {
  prerequisites: string;
  recipe: string[];
}

/** As much of a Makefile as it takes to follow a target. Conditions are not evaluated: both branches count. */
export interface Makefile {
  rules: Map<string, Rule[]>;
  variables: Map<string, string[]>;
  includes: string[];
  /** The target that a bare `make` builds. */
  defaultGoal: string | undefined;
}

const ASSIGNMENT = /^(?:(?:export|override) )?(?<name>[\w.-]+) ?(?::{1,2}|[?+!])?= ?(?<value>.*)/;
const RULE = /^(?<targets>[^:=]+)::?(?<prerequisites>[^;]*)(?:;(?<command>.*))?/;
const INCLUDE = /^[-s]?include (?<paths>.*)/;
const CONDITION = /^(?:ifn?eq|ifn?def|else|endif)\b/;

function append<Item>(map: Map<string, Item[]>, key: string, item: Item): void {
  if (!map.get(key)?.push(item)) map.set(key, [item]);
}

export function parseMakefile(text: string): Makefile {
  const makefile: Makefile = { rules: new Map(), variables: new Map(), includes: [], defaultGoal: undefined };
  // The recipe or the `define` that the next lines belong to.
  let open: string[] | undefined;
  let isDefining = false;

  for (const written of text.replaceAll('\\\n', ' ').split('\n')) {
    const line = commandLines(written);
    if (line === '') continue;

    isDefining &&= line !== 'endef';
    if (isDefining || (open && (written.startsWith('\t') || CONDITION.test(line)))) {
      open?.push(line);
      continue;
    }
    open = undefined;

    const defined = /^define ([\w.-]+)/.exec(line)?.[1];
    const assignment = ASSIGNMENT.exec(line)?.groups;
    const included = INCLUDE.exec(line)?.groups?.paths;
    const heading = RULE.exec(line)?.groups;

    if (defined) {
      open = [];
      isDefining = true;
      makefile.variables.set(defined, open);
    } else if (assignment?.name) {
      append(makefile.variables, assignment.name, assignment.value ?? '');
    } else if (included) {
      for (const path of included.split(' ')) makefile.includes.push(path);
    } else if (heading?.targets) {
      open = heading.command ? [heading.command.trim()] : [];
      const rule = { prerequisites: heading.prerequisites?.trim() ?? '', recipe: open };
      const targets = heading.targets.trim().split(' ');

      for (const target of targets) append(makefile.rules, target, rule);
      makefile.defaultGoal ??= targets.find((target) => !/^\.|%/.test(target));
    }
  }

  makefile.defaultGoal = makefile.variables.get('.DEFAULT_GOAL')?.at(-1) ?? makefile.defaultGoal;
  return makefile;
}

/** What each target does, as text to compare. A rule is hashed once, since it may serve thousands of targets. */
export function targetsOf(text: string): Map<string, string> {
  const hashes = new Map<Rule, string>();
  const hashOf = (rule: Rule): string => {
    const hash = hashes.get(rule) ?? createHash('sha256').update(JSON.stringify(rule)).digest('base64');
    hashes.set(rule, hash);
    return hash;
  };

  return new Map(Array.from(parseMakefile(text).rules, ([target, rules]) => [target, rules.map(hashOf).join()]));
}

export function variablesOf(text: string): Map<string, string> {
  const { variables } = parseMakefile(text);
  return new Map(Array.from(variables, ([name, values]) => [name, values.join('\n')]));
}

/** The lines that decide which rules apply at all. */
export function directivesOf(text: string): Map<string, string> {
  const { includes, defaultGoal } = parseMakefile(text);
  const directives = new Map<string, string>();
  if (includes.length > 0) directives.set('include', includes.join(' '));
  if (defaultGoal) directives.set('.DEFAULT_GOAL', defaultGoal);
  return directives;
}
