use std::fs;

use playproof_level::{Files, Folder, decode_text, save};

#[test]
fn saving_replaces_the_file_and_leaves_nothing_beside_it() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("new/cave.level");
    save(&path, b"first").unwrap();
    let reader = fs::File::open(&path).unwrap();
    save(&path, b"second").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"second");
    assert_eq!(std::io::read_to_string(reader).unwrap(), "first", "the old file was written over in place");
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_read_only_file_is_left_whole() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("cave.level");
    save(&path, b"old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(save(&path, b"new").unwrap_err().message.contains("read-only"));
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[cfg(unix)]
#[test]
fn no_path_or_link_leads_out_of_a_game() {
    let scratch = tempfile::tempdir().unwrap();
    let secret = scratch.path().join("secret");
    save(&secret, b"secret").unwrap();
    save(&scratch.path().join("game/art/a.png"), b"art").unwrap();
    std::os::unix::fs::symlink(&secret, scratch.path().join("game/link")).unwrap();
    std::os::unix::fs::symlink(scratch.path(), scratch.path().join("game/up")).unwrap();
    let game = Folder::open(&scratch.path().join("game")).unwrap();
    assert_eq!(game.read("art/a.png").unwrap(), b"art");
    for path in ["../secret", "art/../../secret", "..\\secret", "link", "up/secret", "up/new", secret.to_str().unwrap()]
    {
        assert!(game.read(path).unwrap_err().message.contains("outside"), "{path}");
        assert!(game.save(path, b"lost").is_err(), "{path}");
    }
    assert_eq!(fs::read(&secret).unwrap(), b"secret");
}

#[test]
fn bytes_that_are_not_text_are_refused_at_their_line() {
    assert_eq!(decode_text("a", b"fine\ncaf\xe9").unwrap_err().location(), "a:2:4");
}
