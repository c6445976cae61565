//! The files that `init` writes for a teacher to edit.

use crate::bank::{Bank, Format};
use crate::files::built_in;
use crate::wording::{Language, Wording};

/// Each file's name and bytes.
pub fn files(language: Language) -> Vec<(String, Vec<u8>)> {
    let (bank, code) = (Bank::shipped(), language.code());
    let template = |name: &str| built_in::text(&format!("starter/{name}")).unwrap_or_default();
    let pupils_files =
        built_in::wording(code).into_iter().filter(|(name, _)| *name == "pupils.ftl");
    let commented =
        pupils_files.flat_map(|(_, text)| text.lines().chain([""])).map(|line| match line {
            _ if line.is_empty() || line.starts_with('#') => format!("{line}\n"),
            _ => format!("# {line}\n"),
        });
    let wording = Wording::of(language);
    let files = [
        ("bank.toml", format!("{}{}", template("bank.toml"), bank.to_toml_in(Format::Two))),
        ("bank.csv", bank.to_csv(&wording)),
        ("plan.toml", template("plan.toml").replace("lang = \"nb\"", &format!("lang = {code:?}"))),
        ("wording.ftl", format!("{}{}", template("wording.ftl"), commented.collect::<String>())),
    ];
    files.map(|(name, text)| (name.to_owned(), text.into_bytes())).into()
}
