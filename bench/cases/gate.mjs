import { bareNode, CLI, medians, node, scratch } from '../harness.mjs';
import { EPIC, master, story } from '../tracker-data.mjs';

/** Gates the last story of a tracker. */
function gate(rows, storyBytes) {
  const cwd = scratch({
    [`${EPIC}/MASTER.md`]: master(rows, (step) => (step < rows ? '✅ DONE' : '🟣 IN REVIEW')),
    [`${EPIC}/story-${rows}.md`]: story(rows, storyBytes),
  });
  return () => node([CLI, 'gate', 'shop', String(rows)], { cwd });
}

export default async function measure() {
  const time = await medians(
    { bare: bareNode, usual: gate(200, 4000), manyRows: gate(2000, 4000), longStory: gate(200, 250_000) },
    15,
  );
  return [
    { work: '`gate`, 200 rows', measured: time.usual / time.bare, limit: 5, unit: '× bare Node' },
    { work: '`gate`, 2,000 rows', measured: time.manyRows / time.usual, limit: 2, unit: '× 200 rows' },
    { work: '`gate`, a story of 250 KB', measured: time.longStory / time.usual, limit: 2, unit: '× one of 4 KB' },
  ];
}
