// Sends deliveries from a thread of its own, so that the fake GitHub's work is not counted as the bot's delay.
import { parentPort, workerData } from 'node:worker_threads';

const { stage, url, secret, events, atOnce } = workerData;
const { deliver } = await import(stage);
const waiting = events.values();
const answers = [];

async function sendInTurn() {
  for (const event of waiting) {
    const start = performance.now();
    const reply = await deliver(url, secret, event);
    await reply.text();
    answers.push({ status: reply.status, ms: performance.now() - start });
  }
}

// This thread's first request loads its HTTP client, which is no delay of the bot's.
await (await fetch(new URL('/ping', url))).text();
await Promise.all(Array.from({ length: atOnce }, sendInTurn));
parentPort.postMessage(answers);
