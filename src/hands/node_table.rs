//! The nodes of a builder, each stored once.
//!
//! Making a diagram is mostly asking "is this node there already?", and a large hash map answers
//! slowly, because each question goes to another part of memory. But most nodes are made straight
//! after one of their children, and are the first to be made from it. So a node is filed under its
//! younger child, which has room for one such parent and is usually still in the cache. Only the
//! nodes that find that room taken go into a hash map.

use rustc_hash::FxHashMap;

use super::diagram::{Node, NodeId};

/// In a percentage of Omaha hands, about one node in this many is not a first parent.
const NODES_PER_OTHER: usize = 7;

pub(super) struct NodeTable {
    nodes: Vec<Node>,
    /// For each node, the first that was made with it as the younger child, or else nothing.
    first_parents: Vec<NodeId>,
    /// The ends of paths, and the nodes that are not a first parent.
    others: FxHashMap<Node, NodeId>,
}

impl Default for NodeTable {
    fn default() -> Self {
        Self {
            nodes: vec![Node::NOTHING],
            first_parents: vec![NodeId::NOTHING],
            others: FxHashMap::default(),
        }
    }
}

impl NodeTable {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn get(&self, id: NodeId) -> Node {
        self.nodes[id.index()]
    }

    /// Whether some path ends in this weight.
    pub fn has_end(&self, weight: f64) -> bool {
        self.others.contains_key(&Node::end(weight))
    }

    /// The nodes, in the order of their ids.
    pub fn into_list(self) -> Vec<Node> {
        self.nodes
    }

    /// Makes room for this many more nodes.
    pub fn reserve(&mut self, more: usize) {
        self.nodes.reserve(more);
        self.first_parents.reserve(more);
        self.others.reserve(more / NODES_PER_OTHER);
    }

    /// The id of this node, which is added unless an equal one is there already.
    #[inline(always)]
    pub fn intern(&mut self, node: Node) -> NodeId {
        let next_id = NodeId::at(self.nodes.len());
        let id = match self.as_first_parent(node, next_id) {
            Some(id) => id,
            None => *self.others.entry(node).or_insert(next_id),
        };
        if id == next_id {
            self.nodes.push(node);
            self.first_parents.push(NodeId::NOTHING);
        }
        id
    }

    /// The node's id, if it is the first parent of its younger child or now becomes that.
    #[inline(always)]
    fn as_first_parent(&mut self, node: Node, next_id: NodeId) -> Option<NodeId> {
        if node.is_end() {
            return None;
        }

        let younger_child = node.no.max(node.yes);
        let first_parent = &mut self.first_parents[younger_child.index()];
        if *first_parent == NodeId::NOTHING {
            *first_parent = next_id;
            return Some(next_id);
        }
        (self.nodes[first_parent.index()] == node).then_some(*first_parent)
    }
}
