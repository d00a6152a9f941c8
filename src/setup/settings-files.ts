// The two files of `init` that hold a team's own settings. Writing one again, even with --force, loses none of them.
import { isDeepStrictEqual } from 'node:util';
import { parseDocument } from 'yaml';
import configTemplate from '../../templates/setup/epicycle.yml?raw';
import zizmorTemplate from '../../templates/setup/zizmor.yml?raw';
import { knownAgent } from '../agents/known-agents.js';
import { CONFIG_PATH, type ConfigFile } from '../base/config.js';
import { parseConfigFile } from '../base/config-file.js';
import { configError } from '../base/errors.js';
import { type Files, readText } from '../base/files.js';
import { dataOf, parseYaml } from '../base/yaml.js';
import type { Setup } from './setup.js';
import { fillTemplate } from './template.js';

const LINTER_CONFIG_PATH = '.github/zizmor.yml';
const MAX_LINTER_CONFIG_KIB = 64;

const isMapping = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `yaml` with `settings` laid over it, key by key. An undefined setting removes its key. */
function withSettings(yaml: string, settings: object): string {
  const document = parseDocument(yaml);
  const before = document.toJS();
  const visit = (wanted: object, current: object, path: readonly string[]): void => {
    const values = new Map(Object.entries(current));
    for (const [key, value] of Object.entries(wanted)) {
      const old: unknown = values.get(key);
      if (isMapping(value) && isMapping(old)) visit(value, old, [...path, key]);
      else if (value === undefined) document.deleteIn([...path, key]);
      else if (value !== null && !isDeepStrictEqual(value, old)) document.setIn([...path, key], value);
    }
  };
  visit(settings, before, []);
  return isDeepStrictEqual(document.toJS(), before) ? yaml : document.toString({ lineWidth: 0 });
}

/** The saved settings that the set-up does not replace. A model and a cost budget belong to the agent they were for. */
function keptSettings(saved: ConfigFile, { agent }: Setup, agentChosen: boolean): object {
  const {
    'epics-dir': _epics,
    'out-dir': _out,
    'trackers-dir': _trackers,
    layouts: _layouts,
    converge = {},
    ...top
  } = saved;
  const { agent: savedAgent, verify: _verify, ...rest } = converge;
  const hasCommand = (rest['agent-command'] ?? rest['agent-acp']) !== undefined;
  const replaced = agentChosen && (hasCommand || (savedAgent ?? agent) !== agent);
  if (replaced) {
    delete rest['agent-command'];
    delete rest['agent-acp'];
    delete rest.model;
    if (!knownAgent(agent).can.cost) delete rest['max-cost'];
    if (!knownAgent(agent).can.tokens) delete rest['max-tokens'];
  }
  return { ...top, converge: hasCommand && !replaced ? { ...rest, agent: undefined } : rest };
}

function config(setup: Setup, savedText: string | undefined, agentChosen: boolean): string {
  const { converge } = setup.config;
  const { reviewer = setup.agent } = converge;
  const keepsWorker = (converge['agent-command'] ?? converge['agent-acp']) !== undefined && !agentChosen;
  const keepsCommand = keepsWorker || converge['reviewer-command'] !== undefined;
  const fresh = fillTemplate(configTemplate, {
    EPICS_DIR: setup.epicsDir,
    OUT_DIR: setup.outDir,
    TRACKERS_DIR: setup.trackersDir,
    layouts: setup.layouts.length > 0,
    LAYOUTS: setup.layouts,
    AGENT: setup.agent,
    VERIFY: setup.verify,
    verify: setup.verify,
    reportsCost: !keepsCommand && [setup.agent, reviewer].every((name) => knownAgent(name).can.cost),
  });

  // A team that already has a config must choose for itself to have its checks fail.
  const optIn = savedText === undefined ? {} : { 'require-approval': undefined };
  const kept = keptSettings(parseConfigFile(savedText ?? '', CONFIG_PATH), setup, agentChosen);
  return withSettings(fresh, { ...optIn, ...kept });
}

/** A file that is not YAML holds no settings that the linter could have read. */
function linterSettings(text: string): unknown {
  if (text.length > MAX_LINTER_CONFIG_KIB * 1024) {
    const message = `the linter's config is over ${MAX_LINTER_CONFIG_KIB} KiB`;
    throw configError({
      message,
      fix: 'Rename it to zizmor.yaml, which `init` leaves alone.',
      file: LINTER_CONFIG_PATH,
    });
  }

  try {
    return dataOf(parseYaml(text, { maxKiB: MAX_LINTER_CONFIG_KIB }));
  } catch {
    return undefined;
  }
}

function linterConfig({ actionRef }: Setup, savedText: string | undefined): string {
  const repository = actionRef?.split(/[/@]/, 2).join('/');
  const fresh = fillTemplate(zizmorTemplate, { published: repository, ACTION_PATTERN: `${repository}/*` });
  const settings = linterSettings(savedText ?? '');
  return isMapping(settings) ? withSettings(fresh, settings) : fresh;
}

/** By path. `agentChosen` says that the operator named the agent, which then replaces an `agent-command`. */
export async function settingsFiles(files: Files, setup: Setup, agentChosen: boolean): Promise<Record<string, string>> {
  // A new file would hide one that has the other extension.
  const isFree = async (path: string): Promise<boolean> => !(await files.kind(path.replace(/yml$/, 'yaml')));
  const wanted: Record<string, string> = {};
  if (await isFree(CONFIG_PATH)) wanted[CONFIG_PATH] = config(setup, await readText(files, CONFIG_PATH), agentChosen);
  if (await isFree(LINTER_CONFIG_PATH)) {
    wanted[LINTER_CONFIG_PATH] = linterConfig(setup, await readText(files, LINTER_CONFIG_PATH));
  }
  return wanted;
}
