//! The desk as a class plan.

use itertools::Itertools;
use monsterkartet::bank::Bank;
use monsterkartet::class::shared::{BANK, HEADER, LANG, WORDING};
use monsterkartet::class::{FORMAT, Values};
use monsterkartet::files::{File, Result};
use monsterkartet::lessons;
use monsterkartet::pack::file_name::slug;
use monsterkartet::pack::saved;
use serde_json::{Value, json};

use super::download::{self, Download};
use super::link;
use crate::desk::{Desk, Options};
use crate::onto_desk::take_pupils;
use crate::studio::Studio;

/// The desk as it stands, mistakes and all, with copies of the files that it needs.
pub fn save(studio: &mut Studio, (): ()) -> Result<Download> {
    if studio.desk.has_list() {
        // What else was pasted with the names, such as guardians' addresses, must not be saved.
        let list = [(LANG.key, json!(studio.desk.language())), ("pupil", json!(studio.desk.list))];
        let list = list.map(|(key, value)| (key.to_owned(), value)).into_iter().collect();
        let (roster, mut desk) =
            (studio.options(&list, Bank::shipped())?.roster, studio.desk.clone());
        desk.let_pupils_count();
        take_pupils(studio, &mut desk, &roster);
        studio.desk = desk;
    }
    // Cards that cannot be played with yet must not keep her from saving the names.
    let lacks_cards = studio.own_bank().is_err();
    if lacks_cards {
        studio.desk.cards = None;
    }
    let (mut keys, mut files) = (studio.plan_keys()?, Vec::new());
    if let Some(bank) = studio.own_bank()? {
        keys.insert(BANK.key.to_owned(), json!(saved::bank_path(&bank)));
        files = saved::bank_files(&bank);
    }
    if let Some(wording) = studio.overrides()? {
        keys.insert(WORDING.key.to_owned(), json!(wording.copy_name()));
        files.push((wording.copy_name().to_owned(), wording.text().into()));
    }
    for path in studio.desk.pupils.iter().filter_map(|pupil| pupil.wording.as_ref()).unique() {
        let File { bytes, .. } = studio.folder(&studio.desk.files).read(path)?;
        files.push((path.clone(), bytes));
    }
    let header = keys.get(HEADER.key).and_then(Value::as_str).unwrap_or_default();
    let name = slug(&format!("{} {header}", studio.desk.words().say("web-plan").to_lowercase()));
    let holds_all = !lacks_cards && studio.desk.prints_its_pupils();
    files.insert(0, written(&studio.desk, &name, keys));
    let files = files.into_iter().unique_by(|(name, _)| name.clone()).collect();
    let advice = studio.desk.words().say(match (studio.desk.prints_its_pupils(), lacks_cards) {
        (false, _) => "web-saved-without-names",
        (_, true) => "web-saved-without-cards",
        _ => "web-after-save-plan",
    });
    Ok(Download { advice: Some(advice), holds_all, ..download::attach(studio, &name, files) })
}

/// What a link would hold, for a page that has no address to share.
pub fn share(studio: &mut Studio, (): ()) -> Result<Download> {
    let name = slug(&studio.desk.words().say("web-plan-nameless").to_lowercase());
    let keys = link::shareable(studio)?;
    let (file, advice) =
        (written(&studio.desk, &name, keys), studio.desk.words().say("web-after-share-plan"));
    Ok(Download { advice: Some(advice), ..download::attach(studio, &name, vec![file]) })
}

fn written(desk: &Desk, name: &str, mut keys: Options) -> (String, Vec<u8>) {
    for (key, value) in &mut keys {
        let is_whole =
            lessons::setting(key).is_some_and(|own| matches!(own.values, Values::Whole(..)));
        if let Some(number) =
            value.as_str().and_then(|text| text.trim().parse::<i64>().ok()).filter(|_| is_whole)
        {
            *value = json!(number);
        }
    }
    let (name, keys) =
        (format!("{name}.toml"), toml::to_string(&keys).expect("a plan's keys hold no null"));
    let text = format!("{}format = {FORMAT}\n{keys}", saved::heading(desk.lesson().name, &name));
    (name, text.into_bytes())
}
