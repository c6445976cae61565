//! The machinery that every printable shares: from a template to pages, and on to each group.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::Arc;

use kurbo::{Rect, Size};
use minijinja::{Value, context};

use super::form::Form;
use super::printout::Sheet;
use crate::art::pictogram;
use crate::figures::card::Cards;
use crate::figures::marks::{self, FINE};
use crate::figures::{diagram, garments};
use crate::files::problem::{Problem, Result};
use crate::plan::{Group, Lesson, Plan};
use crate::press::page::{Drawing, Master, Page, Paper, Role, Sides, shapes};
use crate::press::typeset::{self, Align, FigureCall, Figures, Frame, Layout, Slots, Style, text};
use crate::wording::{Language, Subject, Wording, say};

const GROUP_WIDTH: f64 = 40.0;

/// Sets sheets in one language.
pub struct Press<'a> {
    pub plan: &'a Plan,
    pub wording: Wording,
    pub slots: Slots,
}

impl<'a> Press<'a> {
    pub fn new(plan: &'a Plan, language: Language) -> Self {
        Self { plan, wording: plan.wording(language), slots: Slots::default() }
    }

    /// A press in the pack's own language.
    pub fn of(plan: &'a Plan) -> Self {
        Self::new(plan, plan.options.lang)
    }

