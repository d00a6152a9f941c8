import { configError } from '../base/errors.js';
import { type GitHubUrls, urlsFromEnv } from '../github/client.js';

export type Environment = Record<string, string | undefined>;

/** Probot falls back on this secret, which everyone knows. */
const PUBLIC_SECRET = 'development';

const SETUP_FIX = "Take it from the App's settings on GitHub, or register a new App with `epicycle bot --setup`.";

/** The variables that are set. An empty one, as a compose file leaves it, is not. */
export function checkedEnvironment(given: Environment): Environment {
  const env = Object.fromEntries(Object.entries(given).filter(([, value]) => value?.trim()));
  if (!env.WEBHOOK_SECRET || env.WEBHOOK_SECRET === PUBLIC_SECRET) {
    const state = env.WEBHOOK_SECRET ? "Probot's public default" : 'not set';
    throw configError({ message: `WEBHOOK_SECRET is ${state}, so anyone could send the bot commands`, fix: SETUP_FIX });
  }
  if (!/^\d+$/.test(env.APP_ID ?? ''))
    throw configError({ message: "APP_ID is not set to the App's number", fix: SETUP_FIX });
  if (!env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH) {
    throw configError({ message: 'neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set', fix: SETUP_FIX });
  }
  return env;
}

export function badKey(): Error {
  return configError({
    message: 'the private key cannot be read',
    fix: 'Set PRIVATE_KEY to the whole .pem file, or to its base64, or PRIVATE_KEY_PATH to where it is.',
  });
}

/** A runner's variables, or else Probot's `GHE_HOST`. */
export function urlsOf(env: Environment): GitHubUrls {
  const host = env.GHE_HOST && `${env.GHE_PROTOCOL ?? 'https'}://${env.GHE_HOST}`;
  return urlsFromEnv({ ...env, GITHUB_SERVER_URL: env.GITHUB_SERVER_URL ?? host });
}

/** The other way round, for Probot's registration, which reads only its own variables. Empty for github.com. */
export function probotServer(env: Environment): Environment {
  const { serverUrl } = urlsOf(env);
  if (serverUrl === urlsOf({}).serverUrl) return {};

  const [protocol, host] = serverUrl.split('://');
  return host ? { GHE_HOST: host, GHE_PROTOCOL: protocol } : {};
}

export function addressOf({ HOST, PORT }: Environment): { host: string; port: number } {
  const port = PORT || '3000';
  if (/^\d{1,5}$/.test(port) && Number(port) < 65_536) return { host: HOST || 'localhost', port: Number(port) };
  throw configError({
    message: `PORT is ${JSON.stringify(PORT)}`,
    fix: 'Set it to a number up to 65535, or unset it.',
  });
}
