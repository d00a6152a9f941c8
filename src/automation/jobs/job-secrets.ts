// The job's own secrets are known by their value, so they need have no known shape. GitHub masks them in logs only.

import { mapStrings } from '../../base/map-strings.js';
import type { Environment } from '../../process/environment.js';

const SECRET_NAME = /((API|ACCESS|SECRET|PRIVATE)_KEY|TOKEN(_BEDROCK)?|SECRET|PASSWORD)$/i;

/** A shorter value, such as a test database's password, is likely to be an ordinary word too. */
const MIN_SECRET_LENGTH = 16;

export function secretsIn(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = '']) =>
    SECRET_NAME.test(name) && value.length >= MIN_SECRET_LENGTH ? value : [],
  );
}

/** A copy of `data`, with the secrets taken out of all its texts. */
export function withoutSecrets<Data>(data: Data, secrets: readonly string[]): Data {
  return mapStrings(data, (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, '[REDACTED]'), text));
}