    /// Draws cards that are printed `zoom` times larger than they are drawn.
    pub fn cards(&self, zoom: f64) -> Cards<'_> {
        Cards { bank: &self.plan.bank, wording: &self.wording, ink: self.plan.options.ink, zoom }
    }

    /// Runs a template over as many pages as it takes.
    pub fn sheet(
        &self,
        template: &str,
        variables: Value,
        form: Form,
        figures: Figures,
    ) -> Result<Sheet> {
        let bodies = self.bodies(template, variables, form, figures)?;
        self.with_footers(bodies, form)
    }

    /// The pages of a template, still without their footers.
    pub fn bodies(
        &self,
        template: &str,
        variables: Value,
        form: Form,
        figures: Figures,
    ) -> Result<Vec<Drawing>> {
        let content =
            typeset::render(template, &self.wording, context! { ..variables, ..self.variables() })?;
        let figures = |call: &FigureCall, width| {
            self.shared_figure(call, width).unwrap_or_else(|| figures(call, width))
        };
        let layout =
            Layout { style: Style::new(form.points), figures: &figures, slots: &self.slots };
        let area = if form.paper.is_some() { form.body() } else { form.inside() };
        let pages = layout.pages(&content, area.size() / form.zoom, form.most_pages)?;
        let placed = |body| {
            let mut page = Drawing::new();
            page.transformed(body, shapes::at(area.origin(), form.zoom));
            page
        };
        Ok(pages.into_iter().map(placed).collect())
    }

    /// Sets a template for pupils in an area that it must fit.
    pub fn panel(
        &self,
        template: &str,
        variables: Value,
        area: Rect,
        figures: Figures,
    ) -> Result<Drawing> {
        let form = Form {
            paper: None,
            size: area.size(),
            margin: 0.0,
            most_pages: 1,
            ..Form::pupils(self.plan)
        };
        let mut drawing = Drawing::new();
        for body in self.bodies(template, variables, form, figures)? {
            drawing.place(body, area.origin().to_vec2());
        }
        Ok(drawing)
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
                footer = self.slots.reserve_in("group", room, FINE.bold().aligned(Align::End));
            }
            footer.append(text::fitted(&self.footer(), FINE, 5.0, left)?);
            if count > 1 {
                footer.append(text::fitted(
                    &format!("{} / {count}", index + 1),
                    FINE.aligned(Align::End),
                    5.0,
                    area,
                )?);
            }
            body.append(footer.tagged(Role::Artifact));
        }
        Ok(self.bind(bodies, form.size, form.paper))
    }

    /// Finished drawings as a one-sided sheet, with its slots still empty.
    pub fn bind(&self, drawings: Vec<Drawing>, size: Size, paper: Option<Paper>) -> Sheet {
        let page = |drawing| {
            let master = Master { size, language: self.wording.language_tag(), drawing };
            Page { master: Arc::new(master), fills: Arc::new([]) }
        };
        Sheet { paper, sides: Sides::One, pages: drawings.into_iter().map(page).collect() }
    }

    pub fn footer(&self) -> String {
        let Plan { code, fingerprint, .. } = self.plan;
        match self.plan.lesson {
            Lesson::Clustering | Lesson::Overlay => {
                say!(self.wording, "footer", code = code, bank = fingerprint)
            }
            Lesson::Neighbours | Lesson::Shop => {
                say!(self.wording, "footer-without-bank", code = code)
            }
        }
    }

    pub fn title(&self) -> String {
        match self.plan.lesson {
            Lesson::Clustering | Lesson::Overlay => {
                self.plan.bank.title.clone().unwrap_or_else(|| self.wording.say("lesson-pack"))
            }
            Lesson::Neighbours | Lesson::Shop => self.wording.say("lesson-series"),
        }
    }

    /// What every template may use.
    fn variables(&self) -> Value {
        let Plan { options, bank, .. } = self.plan;
        let title = self.title();
        context! {
            kicker => options.header.as_ref().unwrap_or(&title).as_str(),
            title => title.as_str(),
            year => options.year,
            // US paper is 10 mm shorter inside its margins.
            is_tall => options.paper.small() == Paper::A4,
            footer => self.footer(),
            monsters => bank.subject() == Subject::Monsters,
            card_count => bank.cards.len(),
        }
    }

    /// The figures that any template may ask for.
    fn shared_figure(&self, call: &FigureCall, width: f64) -> Option<Result<Frame>> {
        let (bank, square) = (&self.plan.bank, Rect::new(0.0, 0.0, width, width));
        let framed = |drawing| Frame::new(square.size(), drawing);
        if let Some(item) = call.name.strip_prefix("garment-") {
            return Some(Ok(garments::picture(item, width)));
        }
        Some(match call.name.as_str() {
            "scale-line" => marks::scale_line(&self.wording),
            "star" => Ok(framed(marks::lettered_star(call.index, square.center(), width))),
            "tick" => Ok(framed(marks::tick(square.center(), width))),
            "likeness" => Ok(framed(
                self.cards(1.0).likeness(&bank.cards[call.index % bank.cards.len()], square),
            )),
            "die" => {
                let mut drawing = Drawing::new();
                drawing.symbol_within(&pictogram::die(5), square);
                Ok(framed(drawing))
            }
            name => diagram::diagram(name, bank.subject(), call.index, width)?,
        })
    }

    /// Fills the slots with the group's number and its pupils' names.
    fn stamp(&self, sheets: &[Sheet], group: &Group) -> Result<Vec<Sheet>> {
        let number = group.number.map(|number| number.to_string());
        let numbered =
            |key: &str| say!(self.wording, key, number = number.as_deref().unwrap_or("____"));
        let text_for = |slot: &str| match slot
            .strip_prefix("name-")
            .and_then(|index| index.parse::<usize>().ok())
        {
            Some(pupil) => group.names.get(pupil).cloned().unwrap_or_default(),
            None if slot == "number" => number.clone().unwrap_or_default(),
            None if slot == "set" => numbered("card-group"),
            None => numbered("group"),
        };
        let fills: Arc<[_]> = self.slots.fill(text_for)?.into();
        let mut sheets = sheets.to_vec();
        sheets
            .iter_mut()
            .flat_map(|sheet| &mut sheet.pages)
            .for_each(|page| page.fills = fills.clone());
        Ok(sheets)
    }
}

/// For a template that places no figures of its own.
pub fn no_figures(call: &FigureCall, _: f64) -> Result<Frame> {
    Err(Problem::new("template-broken")
        .with("template", &call.name)
        .with("detail", "no such figure"))
}

/// Each group's sheets. Groups with the same language and `variant` share one layout,
/// and copy masters have each layout once.
pub fn for_groups<V: Eq + Hash>(
    plan: &Plan,
    variant: impl Fn(&Group) -> V,
    lay_out: impl Fn(&Press, &V) -> Result<Vec<Sheet>>,
) -> Result<Vec<Sheet>> {
    let mut layouts = HashMap::new();
    let mut sheets = Vec::new();
    for group in plan.chosen_groups() {
        let (press, originals) = match layouts.entry((group.edition.language, variant(group))) {
            Entry::Occupied(_) if plan.is_masters() => continue,
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let press = Press::new(plan, group.edition.language);
                let originals = lay_out(&press, &new.key().1)?;
                new.insert((press, originals))
            }
        };
        sheets.extend(press.stamp(originals, group)?);
    }
    Ok(sheets)
}
