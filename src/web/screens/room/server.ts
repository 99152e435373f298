// What this copy of the app knows of its server.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { valueOf, type Result } from '../../../core/result.ts';
import { askServer, type RequestProblem, type ServerFacts } from '../../../online/protocol/requests.ts';
import { ownBase } from './visits.ts';

const RETRY_MS = 2000;

const server = signal<Result<ServerFacts, RequestProblem>>();

/** It keeps asking one that cannot be reached. */
export function useServer(): Result<ServerFacts, RequestProblem> | undefined {
  const found = server.value;
  useEffect(() => {
    if (found !== undefined && (found.ok || found.problem === 'no-server')) return undefined;
    const ask = (): void => void askServer(ownBase()).then((answer) => (server.value = answer));
    const timer = setTimeout(ask, found ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [found]);
  return found;
}

export function useIsListed(club: string): boolean {
  const found = useServer();
  return found?.ok === true && found.value.lobbies.some(({ code }) => code === club);
}

/** The app's address as others should get it. */
export function useLinkBase(): string {
  const found = useServer();
  return (found && valueOf(found)?.base) ?? ownBase();
}
