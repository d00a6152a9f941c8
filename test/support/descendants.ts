/** A node of remark's tree, and every node below it. */
export const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];
