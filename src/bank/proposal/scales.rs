//! Each feature's name, its scale, and every card's value on it.

use std::ops::RangeInclusive;

use super::cuts::{self, Cut};
use super::uses::Uses;
use super::{Brief, format_1, label, spread};
use crate::bank::measure::{Measure, STEPS};
use crate::bank::number::{Number, as_printed};
use crate::bank::recipe::{Declared, Kind};
use crate::bank::table::Column;
use crate::bank::{Feature, Format, MonsterFeature, Pair, Scale, Unit, Value};
use crate::files::{Choice, Problem, Result, Text, folded};

const EVERY_STEP: RangeInclusive<i64> = 1..=STEPS as i64;
/// An outlier is this many times further from the rest than they are spread.
const FAR: f64 = 8.0;

/// Reads one feature's cells.
pub struct Reader<'a> {
    column: &'a Column,
    declared: Option<&'a Declared>,
    kind: Option<Kind>,
}

pub fn readers<'a>(brief: Brief<'a>, uses: &Uses) -> Vec<Reader<'a>> {
    let reader = |at: &usize| {
        let column = &brief.table.columns[*at];
        let is_monsters = brief.monsters.contains(at);
        let declared = brief.recipe.feature(&column.header).filter(|_| !is_monsters);
        let implied = |declared: &Declared| {
            let has_unit = declared.unit.as_ref().is_some_and(|unit| !unit.is_empty());
            (declared.bounds.is_some() || has_unit && brief.recipe.format == Format::One)
                .then_some(Kind::Measurement)
        };
        let kind = declared.and_then(|declared| declared.kind.or(implied(declared)));
        Reader { column, declared, kind: kind.or(is_monsters.then_some(Kind::Steps)) }
    };
    uses.features.iter().map(reader).collect()
}

pub fn whole(column: &Column, row: usize, range: RangeInclusive<i64>) -> Result<i64> {
    let number = column.any_number(row).and_then(Number::whole).filter(|own| range.contains(own));
    number.ok_or_else(|| column.cell_problem(row, "want-whole").within(&range))
}

impl Reader<'_> {
    fn words(&self) -> Option<&Vec<String>> {
        self.declared?.words.as_ref()
    }

    /// A word is read as its step.
    pub fn read(&self, row: usize) -> Result<Number> {
        let column = self.column;
        let step = |step: i64| Number::plain(step as f64);
        if let Some(words) = self.words() {
            let typed = column.text(row);
            let is_meant = |word: &String| {
                [folded(&typed), folded(&label::printable(&typed))].contains(&folded(word))
            };
            let problem =
                || column.cell_problem(row, "want-choice").with("choices", words.join(", "));
            let place = words.iter().position(is_meant).map(|place| step(place as i64 + 1));
            return place
                .ok_or_else(|| problem().suggest(&typed, words.iter().map(String::as_str)));
        }
        match column.number(row) {
            _ if self.kind == Some(Kind::Steps) => whole(column, row, EVERY_STEP).map(step),
            Some(number) => Ok(number),
            None if column.is_doubtful(row) => Err(column.cell_problem(row, "number-doubtful")),
            None => Err(column.cell_problem(row, "want-number")),
        }
    }

    fn feature(&self, format: Format) -> Feature {
        let Self { column, declared, .. } = *self;
        let key = declared.map_or(&column.header, |declared| &declared.key);
        let (label, headers_unit) =
            match (declared.and_then(|declared| declared.label.clone()), format) {
                (Some(label), _) => (label, None),
                (None, Format::One) => (label::printable(key), None),
                (None, Format::Two) => label::of(key),
            };
        let found = column.unit.clone().or(headers_unit);
        let unit = match declared.and_then(|declared| declared.unit.as_ref()) {
            Some(name) if name.is_empty() => None,
            Some(name) => found.filter(|unit| unit.name == *name).or(Some(Unit::after(name))),
            None => found.filter(|unit| label::printable(&unit.name) == unit.name),
        };
        let place = declared.map_or(&column.place, |declared| &declared.place);
        let label = Text::at(if label.is_empty() { "?" } else { &label }, place);
        Feature::new(key, label, unit, Scale::Steps)
    }
}

