import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../../scripts/build-bundles.mjs';
import { epicTree } from '../epics.mjs';
import { bareNode, CLI, medians, node, peakMegabytes, scratch } from '../harness.mjs';

function seeding(root, ...flags) {
  const args = [CLI, 'retro-seed', '--all', '--root', root, ...flags];
  return {
    args,
    before: () => rmSync(join(root, 'ai/memory'), { recursive: true, force: true }),
    work: () => node(args),
  };
}

const PARSE_WITH_REMARK = `
import { readFileSync } from 'node:fs';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
const parser = unified().use(remarkParse).use(remarkGfm);
for (const path of process.argv.slice(1)) parser.parse(readFileSync(path, 'utf8'));`;

async function againstRemark() {
  const work = '`retro-seed`, the legacy corpus';
  if (!process.env.EPICYCLE_CORPUS) return { work, skipped: 'EPICYCLE_CORPUS is not set' };
  const root = scratch();
  cpSync(join(process.env.EPICYCLE_CORPUS, 'legacy'), root, { recursive: true });
  const epics = readdirSync(root, { recursive: true }).filter((path) => /\/epic-\d+\.md$/i.test(path));
  const { ours, remark } = await medians({
    ours: seeding(root, '--epics-dir', 'plans'),
    remark: () =>
      node(['--input-type=module', '-e', PARSE_WITH_REMARK, ...epics.map((path) => join(root, path))], {
        cwd: projectRoot,
      }),
  });
  return {
    work,
    measured: ours / remark,
    limit: 0.75,
    unit: `× remark with GFM parsing its ${epics.length} epic files`,
  };
}

/** Real prose has accents, code spans and nested lists, which the made-up epics lack. */
async function onRealText() {
  const work = "`retro-seed`, 1,000 copies of the corpus's EPIC-0074";
  if (!process.env.EPICYCLE_CORPUS) return { work, skipped: 'EPICYCLE_CORPUS is not set' };

  const epics = join(process.env.EPICYCLE_CORPUS, 'current/ai/epics');
  const folder = readdirSync(epics).find((name) => name.startsWith('epic-0074'));
  const text = readFileSync(join(epics, folder, 'epic-0074.md'), 'utf8');

  const ids = Array.from({ length: 1000 }, (_, index) => String(index + 1).padStart(4, '0'));
  const copies = ids.map((id) => [`ai/epics/epic-${id}/epic-${id}.md`, text.replaceAll('0074', id)]);
  const { bare, ours } = await medians({ bare: bareNode, ours: seeding(scratch(Object.fromEntries(copies))) }, 5);

  return { work, measured: ours / bare, limit: 200, unit: '× bare Node' };
}

export default async function measure() {
  const large = seeding(scratch(epicTree(1000)));
  const { bare, hundred, thousand } = await medians(
    { bare: bareNode, hundred: seeding(scratch(epicTree(100))), thousand: large },
    5,
  );
  large.before();
  const work = '`retro-seed`, 1,000 epics of 15 KB';
  return [
    await againstRemark(),
    { work, measured: thousand / bare, limit: 200, unit: '× bare Node' },
    await onRealText(),
    { work, measured: thousand / hundred, limit: 8, unit: '× 100 epics' },
    { work, measured: peakMegabytes(large.args), limit: 300, unit: 'MB' },
  ];
}
