import { chmodSync } from 'node:fs';
import { toolsPath } from '../../support/environment.js';
import { workspace } from '../../support/workspace.js';

/** A PATH whose `claude` runs `work` and prints one result event. The real CLI is covered by `npm run test:agents`. */
export function pathWithClaude(result: object, { work = 'cat', exit = 0 } = {}) {
  const event = JSON.stringify({ type: 'result', subtype: 'success', is_error: false, result: 'Done.', ...result });
  const bin = workspace({
    claude: `#!/bin/sh\n[ "$1" = --version ] && exit 0\n${work} >/dev/null\necho '${event}'\nexit ${exit}\n`,
  });
  chmodSync(bin.path('claude'), 0o755);
  return `${bin.root}:${toolsPath()}`;
}
