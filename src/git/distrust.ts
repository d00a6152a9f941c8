import { devNull } from 'node:os';

/** Arguments that make git look at every file and run no hook, whatever the repository's config says. */
export const DISTRUST = Object.entries({
  'core.fsmonitor': false,
  'core.hooksPath': devNull,
  'core.ignoreStat': false,
  'core.trustctime': true,
  'core.checkStat': 'default',
  'core.untrackedCache': false,
  'core.splitIndex': false,
  'core.sparseCheckout': false,
  'index.sparse': false,
  'core.safecrlf': false,
}).flatMap(([key, value]) => ['-c', `${key}=${value}`]);
