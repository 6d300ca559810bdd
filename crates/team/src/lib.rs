//! A game under git or Subversion: past versions, the merge driver, locks, update and commit.
//!
//! All of it goes through `git`, `git lfs` and `svn` themselves, so it uses the user's own settings and logins. Calls
//! wait for those programs, and some for a server: make them off the UI thread.

mod driver;
mod git;
mod locks;
mod markers;
mod sharing;
mod subversion;
mod tool;
mod uncommitted;
mod working_copy;

pub use locks::{Claim, Lock};
pub use uncommitted::{Fate, Uncommitted};
pub use working_copy::{System, WorkingCopy};
