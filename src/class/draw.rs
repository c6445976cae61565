//! Draws the pupils who are not pinned into groups.

use super::shared::{GROUPING, LEVEL, PUPILS, SEED, USUAL_GROUP};
use super::{Options, Pupil};
use crate::chance::Dice;
use crate::files::choice;
use crate::wording::Home;

choice! {
    Grouping { Mixed, Alike }
}

/// The seed's stream for the draw. Throws and exercises count theirs from 0.
const STREAM: u64 = u64::MAX;

impl Options {
    /// Each group's size. The smallest are filled first, and fourths join groups without names.
    pub(super) fn sizes(&self) -> Vec<usize> {
        let (seated, count) = (self.seated(), self.group_count().unwrap_or(0));
        let mut sizes = Vec::from_iter((1..=count).map(|at| *seated.get(&at).unwrap_or(&0)));
        let usual = sizes.iter().map(|size| USUAL_GROUP.max(*size)).sum::<usize>();
        let pupils = self.pupil_count().unwrap_or(usual.max(self.known_count()));
        for _ in sizes.iter().sum()..pupils {
            let turn = |at: &usize| (sizes[*at], seated.contains_key(&(at + 1)));
            (0..count).min_by_key(turn).into_iter().for_each(|at| sizes[at] += 1);
        }
        sizes
    }

    /// Gives every listed pupil her group, so that the saved plan holds her there. Those with
    /// another level or home language go first, so that they can be spread or gathered.
    pub fn draw(&mut self) {
        let (sizes, usual, seed) = (self.sizes(), self.get(&LEVEL), self.get(&SEED));
        let grouping = self.get(&GROUPING).unwrap_or(Grouping::Mixed);
        let own_level = |at: usize| self.listed.get(at).filter(|own| own.has(&LEVEL));
        let own_levels =
            Vec::from_iter((0..sizes.len()).map(|at| Some(own_level(at)?.get(&LEVEL))));
        let mut taken = vec![0; sizes.len()];
        self.seated().into_iter().for_each(|(number, count)| taken[number - 1] = count);
        let mut members = vec![Vec::new(); sizes.len()];
        let mut waiting = Vec::new();
        let kind = |pupil: &Pupil| (pupil.level.unwrap_or(usual), pupil.home != Home::default());
        for pupil in &mut self.roster.pupils {
            match pupil.group {
                Some(number) => members[number - 1].push(kind(pupil)),
                None => waiting.push(pupil),
            }
        }
        // In a fixed order, the first groups would be known to hold those who need support.
        let (mut dice, mut order) = (Dice::new(seed, STREAM), Vec::from_iter(0..sizes.len()));
        dice.shuffle(&mut waiting);
        dice.shuffle(&mut order);
        waiting.sort_by_key(|pupil| (kind(pupil).0 == usual, kind(pupil).0, !kind(pupil).1));
        for pupil in waiting {
            let (level, is_bilingual) = kind(pupil);
            let misfit = |at: &usize| {
                let alike = members[*at].iter().filter(|other| other.0 == level).count();
                let bilingual = members[*at].iter().filter(|other| is_bilingual && other.1).count();
                let meant = own_levels[*at].map_or(1, |own| 2 * usize::from(own != level));
                match grouping {
                    Grouping::Mixed => {
                        [if level == usual { 0 } else { alike }, bilingual, taken[*at]]
                    }
                    Grouping::Alike => [meant, members[*at].len() - alike, usize::from(alike == 0)],
                }
            };
            let open = order.iter().copied().filter(|at| taken[*at] < sizes[*at]);
            let at = open.min_by_key(misfit).expect("the sizes have a seat for every pupil");
            members[at].push((level, is_bilingual));
            (taken[at], pupil.group) = (taken[at] + 1, Some(at + 1));
        }
        // A pupil who is taken off the list must not leave a seat for nobody.
        if !self.roster.pupils.is_empty() && self.get(&PUPILS) == Some(self.known_count()) {
            self.set(&PUPILS, None);
        }
    }
}
