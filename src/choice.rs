//! Options with a fixed set of names, such as papers and inks.

/// A value that users pick by name.
pub trait Choice: Copy + 'static {
    /// Every value, the default first.
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        let matches = |choice: &Self| choice.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.iter().copied().find(matches)
    }

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|choice| choice.name()).collect()
    }
}

/// Declares an enum that is a [`Choice`] and is stored by name.
macro_rules! choice {
    ($(#[$doc:meta])* $enum:ident { $($(#[$note:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $enum {
            $($(#[$note])* #[serde(rename = $name)] $variant),+
        }

        impl $crate::choice::Choice for $enum {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }
    };
}
pub(crate) use choice;
