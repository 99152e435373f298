import './room.css';
import type { VNode } from 'preact';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { parseLink } from '../../../online/protocol/links.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { inLanguage } from '../../storage/settings.ts';
import { Create } from './create.tsx';
import { Joined } from './joined.tsx';
import { Reclaim } from './reclaim.tsx';
import { useServer } from './server.ts';
import { ownBase } from './visits.ts';

function WithServer({ code }: { readonly code: string | undefined }): VNode {
  const messages = inLanguage(webRoomMessages);
  const server = useServer();
  if (server === undefined) return <p class="page muted loading">{inLanguage(shellMessages).loading}</p>;
  if (server.ok)
    return code === undefined ? <Create /> : <Joined code={code} linkBase={server.value.base ?? ownBase()} />;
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
