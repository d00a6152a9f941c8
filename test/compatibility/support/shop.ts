// What a user writes by hand: two closed epics, a tracker, a config and an agent. A release is frozen on these.
import { epicTree } from '../../support/tracker-fixtures.js';

export const CONFIG = '.github/epicycle.yml';
export const QUESTION = 'Do vouchers expire?';

/**
 * Builds the story that its prompt names, or else story 01, and approves it. With the argument `ask`, the review asks
 * a question until it has the answer.
 */
const AGENT = `prompt=$(cat)
epic=agent_coordination/epics/shop
step=$(echo "$prompt" | grep -o 'story-0[0-9]' | head -n 1 | cut -c 7-)
step=\${step:-01}
printf '## Research Events\\n- None.\\n'

if [ "$EPICYCLE_PASS" != review ]; then
  echo "$step $EPICYCLE_PASS" >> vouchers.txt
  sed -e "/^| $step /s/⚪ TODO/🟣 IN REVIEW/" -e "/^| $step /s/🔄 IN PROGRESS/🟣 IN REVIEW/" $epic/MASTER.md > edited
  mv edited $epic/MASTER.md
elif [ "$1" = ask ] && ! echo "$prompt" | grep -q 'After a year'; then
  printf '\\n## Operator Question\\n${QUESTION}\\n'
else
  grep -q '^## Review Log' $epic/story-$step.md || printf '\\n## Review Log\\n' >> $epic/story-$step.md
  cat >> $epic/story-$step.md <<END
- $(date -u +%Y-%m-%dT%H:%M:%SZ) Review by a fresh session
  - Decision: approve
  - Risk lenses reviewed: rounding
  - Finding closure: none
END
fi
`;

export const epicText = (id: string, title: string, decision: string) => `# EPIC-${id} — ${title}

**Status:** Done
**Created:** 2026-02-09

## Problem

Shoppers write in about ${title.toLowerCase()}, and each letter is answered by hand.

## Decision Rationale

### ${title}

**Decision:** ${decision}

**Rationale:** The cart and the invoice then agree.

**Alternative rejected:** Correcting each order afterwards. Rejected because it takes a day every month.
`;

export const shopFiles = () => ({
  ...epicTree('shop', [{ deliverable: 'Vouchers' }, {}, {}, { depends: '01' }]),
  'ai/epics/epic-0001-prices/epic-0001.md': epicText('0001', 'Prices', 'Keep money as integer cents.'),
  'ai/epics/epic-0002-refunds/epic-0002.md': epicText('0002', 'Refunds', 'Refund to the card that paid.'),
  'agent.sh': AGENT,
});

/** A config whose agent approves, unless `converge` says otherwise. JSON is YAML too. */
export const configText = (converge = {}) =>
  JSON.stringify({ converge: { 'agent-command': 'sh agent.sh', ...converge } });
