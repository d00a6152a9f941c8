import { test } from 'vitest';
import { playEpic } from './support/epic-scenario.js';

test('with the app and a squash, three comments and one merge take an issue to a recorded epic', async () => {
  await playEpic({ withApp: true, squash: true });
});
