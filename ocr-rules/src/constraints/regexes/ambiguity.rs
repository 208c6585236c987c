//! Whether one text has many ways through an automaton, all of which a failing match tries.

use petgraph::algo::tarjan_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;

use super::automaton::{Automaton, Characters};

impl Automaton {
    /// Whether some loop can be gone round in two ways on the same text.
    pub(super) fn is_exponential(&self) -> bool {
        let all = Vec::from_iter((0..self.next.len()).filter(|it| self.characters[*it] != 0));
        self.groups(&all)
            .iter()
            .any(|it| self.is_loop(it) && self.can_fail(it) && self.has_two_ways(it))
    }

    /// The power of the text's length that a run of one character costs: one for each loop that
    /// can take a share of it, and one if the match is tried at each place.
    pub(super) fn degree(&self) -> usize {
        (0..Characters::BITS).map(|it| self.degree_on(1 << it)).max().unwrap_or_default()
    }

    fn degree_on(&self, character: Characters) -> usize {
        let fitting = (0..self.next.len()).filter(|it| self.characters[*it] & character != 0);
        let mut loops_from = vec![0; self.next.len()];
        // Each group comes after those that it leads to.
        for group in self.groups(&Vec::from_iter(fitting)) {
            let next = group.iter().flat_map(|it| &self.next[*it]);
            let later = next.map(|it| loops_from[*it]).max().unwrap_or_default();
            let loops = match self.can_fail(&group) {
                true => later + usize::from(self.is_loop(&group)),
                false => 0,
            };
            group.iter().for_each(|it| loops_from[*it] = loops);
        }
        let is_searched = |state: usize| usize::from(self.searched.contains(&state));
        loops_from
            .iter()
            .enumerate()
            .map(|(state, it)| it + is_searched(state))
            .max()
            .unwrap_or_default()
    }

    /// The strongly connected groups among some states.
    fn groups(&self, states: &[usize]) -> Vec<Vec<usize>> {
        let mut graph = DiGraph::<usize, ()>::new();
        let nodes: FxHashMap<_, _> = states.iter().map(|it| (*it, graph.add_node(*it))).collect();
        for state in states {
            for next in self.next[*state].iter().filter_map(|it| nodes.get(it)) {
                graph.add_edge(nodes[state], *next, ());
            }
        }
        tarjan_scc(&graph)
            .into_iter()
            .map(|it| it.into_iter().map(|it| graph[it]).collect())
            .collect()
    }

    fn is_loop(&self, group: &[usize]) -> bool {
        group.len() > 1 || self.next[group[0]].contains(&group[0])
    }

    /// The engine backtracks only if some further text makes the match fail.
    fn can_fail(&self, group: &[usize]) -> bool {
        let takes_all = |state: &usize| {
            let taken = self.next[*state].iter().filter(|it| self.last.contains(it));
            self.last.contains(state) && taken.fold(0, |all, it| all | self.characters[*it]) == !0
        };
        !group.iter().any(|it| self.accepting.contains(it) || takes_all(it))
    }

    /// Two runs on one text part and meet again, or one step can be taken in two ways.
    fn has_two_ways(&self, group: &[usize]) -> bool {
        let steps = |state: usize| self.next[state].iter().copied().filter(|it| group.contains(it));
        if group
            .iter()
            .any(|it| steps(*it).any(|next| steps(*it).filter(|it| *it == next).count() > 1))
        {
            return true;
        }
        let mut pairs = DiGraph::<(usize, usize), ()>::new();
        let mut known: FxHashMap<_, _> =
            group.iter().map(|it| ((*it, *it), pairs.add_node((*it, *it)))).collect();
        let mut at = 0;
        while let Some(&(one, other)) = pairs.node_weight(NodeIndex::new(at)) {
            for pair in steps(one).flat_map(|a| steps(other).map(move |b| (a.min(b), a.max(b)))) {
                if self.characters[pair.0] & self.characters[pair.1] != 0 {
                    let next = *known.entry(pair).or_insert_with(|| pairs.add_node(pair));
                    pairs.add_edge(NodeIndex::new(at), next, ());
                }
            }
            at += 1;
        }
        let is_same = |it: &NodeIndex| pairs[*it].0 == pairs[*it].1;
        petgraph::algo::kosaraju_scc(&pairs)
            .iter()
            .any(|it| it.iter().any(is_same) && !it.iter().all(is_same))
    }
}

#[cfg(test)]
mod tests {
    use super::super::automaton::Anchors;
    use super::*;

    fn searched(pattern: &str) -> Automaton {
        Automaton::new(pattern, Anchors::NONE).expect(pattern)
    }

    #[test]
    fn a_loop_with_two_ways_round_is_exponential() {
        let slow = [
            r"^(a+)+$",
            r"(a*)*b",
            r"^(\w+\s?)*$",
            r"^(a|aa)+$",
            r"'(''|\\\\|[^'])*'",
            r"^([a-z]|\w)+!",
        ];
        let fast = [
            r"(a+)+",
            r"^(\w+\s)*$",
            r"^(a|b)+$",
            r"^[a-z]+(-[a-z]+)*$",
            r"'(\\.|[^'\\])*'",
            r"^(\d{3})+$",
            r"(?s)^(.|\n)*$",
        ];
        assert_eq!(slow.map(|it| searched(it).is_exponential()), [true; 6]);
        assert_eq!(fast.map(|it| searched(it).is_exponential()), [false; 7]);
    }

    #[test]
    fn each_loop_that_shares_a_run_raises_the_degree() {
        let patterns =
            [r"^\s+", r"^\d+$", r"\s+$", r"^\d+\.?\d*$", r"\s*\s*,", r"^\s*.*\s*;", r"^a*ba*ba*$"];
        assert_eq!(patterns.map(|it| searched(it).degree()), [0, 1, 2, 2, 3, 3, 1]);
    }

    #[test]
    fn a_whole_match_can_fail_where_a_search_cannot() {
        let whole = Automaton::new("(a+)+", Anchors { start: true, end: true });
        assert!(whole.is_some_and(|it| it.is_exponential()));
        assert!(Automaton::new("^(?>a+)+$", Anchors::NONE).is_none());
    }
}
