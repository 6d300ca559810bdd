//! Follows docs/tutorial.md.
//!
//! A block marked `sh` is run, less the lines that open a window, and `# says:` or `# fails:` gives what a line must print.
//! One marked `file=PATH` is written, and one marked `diff` is applied.

use std::{env, path::Path, process::Command};

use playproof_level::{Files, Folder};

use crate::scratch::Scratch;

/// `expect STATUS TEXT LINE`
const START: &str = r#"set -e
expect() { status=0; said=$(eval "$3" 2>&1) || status=$?; [[ $status == "$1" && $said == *"$2"* ]] || { echo "$3: $status: $said"; exit 1; }; }
"#;

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn command(line: &str) -> String {
    let claim = [("# says: ", 0), ("# fails: ", 1)]
        .into_iter()
        .find_map(|(mark, status)| Some((line.split_once(mark)?, status)));
    match claim {
        _ if line.starts_with("playproof edit") || line.starts_with("playproof play") => String::new(),
        Some(((line, text), status)) => format!("expect {status} {} {}\n", quoted(text), quoted(line)),
        None => format!("{line}\n"),
    }
}

#[test]
fn each_step_does_what_it_says() {
    let (scratch, docs) =
        (Scratch::empty(), Folder::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs")).unwrap());
    docs.list("tutorial").iter().for_each(|path| scratch.write(path, docs.read(path).unwrap()));
    let (text, mut script) = (docs.read_text("tutorial.md").unwrap(), START.to_owned());
    for (mark, body) in text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        script += &match (mark, mark.split_once("file=")) {
            ("sh", _) => body.lines().map(command).collect(),
            ("diff", _) => format!("printf %s {} | git apply --unidiff-zero\n", quoted(body)),
            (_, Some((_, path))) => format!("printf %s {} > {path}\n", quoted(body)),
            _ => String::new(),
        };
    }
    assert!(script.matches("\nexpect ").count() >= 8);

    let program = Path::new(env!("CARGO_BIN_EXE_playproof")).parent().unwrap().display();
    let mut bash = Command::new("bash");
    bash.args(["-c", &script])
        .current_dir(scratch.path(""))
        .env("PATH", format!("{program}:{}", env::var("PATH").unwrap()));
    for who in ["AUTHOR", "COMMITTER"] {
        bash.env(format!("GIT_{who}_NAME"), "Reader").env(format!("GIT_{who}_EMAIL"), "reader@example.invalid");
    }
    let ran = bash.env("GIT_CONFIG_GLOBAL", "/dev/null").output().unwrap();
    assert!(ran.status.success(), "{}\n{}", String::from_utf8_lossy(&ran.stdout), String::from_utf8_lossy(&ran.stderr));
    assert!(scratch.path("flip-shipped/flip").exists());
}
