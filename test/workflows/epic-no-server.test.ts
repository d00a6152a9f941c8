import { test } from 'vitest';
import { playEpic } from './support/epic-scenario.js';

test('with no server, three comments and one merge take an issue to a recorded epic', async () => {
  await playEpic({ withApp: false, squash: false });
});
