import './room.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../../core/result.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { parseLink } from '../../../online/protocol/links.ts';
import { findServer, type RequestProblem } from '../../../online/protocol/requests.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { inLanguage } from '../../storage/settings.ts';
import { Create } from './create.tsx';
import { Joined } from './joined.tsx';
import { Reclaim } from './reclaim.tsx';
import { ownBase } from './visits.ts';

const RETRY_MS = 2000;

/** The address for links, once the server has answered. It keeps asking one that cannot be reached. */
function useServer(): Result<string, RequestProblem> | undefined {
  const [found, setFound] = useState<Result<string, RequestProblem>>();
  useEffect(() => {
    if (found !== undefined && (found.ok || found.problem === 'no-server')) return undefined;
    const timer = setTimeout(() => void findServer(ownBase()).then(setFound), found ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [found]);
  return found;
}

function WithServer({ code }: { readonly code: string | undefined }): VNode {
  const messages = inLanguage(webRoomMessages);
  const server = useServer();
  if (server === undefined) return <p class="page muted loading">{inLanguage(shellMessages).loading}</p>;
  if (server.ok) return code === undefined ? <Create /> : <Joined code={code} linkBase={server.value} />;
  return (
    <div class="page stack" role="status">
      <p>
        {server.problem === 'no-server'
          ? messages.needsServer
          : inLanguage(roomMessages).endings[server.problem]}
      </p>
      {server.problem === 'no-server' && (
        <>
          <p class="muted">{messages.howToServe}</p>
          <p class="panel mono">tento servir --lan</p>
        </>
      )}
    </div>
  );
}

export function Screen({ params }: ScreenProps): VNode {
  const link = params[0] ? parseLink(location.href) : undefined;
  if (params[0] && link === undefined) return <p class="page">{inLanguage(webRoomMessages).badLink}</p>;
  return link?.token === undefined ? (
    <WithServer code={link?.code} />
  ) : (
    <Reclaim code={link.code} token={link.token} />
  );
}
