// A child process that runs one bundle after another, each with the arguments, folder and environment that it is sent.
// A run that crashes, exits or is killed takes this process with it, as it would take its own.
import { createRequire } from 'node:module';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import '../quick-fetch.cjs';

const EMITTERS = [process, process.stdout, process.stderr];
/** What Node exits with when nothing is left to do and a top-level `await` has not finished. */
const UNFINISHED = 13;
const { emit } = process;

const currentListeners = () =>
  EMITTERS.flatMap((emitter) =>
    emitter.eventNames().flatMap((name) => emitter.rawListeners(name).map((listener) => ({ emitter, name, listener }))),
  );

function removeListenersSince(earlier) {
  const kept = new Set(earlier.map(({ listener }) => listener));
  for (const { emitter, name, listener } of currentListeners()) {
    if (!kept.has(listener)) emitter.off(name, listener);
  }
}

function replaceEnvironment(env) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
}

function replaceInput(bytes) {
  Object.defineProperty(process, 'stdin', { value: Readable.from(bytes, { objectMode: false }), configurable: true });
}

process.on('disconnect', () => process.exit());

process.on('message', async ({ bundle, repeatable, args, cwd, env, input, endMark }) => {
  const { default: run } = await import(pathToFileURL(repeatable));
  const listeners = currentListeners();
  const exitListeners = process.listenerCount('exit');
  let finished = false;

  process.chdir(cwd);
  process.argv = [process.execPath, bundle, ...args];
  process.exitCode = undefined;
  replaceEnvironment(env);
  replaceInput(Buffer.from(input, 'base64'));

  // The run ends when a process of its own would end, so a timer or socket that it forgets still hangs its test.
  process.channel.unref();
  process.once('beforeExit', () => {
    if (!finished) process.exitCode ??= UNFINISHED;

    const waitsForExit = process.listenerCount('exit') > exitListeners || process.emit !== emit;
    if (waitsForExit) return;

    removeListenersSince(listeners);
    process.chdir('/');
    process.channel.ref();
    for (const stream of [process.stdout, process.stderr]) stream.write(`${endMark}${process.exitCode ?? 0}\n`);
  });

  await run(createRequire(bundle));
  finished = true;
});
