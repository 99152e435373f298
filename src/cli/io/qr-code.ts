import { renderUnicodeCompact } from 'uqr';
import { paint } from './paint.ts';

/** The library draws light modules, which suits a dark terminal; fixed colours make it scan on any. */
export function drawQrCode(url: string): string {
  const rows = renderUnicodeCompact(url, { border: 2 }).split('\n');
  return rows.map((row) => paint.bgBlack(paint.whiteBright(row))).join('\n');
}
