//! From the desk to a bank, a plan and its pages. The last few are kept, which changes no answer.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use monsterkartet::bank::{Bank, Format, Reading, Review};
use monsterkartet::class::{self, Given};
use monsterkartet::files::{Problem, Result};
use monsterkartet::lessons;
use monsterkartet::pack::{Draft, Lesson, Plan};
use monsterkartet::wording::Overrides;
use serde_json::{Value, json};

use crate::desk::{Cards, Desk, Options, Outcome};
use crate::files::{Folder, Stored};

/// A lesson's, another's slides, and two games.
const KEPT_DRAFTS: usize = 4;

type CardSource = (Cards, Vec<Stored>);

#[derive(Default)]
pub struct Studio {
    /// The one that is asked about.
    pub desk: Desk,
    /// The file that came with the question, and those that go with the answer.
    pub upload: Vec<u8>,
    pub attachments: VecDeque<Vec<u8>>,
    /// Every file that the page has been given, by a code of its content.
    pub shelf: HashMap<String, Vec<u8>>,
    review: Option<(CardSource, Arc<Review>)>,
    drafts: VecDeque<(Value, Rc<Draft>)>,
}

impl Studio {
    pub fn folder<'a>(&'a self, files: &'a [Stored]) -> Folder<'a> {
        Folder { files, shelf: &self.shelf }
    }

    /// What is proposed for her own cards, if she has any.
    pub fn review(&mut self) -> Result<Option<Arc<Review>>> {
        let Some(cards) = self.desk.cards.clone() else { return Ok(None) };
        let source = (cards, self.desk.files.clone());
        if self.review.as_ref().is_none_or(|(known, _)| *known != source) {
            let earlier = self
                .review
                .as_ref()
                .filter(|((cards, files), _)| (&cards.file, files) == (&source.0.file, &source.1));
            let reading = Reading {
                format: if source.0.is_format_1 { Format::One } else { Format::Two },
                changes: source.0.changes.clone(),
                earlier: earlier.map(|(_, review)| review.clone()),
                ..Reading::default()
            };
            let review = self.folder(&source.1).review(&source.0.file, &reading)?;
            self.review = Some((source, Arc::new(review)));
        }
        Ok(self.review.as_ref().map(|(_, review)| review.clone()))
    }

    pub fn own_bank(&mut self) -> Result<Option<Bank>> {
        self.review()?.map(|review| review.check(0).map(|()| review.draft.clone())).transpose()
    }

    pub fn bank(&mut self) -> Result<Bank> {
        Ok(self.own_bank()?.unwrap_or_else(|| Bank::shipped().clone()))
    }

    pub fn overrides(&self) -> Result<Option<Overrides>> {
        let read = |name: &String| Overrides::read(&self.folder(&self.desk.files).read(name)?);
        self.desk.wording.as_ref().map(read).transpose()
    }

    fn given(&self, keys: &Options) -> Result<Given> {
        let mut given = lessons::given(None, &json!(keys))?;
        given.read_class(&|entry, _| self.folder(&self.desk.files).read(&entry.shown()))?;
        Ok(given)
    }

    /// The options as they are checked, before anyone is drawn or anything dealt.
    pub fn options(&self, keys: &Options, bank: &Bank) -> Result<class::Options> {
        class::Options::read(self.given(keys)?, bank)
    }

    /// The desk's. Where the class has shrunk, those who sat in its last groups are drawn again.
    pub fn plan_keys(&mut self) -> Result<Options> {
        let (mut desk, bank) = (self.desk.clone(), self.bank()?);
        let is_refused = |keys: &Options| {
            self.options(keys, &bank).is_err_and(|problem: Problem| problem.key() == "pin-unknown")
        };
        while let Some(last) = desk.pupils.iter().filter_map(|pupil| pupil.group).max()
            && is_refused(&desk.plan_keys())
        {
            desk.pupils
                .iter_mut()
                .for_each(|pupil| pupil.group = pupil.group.filter(|own| *own < last));
        }
        Ok(desk.plan_keys())
    }

    /// The chosen lesson's.
    pub fn draft(&mut self) -> Result<Rc<Draft>> {
        self.draft_of(self.desk.lesson(), Options::new())
    }

    /// With `more` options laid over the desk's.
    pub fn draft_of(&mut self, lesson: &'static Lesson, more: Options) -> Result<Rc<Draft>> {
        let source =
            json!([lesson.name, more, Desk { lesson: String::new(), ..self.desk.clone() }]);
        if let Some((_, draft)) = self.drafts.iter().find(|(known, _)| *known == source) {
            return Ok(draft.clone());
        }
        let mut keys = self.plan_keys()?;
        keys.extend(more);
        let plan = Plan::new(lesson, self.given(&keys)?, self.own_bank()?, self.overrides()?)?;
        self.drafts.truncate(KEPT_DRAFTS - 1);
        self.drafts.push_front((source, Rc::new(Draft::new(plan))));
        Ok(self.drafts[0].1.clone())
    }

    /// The desk, once its bank is known to be readable, without the axes that it lacks.
    pub fn adopt_bank(&mut self) -> Result<Outcome> {
        self.review()?;
        let mut desk = self.desk.clone();
        let Ok(bank) = self.bank() else { return Ok(desk.into()) };
        let all = desk.groups.iter_mut().chain([&mut desk.options]);
        let has_lost =
            all.map(|options| self.fit_to_bank(options, &bank)).filter(|has| *has).count() > 0;
        let notes = Vec::from_iter(has_lost.then(|| desk.words().say("web-axes-reset")));
        Ok(Outcome { desk, notes, screen: None })
    }

    /// Drops the options that the bank has no meaning for, and tells whether there were any.
    pub fn fit_to_bank(&self, options: &mut Options, bank: &Bank) -> bool {
        let count = options.len();
        let is_refused = |key: &String, value: &Value, bank: &Bank| {
            self.options(&Options::from_iter([(key.clone(), value.clone())]), bank).is_err()
        };
        // Only an option with a reader of its own is checked against the bank.
        let is_checked = |key: &String| {
            lessons::setting(key)
                .is_some_and(|own| own.order > 0 && matches!(own.values, class::Values::Other(..)))
        };
        options.retain(|key, value| !is_checked(key) || !is_refused(key, value, bank));
        options.len() < count
    }
}
