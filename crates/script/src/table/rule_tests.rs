//! Runs a table game's own tests: the functions that each file of `tests/` returns.

use std::collections::BTreeMap;

use mlua::{FromLua, Function};
use playproof_level::Problem;

use super::LuauTable;
use crate::module::Loader;

impl LuauTable {
    /// One result for each test, or for a file that does not load.
    pub fn run_tests(&mut self) -> Vec<Result<(), Problem>> {
        let (modules, mut results) = (self.modules.clone(), Vec::new());
        let loader = Loader::new(&self.luau.host, &modules);
        for file in modules.0.keys().filter(|path| path.starts_with("tests/")) {
            self.luau.host.allowance.renew();
            let tests = loader
                .load(&self.luau.lua, file)
                .map(|tests| BTreeMap::<String, Function>::from_lua(tests, &self.luau.lua));
            match tests {
                // A test's name has several words. The rest are functions that tests share.
                Ok(Ok(tests)) => {
                    results.extend(tests.iter().filter(|(name, _)| name.contains(' ')).map(|(name, test)| {
                        self.chance.reseed(0);
                        self.run(file, test, ()).map(drop).map_err(|problem| Problem {
                            message: format!("the test {name:?} fails: {}", problem.message),
                            ..problem
                        })
                    }))
                }
                Ok(Err(_)) => {}
                Err(problem) => results.push(Err(problem)),
            }
        }
        results
    }
}
