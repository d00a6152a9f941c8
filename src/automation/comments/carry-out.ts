import { plan } from '../plans/plan-command.js';
import { answer, decline } from './answer.js';
import { apply } from './apply.js';
import { cancel } from './cancel.js';
import { converge } from './converge.js';
import { runEpic } from './epic-run.js';
import { help } from './help.js';
import { steerEpic } from './in-epic-thread.js';
import { gate, handoff, recall, status, summarize } from './look-ups.js';
import { explainMissingEpic, explainWorkflowFault } from './refusals.js';
import type { CommandOutcome, Request } from './request.js';
import { sync } from './sync.js';

async function runCommand(request: Request): Promise<CommandOutcome> {
  const { command } = request;
  switch (command.name) {
    case 'converge':
      return converge(request, command);
    case 'plan':
      return plan(request, command);
    case 'run':
      return runEpic(request, command);
    case 'answer':
      return answer(request, command.text);
    case 'decline':
      return decline(request);
    case 'apply':
      return apply(request, command.target);
    case 'sync':
      return sync(request);
    case 'cancel':
      return cancel(request, command.target);
    case 'status':
      return status(request, command.text);
    case 'gate':
      return gate(request, command.target);
    case 'summarize':
      return summarize(request, command.text);
    case 'recall':
      return recall(request, command.text);
    case 'handoff':
      return handoff(request, command.target);
    case 'help':
      return help(command.problem);
  }
}

export async function carryOut(request: Request): Promise<CommandOutcome> {
  try {
    return (await steerEpic(request)) ?? (await runCommand(request));
  } catch (error) {
    throw explainWorkflowFault(await explainMissingEpic(error, request), request);
  }
}
