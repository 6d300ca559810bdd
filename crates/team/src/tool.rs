//! Runs another program to its end, with no shell and no terminal to ask questions on.

use std::{
    fs::File,
    io::{self, Read, Seek},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use playproof_level::Problem;

/// How long a server has to answer a question about locks.
const PATIENCE: Duration = Duration::from_secs(15);

pub(crate) struct Tool {
    command: Command,
    /// What a problem names as its file.
    subject: String,
    patience: Option<Duration>,
}

impl Tool {
    pub fn new(program: &str, folder: &Path, arguments: &[&str]) -> Self {
        let mut command = Command::new(program);
        command.current_dir(folder).args(arguments).stdin(Stdio::null());
        Self { command, subject: folder.display().to_string(), patience: None }
    }

    pub fn with(mut self, arguments: &[&str]) -> Self {
        self.command.args(arguments);
        self
    }

    pub fn with_variable(mut self, name: &str, value: &str) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn about(self, file: &str) -> Self {
        Self { subject: file.to_owned(), ..self }
    }

    /// Gives up on a silent server. Not for what changes many files, which must not be stopped halfway.
    pub fn impatient(self) -> Self {
        Self { patience: Some(PATIENCE), ..self }
    }

    /// What it printed, if it succeeded. Otherwise the problem quotes its complaint.
    pub fn bytes(mut self) -> Result<Vec<u8>, Problem> {
        let program = self.command.get_program().to_string_lossy().into_owned();
        match self.run() {
            Ok((true, [output, _])) => Ok(output),
            Ok((false, [output, complaint])) => {
                let said = String::from_utf8_lossy(if complaint.is_empty() { &output } else { &complaint });
                let is_news = |line: &&str| !line.is_empty() && !line.starts_with("hint:");
                let lines: Vec<&str> = said.lines().map(str::trim).filter(is_news).take(6).collect();
                Err(Problem::error(&self.subject, format!("{program} says: {}", lines.join("; "))))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(Problem::error(&self.subject, format!("`{program}` is not installed, or not on the PATH")))
            }
            Err(error) => Err(Problem::error(&self.subject, format!("`{program}` failed: {error}"))),
        }
    }

    pub fn text(self) -> Result<String, Problem> {
        self.bytes().map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    }

    fn run(&mut self) -> io::Result<(bool, [Vec<u8>; 2])> {
        // Files and not pipes, which fill up while nobody reads them and stay open in a program's own children.
        let (output, complaint) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut child = self.command.stdout(output.try_clone()?).stderr(complaint.try_clone()?).spawn()?;
        let started = Instant::now();
        while self.patience.is_some() && child.try_wait()?.is_none() {
            if self.patience.is_some_and(|patience| started.elapsed() > patience) {
                child.kill().and_then(|()| child.wait())?;
                return Err(io::Error::other(format!("the server did not answer in {} s", PATIENCE.as_secs())));
            }
            thread::sleep(Duration::from_millis(10));
        }
        Ok((child.wait()?.success(), [read_back(output)?, read_back(complaint)?]))
    }
}

fn read_back(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
