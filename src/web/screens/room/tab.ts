// Which seat this tab had in a room. The browser keeps it apart from other storage, and only for this tab, so a reload
// comes back as the same visit even where the rest is full, or another tab has another seat.
import * as v from 'valibot';
import { formatFile, parseFile, versioned } from '../../../core/versioned.ts';
import { tokenSchema } from '../../../online/protocol/secrets.ts';

const schema = v.object({
  token: tokenSchema,
  visit: tokenSchema,
  /** The last moment of the match that was shown to its end, and need not be shown again. */
  shown: v.optional(v.number()),
});
type Tab = v.InferOutput<typeof schema>;

const TAB = versioned({ name: 'room-tab', schema });

/** Even naming `sessionStorage` throws where it is blocked, and then the tab remembers nothing. */
function inSession<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function recallTab(code: string): Tab | undefined {
  const tab = parseFile(TAB, inSession((storage) => storage.getItem(`tento:room:${code}`)) ?? '');
  return tab.ok ? tab.value : undefined;
}

export function rememberTab(code: string, tab: Tab): void {
  inSession((storage) => storage.setItem(`tento:room:${code}`, formatFile(TAB, tab)));
}

export function rememberShown(code: string, shown: number): void {
  const tab = recallTab(code);
  if (tab) rememberTab(code, { ...tab, shown });
}
