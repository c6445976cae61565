//! The library as the page uses it: questions in JSON about a desk.

mod cards;
mod class;
mod plans;
mod teaching;
mod types;

use std::io::{Cursor, Read};
use std::path::Path;

use serde_json::{Value, json};

use crate::questions::reply;
use crate::studio::Studio;

type Files = Vec<(String, Vec<u8>)>;

struct Page {
    studio: Studio,
    desk: Value,
}

fn in_repository(path: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap()
}

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> (String, Vec<u8>) {
    (name.to_owned(), bytes.into())
}

fn unzipped(bytes: &[u8]) -> Files {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = zip.len();
    let read = |index| {
        let (mut part, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        (part.enclosed_name().unwrap().to_string_lossy().into_owned(), bytes)
    };
    (0..count).map(read).collect()
}

impl Page {
    fn new() -> Self {
        let mut page = Self { studio: Studio::default(), desk: Value::Null };
        page.desk = page.ask("start", json!(["en-GB"]));
        page
    }

    fn reply(&mut self, question: &str, asked: Value, bytes: Vec<u8>) -> Value {
        let request = json!({ "question": question, "asked": asked, "desk": self.desk });
        reply(&mut self.studio, &request.to_string(), bytes)
    }

    #[track_caller]
    fn ask(&mut self, question: &str, asked: Value) -> Value {
        let mut reply = self.reply(question, asked, Vec::new());
        assert_eq!(reply["refusal"], Value::Null);
        reply["answer"].take()
    }

    #[track_caller]
    fn refusal(&mut self, question: &str, asked: Value) -> Value {
        let refusal = self.reply(question, asked, Vec::new())["refusal"].take();
        assert_ne!(refusal, Value::Null);
        refusal
    }

    /// Takes the new desk, and gives the notes.
    #[track_caller]
    fn change(&mut self, question: &str, asked: Value) -> String {
        let mut outcome = self.ask(question, asked);
        assert!(outcome["desk"].is_object(), "{outcome}");
        self.desk = outcome["desk"].take();
        outcome["notes"].to_string()
    }

    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.desk["options"][key] = value.into();
    }

    /// What the page's own intake does, as far as the question to load.
    fn shelved(&mut self, wanted: &str, files: Files) -> Value {
        let mut stored = Vec::new();
        for (name, bytes) in files {
            match self.ask("triage", json!([name]))[0]["step"].as_str().unwrap() {
                "skip" => {}
                "unpack" => stored.extend(
                    self.shelved(wanted, unzipped(&bytes))["files"].as_array().unwrap().clone(),
                ),
                _ => {
                    let code = self.reply("shelve", Value::Null, bytes)["answer"].take();
                    stored.push(json!({ "name": name, "other_names": [], "code": code }));
                }
            }
        }
        json!({ "files": stored, "wanted": wanted })
    }

    #[track_caller]
    fn load(&mut self, wanted: &str, files: Files) -> String {
        let load = self.shelved(wanted, files);
        self.change("load", load)
    }

    #[track_caller]
    fn download(&mut self, question: &str, asked: Value) -> (String, Vec<u8>) {
        let name = self.ask(question, asked)["name"].as_str().unwrap().to_owned();
        (name, self.studio.attachments.pop_front().unwrap())
    }

    /// The saved plan of the pack that the desk gives, which tells all that is in it.
    #[track_caller]
    fn pack(&mut self) -> String {
        self.ask("parts", Value::Null);
        String::from_utf8(self.studio.draft().unwrap().plan.saved_file().1).unwrap()
    }

    /// Each group's names, as `Ada Bo | Cy`.
    #[track_caller]
    fn seating(&mut self) -> String {
        let names = |group: &Value| {
            let seats = group["seats"].as_array().unwrap().iter();
            let names = seats.map(|seat| seat["pupil"]["name"].as_str().unwrap());
            Vec::from_iter(names.map(|name| if name.is_empty() { "?" } else { name })).join(" ")
        };
        let view = self.ask("class", Value::Null);
        Vec::from_iter(view["groups"].as_array().unwrap().iter().map(names)).join(" | ")
    }
}
