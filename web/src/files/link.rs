//! The options as a link carries them: without names, the header or her own files.

use monsterkartet::bank::Bank;
use monsterkartet::class::shared::{GROUPS, HEADER, PUPILS};
use monsterkartet::class::{Setting, Sharing};
use monsterkartet::files::{Problem, Result};
use monsterkartet::lessons;
use serde_json::json;

use crate::desk::{Desk, Options, Outcome};
use crate::onto_desk::take_options;
use crate::studio::Studio;

pub fn shareable(studio: &mut Studio) -> Result<Options> {
    let (keys, bank, has_cards) =
        (studio.plan_keys()?, studio.bank()?, studio.desk.cards.is_some());
    let is_shared = |setting: &Setting| {
        setting.sharing == Sharing::Shareable || setting.sharing == Sharing::BankBound && !has_cards
    };
    let all = studio.options(&keys, &bank)?;
    let mut options = all.without_names().keeping(&is_shared);
    // That leaves out what picks pages, which a colleague wants too.
    for flag in all.settings().filter(|setting| setting.is_selection()) {
        options.put(flag, json!(true), None);
    }
    let (mut desk, lesson) = (Desk::default(), studio.desk.lesson());
    take_options(studio, &mut desk, lesson, options);
    Ok(desk.plan_keys())
}

/// The options as JSON.
pub fn of_desk(studio: &mut Studio, (): ()) -> Result<String> {
    Ok(json!(shareable(studio)?).to_string())
}

pub fn follow(studio: &mut Studio, (lesson, options): (String, String)) -> Result<Outcome> {
    let broken = || Problem::new("web-link-broken");
    let keys: Options = serde_json::from_str(&options).map_err(|_| broken())?;
    let lesson = lessons::named(&lesson).filter(|own| own.is_for_class).ok_or_else(broken)?;
    let options = studio.options(&keys, Bank::shipped()).map_err(|_| broken())?;
    let options = options.keeping(&|setting| setting.sharing != Sharing::Personal);
    let mut desk = Desk { lesson: lesson.name.to_owned(), ..Desk::default() };
    take_options(studio, &mut desk, lesson, options);
    let (mut own, note) = (std::mem::take(&mut studio.desk), desk.words().say("web-link-opened"));
    // A link has no names or files, and takes none of hers away.
    let named = own.take_named();
    own.pupils.extend(named);
    if own.has_list() || !own.pupils.is_empty() {
        desk.options.retain(|key, _| key != PUPILS.key && key != GROUPS.key);
        let kept = [PUPILS.key, GROUPS.key, HEADER.key];
        desk.options
            .extend(own.options.clone().into_iter().filter(|(key, _)| kept.contains(&&**key)));
    }
    studio.desk = Desk { lesson: desk.lesson, options: desk.options, groups: desk.groups, ..own };
    let mut outcome = studio.adopt_bank()?;
    outcome.notes.insert(0, note);
    Ok(outcome)
}
