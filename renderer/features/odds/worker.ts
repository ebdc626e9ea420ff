import '../../state/bundled-files';
import { messageOf } from '@shared/base/errors';
import { QUESTIONS } from '@shared/simulator/questions';
import type { FromWorker, ToWorker } from './messages';

const TURN_MS = 40;
/** The first estimate is sent after one turn. Later ones are spaced out, since each redraws the charts. */
const REPORT_MS = 600;

interface Job {
  readonly steps: Generator<unknown, unknown>;
  unsent?: unknown;
  sentAt: number;
}

const jobs = new Map<number, Job>();
const { port1: receiver, port2: sender } = new MessageChannel();
let isScheduled = false;

const rulesByJson = new Map<string, unknown>();

/** A ruleset is built once for each pair of objects that hold the referee's own rules and pack entries. */
function reuseRuleObjects(key: string, value: unknown): unknown {
  if (key !== 'ownRules' && key !== 'packCopies') return value;
  const json = JSON.stringify(value);
  if (!rulesByJson.has(json)) rulesByJson.set(json, value);
  return rulesByJson.get(json);
}

function takeTurn(job: number, { steps, unsent }: Job): FromWorker {
  const until = performance.now() + TURN_MS;
  let answer = unsent;
  try {
    do {
      const { value, done = false } = steps.next();
      answer = value ?? answer;
      if (done) return { job, answer, done };
    } while (performance.now() < until);
    return { job, answer, done: false };
  } catch (error) {
    return { job, done: true, error: messageOf(error) };
  }
}

/** Each turn is started by a message, so that new and cancelled questions can arrive between turns. */
function scheduleTurn(): void {
  if (isScheduled || jobs.size === 0) return;
  isScheduled = true;
  sender.postMessage(null);
}

receiver.onmessage = () => {
  isScheduled = false;
  const [next] = jobs;
  if (!next) return;
  const [job, work] = next;
  const reply = takeTurn(job, work);
  const now = performance.now();
  const sends = reply.done || (reply.answer !== undefined && now > work.sentAt + REPORT_MS);
  jobs.delete(job);
  if (!reply.done) jobs.set(job, sends ? { steps: work.steps, sentAt: now } : { ...work, unsent: reply.answer });
  if (sends) postMessage(reply);
  scheduleTurn();
};

onmessage = ({ data: { job, question } }: MessageEvent<ToWorker>) => {
  if (!question) jobs.delete(job);
  else
    jobs.set(job, {
      steps: QUESTIONS[question.kind](JSON.parse(question.json, reuseRuleObjects) as never),
      sentAt: -Infinity,
    });
  scheduleTurn();
};
