// What the bot's benchmark borrows from the tests. It is TypeScript, so the case bundles this file first.
export { APP_PERMISSIONS, shopFiles } from '../../test/comments/shop-files.js';
export { APP_ID, appPrivateKey } from '../../test/support/fake-github/app-routes.js';
export { deliver } from '../../test/support/fake-github/events.js';
export { FakeGitHub } from '../../test/support/fake-github/server.js';
