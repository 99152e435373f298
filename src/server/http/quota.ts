import ipaddr from 'ipaddr.js';
import type { TokenBucket } from 'limiter';
import { fullBucket, type Rate } from '../limits.ts';

const SWEEP_MS = 60_000;

/** One home holds a whole IPv6 /64, so its addresses count as one client. */
export function clientOf(address: string): string {
  return ipaddr.isValid(address) ? ipaddr.process(address).toByteArray().slice(0, 8).join() : address;
}

/** Gives a function that says whether an address may have one more. A client is forgotten once it is back to full. */
export function quota(rate: Rate): (address: string) => boolean {
  const buckets = new Map<string, TokenBucket>();
  setInterval(() => {
    for (const [client, bucket] of buckets) if (bucket.getWaitTime(rate.burst) === 0) buckets.delete(client);
  }, SWEEP_MS).unref();
  return (address) => {
    const client = clientOf(address);
    const bucket = buckets.get(client) ?? fullBucket(rate);
    buckets.set(client, bucket);
    return bucket.tryRemoveTokens(1);
  };
}
