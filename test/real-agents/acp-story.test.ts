import { expect, test } from 'vitest';
import { AGENTS } from '../../src/agents/table.js';
import { openProject } from '../../src/project.js';
import { approve, ask, build, reject } from '../converge/support/scenario.js';
import { ACP_AGENTS, processesIn } from './support/real-agents.js';
import { shopWith } from './support/shop.js';

test.each(ACP_AGENTS)(
  '%s takes a story through a question and a rejected review to approval, and leaves nothing',
  async (agent) => {
    const { can } = AGENTS[agent];
    const shop = await shopWith([ask('Round the quokka up or down?'), build(), reject(), build(), approve()]);
    const whileAsking = [];
    async function answer() {
      whileAsking.push(...processesIn(shop.home));
      return { answer: 'Down, always.' };
    }
    const project = await openProject(shop.repo.root, shop.env);
    const report = await project.converge('shop', '01', { agent, operator: { ask: answer } });

    expect(report).toMatchObject({
      result: 'APPROVED',
      trace: [{ passes: ['claim', 'review', 'resume'] }, { passes: ['review'] }],
    });
    expect(shop.turns[1].prompt).toContain('Down, always.');
    expect(shop.turns.map(({ said }) => said.join().includes('quokka'))).toEqual([false, true, false, false, false]);

    // Each call to the scripted model takes 10 tokens and gives 10.
    const calls = shop.requests.filter(({ isAside }) => !isAside).length;
    expect(report.tokens).toBe(can.tokens ? calls * 20 : undefined);
    expect(report.costUsd).toEqual(can.cost ? expect.closeTo(calls * 0.00011, 7) : null);

    expect(whileAsking).not.toEqual([]);
    expect(processesIn(shop.home)).toEqual([]);
    expect(shop.filesHolding('quokka')).toEqual([]);
  },
);
