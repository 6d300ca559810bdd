//! XML to be written.

use std::fmt::{self, Display};

use quick_xml::escape::escape;

pub(crate) struct Tag {
    name: &'static str,
    attributes: Vec<(&'static str, String)>,
    children: Vec<Tag>,
    text: String,
}

impl Tag {
    pub fn new(name: &'static str) -> Self {
        Self { name, attributes: Vec::new(), children: Vec::new(), text: String::new() }
    }

    pub fn with(mut self, attribute: &'static str, value: impl Display) -> Self {
        self.attributes.push((attribute, value.to_string()));
        self
    }

    pub fn unless<T: Display + PartialEq>(self, attribute: &'static str, value: T, default: T) -> Self {
        self.maybe(attribute, (value != default).then_some(value))
    }

    pub fn maybe(self, attribute: &'static str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |tag, value| tag.with(attribute, value))
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Tag>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn text(self, text: String) -> Self {
        Self { text, ..self }
    }

    pub fn document(&self) -> String {
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", fmt::from_fn(|out| self.write(out, 0)))
    }

    fn write(&self, out: &mut fmt::Formatter<'_>, depth: usize) -> fmt::Result {
        let name = self.name;
        write!(out, "{:depth$}<{name}", "")?;
        for (attribute, value) in &self.attributes {
            write!(out, " {attribute}=\"{}\"", escaped(value).replace('\n', "&#10;").replace('\t', "&#9;"))?;
        }
        match (&self.children[..], self.text.as_str()) {
            ([], "") => writeln!(out, "/>"),
            ([], text) => writeln!(out, ">{}</{name}>", escaped(text)),
            (children, _) => {
                writeln!(out, ">")?;
                children.iter().try_for_each(|child| child.write(out, depth + 1))?;
                writeln!(out, "{:depth$}</{name}>", "")
            }
        }
    }
}

/// Less the characters that XML cannot hold in any form.
fn escaped(text: &str) -> String {
    escape(text)
        .replace(|c| matches!(c, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}'), "")
}