/// The features with their names. [`cut`] gives them their scales.
pub fn features(brief: Brief, uses: &Uses) -> Vec<Feature> {
    let monsters =
        MonsterFeature::ALL.iter().take(brief.monsters.len()).copied().map(Feature::monster);
    let readers = readers(brief, uses);
    let own =
        readers[brief.monsters.len()..].iter().map(|reader| reader.feature(brief.recipe.format));
    let mut features: Vec<Feature> = monsters.chain(own).collect();
    // Headers that differ only in their brackets keep them.
    let labels: Vec<String> = features.iter().map(|feature| folded(&feature.label)).collect();
    for (at, feature) in features.iter_mut().enumerate() {
        let is_guessed = readers[at].declared.is_none_or(|declared| declared.label.is_none());
        if is_guessed && labels.iter().filter(|label| **label == labels[at]).count() > 1 {
            let label = feature.label.map(|_| label::printable(&feature.key));
            *feature =
                Feature::new(&feature.key, label, readers[at].column.unit.clone(), Scale::Steps);
        }
    }
    label::tell_apart(&mut features);
    features
}

/// Settles each feature's scale, and gives its values card by card.
pub fn cut(
    brief: Brief,
    uses: &Uses,
    rows: &[usize],
    features: &mut [Feature],
    pairs: &[Pair],
) -> Result<Vec<Vec<Value>>> {
    let (mut all_numbers, mut choices) = (Vec::new(), Vec::new());
    for (reader, feature) in readers(brief, uses).iter().zip(&mut *features) {
        let mut numbers: Vec<Number> =
            rows.iter().map(|&row| reader.read(row)).collect::<Result<_>>()?;
        let is_step = |number: &Number| number.is_among(EVERY_STEP);
        let is_measured = reader.words().is_none()
            && (reader.kind == Some(Kind::Measurement) || !numbers.iter().all(is_step));
        if let Some(words) = reader.words() {
            feature.scale = Scale::Words(words.clone());
        } else if is_measured
            && brief.recipe.format == Format::One
            && !numbers.iter().any(|number| number.is_clock())
        {
            let (measure, shown) = format_1::equal_steps(&numbers)
                .ok_or_else(|| reader.column.problem("column-constant"))?;
            (feature.scale, numbers) = (Scale::Measured(measure), shown);
        } else if is_measured {
            as_printed(&mut numbers);
        }
        let given = match &feature.scale {
            Scale::Measured(measure) => Some(measure.bounds().to_vec()),
            _ => reader.declared.and_then(|declared| declared.bounds.clone()),
        };
        choices.push(match given {
            _ if !is_measured => vec![Cut::of_steps(&numbers)],
            Some(bounds) => vec![Cut::given(Measure::new(bounds, &numbers).bounds(), &numbers)],
            None => cuts::candidates(&numbers),
        });
        all_numbers.push(numbers);
    }
    let cuts = spread::choose(choices, &all_numbers, pairs);
    let settle = |((feature, numbers), cut): ((&mut Feature, Vec<Number>), Cut)| {
        if cut.bounds.is_empty() {
            return cut.steps.into_iter().map(Value::from).collect();
        }
        let measure = Measure::new(cut.bounds, &numbers);
        let value = |&own: &Number| Value { step: measure.step(own), number: Some(own) };
        let values = numbers.iter().map(value).collect();
        feature.scale = Scale::Measured(measure);
        values
    };
    Ok(features.iter_mut().zip(all_numbers).zip(cuts).map(settle).collect())
}

/// On numbers whose reading is a guess, and values so far from the rest that they may be slips.
pub fn remarks(brief: Brief, uses: &Uses, rows: &[usize]) -> Vec<Problem> {
    let mut found = Vec::new();
    for column in
        uses.features.iter().map(|&at| &brief.table.columns[at]).filter(|_| !brief.is_strict())
    {
        found.extend(column.first_guess.map(|row| column.cell_problem(row, "number-guessed")));
        let mut cells: Vec<(f64, usize)> =
            rows.iter().filter_map(|&row| Some((column.number(row)?.value, row))).collect();
        cells.sort_by(|first, second| first.0.total_cmp(&second.0));
        for _ in ["greatest", "least"] {
            let is_apart = |&first: &usize| {
                let [start, last, next] = [0, first - 1, first].map(|at| cells[at].0);
                let (spread, gap) = ((last - start).abs(), (next - last).abs());
                // A height in metres among centimetres is near 0, and so not far by that measure.
                let is_tiny = next > 0.0 && next * FAR * FAR < last && gap > spread;
                spread > 0.0 && (gap > FAR * spread || is_tiny)
            };
            let first = (cells.len().saturating_sub(cells.len().div_ceil(8)).max(3)..cells.len())
                .find(is_apart);
            let apart = &cells[first.unwrap_or(cells.len())..];
            found.extend(apart.iter().map(|(_, row)| column.cell_problem(*row, "value-far")));
            cells.reverse();
        }
    }
    found
}
