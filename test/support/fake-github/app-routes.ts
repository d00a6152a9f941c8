import { createVerify, generateKeyPairSync } from 'node:crypto';
import { APP_BOT, APP_SLUG } from './permissions.js';
import { found, Refusal } from './refusal.js';

export const APP_ID = 4711;

let key: string | undefined;

/** The App's private key, made when it is first asked for. */
export function appPrivateKey() {
  key ??= generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs8', format: 'pem' });
  return key;
}

function checkJwt(jwt = '') {
  const [header, claims, signature = ''] = jwt.split('.');
  if (!createVerify('RSA-SHA256').update(`${header}.${claims}`).verify(appPrivateKey(), signature, 'base64url')) {
    throw new Refusal(401, 'A JSON web token could not be decoded');
  }
}

/** Each repository is an installation of its own, with the repository's id. */
export const APP_ROUTES = {
  'GET /app': ({ token }) => {
    checkJwt(token);
    return [200, { id: APP_ID, slug: APP_SLUG }];
  },

  'POST /app/installations/{installation_id}/access_tokens': ({ fake, token, path }) => {
    checkJwt(token);
    const repo = found([...fake.repositories.values()].find(({ id }) => id === Number(path.installation_id)));
    const permissions = fake.appPermissions;
    const expires_at = new Date(Date.now() + 3_600_000).toISOString();
    return [201, { token: repo.token(permissions, { login: APP_BOT }), expires_at, permissions }];
  },
};
