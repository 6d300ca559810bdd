//! An XML document as a tree whose elements know where they came from.

use std::{fmt::Display, path::Path, rc::Rc, str::FromStr};

use playproof_level::{Problem, Value};
use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use crate::source::PAST_UNPACK_LIMIT;

const DEEPEST: usize = 100;
/// About as many as fit in the 1 GiB that a file may unpack to.
pub(crate) const MOST_ELEMENTS: usize = 4_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Element {
    /// Names are kept without their namespace's prefix.
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
    pub file: Rc<Path>,
    pub line: Option<u32>,
}

/// Gives a finished element to its parent. A format with millions of small elements folds them up here.
pub(crate) type Adopt = fn(parent: &mut Element, child: Element) -> Result<(), Problem>;

impl Element {
    pub fn new(file: &Rc<Path>, name: &str) -> Self {
        let (attributes, children, text) = Default::default();
        Self { name: name.to_owned(), attributes, children, text, file: file.clone(), line: None }
    }

    pub fn parse(file: &Path, text: &str, adopt: Adopt) -> Result<Self, Problem> {
        let file: Rc<Path> = file.into();
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let mut open: Vec<Self> = Vec::new();
        let (mut counted, mut line, mut kept) = (0, 1, 0);
        loop {
            let offset = (reader.buffer_position() as usize).min(text.len());
            line += text.as_bytes()[counted..offset].iter().filter(|byte| **byte == b'\n').count() as u32;
            counted = offset;
            let refuse = |why: &dyn Display| Problem::error(file.display(), why).at_line(line);
            let malformed = |why: &dyn Display| refuse(&format!("this is not well-formed XML: {why}"));
            let event = reader.read_event().map_err(|error| match error {
                quick_xml::Error::Syntax(_) => refuse(&format!("the file is damaged or cut short: {error}")),
                _ => malformed(&error),
            })?;
            let content = match event {
                Event::Start(_) if open.len() == DEEPEST => {
                    return Err(refuse(&format!("elements are nested past the limit of {DEEPEST}")));
                }
                Event::Start(_) if kept > MOST_ELEMENTS => return Err(refuse(&PAST_UNPACK_LIMIT)),
                Event::Start(start) => {
                    let attributes = attributes(&start).map_err(|error| malformed(&error))?;
                    open.push(Self { attributes, line: Some(line), ..Self::new(&file, local(start.name().0)) });
                    continue;
                }
                Event::End(_) => {
                    match (open.pop(), open.last_mut()) {
                        (Some(child), Some(parent)) => {
                            let before = parent.children.len();
                            adopt(parent, child)?;
                            kept += parent.children.len() - before;
                        }
                        (root, _) => return root.ok_or_else(|| malformed(&"this closes nothing")),
                    }
                    continue;
                }
                Event::Text(content) => content.xml10_content(),
                Event::CData(content) => content.xml10_content(),
                Event::GeneralRef(name) => {
                    unescape(&format!("&{};", &*name)).map_err(|error| malformed(&error))?.into_owned().into()
                }
                Event::Eof => {
                    return Err(match open.last() {
                        Some(unclosed) => refuse(&format!("the file is cut short, inside <{}>", unclosed.name)),
                        None => Problem::error(file.display(), "this is not XML"),
                    });
                }
                _ => continue,
            };
            if let Some(element) = open.last_mut() {
                element.text.push_str(&content);
            }
        }
    }

    pub fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == attribute).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, attribute: &str, value: impl Display) {
        self.attributes.retain(|(name, _)| name != attribute);
        self.attributes.push((attribute.to_owned(), value.to_string()));
    }

    /// Empty where the attribute is missing.
    pub fn word(&self, attribute: &str) -> &str {
        self.get(attribute).unwrap_or_default()
    }

    pub fn flag(&self, attribute: &str, default: bool) -> bool {
        self.get(attribute).map_or(default, |value| !matches!(value.trim(), "0" | "false"))
    }

    pub fn whole<T: FromStr>(&self, attribute: &str) -> Result<Option<T>, Problem> {
        let read = |value: &str| value.trim().parse().map_err(|_| self.bad(attribute, "a whole number in range"));
        self.get(attribute).map(read).transpose()
    }

    pub fn need<T: FromStr>(&self, attribute: &str) -> Result<T, Problem> {
        self.whole(attribute)?.ok_or_else(|| self.error(format!("this {} has no `{attribute}`", self.name)))
    }

    pub fn number(&self, attribute: &str, default: f64) -> Result<f64, Problem> {
        self.get(attribute).map_or(Some(default), number).ok_or_else(|| self.bad(attribute, "a number in range"))
    }

    pub fn bad(&self, attribute: &str, expected: &str) -> Problem {
        let found = Value::from(self.word(attribute)).quoted();
        self.error(format!("`{attribute}` of this {} must be {expected}, not {found}", self.name))
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn error(&self, message: impl Display) -> Problem {
        self.place(Problem::error(self.file.display(), message))
    }

    pub fn warning(&self, message: impl Display) -> Problem {
        self.place(Problem::warning(self.file.display(), message))
    }

    fn place(&self, problem: Problem) -> Problem {
        self.line.into_iter().fold(problem, Problem::at_line)
    }
}

/// A measure small enough that sums and products of a few stay finite as `f32`s.
pub(crate) fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.abs() < 1e9)
}

fn local(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

fn attributes(start: &BytesStart<'_>) -> quick_xml::Result<Vec<(String, String)>> {
    let mut found = Vec::new();
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute?;
        found.push((
            local(attribute.key.0).to_owned(),
            attribute.normalized_value(XmlVersion::Explicit1_0)?.into_owned(),
        ));
    }
    Ok(found)
}
