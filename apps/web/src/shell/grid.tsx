// A grid of squares that works by touch, mouse, keyboard and screen reader. It knows no rule.

import "./grid.css";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Square, same } from "./board-data";

export interface Cell {
  /** All that a screen reader should say of it, beside its row and column. */
  label: string;
  content?: ComponentChildren;
  class?: string;
  /** Without one, the squares are chequered. */
  colour?: string;
  /** A thick border runs between squares of different groups. */
  group?: number;
}

export interface GridProps {
  label: string;
  rows: number;
  columns: number;
  cell: (square: Square) => Cell;
  /** A tap, a click, Enter or Space. */
  onTap?: (square: Square) => void;
  /** A right click, or a long press. */
  onSecondTap?: (square: Square) => void;
  /** All the squares passed over so far, from the first. `ended` is true once, on letting go. */
  onDrag?: (squares: Square[], ended: boolean) => void;
  /** Any other key. It returns whether it used it. */
  onKey?: (key: string, square: Square) => boolean;
}

const ARROWS: Record<string, Square | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** A finger or a button that is down: where it began, and the squares that it has passed over. */
interface Press {
  x: number;
  y: number;
  squares: Square[];
}

/** A tap near a border often slips over it, by fewer pixels than this. */
const SLIP = 10;
/** A click that comes this soon after a pointer is lifted is that pointer's. */
const CLICK_DELAY_MS = 500;

const hasOnlySlipped = ({ x, y }: Press, { clientX, clientY }: PointerEvent): boolean =>
  Math.hypot(clientX - x, clientY - y) < SLIP;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** Those after `from`, up to `to`, since a quick finger skips some. */
function squaresBetween(from: Square, to: Square): Square[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: number, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * (step + 1)) / steps);
  return upTo(steps).map((step) => [along(0, step), along(1, step)]);
}

export function Grid({
  label,
  rows,
  columns,
  cell,
  onTap,
  onSecondTap,
  onDrag,
  onKey,
}: GridProps): JSX.Element {
  const table = useRef<HTMLTableElement>(null);
  const presses = useRef(new Map<number, Press>());
  const lastLift = useRef(-Infinity);
  const [wanted, setWanted] = useState<Square>([0, 0]);
  const within = ([row, column]: Square): Square => [
    Math.max(0, Math.min(row, rows - 1)),
    Math.max(0, Math.min(column, columns - 1)),
  ];
  const cursor = within(wanted);

  function squareOf(target: EventTarget | null): Square | undefined {
    const element = target instanceof Element ? target.closest<HTMLElement>("tbody td") : null;
    if (!element || !table.current?.contains(element)) return undefined;
    return [Number(element.dataset.row), Number(element.dataset.column)];
  }

  function onKeyDown(event: KeyboardEvent): void {
    const square = squareOf(event.target);
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const [row, column] = within([square[0] + arrow[0], square[1] + arrow[1]]);
      table.current
        ?.querySelector<HTMLElement>(`[data-row="${row}"][data-column="${column}"]`)
        ?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) onTap?.(square);
    } else if (!onKey?.(event.key, square)) {
      return;
    }
    event.preventDefault();
  }

  function onPointerDown(event: PointerEvent): void {
    const square = squareOf(event.target);
    if (!square || event.button !== 0) return;
    presses.current.set(event.pointerId, { x: event.clientX, y: event.clientY, squares: [square] });
  }

  function onPointerMove(event: PointerEvent): void {
    const press = presses.current.get(event.pointerId);
    if (!onDrag || !press || event.buttons !== 1) return;
    if (press.squares.length === 1 && hasOnlySlipped(press, event)) return;
    const last = press.squares[press.squares.length - 1];
    const square = squareOf(document.elementFromPoint(event.clientX, event.clientY));
    if (!square || same(last, square)) return;
    table.current?.setPointerCapture(event.pointerId);
    press.squares = [...press.squares, ...squaresBetween(last, square)];
    onDrag(press.squares, false);
  }

  // A tap is taken here, since a browser sends no click for a finger that slides, or overlaps another.
  function onPointerEnd(event: PointerEvent): void {
    const press = presses.current.get(event.pointerId);
    presses.current.delete(event.pointerId);
    lastLift.current = event.timeStamp;
    if (!press) return;
    const [start] = press.squares;
    const stayed = hasOnlySlipped(press, event) || same(start, squareOf(event.target) ?? [-1, -1]);
    if (press.squares.length > 1) onDrag?.(press.squares, true);
    else if (event.type === "pointerup" && stayed) onTap?.(start);
  }

  /** A screen reader may click with no pointer. */
  function onClick(event: MouseEvent): void {
    const square = squareOf(event.target);
    if (square && event.timeStamp - lastLift.current > CLICK_DELAY_MS) onTap?.(square);
  }

  function onContextMenu(event: MouseEvent): void {
    const square = squareOf(event.target);
    if (!square || !onSecondTap) return;
    event.preventDefault();
    // A long press ends here, unless it has become a drag.
    if ([...presses.current.values()].some(({ squares }) => squares.length > 1)) return;
    presses.current.clear();
    onSecondTap(square);
  }

  const cells = upTo(rows).map((row) => upTo(columns).map((column) => cell([row, column])));
  const classOf = (row: number, column: number): string => {
    const { group, class: own } = cells[row][column];
    const classes = [
      own,
      (rows + row + column) % 2 === 1 && "dark",
      row > 0 && cells[row - 1][column].group !== group && "edge-above",
      column > 0 && cells[row][column - 1].group !== group && "edge-left",
    ];
    return classes.filter(Boolean).join(" ");
  };

  return (
    <div class="grid" style={{ "--rows": rows, "--columns": columns }}>
      <table
        ref={table}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid
        role="grid"
        aria-label={label}
        class={onDrag && "draggable"}
        onKeyDown={onKeyDown}
        onFocusIn={(event) => setWanted(squareOf(event.target) ?? cursor)}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerEnd}
        onPointerCancel={onPointerEnd}
        onClick={onClick}
        onContextMenu={onContextMenu}
      >
        <thead>
          <tr>
            <td class="corner" />
            {upTo(columns).map((column) => (
              <th key={column} scope="col">
                {column + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cells.map((line, row) => (
            <tr key={row} style={{ "--row": row }}>
              <th scope="row">{row + 1}</th>
              {line.map(({ label, content, colour }, column) => (
                <td
                  key={column}
                  data-row={row}
                  data-column={column}
                  class={classOf(row, column)}
                  style={{ backgroundColor: colour }}
                  tabIndex={same(cursor, [row, column]) ? 0 : -1}
                  aria-label={label}
                >
                  <span aria-hidden="true">{content}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** In the colour of the text. */
export function Queen(): JSX.Element {
  return (
    <svg class="queen" viewBox="0 0 100 100" aria-hidden="true">
      <path d="M27 72 15 32l18 20V23l11 27 6-31 6 31 11-27v29l18-20-12 40z" />
      <rect x="24" y="75" width="52" height="10" rx="4" />
      {[
        [15, 30],
        [33, 21],
        [50, 17],
        [67, 21],
        [85, 30],
      ].map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="5" />
      ))}
    </svg>
  );
}
