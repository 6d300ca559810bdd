//! Joins a file with those that it requires, since the checker takes one source and would not know their types.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
};

const REQUIRE: &str = "require(\"";

pub struct Bundle {
    /// Each required file as a function that is called at once, and then the file itself.
    pub source: String,
    /// The lines above the file's own first.
    pub lines_above: usize,
}

struct Required<'a> {
    library: &'a Path,
    /// A file's position here is in the name of the local that holds it.
    paths: Vec<PathBuf>,
    source: String,
}

impl Bundle {
    pub fn of(file: &Path, library: &Path) -> Result<Self, Box<dyn Error>> {
        let mut required = Required { library, paths: Vec::new(), source: "--!strict\n".to_owned() };
        let own = required.linked(file)?;
        Ok(Self { lines_above: required.source.lines().count(), source: required.source + &own })
    }
}

impl Required<'_> {
    /// The file's text, with a local in place of each `require`. Its lines stay where they were.
    fn linked(&mut self, file: &Path) -> Result<String, Box<dyn Error>> {
        let text = fs::read_to_string(file)?.replacen("--!strict", "", 1);
        let mut pieces = text.split(REQUIRE);
        let mut linked = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (wanted, rest) = piece.split_once("\")").ok_or("a `require` is not closed")?;
            let path = match wanted.strip_prefix("@kit/") {
                Some(name) => self.library.join(name),
                None => file.with_file_name(wanted),
            };
            let path = path.with_extension("luau").canonicalize();
            let number = self.number_of(path.map_err(|error| format!("{}: {wanted}: {error}", file.display()))?)?;
            linked += &format!("required_{number}{rest}");
        }
        Ok(linked)
    }

    fn number_of(&mut self, path: PathBuf) -> Result<usize, Box<dyn Error>> {
        if let Some(number) = self.paths.iter().position(|known| *known == path) {
            return Ok(number);
        }
        let number = self.paths.len();
        self.paths.push(path.clone());
        let body = self.linked(&path)?.replace("\nexport type ", "\ntype ");
        self.source += &format!("local required_{number} = (function()\n{body}\nend)()\n");
        Ok(number)
    }
}
