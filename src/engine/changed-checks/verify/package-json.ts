import { isMapping } from '../../../base/is-mapping.js';
import { canonical } from './meaning.js';

const RUNNER_KEYS = ['jest', 'vitest', 'mocha', 'ava', 'tap', 'c8', 'nyc'];

/** A manifest that does not parse has no scripts and no settings, so breaking it counts as removing them. */
function manifestOf(text: string): Record<string, unknown> {
  try {
    const manifest: unknown = JSON.parse(text);
    return isMapping(manifest) ? manifest : {};
  } catch {
    return {};
  }
}

export function scriptsOf(text: string): Map<string, string> {
  const { scripts } = manifestOf(text);
  const entries = isMapping(scripts) ? Object.entries(scripts) : [];
  return new Map(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

export function runnerSettings(text: string): string[] {
  const manifest = manifestOf(text);
  try {
    return RUNNER_KEYS.filter((key) => key in manifest).map((key) => `${key}:${canonical(manifest[key])}`);
  } catch {
    // The settings are nested too deep to compare, so any edit to the file counts.
    return [text];
  }
}
