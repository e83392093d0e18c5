/** A plot on which points, a line or a parabola are placed by touch, mouse or keyboard. */

import { useId, useMemo, useRef, useState } from "preact/hooks";
import type { InputProps } from "./item.tsx";
import { renderMarkup } from "./markup.tsx";
import type { Axis, GraphSpec, Point } from "./protocol.ts";
import { getText } from "./texts.ts";

const HANDLE_RADIUS = 9;
const HIT_RADIUS = 11;
const SEGMENT_COUNT = 200;
const OFFSET_BY_KEY: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function clampIndex(axis: Axis, index: number): number {
  return Math.min(Math.max(index, axis.first), axis.last);
}

function toValue(axis: Axis, index: number): number {
  return Number((index * axis.step).toFixed(12));
}

function computeDistance([x0, y0]: Point, [x1, y1]: Point): number {
  return Math.hypot(x1 - x0, y1 - y0);
}

/** Return the line or parabola through the first two `pixels`, or [] if it is undefined. */
function computeCurve({ shape, area }: GraphSpec, [first, second]: Point[]): Point[] {
  if (shape === "points" || !first || !second || computeDistance(first, second) === 0) {
    return [];
  }
  const [[x0, y0], [x1, y1], [left, top, right, bottom]] = [first, second, area];
  const proportions = Array.from({ length: SEGMENT_COUNT + 1 }, (_, i) => i / SEGMENT_COUNT);
  if (x0 === x1) {
    return shape === "line" ? proportions.map((t) => [x0, top + t * (bottom - top)]) : [];
  }
  return proportions.map((t) => {
    const x = left + t * (right - left);
    return [x, y0 + (y1 - y0) * ((x - x0) / (x1 - x0)) ** (shape === "line" ? 1 : 2)];
  });
}

