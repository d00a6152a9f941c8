// What this benchmark borrows from the tests. It is TypeScript, so the case bundles this file first.
export { assertNone, brokenInvariants, unfinishedBusiness } from '../../test/epic-runs/support/invariants.js';
export { World } from '../../test/epic-runs/support/world.js';
