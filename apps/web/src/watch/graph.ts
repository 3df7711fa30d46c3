// A graph, and the changes that its editor makes.

import { described } from "../shell/library";

export type Edge = [number, number];

export interface Graph {
  names: string[];
  /** Each end is a place in `names`. */
  edges: Edge[];
}

export const MOST_VERTICES = described("colour").mostDrawn;

const joins = ([from, to]: Edge, one: number, other: number): boolean =>
  (from === one && to === other) || (from === other && to === one);

export const areJoined = ({ edges }: Graph, one: number, other: number): boolean =>
  edges.some((edge) => joins(edge, one, other));

export const neighboursOf = ({ edges }: Graph, vertex: number): number[] => [
  ...new Set(edges.filter((edge) => edge.includes(vertex)).map(([from, to]) => from + to - vertex)),
];

export const withEdgeToggled = (graph: Graph, one: number, other: number): Graph => ({
  names: graph.names,
  edges: areJoined(graph, one, other)
    ? graph.edges.filter((edge) => !joins(edge, one, other))
    : [...graph.edges, [one, other]],
});

/** The first of A to Z, A2 to Z2 and so on that is free. */
export function nextName({ names }: Graph): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  for (let i = 0; ; i++) {
    const round = Math.floor(i / letters.length) + 1;
    const name = `${letters[i % letters.length]}${round > 1 ? round : ""}`;
    if (!names.includes(name)) return name;
  }
}

export function withoutVertex({ names, edges }: Graph, vertex: number): Graph {
  const renumbered = (end: number): number => (end > vertex ? end - 1 : end);
  return {
    names: names.toSpliced(vertex, 1),
    edges: edges
      .filter((edge) => !edge.includes(vertex))
      .map(([from, to]) => [renumbered(from), renumbered(to)]),
  };
}
