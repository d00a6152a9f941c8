// One story, and the tool calls with which the scripted model works on it.
import { shellQuote } from '../../../src/base/text.js';
import { epicTree, reviewEntry, TRACKERS_DIR } from '../../support/tracker-fixtures.js';

export const MASTER = `${TRACKERS_DIR}/shop/MASTER.md`;
export const STORY = `${TRACKERS_DIR}/shop/story-01.md`;
export const WIP = 'epicycle/wip/shop/story-01';

export const FILES = {
  ...epicTree('shop', [{ deliverable: 'Vouchers' }, {}]),
  'src/cart.js': 'export const total = 0;\n',
};
export const VERIFY = ['--verify', 'grep -q cents src/voucher.js'];

export const QUESTION = 'Should a voucher round to whole cents?';
export const LOGO = Buffer.from([0x89, 0x50, 0x00, 0xff, 0x0d, 0x0a]);

const NO_RESEARCH = '## Research Events\n- None.';
const setStatus = (from: string, to: string) => ({ run: `sed -i '/^| 01 /s/${from}/${to}/' ${MASTER}` });

export const begin = [
  setStatus('⚪ TODO', '🔄 IN PROGRESS'),
  { write: 'src/voucher.js', content: 'export const off = 10;\n' },
  { run: "printf '\\211P\\000\\377\\r\\n' > logo.png; echo 'exit 0' > check.sh; chmod +x check.sh" },
];

export const ask = { say: `${NO_RESEARCH}\n\n## Operator Question\n${QUESTION}` };

export const finish = [
  { run: 'echo "export const unit = \'cents\';" >> src/voucher.js' },
  setStatus('🔄 IN PROGRESS', '🟣 IN REVIEW'),
  { say: NO_RESEARCH },
];

export const approve = [
  { run: `printf '\\n## Review Log\\n\\n%s\\n' ${shellQuote(reviewEntry())} >> ${STORY}` },
  { say: NO_RESEARCH },
];

export const FINISHED_CODE = "export const off = 10;\nexport const unit = 'cents';\n";

/** `claim`, `resume` or `review`. Undefined for an answer. */
export const passOf = ({ prompt }) => /^\/epic-story-(\w+) shop 01$/m.exec(prompt)?.[1];
