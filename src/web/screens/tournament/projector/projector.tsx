import './projector.css';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { at } from '../../../../core/lists.ts';
import type { Board } from '../../../../events/tournament/board.ts';
import { boardMessages } from '../../../../messages/events/organising/board.ts';
import { Icon, type IconName } from '../../../components/icon.tsx';
import { useWakeLock } from '../../../device/wake-lock.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Champions } from '../board/fixtures.tsx';
import { titleOf } from '../board/words.ts';
import { layOut, type Room } from './layout.ts';
import { slidesOf } from './slides.tsx';

const PAGE_MS = 12_000;

/** The element's size in its own ems. */
function useRoom(): [RefObject<HTMLDivElement | null>, Room | undefined] {
  const wall = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver((entries) => {
      const { target, contentRect } = at(entries, 0);
      const em = Number.parseFloat(getComputedStyle(target).fontSize);
      setRoom({ width: contentRect.width / em, height: contentRect.height / em });
    });
    if (wall.current) observer.observe(wall.current);
    return () => observer.disconnect();
  }, []);
  return [wall, room];
}

function Control({
  label,
  icon,
  repeats,
  onClick,
}: {
  readonly label: string;
  readonly icon: IconName;
  readonly repeats?: true;
  readonly onClick: () => void;
}): VNode {
  return (
    <button class="icon-button" data-repeats={repeats} aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

interface Props {
  readonly board: Board;
  /** Stays beside every page. */
  readonly corner?: ComponentChildren;
  readonly onLeave: () => void;
}

/** Fills the window, and turns its own pages. The arrows and a presenter's remote turn them too. */
export function Projector({ board, corner, onLeave }: Props): VNode {
  const labels = inLanguage(boardMessages).projector;
  const [wall, room] = useRoom();
  const [turns, setTurns] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const pages = useMemo(
    () =>
      slidesOf(board).flatMap((slide) => {
        if (room === undefined) return [];
        const lengths = slide.lists.map(({ length }) => length);
        const layout = layOut(lengths, slide.shape, room);
        return layout.pages.map((columns) => ({ ...slide, scale: layout.scale, columns }));
      }),
    [board, room, language.value],
  );
  const count = pages.length;
  const number = turns < count ? turns : 0;
  const page = pages[number];
  const turn = (by: number): void => setTurns((number + by + count) % Math.max(1, count));
  useWakeLock(true);

  // A new round is what the hall is waiting for.
  useEffect(() => setTurns(0), [board.round.index, board.placings === undefined]);
  // Before the paint, or a quick second press would turn from the page before.
  useLayoutEffect(() => {
    const timer = isPaused ? undefined : setTimeout(() => turn(1), PAGE_MS);
    function onKey({ key }: KeyboardEvent): void {
      if (key === 'ArrowRight' || key === 'PageDown') turn(1);
      if (key === 'ArrowLeft' || key === 'PageUp') turn(-1);
    }
    addEventListener('keydown', onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', onKey);
    };
  }, [number, count, isPaused]);
  useEffect(() => () => void (document.fullscreenElement && document.exitFullscreen()), []);

  return (
    <div class="hall">
      <header>
        <h1>
          <bdi>{titleOf(board)}</bdi>
        </h1>
        <h2>{page?.title}</h2>
      </header>
      <Champions board={board} />
      <div class="hall-stage">
        <div class="hall-wall" ref={wall}>
          {page && (
            <div class="columns" style={{ fontSize: `${page.scale}em`, '--row': `${page.shape.row}em` }}>
              {page.columns.map((pieces, column) => (
                <div key={column} style={{ maxWidth: `${1.5 * page.shape.width}em` }}>
                  {pieces.map(({ list, from, to }) => at(page.lists, list).draw(from, to))}
                </div>
              ))}
            </div>
          )}
        </div>
        <div class="corner">{corner}</div>
      </div>
      <footer class="row">
        <p class="counter">{count > 1 && labels.page(number + 1, count)}</p>
        <p class="grow centred">
          {page?.legend && (
            <span>
              <span class="rank qualified">1</span> {page.legend}
            </span>
          )}
        </p>
        {count > 1 && (
          <>
            <Control label={labels.previous} icon="back" repeats onClick={() => turn(-1)} />
            <Control
              label={isPaused ? labels.resume : labels.pause}
              icon={isPaused ? 'play' : 'pause'}
              onClick={() => setPaused(!isPaused)}
            />
            <Control label={labels.next} icon="forward" repeats onClick={() => turn(1)} />
          </>
        )}
        {document.fullscreenEnabled && (
          <Control
            label={labels.fullScreen}
            icon="expand"
            onClick={() =>
              void (document.fullscreenElement
                ? document.exitFullscreen()
                : document.documentElement.requestFullscreen())
            }
          />
        )}
        <Control label={labels.leave} icon="close" onClick={onLeave} />
      </footer>
    </div>
  );
}
