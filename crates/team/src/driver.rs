//! Makes git merge levels with `playproof merge`. Git takes a driver only from a clone's own settings.

use std::path::Path;

use playproof_level::{Files, Problem};

use crate::{
    System, WorkingCopy,
    git::{self, git},
};

const NAME: &str = "playproof";
const SETTING: &str = "merge.playproof.driver";
const ATTRIBUTES: &str = ".gitattributes";

impl WorkingCopy {
    /// Whether this is a clone in which git would merge levels line by line.
    pub fn lacks_driver(&self) -> bool {
        let registered = || git(self.root(), &["config", "--get", SETTING]).text().is_ok_and(|it| !has_moved(&it));
        self.system == System::Git && !(registered() && self.levels_name_driver())
    }

    fn levels_name_driver(&self) -> bool {
        git::attribute(self.root(), "levels/any.level", "merge").is_ok_and(|driver| driver == NAME)
    }

    /// `program` is where `playproof` is.
    pub fn register_driver(&self, program: &Path) -> Result<(), Problem> {
        if self.system == System::Subversion {
            return Err(Problem::error(
                self.root().display(),
                "this is a Subversion working copy, which has no merge drivers",
            )
            .with_help("`playproof update` merges its levels"));
        }
        // Git fills in each `%`, then gives the line to a shell.
        let program = program.to_string_lossy().replace('%', "%%").replace('\'', r"'\''");
        let driver = format!("'{program}' merge %O %A %B --name=%P");
        for (setting, value) in [("merge.playproof.name", "Playproof levels, by cell and object"), (SETTING, &driver)] {
            git(self.root(), &["config", "--local", "--replace-all", setting, value]).bytes()?;
        }
        if !self.levels_name_driver() {
            let mut lines = if self.folder.exists(ATTRIBUTES) { self.folder.read(ATTRIBUTES)? } else { Vec::new() };
            lines.extend(lines.last().filter(|last| **last != b'\n').map(|_| b'\n'));
            lines.extend(format!("*.level merge={NAME}\n").bytes());
            self.folder.save(ATTRIBUTES, &lines)?;
        }
        Ok(())
    }
}

/// Whether a driver that we registered names a program that is no longer there.
fn has_moved(driver: &str) -> bool {
    let program = driver.strip_prefix('\'').and_then(|rest| rest.rsplit_once("' merge "));
    let program = program.map(|(program, _)| program.replace(r"'\''", "'").replace("%%", "%"));
    program.is_some_and(|program| Path::new(&program).is_absolute() && !Path::new(&program).exists())
}
