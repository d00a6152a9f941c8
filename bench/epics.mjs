// Made-up epics for the memory benchmarks. Each is distinct, and the same on every run.
const SYLLABLES = 'ba ce di fo gu la me ni po ru sa te vi xo zu ar en is on ul'.split(' ');

function proseFor(seed) {
  let state = seed * 7919 + 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  // Cubing gives a few common words and a long tail, as in real text.
  const word = () => wordAt(Math.floor(random() ** 3 * 8000));
  return (words) => `${Array.from({ length: words }, (_, n) => (n % 17 === 9 ? `\`${word()}\`` : word())).join(' ')}.`;
}

/** The word of that rank: 0 is the most common. */
export const wordAt = (rank) => [1, 20, 400].map((place) => SYLLABLES[Math.floor(rank / place) % 20]).join('');

/** About 15 KB, a quarter of it in the sections that a summary draws on. */
function epicText(number) {
  const prose = proseFor(number);
  const times = (amount, make) => Array.from({ length: amount }, (_, n) => make(n + 1)).join('\n');
  return `# Epic: ${prose(4)}

**Status:** Done
**Date:** 2026-03-01

## 1. Problem

${times(2, () => `${prose(70)}\n`)}
## 2. Hypothesis

> **If** ${prose(15)} **then** ${prose(15)} **because** ${prose(15)}

## 3. Scope

${times(30, () => `- ${prose(22)}`)}

## 4. Stories

| Id | Title | Value |
|---|---|---|
${times(30, (n) => `| ${n} | ${prose(6)} | ${prose(20)} Rule ${n} |`)}

## 5. Decisions

${times(4, () => `### ${prose(4)}\n\n**Decision:** ${prose(15)}\n\n**Why:** ${prose(35)}\n\n**Alternative rejected:** ${prose(25)}\n`)}`;
}

export function epicTree(amount) {
  const ids = Array.from({ length: amount }, (_, n) => String(n + 1).padStart(4, '0'));
  return Object.fromEntries(ids.map((id) => [`ai/epics/epic-${id}/epic-${id}.md`, epicText(Number(id))]));
}
