//! `bank check`.

use std::path::PathBuf;

use crate::arguments::Shared;
use crate::failure::Failure;
use itertools::Itertools;
use monsterkartet::bank::{Bank, Check, PairCheck};
use monsterkartet::board::Survey;
use monsterkartet::lessons;
use monsterkartet::pack::{Pack, Plan};
use monsterkartet::wording::Wording;

use crate::{disk, terminal};

pub fn run(file: Option<PathBuf>, shared: &Shared, wording: &Wording) -> Result<String, Failure> {
    let given = lessons::given(None, &shared.options)?;
    let bank = file.map(|path| disk::read_bank(&path, &given.reading, Bank::read)).transpose()?;
    // What is accepted here must also print.
    let plan = Plan::new(lessons::first(), given, bank, None)?;
    Pack::lay_out(&plan)?;
    terminal::notes(&plan.bank.account_lines(wording), wording);
    let check = Check::of(&plan.bank);
    if shared.json {
        return Ok(terminal::json(&check.to_json(wording)));
    }
    let maps: Vec<String> =
        check.pairs.iter().map(|pair| map_with_verdict(&check, pair, wording)).collect();
    Ok(format!("{}\n{}\n{}", maps.join("\n"), measures(&check, wording), check.summary(wording)))
}

/// How many cards lie in each cell, with the verdict beside it.
fn map_with_verdict(check: &Check, pair: &PairCheck, wording: &Wording) -> String {
    let [across, up] = check.names(pair.pair, wording);
    let mut verdict = pair.verdict(wording).into_iter();
    let mut text = format!("{across} →  {up} ↑\n");
    for (row, step) in pair.map.iter().zip((1..=6).rev()) {
        let cell = |cards: &u32| if *cards == 0 { "  ·".to_owned() } else { format!("{cards:3}") };
        let cells = row.iter().map(cell).join("");
        let line = format!("  {step} │{cells}    {}", verdict.next().unwrap_or_default());
        text += &format!("{}\n", line.trim_end());
    }
    text + format!("    └──1──2──3──4──5──6    {}", verdict.next().unwrap_or_default()).trim_end()
        + "\n"
}

/// Every pair's measures under what a good lesson needs.
pub fn measures(check: &Check, wording: &Wording) -> String {
    let figures = |survey: &Survey| {
        let share = |share: f64| wording.number(&format!("{:.1}%", share * 100.0));
        [
            survey.most_in_cell.to_string(),
            wording.number(&format!("{:.3}", survey.explained)),
            share(survey.three_or_four_rounds),
            share(survey.within_five_rounds),
            survey.longest_game.to_string(),
            share(survey.empty_star),
            share(survey.different_endings),
        ]
    };
    let titles = ["pair", "cell", "groups", "short", "five", "longest", "empty", "differ"];
    let row = |name: String, cells: Vec<String>| [vec![name], cells].concat();
    let goals = ["≤", "≥", "≥", "≥", "≤", "≤", "≥"].iter().zip(figures(&Survey::GOAL));
    let goals = goals.map(|(sign, goal)| format!("{sign} {goal}")).collect();
    let titles = titles.map(|title| wording.say(&format!("measure-{title}"))).to_vec();
    let mut rows = vec![titles, row(wording.say("measure-goal"), goals)];
    for PairCheck { pair, survey, .. } in &check.pairs {
        rows.push(row(check.names(*pair, wording).join(", "), figures(survey).to_vec()));
    }
    terminal::table(&rows)
}
