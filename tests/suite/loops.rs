//! The string, as it is drawn.

use crate::game::{either_rule, games};
use crate::support::seeded;
use kurbo::{PathEl, Shape};
use monsterkartet::board::{Board, Rule};
use monsterkartet::figures::Grid;
use monsterkartet::lessons::map::scene::{Moment, Scene};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn each_loop_holds_its_own_cards_and_star_and_no_other_cards(game in games(either_rule()), is_on_table: bool) {
        let grid = Grid::new([6, 6], 42.0);
        let last = game.rounds.len() - 1;
        for (moment, round) in [(Moment::Loop(0), 0), (Moment::Move(0), 0), (Moment::Journey, last), (Moment::Ending, last)] {
            let (mut scene, owners) = (Scene::new(&game, moment), &game.rounds[round].owners);
            // On the table, moving the stars leaves the string round the same cards.
            scene.string_stays &= is_on_table;
            for (star, string) in scene.strings(&grid).iter().enumerate() {
                for (cell, owner) in game.cards.iter().zip(owners) {
                    // Cards lie in the middle of a cell, or towards its corners.
                    for offset in [(0.0, 0.0), (-12.0, -12.0), (12.0, 12.0), (12.0, -12.0), (-12.0, 12.0)] {
                        prop_assert_eq!(string.contains(grid.centre(*cell) + offset), usize::from(*owner) == star);
                    }
                }
                let spot = scene.stars()[star];
                let cell = spot.map(|along| (along + 0.5) as u8);
                let on_another = game.cards.iter().zip(owners).any(|(card, owner)| *card == cell && usize::from(*owner) != star);
                let has_cards = owners.contains(&(star as u8));
                prop_assert!(scene.string_stays || string.contains(grid.point(spot)) == (has_cards && !on_another));
            }
        }
    }

    #[test]
    fn stars_are_never_drawn_on_top_of_each_other(game in games(Just(Rule::Squares))) {
        let scene = Scene::new(&game, Moment::Ending);
        for (index, [x, y]) in scene.stars().iter().enumerate() {
            prop_assert!(scene.stars()[..index].iter().all(|other| (other[0] - x).hypot(other[1] - y) > 0.29));
        }
    }
}

#[test]
fn scattered_cards_are_joined_in_one_piece_where_there_is_room() {
    let game = Board::new(vec![[1, 1], [3, 3], [1, 3], [6, 6], [6, 4]])
        .play(&[[2, 2], [6, 5]], Rule::Squares);
    for string in Scene::new(&game, Moment::Ending).strings(&Grid::new([6, 6], 42.0)) {
        assert_eq!(string.iter().filter(|element| matches!(element, PathEl::MoveTo(_))).count(), 1);
    }
}
