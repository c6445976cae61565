//! The machinery that every printable shares: from a template to pages.

use std::sync::Arc;

use kurbo::{Rect, Size};
use minijinja::{Value, context};

use super::{Form, PUPILS_POINTS, Plan, Reader, Sheet};
use crate::art::{self, pictogram};
use crate::class::shared::{BANK, HEADER, INK, LANG, YEAR};
use crate::class::{Group, Pupil};
use crate::figures::card::Cards;
use crate::figures::marks::{self, FINE};
use crate::figures::world;
use crate::files::{Choice, Result, Text};
use crate::press::{
    self, Align, Drawing, Figure, Page, Paging, Paper, Role, Sides, Slot, Slots, Style, shapes,
};
use crate::wording::{Subject, Wording, phrase};

const TIGHTEST: u8 = 3;
const GROUP_WIDTH: f64 = 40.0;

/// Sets sheets in one language.
pub struct Composer<'a> {
    pub plan: &'a Plan,
    pub wording: Wording,
    pub slots: Slots,
    pub reader: Reader,
    /// On a copy master, the wording's key for how many copies to make.
    copies: Option<&'static str>,
}

impl<'a> Composer<'a> {
    pub(super) fn for_reader(
        plan: &'a Plan,
        wording: Wording,
        reader: Reader,
        copies: Option<&'static str>,
    ) -> Self {
        Self { plan, wording, slots: Slots::default(), reader, copies }
    }

    /// One in the pack's own language.
    pub fn of(plan: &'a Plan) -> Self {
        let reader = Reader::plain(plan.get(&LANG));
        Self::for_reader(plan, plan.wording_for(&reader), reader, None)
    }

    /// Draws cards that are printed `zoom` times larger than they are drawn.
    pub fn cards(&self, zoom: f64) -> Cards {
        let (bank, wording) = (self.plan.bank.clone(), self.wording.clone());
        Cards { bank, wording, ink: self.plan.get(&INK), zoom }
    }

    /// Runs a template over as many pages as it takes.
    pub fn sheet(&self, template: &str, variables: Value, form: Form) -> Result<Sheet> {
        let bodies = self.bodies(template, variables, form)?;
        self.with_footers(bodies, form)
    }

    /// The same as `bodies`, with `tightness` raised from 0 until they take at most this many pages.
    pub fn snug(
        &self,
        template: &str,
        variables: Value,
        form: Form,
        pages: usize,
    ) -> Result<Vec<Drawing>> {
        let attempt = |tightness: u8, scale: f64| {
            let form = Form { points: form.points * scale, ..form };
            self.bodies(template, context! { tightness, ..variables.clone() }, form)
        };
        let mut roomier = (0..TIGHTEST).flat_map(|tightness| attempt(tightness, 1.0));
        let fitting =
            roomier.find(|own| own.len() <= pages).map_or_else(|| attempt(TIGHTEST, 1.0), Ok);
        // A teacher's wording may have been written for more room, and is set smaller sooner than refused.
        let scales = [0.88, 0.76].into_iter().filter(|_| self.plan.overrides.is_some());
        fitting.or_else(|problem| {
            scales.flat_map(|scale| attempt(TIGHTEST, scale)).next().ok_or(problem)
        })
    }

    /// The pages of a template, still without their footers.
    pub fn bodies(&self, template: &str, variables: Value, form: Form) -> Result<Vec<Drawing>> {
        let content =
            press::render(template, &self.wording, context! { ..variables, ..self.variables() })?;
        let area = if form.paper.is_some() { form.body() } else { form.inside() };
        let Form { most_pages, is_even, .. } = form;
        let paging = Paging { room: area.size() / form.zoom, most_pages, is_even };
        let style = Style { theme: self.plan.lesson.theme, ..Style::new(form.points) };
        let pages = press::pages(&content, style, &self.slots, paging)?;
        Ok(pages.into_iter().map(|body| body.moved(shapes::at(area.origin(), form.zoom))).collect())
    }

    /// Sets a template for pupils in an area that it must fit.
    pub fn panel(&self, template: &str, variables: Value, area: Rect) -> Result<Drawing> {
        let form = Form { most_pages: 1, ..Form::new(area.size(), 0.0, PUPILS_POINTS) };
        let body = self.snug(template, variables, form, 1)?.pop();
        Ok(body.map(|body| body.at(area.origin().to_vec2())).unwrap_or_default())
    }

