//! What a part of a page means, for screen readers.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Heading(u8),
    Paragraph,
    List,
    ListItem,
    Label,
    ListBody,
    Table,
    Row,
    ColumnHeader,
    RowHeader,
    Cell,
    Figure,
    /// Decoration or repetition that a screen reader skips.
    Artifact,
}

impl Role {
    /// Whether marks belong to this element. Elsewhere they are decoration.
    pub fn holds_marks(self) -> bool {
        !matches!(self, Self::List | Self::ListItem | Self::Table | Self::Row | Self::Artifact)
    }
}

#[derive(Clone, Debug)]
pub struct Tag {
    pub role: Role,
    /// A figure's alternative text, or a heading's words for the bookmarks.
    pub text: Option<String>,
    /// How many columns a table cell covers.
    pub span: u32,
    /// Where it is not the page's.
    pub language: Option<String>,
}

impl Tag {
    pub fn figure(alt: String) -> Self {
        Self { text: Some(alt), ..Role::Figure.into() }
    }
}

impl From<Role> for Tag {
    fn from(role: Role) -> Self {
        Self { role, text: None, span: 1, language: None }
    }
}
