//! The page's TypeScript types are those of `questions.rs`.

use std::any::TypeId;
use std::collections::{BTreeSet, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::questions::Questions;
use crate::refusal::Refusal;

const HEAD: &str = "// Generated from web/src by `UPDATE_REFERENCES=1 cargo test types`.\n";

#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    texts: BTreeSet<String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if self.seen.insert(TypeId::of::<T>()) && T::output_path().is_some() {
            self.texts.insert(format!("\nexport {}\n", T::decl(&Config::default())));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_fresh() {
    let mut all = Declarations::default();
    all.visit::<Questions>();
    all.visit::<Refusal>();
    let fresh = all.texts.into_iter().fold(HEAD.to_owned(), |text, more| text + &more);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/page/library/types.ts");
    if std::env::var_os("UPDATE_REFERENCES").is_some() {
        std::fs::write(path, &fresh).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(stored == fresh, "The types are stale. {HEAD}");
}