    pub fn with_footers(&self, mut bodies: Vec<Drawing>, form: Form) -> Result<Sheet> {
        let area = form.footer();
        let count = bodies.len();
        for (index, body) in bodies.iter_mut().enumerate() {
            let mut left = Rect { x1: area.x1 - 25.0, ..area };
            let mut footer = Drawing::new();
            if form.names_group && index > 0 {
                let room = Rect { x0: left.x1 - GROUP_WIDTH, ..left };
                left.x1 = room.x0;
                footer = self.slots.reserve_in(Slot::Group, room, FINE.bold().aligned(Align::End));
            }
            footer += FINE.fitted(&self.footer(), 5.0, left)?;
            if count > 1 {
                let number = format!("{} / {count}", index + 1);
                footer += FINE.aligned(Align::End).fitted(&number, 5.0, area)?;
            }
            *body += footer.tagged(Role::Artifact);
        }
        Ok(self.bind(bodies, form.size, form.paper))
    }

    /// Finished drawings as a one-sided sheet, with its slots still empty.
    pub fn bind(&self, drawings: Vec<Drawing>, size: Size, paper: Option<Paper>) -> Sheet {
        let page = |drawing| Page::new(size, self.wording.language_tag(), drawing);
        let (pages, copies) = (drawings.into_iter().map(page).collect(), self.copies);
        Sheet { paper, sides: Sides::One, pages, group: None, apart: None, copies }
    }

    pub fn footer(&self) -> Text {
        let Plan { code, fingerprint, lesson, .. } = self.plan;
        let footer = match lesson.takes(&BANK) {
            true => phrase!(self.wording, "footer", code = code, bank = fingerprint),
            false => phrase!(self.wording, "footer-without-bank", code = code),
        };
        let Some(copies) = self.copies.map(|key| self.wording.say(key)) else { return footer };
        footer.map(|footer| format!("{footer} · {copies}"))
    }

    pub fn title(&self) -> Text {
        let lesson = self.plan.lesson;
        let own =
            self.plan.bank.title.clone().filter(|_| lesson.takes(&BANK) && !lesson.needs_monsters);
        own.unwrap_or_else(|| phrase!(self.wording, lesson.title))
    }

    /// What every template may use.
    fn variables(&self) -> Value {
        let (plan, bank, title) = (self.plan, &self.plan.bank, self.title());
        let header = plan.options.entry(&HEADER).and_then(|entry| entry.placed_text().ok());
        context! {
            has_header => header.as_ref().is_some_and(|header| *header != title),
            kicker => header.unwrap_or(title.clone()),
            title,
            draw => self.figures(),
            year => plan.get(&YEAR),
            is_senior => plan.is_senior(),
            tightness => 0,
            emblem => plan.lesson.emblem,
            level => self.reader.level.name(),
            is_large => self.reader.large,
            is_bilingual => self.reader.home.is_some(),
            flows => self.reader.flows(),
            footer => self.footer(),
            monsters => bank.subject() == Subject::Monsters,
            card_count => bank.cards.len(),
            ..(plan.lesson.variables)(plan)
        }
    }

    /// The figures that any template may place.
    fn figures(&self) -> Value {
        let wording = self.wording.clone();
        let picture = |name: &str, tallest: f64| Value::from(world::figure(name, tallest));
        let bar = |percent: f64, is_stressed: bool| {
            Value::from(Figure::new(move |width| Ok(marks::bar(percent, is_stressed, width))))
        };
        context! {
            bar => Value::from_function(bar),
            picture => Value::from_function(picture),
            garment => Value::from_function(|item: &str| Value::from(Figure::of(art::garment(item)))),
            die => Value::from_function(|pips: u8| Value::from(Figure::of(pictogram::die(pips)))),
            tick => Figure::square(|area| marks::tick(area.center(), area.width())),
            scale_line => Figure::new(move |_| marks::scale_line(&wording)),
        }
    }

    /// Fills the slots with the group's number and its pupils' names.
    pub(super) fn stamp(
        &self,
        sheets: &[Sheet],
        group: &Group,
        pupil: Option<&Pupil>,
    ) -> Result<Vec<Sheet>> {
        let number = group.number.map(|number| number.to_string());
        let blank = number.as_deref().unwrap_or("____");
        let text_for = |slot: Slot| match slot {
            Slot::Group => phrase!(self.wording, "group", number = blank),
            Slot::GroupOnCard => phrase!(self.wording, "card-group", number = blank),
            Slot::Number => number.clone().unwrap_or_default().into(),
            Slot::Pupil(index) => group.names().nth(index).cloned().unwrap_or_default(),
            Slot::Name => pupil.and_then(|pupil| pupil.name.clone()).unwrap_or_default(),
        };
        let fills: Arc<[_]> = self.slots.fill(text_for)?.into();
        let mut sheets = sheets.to_vec();
        for sheet in &mut sheets {
            sheet.group = group.number;
            sheet.pages.iter_mut().for_each(|page| page.fills = fills.clone());
        }
        Ok(sheets)
    }
}
