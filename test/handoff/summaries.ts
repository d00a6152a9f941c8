import { mkdirSync } from 'node:fs';
import { workspace } from '../support/workspace.js';

export const TOKEN = `ghp_${'aB3'.repeat(12)}`;
export const PREVIOUS = 'summary-202603091405-vouchers.md';

/** A valid summary. `sections` replaces or adds sections by title, and null removes one. Entities is on line 3. */
export function summaryText(sections: Record<string, string | null> = {}) {
  const all = {
    Entities: '- **src/voucher.ts**: applies a voucher',
    States: '- **src/voucher.ts**: failing - expiry is ignored',
    Actions: '### Pending\n- Check the expiry date',
    Constraints: '- **Technical**: Amounts are whole cents',
    ...sections,
  };
  const body = Object.entries(all).flatMap(([title, text]) => (text === null ? [] : `## ${title}\n${text}\n`));
  return ['# Context Summary: Vouchers\n', ...body].join('\n');
}

/** A workspace that is also HOME, with a Desktop. The CLI's clock stands at 2026-03-09 23:45 UTC. */
export function home(tree = {}) {
  const space = workspace(tree);
  mkdirSync(space.path('Desktop'));
  const clock = workspace({
    'clock.cjs': `globalThis.Date = class extends Date {
      constructor(...given) { super(...(given.length ? given : ['2026-03-09T23:45:10Z'])); }
    };`,
  });
  const handoff = (args: string[], input?: string | Uint8Array, env = {}) =>
    space.start(['handoff', ...args], {
      ...(input === undefined ? {} : { input }),
      env: { HOME: space.root, NODE_OPTIONS: `--require "${clock.path('clock.cjs')}"`, ...env },
    });
  return { ...space, handoff };
}
