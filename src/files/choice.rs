//! Options with a fixed set of names, such as papers and inks.

/// A value that users pick by name. The first variant is the default.
pub trait Choice: Copy + strum::VariantArray + Into<&'static str> {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name.trim()))
    }

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|choice| choice.name()).collect()
    }
}

impl<T: Copy + strum::VariantArray + Into<&'static str>> Choice for T {}

/// Declares an enum that is a [`Choice`], and is named and stored in kebab-case.
macro_rules! choice {
    ($(#[$attribute:meta])* $enum:ident $variants:tt) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize, strum::VariantArray, strum::IntoStaticStr)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        $(#[$attribute])*
        pub enum $enum $variants
    };
}
pub(crate) use choice;
