import { chmodSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bareNode, CLI, medians, node, peakMegabytes, scratch } from '../harness.mjs';

const PREVIOUS = 'summary-202603091405-bench.md';

function summary(items) {
  const list = (item) => Array.from({ length: items }, (_, index) => `- ${item(index)}`).join('\n');
  return [
    `## Entities\n${list((index) => `**src/part-${index}.ts**: one part of the shop`)}`,
    '## States\n- Green\n## Actions\n- Go on',
    `## Constraints\n${list((index) => `**Technical**: Rule ${index} holds for every order`)}`,
  ].join('\n');
}

function validate(items) {
  const cwd = scratch({ [PREVIOUS]: summary(items) });
  return () => node([CLI, 'handoff', 'validate', PREVIOUS, '--previous', PREVIOUS], { cwd });
}

/** A stand-in for Claude Code floods stdout, and then gives its result. */
function memoryUnder(flood) {
  const result = JSON.stringify({ type: 'result', subtype: 'success', is_error: false, result: summary(1) });
  const cwd = scratch({ result, claude: `#!/bin/sh\n${flood} | head -c 500000000; echo; cat result` });
  chmodSync(join(cwd, 'claude'), 0o755);
  const env = { PATH: `${cwd}:${dirname(process.execPath)}:/usr/bin:/bin`, HOME: cwd };
  return peakMegabytes([CLI, 'handoff', 'create', '--agent', 'claude'], { cwd, env, input: 'We fixed it.' });
}

export default async function measure() {
  const time = await medians({ bare: bareNode, usual: validate(20), large: validate(2000), huge: validate(20_000) }, 5);
  const events = `yes '${JSON.stringify({ type: 'user', text: 'word '.repeat(2000) })}'`;
  return [
    { work: '`handoff validate --previous`', measured: time.usual / time.bare, limit: 5, unit: '× bare Node' },
    { work: 'the same with 40,000 items', measured: time.huge / time.large, limit: 12, unit: '× 4,000 items' },
    { work: '500 MB of agent output, as events', measured: memoryUnder(events), limit: 200, unit: 'MB' },
    { work: '500 MB of agent output, as one line', measured: memoryUnder('cat /dev/zero'), limit: 200, unit: 'MB' },
  ];
}
