import { useEffect, useState } from 'preact/hooks';
import type * as v from 'valibot';
import type { Request } from '../../../online/live/protocol.ts';
import type { Line } from './line.ts';

/** What the feed leaves out. It is asked again whenever `cue` changes, and the last answer stays meanwhile. */
export function useAnswer<Reply>(
  { client, reception }: Line,
  request: Request,
  schema: v.GenericSchema<unknown, Reply>,
  cue: unknown,
): Reply | undefined {
  const { isConnected } = reception.value;
  const question = JSON.stringify(request);
  const [heard, setHeard] = useState<{ question: string; reply: Reply }>();
  useEffect(() => {
    if (isConnected)
      void client
        .ask(request, schema)
        .then((reply) => reply.ok && setHeard({ question, reply: reply.value }));
  }, [client, question, JSON.stringify(cue), isConnected]);
  return heard?.question === question ? heard.reply : undefined;
}
