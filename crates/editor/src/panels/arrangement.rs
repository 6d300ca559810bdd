//! How the panels were left, as plain data for the settings. Floating panels are not remembered.

use egui_dock::{DockState, Node, NodeIndex, Split, Tree};
use serde::{Deserialize, Serialize};

use super::{PANELS, Panel, VIEWPORT};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrangement {
    /// The panels' names.
    Tabs(Vec<String>),
    /// The first part's share, then the two parts.
    Beside(f32, Box<[Arrangement; 2]>),
    Stacked(f32, Box<[Arrangement; 2]>),
}

impl Arrangement {
    pub(super) fn of(state: &DockState<&'static Panel>) -> Option<Self> {
        Self::of_node(state.main_surface(), NodeIndex::root())
    }

    fn of_node(tree: &Tree<&'static Panel>, index: NodeIndex) -> Option<Self> {
        let parts = || Some(Box::new([Self::of_node(tree, index.left())?, Self::of_node(tree, index.right())?]));
        match tree.iter().nth(index.0)? {
            Node::Empty => None,
            Node::Leaf(leaf) => Some(Self::Tabs(leaf.tabs.iter().map(|panel| panel.name.to_owned()).collect())),
            Node::Horizontal(split) => Some(Self::Beside(split.fraction, parts()?)),
            Node::Vertical(split) => Some(Self::Stacked(split.fraction, parts()?)),
        }
    }

    /// `None` unless it has the viewport, and names no panel twice and none that this version lacks.
    pub(super) fn restore(&self) -> Option<DockState<&'static Panel>> {
        let (mut state, mut unplaced) = (DockState::new(vec![&VIEWPORT]), PANELS.to_vec());
        self.place(state.main_surface_mut(), NodeIndex::root(), &mut unplaced)?;
        unplaced.iter().all(|panel| panel.name != VIEWPORT.name).then_some(state)
    }

    fn place(
        &self,
        tree: &mut Tree<&'static Panel>,
        index: NodeIndex,
        unplaced: &mut Vec<&'static Panel>,
    ) -> Option<()> {
        let (split, share, parts) = match self {
            Self::Tabs(names) => {
                let mut take =
                    |name: &String| Some(unplaced.remove(unplaced.iter().position(|panel| panel.name == name)?));
                let tabs: Vec<_> = names.iter().map(&mut take).collect::<Option<_>>()?;
                return (!tabs.is_empty()).then(|| tree[index] = Node::leaf_with(tabs));
            }
            // The tree's storage doubles with each level.
            _ if index.level() > PANELS.len() => return None,
            Self::Beside(share, parts) => (Split::Right, share, parts),
            Self::Stacked(share, parts) => (Split::Below, share, parts),
        };
        let halves = tree.split(index, split, share.clamp(0.02, 0.98), Node::leaf(&VIEWPORT));
        parts.iter().zip(halves).try_for_each(|(part, half)| part.place(tree, half, unplaced))
    }
}
