/**
 * Cycles of a directed graph, each as its nodes in order. A node is reported in one cycle at most, which keeps the
 * output linear. The search keeps its own stack, because a chain of thousands of steps would overflow the call stack.
 */
export function findCycles<Node>(nodes: Iterable<Node>, edgesOf: (node: Node) => readonly Node[]): Node[][] {
  const cycles: Node[][] = [];
  const seen = new Set<Node>();
  const depths = new Map<Node, number>();
  const path: { node: Node; edges: Iterator<Node> }[] = [];
  let reportedDepth = 0;
  const enter = (node: Node): void => {
    seen.add(node);
    depths.set(node, path.length);
    path.push({ node, edges: edgesOf(node).values() });
  };
  for (const root of nodes) {
    if (!seen.has(root)) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.edges.next();
      if (next.done) {
        depths.delete(top.node);
        path.pop();
        reportedDepth = Math.min(reportedDepth, path.length);
      } else if (!seen.has(next.value)) {
        enter(next.value);
      } else if ((depths.get(next.value) ?? -1) >= reportedDepth) {
        cycles.push(path.slice(depths.get(next.value)).map(({ node }) => node));
        reportedDepth = path.length;
      }
    }
  }
  return cycles;
}
