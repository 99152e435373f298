import { wrap, type Remote } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';

/** A worker started on first use. Ending it is the only way to cancel work in progress. */
export class Helper<Api> {
  readonly #create: () => Worker;
  #running: { worker: Worker; api: Remote<Api>; failure: Promise<never> } | undefined;
  #jobs = 0;

  constructor(create: () => Worker) {
    this.#create = create;
  }

  async run<Value>(job: (api: Remote<Api>) => Promise<Value>): Promise<Value> {
    const running = (this.#running ??= this.#start());
    this.#jobs++;
    try {
      return await Promise.race([job(running.api), running.failure]);
    } finally {
      if (running === this.#running) this.#jobs--;
    }
  }

  /** Drops the work in progress, whose promises then never settle. An idle worker is kept warm. */
  cancel(): void {
    if (this.#jobs > 0) this.stop();
  }

  stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    this.#jobs = 0;
  }

  #start(): { worker: Worker; api: Remote<Api>; failure: Promise<never> } {
    const worker = this.#create();
    // Comlink would wait forever for a worker that failed to load.
    const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
    return { worker, api: wrap<Api>(worker), failure };
  }
}

/** A worker that lives as long as the component. */
export function useWorker<Api>(create: () => Helper<Api>): Helper<Api> {
  const helper = useMemo(create, []);
  useEffect(() => () => helper.stop(), [helper]);
  return helper;
}

/** The answer to `job` for the present `key`, or undefined until it comes. A new key cancels the old job. */
export function useAnswer<Api, Value>(
  helper: Helper<Api>,
  key: string | undefined,
  job: (api: Remote<Api>) => Promise<Value>,
): Value | undefined {
  const [answer, setAnswer] = useState<{ key: string; value: Value } | { error: unknown }>();
  useEffect(() => {
    if (key !== undefined)
      helper.run(job).then(
        (value) => setAnswer({ key, value }),
        (error: unknown) => setAnswer({ error }),
      );
    return () => helper.cancel();
  }, [key]);
  if (answer !== undefined && 'error' in answer) throw new Error('a worker failed', { cause: answer.error });
  return answer?.key === key ? answer?.value : undefined;
}
