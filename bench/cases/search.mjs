import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { epicTree, wordAt } from '../epics.mjs';
import { bareNode, CLI, medians, node, scratch } from '../harness.mjs';
import { peerBin } from '../peers.mjs';

const WORK = '`search` for three words, 1,000 summaries';
/** A common word, a middling one and a rare one. */
const QUERY = [30, 600, 4000].map(wordAt).join(' ');

/** A Backlog.md project with one document for each summary's text. */
function backlogOf(memory) {
  const tree = {
    'backlog/config.yml': 'project_name: "bench"\nremote_operations: false\ncheck_active_branches: false\n',
  };
  for (const [index, name] of readdirSync(memory)
    .filter((file) => file.endsWith('.md'))
    .entries()) {
    const text = readFileSync(join(memory, name), 'utf8').split('\n---\n')[1];
    const frontMatter = `id: doc-${index + 1}\ntitle: Summary ${index + 1}\ntype: other\ncreated_date: '2026-03-01'`;
    tree[`backlog/docs/doc-${index + 1} - Summary.md`] = `---\n${frontMatter}\n---\n${text}`;
  }
  return scratch(tree);
}

function expecting(pattern, job) {
  if (!pattern.test(job().stdout)) throw new Error(`A search for "${QUERY}" printed nothing like ${pattern}`);
  return job;
}

function backlogSearch(memory) {
  let backlog;
  try {
    backlog = peerBin('backlog.md', '1.52.0', 'backlog');
  } catch {
    return undefined;
  }
  const options = { cwd: backlogOf(memory), env: { HOME: scratch(), PATH: process.env.PATH } };
  return expecting(/doc-\d+/, () => node([backlog, 'search', QUERY, '--plain', '--limit', '10'], options));
}

export default async function measure() {
  const root = scratch(epicTree(1000));
  node([CLI, 'retro-seed', '--root', root]);
  const theirs = backlogSearch(join(root, 'ai/memory'));
  const ours = expecting(/EPIC-\d+/, () => node([CLI, 'search', QUERY, '--root', root]));
  const time = await medians({ bare: bareNode, ours, ...(theirs && { theirs }) });
  return [
    { work: WORK, measured: time.ours / time.bare, limit: 30, unit: '× bare Node' },
    theirs
      ? { work: WORK, measured: time.ours / time.theirs, limit: 0.5, unit: '× `backlog search`, which is fuzzy' }
      : { work: WORK, skipped: 'npm could not install backlog.md' },
  ];
}
