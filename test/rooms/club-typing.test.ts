// Names and links, as people really type and paste them.
import { expect, test } from 'vitest';
import { formatClubLink, parseClubLink } from '../../src/online/club/links.ts';
import { memoryClub, PASS } from '../support/memory-club.ts';

test('a name must show, and cannot pass for another’s by what does not', async () => {
  const { join, visit } = await memoryClub('Ana Maria');
  for (const name of ['\u3164', '\u200d \u00ad', '\u2800'])
    expect(await (await visit()).ask({ type: 'join', name, pass: PASS })).toBe('malformed');
  const given = [];
  for (const name of ['Ana Maria\u200d', 'ana  maria', '👩‍🍳']) given.push((await join(name)).view.you.name);
  expect(given).toEqual(['Ana Maria\u200d (2)', 'ana  maria (3)', '👩‍🍳']);
});

test.each(['“LINK”', '«LINK».', '*LINK*', 'LINK!', '("LINK")', '\u200eLINK\u200e'])(
  'a link opens when it is pasted as %s',
  (pasted) => {
    const link = { base: 'https://sueca.example/', code: 'c0de000000000000', pass: PASS };
    expect(parseClubLink(pasted.replace('LINK', formatClubLink(link)))).toEqual(link);
  },
);