export function GraphInput({ spec, part, answer, onChange }: InputProps<GraphSpec>) {
  const { x: xAxis, y: yAxis } = spec;
  /** Grid intersections, in steps from the origin. */
  const handles = (answer.handles ?? [])
    .slice(0, spec.handleCount)
    .map(([x, y]): Point => [Math.round(x / xAxis.step), Math.round(y / yAxis.step)]);
  const pixels = handles.map(
    ([x, y]): Point => [xAxis.origin + x * xAxis.pixelStep, yAxis.origin + y * yAxis.pixelStep],
  );
  const curve = computeCurve(spec, pixels);
  const [selectedIndex, setSelectedIndex] = useState(0);
  const activeIndex = Math.max(0, Math.min(selectedIndex, handles.length - 1));
  /** The dragged handle, or the pointer and the handles when a drag of the whole curve began. */
  const drag = useRef<{ index: number } | { start: Point; handles: Point[] } | null>(null);
  const canvas = useRef<HTMLDivElement>(null);
  const plot = useMemo(() => renderMarkup(spec.plot), [spec.plot]);
  const helpId = useId();

  function setHandles(points: Point[]): void {
    if (JSON.stringify(points) !== JSON.stringify(handles)) {
      onChange?.({ handles: points.map(([x, y]) => [toValue(xAxis, x), toValue(yAxis, y)]) });
    }
  }

  function placeHandle(index: number, [x, y]: Point): void {
    const points = [...handles];
    points[index] = [clampIndex(xAxis, x), clampIndex(yAxis, y)];
    setSelectedIndex(index);
    setHandles(points);
  }

  function translateHandles(points: Point[], [dx, dy]: Point): void {
    const moved = points.map(([x, y]): Point => [x + dx, y + dy]);
    if (moved.every(([x, y]) => x === clampIndex(xAxis, x) && y === clampIndex(yAxis, y))) {
      setHandles(moved);
    }
  }

  function locatePointer(event: PointerEvent): { pixel: Point; point: Point } {
    const bounds = (event.currentTarget as Element).getBoundingClientRect();
    const scale = spec.size[0] / bounds.width;
    const [x, y] = [(event.clientX - bounds.left) * scale, (event.clientY - bounds.top) * scale];
    const column = Math.round((x - xAxis.origin) / xAxis.pixelStep);
    return { pixel: [x, y], point: [column, Math.round((y - yAxis.origin) / yAxis.pixelStep)] };
  }

  function startDrag(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) {
      return;
    }
    canvas.current?.setPointerCapture(event.pointerId);
    const { pixel, point } = locatePointer(event);
    const distances = pixels.map((other) => computeDistance(pixel, other));
    const nearestIndex = distances.indexOf(Math.min(...distances));
    const nearest = handles[nearestIndex];
    const isNear = (other: Point) => computeDistance(pixel, other) < HIT_RADIUS;
    if (nearest && (pixels.some(isNear) || computeDistance(nearest, point) === 0)) {
      drag.current = { index: nearestIndex };
      setSelectedIndex(nearestIndex);
    } else if (handles.length === spec.handleCount && curve.some(isNear)) {
      drag.current = { start: point, handles };
    } else {
      const index = handles.length < spec.handleCount ? handles.length : nearestIndex;
      drag.current = { index };
      placeHandle(index, point);
    }
  }

  function continueDrag(event: PointerEvent): void {
    if (drag.current && event.isPrimary) {
      const { point } = locatePointer(event);
      if ("index" in drag.current) {
        placeHandle(drag.current.index, point);
      } else {
        const [x, y] = drag.current.start;
        translateHandles(drag.current.handles, [point[0] - x, point[1] - y]);
      }
    }
  }

  function endDrag(): void {
    drag.current = null;
  }

  function handleKey(event: KeyboardEvent): void {
    const offset = OFFSET_BY_KEY[event.key];
    if (offset && event.shiftKey) {
      translateHandles(handles, offset);
    } else if (offset) {
      const [x, y] = handles[activeIndex] ?? [0, 0];
      placeHandle(activeIndex, [x + offset[0], y + offset[1]]);
    } else if (event.key === " " && handles.length < spec.handleCount) {
      placeHandle(handles.length, handles.at(-1) ?? [0, 0]);
    } else if (event.key === " ") {
      setSelectedIndex((activeIndex + 1) % handles.length);
    } else if (event.key === "Backspace" || event.key === "Delete") {
      setHandles(handles.filter((_, index) => index !== activeIndex));
    } else {
      return;
    }
    event.preventDefault();
  }

  /** Only screen readers get coordinates: visible ones would reveal some keys. */
  function describeHandle([x, y]: Point, index: number): string {
    return getText("point", {
      number: index + 1,
      x: xAxis.labels[x] ?? toValue(xAxis, x),
      y: yAxis.labels[y] ?? toValue(yAxis, y),
    });
  }

  const [left, top, right, bottom] = spec.area;
  const [width, height] = [right - left, bottom - top];
  const descriptions = handles.map(describeHandle);
  const interaction = onChange && {
    role: "application" as const,
    tabIndex: 0,
    "aria-label": part.name,
    "aria-describedby": helpId,
    onPointerDown: startDrag,
    onPointerMove: continueDrag,
    onPointerUp: endDrag,
    onPointerCancel: endDrag,
    onKeyDown: handleKey,
  };
  return (
    <div class="graph">
      <div class="canvas" ref={canvas} {...interaction}>
        {plot}
        <svg class="handles" viewBox={`0 0 ${spec.size.join(" ")}`} aria-hidden="true">
          <svg
            {...{ x: left, y: top, width, height }}
            viewBox={`${left} ${top} ${width} ${height}`}
            aria-hidden="true"
          >
            <polyline class={`stroke ${spec.color}`} stroke-width="2.4" points={curve.join(" ")} />
          </svg>
          {pixels.map(([x, y], index) => (
            <g key={index} transform={`translate(${x} ${y})`}>
              {index === activeIndex && <circle class="ring" r={1.45 * HANDLE_RADIUS} />}
              <circle class={`fill ${spec.color}`} r={HANDLE_RADIUS} />
              <text y="4">{index + 1}</text>
            </g>
          ))}
        </svg>
      </div>
      <p class="visually-hidden" role="status">
        {(onChange ? descriptions[activeIndex] : descriptions.join(" ")) || getText("noPoints")}
      </p>
      {onChange && (
        <div class="graph-help">
          <p id={helpId} class="muted keyboard-only">
            {getText("graphKeys")}
          </p>
          <button
            type="button"
            onClick={() => {
              setHandles([]);
              canvas.current?.focus();
            }}
          >
            {getText("resetGraph")}
          </button>
        </div>
      )}
    </div>
  );
}
