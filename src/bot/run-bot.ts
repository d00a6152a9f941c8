import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { decode } from '../base/encoding.js';
import { register } from './register.js';
import { serve } from './serve.js';

/** `epicycle bot`. As with Probot, `.env` supplies the variables that are not set. A second signal ends it at once. */
export async function runBot({ root, flags }: { root: string; flags: { setup?: boolean } }): Promise<number> {
  const envFile = join(root, '.env');
  const stored = existsSync(envFile) ? parseEnv(decode(readFileSync(envFile), '.env').text) : {};
  for (const [name, value] of Object.entries(stored)) process.env[name] ||= value;

  // V8 lets garbage pile up to several times the live heap. This is set here, since middleware has no say over its process.
  setFlagsFromString('--heap-growing-percent=30');

  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  await (flags.setup ? register(envFile, stop.signal) : serve(process.env, stop.signal));
  return 0;
}
