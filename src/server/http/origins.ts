// Who a request comes from.
import type { IncomingMessage } from 'node:http';

export interface Frontage {
  /** The app's address for people, ending in a slash, if it differs from what they would type here. */
  readonly publicUrl: string | undefined;
  /** Whether a proxy in front says who the client is. */
  readonly trustsProxy: boolean;
}

/** Programs send no origin. Pages always do, and only our own may use the rooms. */
export function isForeign({ headers: { origin, host } }: IncomingMessage, { publicUrl }: Frontage): boolean {
  if (origin === undefined || (publicUrl !== undefined && origin === new URL(publicUrl).origin)) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host?.toLowerCase();
}

/** The last forwarded address is the one that our proxy added; the client may have made up those before it. */
export function addressOf({ headers, socket }: IncomingMessage, { trustsProxy }: Frontage): string {
  const forwarded = trustsProxy
    ? String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)
        ?.trim()
    : undefined;
  return forwarded || (socket.remoteAddress ?? '');
}
