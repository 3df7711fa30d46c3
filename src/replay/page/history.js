// Turns a recorded search into its steps and its tree, so that any moment can be shown at once.
//
// A recording is a flat list of numbers. Each event is its kind, and then:
//   1, reject:    the square, a reason, and the attacker's square or the starved line's index
//   2, place:     the square
//   3, take back; 4, solution: nothing
// A square is row * 32 + column. Reasons are the ATTACKS, or 10 and up for the LINES.

/**
 * @typedef {{row: number, column: number}} Square
 * @typedef {"textbook" | "forward" | "fewest"} Strategy
 *
 * @typedef {object} Search
 * @property {Strategy} strategy
 * @property {number} tried
 * @property {number} placed
 * @property {number} solutions
 * @property {boolean} counted Whether the totals are those of the whole search.
 * @property {boolean} cut Whether the events stop before its end.
 * @property {number[]} events
 *
 * @typedef {object} Recording
 * @property {number} size
 * @property {number} base
 * @property {Strategy} first
 * @property {number[]} given Packed squares, as are the blocked ones.
 * @property {number[]} blocked
 * @property {number[]} regions Each square's, row by row, or none.
 * @property {{colour: string, name: number[]}[]} legend Each region's; a name is code points.
 * @property {Search[]} searches
 *
 * @typedef {object} TreeNode A queen that was placed, or the root.
 * @property {TreeNode | null} parent
 * @property {Square | null} square
 * @property {number} depth
 * @property {number} born The step that placed it.
 * @property {number} left The step that took it back, or Infinity.
 * @property {number} firstLeaf Leaves are numbered in the order of the search.
 * @property {number} lastLeaf
 * @property {boolean} barren It has no children.
 * @property {boolean} solution
 *
 * @typedef {object} Step
 * @property {"start" | "try" | "reject" | "place" | "take-back" | "solution" | "end"} kind
 * @property {TreeNode} node The latest queen on the board, once the step is done.
 * @property {number} tried
 * @property {number} placed
 * @property {number} solutions
 * @property {Square} [square]
 * @property {{by: Square, how: string}} [attack]
 * @property {{kind: "row" | "column" | "region", index: number}} [starved]
 *
 * @typedef {{steps: Step[], nodes: TreeNode[], solutionSteps: number[]}} History
 */

const ATTACKS = ["row", "column", "diagonal", "region", "touching", "blocked"];
/** @type {("row" | "column" | "region")[]} */
const LINES = ["row", "column", "region"];
const FIRST_STARVED = 10;

/** @type {(packed: number) => Square} */
export const unpack = (packed) => ({ row: packed >> 5, column: packed & 31 });

/**
 * @param {number} reason
 * @param {number} detail
 * @returns {Partial<Step>}
 */
function rejection(reason, detail) {
  return reason < FIRST_STARVED
    ? { attack: { by: unpack(detail), how: ATTACKS[reason] } }
    : { starved: { kind: LINES[reason - FIRST_STARVED], index: detail } };
}

/**
 * @param {Search} search
 * @returns {History}
 */
export function replay({ events }) {
  /** @type {History} */
  const history = { steps: [], nodes: [], solutionSteps: [] };
  const { steps, nodes, solutionSteps } = history;
  let leaf = 0;
  let tried = 0;

  /** @type {(parent: TreeNode | null, square: Square | null) => TreeNode} */
  const grow = (parent, square) => {
    if (parent && !parent.barren) leaf += 1;
    if (parent) parent.barren = false;
    const depth = parent ? parent.depth + 1 : 0;
    const life = { born: steps.length, left: Infinity, firstLeaf: leaf, lastLeaf: Infinity };
    nodes.push({ parent, square, depth, ...life, barren: true, solution: false });
    return nodes[nodes.length - 1];
  };
  let node = grow(null, null);

  /** @type {(kind: Step["kind"], more?: Partial<Step>) => void} */
  const record = (kind, more) => {
    const totals = { tried, placed: nodes.length - 1, solutions: solutionSteps.length };
    steps.push({ kind, node, ...totals, ...more });
  };

  record("start");
  for (let i = 0; i < events.length; ) {
    const kind = events[i++];
    if (kind === 4) {
      node.solution = true;
      solutionSteps.push(steps.length);
      record("solution");
    } else if (kind === 3 && node.parent && node.square) {
      const { square } = node;
      node.left = steps.length;
      node.lastLeaf = leaf;
      node = node.parent;
      record("take-back", { square });
    } else {
      const square = unpack(events[i++]);
      tried += 1;
      record("try", { square });
      if (kind === 2) {
        node = grow(node, square);
        record("place", { square });
      } else {
        record("reject", { square, ...rejection(events[i], events[i + 1]) });
        i += 2;
      }
    }
  }
  record("end");
  return history;
}

/**
 * The nodes from the first queen down to this one.
 * @param {TreeNode} node
 * @returns {TreeNode[]}
 */
export function pathTo(node) {
  return node.parent ? [...pathTo(node.parent), node] : [];
}
