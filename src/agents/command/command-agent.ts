import { randomUUID } from 'node:crypto';
import { type Environment, scrubEnvironment } from '../../process/environment.js';
import { lastLines, Tail } from '../../process/output.js';
import { type ProcessEnd, runProcess } from '../../process/run-process.js';
import type { Agent, AgentFailure, AgentSession, TurnOptions, TurnResult } from '../agent.js';
import { couldNotRun, endWithWords, failure } from '../failure.js';
import { STDERR_BYTES } from '../program.js';
import { TurnWatch } from '../turn-watch.js';

/** Only the end of a long response is kept, because the response contract puts its sections there. */
const RESPONSE_BYTES = 1024 * 1024;
const ACTIVITY_BYTES = 4096;
/** `EX_TEMPFAIL` in sysexits.h. */
const TRY_AGAIN_LATER = 75;

function failureOf(end: ProcessEnd, output: string, watch: TurnWatch): AgentFailure {
  if (watch.cause === 'silence') {
    return failure('silence', watch.describeSilence('the agent command'), 'If it needs longer, raise --idle-timeout.');
  }

  const words = endWithWords('the agent command', end, output);
  if (end.how === 'aborted') return failure('aborted', words, 'Run the command again.');
  if (end.how === 'exited' && end.exitCode === TRY_AGAIN_LATER) {
    return failure('unavailable', words, 'The command asked to be tried later. Wait a while, or raise --retries.');
  }
  if (couldNotRun(end)) {
    return failure('not-installed', words, 'Check that the program in that command exists and is executable.');
  }
  return failure('crash', words, 'Run that command by hand, with a prompt on its stdin, to see why it fails.');
}

/** The last line of stderr is the nearest that a plain command has to saying what it is doing. */
function activityReporter(onActivity: TurnOptions['onActivity']): (chunk: Buffer) => void {
  const recent = new Tail(ACTIVITY_BYTES);
  return (chunk) => {
    recent.push(chunk);
    // Part of a line may be part of a credential, which would not be recognised.
    const [line] = onActivity && chunk.at(-1) === 0x0a ? lastLines(recent.text(), 1) : [];
    if (line) onActivity?.(line.trim());
  };
}

/** Any program as an agent: the prompt is its stdin, and the final response its stdout. */
export function commandAgent(command: string, fullEnv: Environment): Agent {
  return {
    name: 'command',
    title: 'the agent command',
    reportsCost: false,
    open({ pass, subject, cwd, model }): AgentSession {
      const session = {
        EPICYCLE_PASS: pass,
        EPICYCLE_SESSION_ID: randomUUID(),
        EPICYCLE_MODEL: model,
        EPICYCLE_EPIC: subject?.epic,
        EPICYCLE_STORY: subject?.step,
        EPICYCLE_STORY_FILE: subject?.file,
      };
      let turns = 0;
      return {
        async send(input, { signal, idleTimeoutMs = 0, onActivity, onOutput } = {}): Promise<TurnResult> {
          const env = { ...scrubEnvironment(fullEnv), ...session, EPICYCLE_ANSWER: turns++ > 0 ? '1' : undefined };
          const output = { stdout: new Tail(RESPONSE_BYTES), stderr: new Tail(STDERR_BYTES) };
          const reportActivity = activityReporter(onActivity);
          const watch = new TurnWatch(idleTimeoutMs, signal);

          const end = await runProcess({
            command,
            cwd,
            env,
            input,
            signal: watch.signal,
            onOutput(chunk, stream) {
              watch.heard('thinking');
              output[stream].push(chunk);
              if (stream === 'stderr') reportActivity(chunk);
              onOutput?.(chunk, stream);
            },
          });
          watch.stop();

          const response = output.stdout.text();
          if (end.how === 'exited' && end.exitCode === 0) return { ok: true, response, cost: undefined };
          return {
            ok: false,
            failure: failureOf(end, output.stderr.text().trim() || response, watch),
            cost: undefined,
          };
        },
        close: async () => {},
      };
    },
  };
}
