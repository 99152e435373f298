import { effect, signal, type Signal } from '@preact/signals';
import { formatFile, parseFile, type Format } from '../../core/versioned.ts';

/** Even naming `sessionStorage` throws where it is blocked. The value then lasts until a reload. */
function withSession<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** A value of this tab alone, which outlives a reload. It is for where one stands, never for what one has done. */
export function tabValue<Value>(format: Format<Value>, initial: Value): Signal<Value> {
  const key = `tento:${format.name}`;
  const saved = parseFile(format, withSession((storage) => storage.getItem(key)) ?? '');
  const cell = signal(saved.ok ? saved.value : initial);
  effect(() => {
    const text = formatFile(format, cell.value);
    withSession((storage) => storage.setItem(key, text));
  });
  return cell;
}
