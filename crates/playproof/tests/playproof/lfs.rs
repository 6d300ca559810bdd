//! Locks through the real `git lfs`, against a small stand-in for a server on this machine.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    thread,
};

use serde_json::{Value, json};

use crate::{
    merge::{IDENTITY, tools},
    scratch::Scratch,
};

/// The first part of a request's path stands for the user.
fn answer(mut stream: TcpStream, locks: &mut Vec<Value>) {
    let mut reader = BufReader::new(&stream);
    let head: Vec<String> = (&mut reader).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    let body: Value = serde_json::from_reader(reader.take(length.unwrap_or(0))).unwrap_or_default();
    let target = head[0].split([' ', '?']).nth(1).unwrap();
    let (user, action) = target[1..].split_once('/').unwrap();
    let reply = match action {
        "locks" if head[0].starts_with("GET") => json!({ "locks": locks }),
        "locks" => {
            let lock = json!({ "id": "1", "path": body["path"], "owner": { "name": user }, "locked_at": "2020-01-02T03:04:05Z" });
            locks.push(lock.clone());
            json!({ "lock": lock })
        }
        "locks/verify" => {
            let (ours, theirs): (Vec<&Value>, Vec<&Value>) =
                locks.iter().partition(|lock| lock["owner"]["name"] == user);
            json!({ "ours": ours, "theirs": theirs })
        }
        "locks/1/unlock" => json!({ "lock": locks.pop() }),
        _ => json!({}),
    };
    let _ = write!(
        stream,
        "HTTP/1.1 200 OK\r\nContent-Type: application/vnd.git-lfs+json\r\nConnection: close\r\n\r\n{reply}"
    );
}

#[test]
fn a_lock_names_its_holder_to_another_clone_and_a_push_releases_it() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = server.local_addr().unwrap();
    thread::spawn(move || {
        let mut locks = Vec::new();
        server.incoming().flatten().for_each(|stream| answer(stream, &mut locks));
    });
    let scratch = Scratch::empty();
    scratch.write("start/game/art/hero.txt", "a picture");
    scratch.write("start/.gitattributes", "hero.txt lockable\n");
    tools(
        &scratch,
        "start",
        &[&["git init -b main"][..], &IDENTITY, &["git add --all", "git commit -m start"]].concat(),
    );
    tools(&scratch, ".", &["git clone --bare start server", "git clone server a", "git clone server b"]);
    for clone in ["a", "b"] {
        tools(
            &scratch,
            clone,
            &[&IDENTITY[..], &[&format!("git config lfs.url http://{address}/user-{clone}")]].concat(),
        );
    }
    let locks = || scratch.run(&["locks", "b/game"]).exits(0).stdout;

    scratch.run(&["lock", "a/game/art/hero.txt"]).exits(0);
    assert_eq!(locks(), "art/hero.txt: locked by user-a since 2020-01-02\n");
    assert!(scratch.run(&["lock", "b/game/art/hero.txt"]).exits(1).stderr.contains("locked by user-a"));
    scratch.write("a/game/art/hero.txt", "a better picture");
    scratch.run(&["commit", "a/game", "-m", "redraw", "--push"]).exits(0);
    assert_eq!(locks(), "No file is locked.\n");
}
